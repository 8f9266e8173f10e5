// The blocks of one page, kept in step with the page and with the server.

import { gradeOf } from "../common/grade.js";
import { Block } from "./block.js";
import { fetchHelp } from "./help.js";
import { removeHighlights } from "./highlights.js";
import { readPassages } from "./passages.js";
import { Queue } from "./queue.js";
import { layoutOf } from "./roles.js";
import { withArticle, wordsAround } from "./segments.js";
import { selectedContainers, selectedSpan } from "./selection.js";
import { pacer } from "./slices.js";
import { inReadingOrder, isOnPage } from "./tree.js";
import { Watcher } from "./watcher.js";

/** @import { PageStatus, Settings, Span } from "../common/types.js" */

// Headings and table cells would count as very short sentences, and pull the reading grade down.
const FEWEST_WORDS_TO_GRADE = 6;

export class Page {
  /** @type {"selection" | "page"} */
  mode = "selection";
  /** @type {Map<Element, Block[]>} */
  #blocks = new Map();
  #watcher;
  #queue;
  #onProgress;
  #selectionsInHand = 0;
  #isClosed = false;

  /**
   * @param {Settings} settings
   * @param {{progressed: () => void, foundDocument: (owner: Document) => void}} listener
   */
  constructor(settings, { progressed, foundDocument }) {
    this.settings = settings;
    this.#onProgress = () => this.#isClosed || progressed();
    this.#queue = new Queue({
      fetch: (blocks) => fetchHelp(blocks, this.settings),
      answered: (block, help) =>
        this.#watcher.quietly(() => {
          if (!block.isIntact()) return;
          Object.assign(block, { help, isAnswered: true });
          block.draw();
        }),
      progressed: this.#onProgress,
    });
    this.#watcher = new Watcher({
      containers: () => this.#blocks.keys(),
      hasRead: (container) => this.#blocks.has(container),
      read: (container) => this.#read(container),
      foundDocument,
      readAllDue: () => this.#queue.send(),
      settled: this.#onProgress,
    });
  }

  get problem() {
    return this.#queue.problem;
  }

  get hasSkipped() {
    return this.#queue.hasSkipped;
  }

  get isBusy() {
    return this.#watcher.isBusy || this.#queue.isBusy || this.#selectionsInHand > 0;
  }

  /** @returns {PageStatus} */
  status() {
    const blocks = this.#all();
    const marks = blocks.flatMap((block) => block.marks);
    const hints = marks.filter((mark) => mark.kind === "hint").length;
    const counts = blocks
      .flatMap(({ passage, help }) => (passage.language === "en" && help.counts) || [])
      .filter(({ before }) => before.words >= FEWEST_WORDS_TO_GRADE);
    const problem = this.problem?.code ?? null;
    return {
      mode: this.mode,
      busy: this.isBusy,
      changes: marks.length - hints,
      hints,
      grade: gradeOf(counts),
      problem,
    };
  }

  #all() {
    return [...this.#blocks.values()].flat();
  }

  /** @param {Element} container */
  blocksIn(container) {
    return this.#blocks.get(container) ?? [];
  }

  /** Every block that has been read, in reading order. */
  blocksInOrder() {
    return this.#all().sort((a, b) => inReadingOrder(a.passage.pieces[0].node, b.passage.pieces[0].node));
  }

  simplifyAll() {
    if (this.mode !== "page") {
      this.mode = "page";
      for (const block of this.#all()) if (block.want(block.whole)) this.#queue.add(block);
      this.#watcher.coverPage();
    }
    this.retry();
  }

  /** @param {Range} range */
  async simplifySelection(range) {
    this.#selectionsInHand++;
    const found = await this.locate(range);
    this.#selectionsInHand--;
    for (const { block, span } of found) {
      const words = wordsAround(block.passage.text, span);
      if (!words || block.isRetired) continue;
      const wanted = { start: Math.min(span.start, words.start), end: Math.max(span.end, words.end) };
      if (block.want(withArticle(block.passage.text, wanted))) this.#queue.add(block);
    }
    this.retry();
    return found.length > 0;
  }

  /**
   * The blocks that a range runs through, each with its part of it.
   * @param {Range} range
   * @returns {Promise<{block: Block, span: Span}[]>}
   */
  async locate(range) {
    const pause = pacer();
    const seen = new Set();
    const found = [];
    for (const container of selectedContainers(range)) {
      if (this.#isClosed) return [];
      if (!seen.has(container)) {
        seen.add(container);
        this.#read(container);
        for (const block of this.blocksIn(container)) {
          const span = selectedSpan(block.passage, range);
          if (span) found.push({ block, span });
        }
      }
      await pause();
    }
    return found;
  }

  readEverything() {
    this.#watcher.readEverything();
  }

  /** @param {Block[]} blocks whose help is out of date */
  askAgain(blocks = this.#all()) {
    for (const block of blocks) if (block.wanted.length > 0 && !block.isRetired) this.#queue.add(block);
    this.retry();
  }

  retry() {
    this.#queue.resume();
    this.#onProgress();
  }

  /** Puts the page back as it was. */
  close() {
    this.#isClosed = true;
    this.#watcher.quietly(() => this.#all().forEach((block) => this.#retire(block)));
    this.#watcher.stop();
    removeHighlights();
  }

  /** @param {Block} block */
  #retire(block) {
    block.retire();
    this.#queue.remove(block);
  }

  /**
   * Reads a container, for the first time or because it may have changed.
   * @param {Element} container
   */
  #read(container) {
    this.#watcher.quietly(() => {
      const isThere = isOnPage(container) && layoutOf(container) !== "inline";
      const old = new Set(this.blocksIn(container));
      const passages = isThere ? readPassages(container) : [];
      const unchanged = passages.map((passage) =>
        old.values().find((block) => block.matches(passage) && old.delete(block)),
      );
      const blocks = passages.map((passage, at) => {
        if (unchanged[at]) return unchanged[at];
        const block = new Block(container, passage);
        const [forerunner] = old;
        if (forerunner) {
          old.delete(forerunner);
          block.inherit(forerunner);
          block.draw();
          this.#retire(forerunner);
        }
        if (this.mode === "page") block.want(block.whole);
        if (block.wanted.length > 0 && !block.isAnswered) this.#queue.add(block);
        return block;
      });
      for (const block of old) this.#retire(block);

      if (blocks.length === 0) return void this.#blocks.delete(container);
      this.#blocks.set(container, blocks);
      const roots = [
        container,
        ...blocks.flatMap(({ passage }) => passage.pieces.map(({ node }) => node)),
      ].map((node) => node.getRootNode());
      for (const root of [container.ownerDocument, ...new Set(roots)]) this.#watcher.watch(root);
    });
  }
}
