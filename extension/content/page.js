// The blocks of one page, kept in step with the page and with the server.

import { Block } from "./block.js";
import { Copies } from "./copies.js";
import { Departed } from "./departed.js";
import { fetchHelp } from "./help.js";
import { readPassages } from "./passages.js";
import { firstPortion, mayReadAhead } from "./portions.js";
import { Queue } from "./queue.js";
import { layoutOf } from "./roles.js";
import { pacer } from "./slices.js";
import { isOnPage } from "./tree.js";
import { Watcher } from "./watcher.js";

/** @import { Settings, Span } from "../common/types.js" */
/** @import { Help } from "./block.js" */
/** @import { Passage } from "./passages.js" */

/**
 * @typedef {object} View
 * @property {(block: Block) => void} draw
 * @property {(block: Block) => void} undraw
 * @property {(owner: Document) => void} foundDocument may come more than once for a document
 * @property {() => void} progressed
 */

export class Page {
  /** @type {"selection" | "page"} */
  mode = "selection";
  /** Whether all that is near the screen is done, and the work goes on further away. */
  isReadingAhead = false;
  copies = new Copies();
  #departed = new Departed();
  /** @type {Map<Element, Block[]>} */
  #blocks = new Map();
  /** @type {View | null} */
  #view = null;
  /** @type {PromiseWithResolvers<void>} */
  #viewArrival = Promise.withResolvers();
  #isClosed = false;

  #queue = new Queue({
    fetch: (blocks) => fetchHelp(blocks, this.settings).finally(() => this.#viewArrival.promise),
    answered: (block, help) => this.#show(block, help),
    progressed: () => this.goOn(),
  });

  #watcher = new Watcher({
    containers: () => this.#blocks.keys(),
    hasRead: (container) => this.#blocks.has(container),
    read: (container) => this.read(container),
    lostDocument: (owner) => this.#dropBlocksOf(owner),
    readAllDue: () => this.#queue.send(),
    settled: () => this.goOn(),
  });

  /** @param {Settings} settings */
  constructor(settings) {
    this.settings = settings;
  }

  /** @returns {import("../common/problem.js").Problem | null} */
  get problem() {
    return this.#queue.problem;
  }

  /** @returns {boolean} */
  get hasSkipped() {
    return this.#queue.hasSkipped;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#watcher.isBusy || this.#queue.isBusy;
  }

  /** Whether text that the page has just drawn may still be found. */
  get isSearching() {
    return this.#watcher.isBusy && !this.isReadingAhead;
  }

  /**
   * Reading and asking can start without a view. Replies wait for it.
   * @param {View} view
   */
  showIn(view) {
    this.#view = view;
    for (const container of this.#blocks.keys()) view.foundDocument(container.ownerDocument);
    this.#viewArrival.resolve();
  }

  blocks() {
    return [...this.#blocks.values()].flat();
  }

  /** @param {Element} container */
  blocksIn(container) {
    return this.#blocks.get(container) ?? [];
  }

  simplifyAll() {
    if (this.mode === "page") return;
    this.mode = "page";
    for (const block of this.blocks()) if (block.want(block.whole)) this.#queue.add(block);
    this.#watcher.coverPage();
  }

  /** With nothing else to do, reads on through the page, so that printing and searching find it simplified. */
  goOn() {
    const isFree = !this.isBusy && !this.problem && !this.#isClosed && !document.hidden;
    const portion = isFree && mayReadAhead(this.blocks()) ? firstPortion(this.#watcher.unread()) : [];
    this.isReadingAhead = portion.length > 0;
    if (this.isReadingAhead) this.#watcher.readNow(portion);
    this.#view?.progressed();
  }

  /**
   * Gets on with the text that a reader is about to pass by keyboard, however far away it is.
   * @param {(node: Node) => boolean} isOnTheWay
   * @param {1 | -1} direction
   * @returns {boolean} whether any of it has yet to be answered
   */
  catchUp(isOnTheWay, direction) {
    if (this.problem) return false;
    if (this.isSearching) return true;
    const awaited = this.blocks().filter((block) => block.isFresh && this.#queue.holds(block));
    if (awaited.some((block) => isOnTheWay(block.firstNode))) return true;
    if (this.#watcher.due().some(isOnTheWay)) return true;
    const unread = [...this.#watcher.unread().filter(isOnTheWay)];
    if (unread.length > 0) this.#watcher.readNow(firstPortion(direction > 0 ? unread : unread.reverse()));
    return unread.length > 0;
  }

  /**
   * Takes a change back at once. The server then fills in what the change had stood in the way of.
   * @param {Block} block
   * @param {Span[]} spans
   * @returns {boolean} whether the text on the page has changed back
   */
  undo(block, spans) {
    block.undo(spans);
    const isUndone = this.#redraw(block);
    this.askAgain([block]);
    return isUndone;
  }

  /**
   * @param {Block[]} blocks
   * @returns {() => void} draws them again
   */
  undrawForNow(blocks) {
    this.#watcher.quietly(() => blocks.forEach((block) => this.#view?.undraw(block)));
    return () => {
      for (const block of blocks) this.#redraw(block);
      this.#view?.progressed();
    };
  }

  /**
   * Adds to what is drawn in a block, or takes from it.
   * @param {Block} block
   * @param {() => void} change
   * @returns {boolean} false if the page has changed the block, which will then be read again
   */
  alter(block, change) {
    let isThere = false;
    this.#watcher.quietly(() => {
      isThere = !block.isRetired && block.isAsDrawn();
      if (isThere) change();
    });
    return isThere;
  }

  /** @param {Block[]} blocks whose help is out of date */
  askAgain(blocks = this.blocks()) {
    for (const block of blocks) if (block.wanted.length > 0 && !block.isRetired) this.#queue.add(block);
    this.retry();
  }

  retry() {
    this.#queue.resume();
    this.#view?.progressed();
  }

  /** Puts the page's text back as it was. */
  async close() {
    this.#isClosed = true;
    const pause = pacer();
    for (const block of this.blocks()) {
      this.#watcher.quietly(() => this.#retire(block));
      await pause();
    }
    this.#watcher.stop();
  }

  /**
   * Reads a container, for the first time or because it may have changed.
   * @param {Element} container
   */
  read(container) {
    if (this.#isClosed) return;
    this.#watcher.quietly(() => {
      const isThere = isOnPage(container) && layoutOf(container) !== "inline";
      for (const block of this.blocksIn(container)) this.copies.noteLoss(block);
      const passages = isThere ? readPassages(container) : [];
      const hadCopies = passages.filter((passage) => this.copies.restore(container, passage)).length > 0;
      const blocks = this.#renew(container, hadCopies ? readPassages(container) : passages);
      if (blocks.length === 0) return void this.#blocks.delete(container);
      this.#blocks.set(container, blocks);
      this.#view?.foundDocument(container.ownerDocument);
      this.#watcher.watch(container.ownerDocument);
      for (const { node } of blocks.flatMap(({ passage }) => passage.pieces))
        this.#watcher.watch(node.getRootNode());
    });
  }

  /**
   * A container's blocks after a new reading. Unchanged ones stay, and each new one succeeds an old one.
   * @param {Element} container
   * @param {Passage[]} passages
   */
  #renew(container, passages) {
    const old = new Set(this.blocksIn(container));
    const unchanged = passages.map((passage) => {
      const same = old.values().find((block) => block.matches(passage));
      if (same) old.delete(same);
      return same;
    });
    const blocks = passages.map((passage, at) => {
      if (unchanged[at]) return unchanged[at];
      const block = new Block(container, passage);
      const forerunner = old.values().next().value ?? this.#departed.take(passage.text);
      if (forerunner) block.inherit(forerunner);
      // The settings may have changed while the text was away.
      if (forerunner?.isRetired) block.isAnswered = false;
      if (this.mode === "page") block.want(block.whole);
      if (block.wanted.length > 0 && !block.isAnswered) this.#queue.add(block);
      if (forerunner) {
        old.delete(forerunner);
        this.#view?.draw(block);
        this.#retire(forerunner);
      }
      return block;
    });
    for (const block of old) {
      this.#retire(block);
      this.#departed.add(block);
    }
    return blocks;
  }

  /**
   * @param {Block} block
   * @param {Help} help
   */
  #show(block, help) {
    this.#watcher.quietly(() => {
      if (!block.isIntact()) return;
      block.help = help;
      block.isAnswered = true;
      block.isFresh = false;
      this.#view?.draw(block);
    });
  }

  /**
   * @param {Block} block
   * @returns {boolean} whether it is still there to be drawn
   */
  #redraw(block) {
    let isThere = false;
    this.#watcher.quietly(() => {
      isThere = !block.isRetired && block.isIntact();
      if (isThere) this.#view?.draw(block);
    });
    return isThere;
  }

  /** @param {Document} owner */
  #dropBlocksOf(owner) {
    for (const [container, blocks] of this.#blocks) {
      if (container.ownerDocument !== owner) continue;
      this.#watcher.quietly(() => blocks.forEach((block) => this.#retire(block)));
      this.#blocks.delete(container);
    }
    this.#view?.progressed();
  }

  /** @param {Block} block */
  #retire(block) {
    if (block.isRetired) return;
    block.isRetired = true;
    this.#view?.undraw(block);
    this.#queue.remove(block);
  }
}
