// Sends blocks to the server a few at a time, those on screen first.

import { Problem } from "../common/problem.js";
import { nextTask, pacer } from "./slices.js";
import { inTopWindow } from "./tree.js";

/** @import { Block, Help } from "./block.js" */

/**
 * @typedef {object} Listener
 * @property {(blocks: Block[]) => Promise<Help[]>} fetch
 * @property {(block: Block, help: Help) => void} answered
 * @property {() => void} progressed
 */

// What is on screen goes in one request if it can. The rest goes in small ones, so a scroll never waits long.
const CHARACTERS_ON_SCREEN = 6000;
const CHARACTERS_OFF_SCREEN = 2000;
const MOST_BLOCKS = 200;

export class Queue {
  /** @type {Problem | null} what stopped the work, until `resume` */
  problem = null;
  /** Whether the server failed on some block, which was left as it is. */
  hasSkipped = false;
  #listener;
  /** @type {Set<Block>} */
  #waiting = new Set();
  /** @type {WeakSet<Block>} blocks from a request that the server failed on */
  #suspects = new WeakSet();
  /** @type {Block[]} */
  #sent = [];
  #isSending = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isBusy() {
    return this.#isSending || (this.#waiting.size > 0 && !this.problem);
  }

  /** @param {Block} block */
  holds(block) {
    return this.#waiting.has(block) || this.#sent.includes(block);
  }

  /** @param {Block} block */
  add(block) {
    block.isAnswered = false;
    this.#waiting.add(block);
  }

  /** @param {Block} block */
  remove(block) {
    this.#waiting.delete(block);
  }

  resume() {
    this.problem = null;
    return this.send();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.size > 0 && !this.problem) {
      this.#sent = this.#takeBatch();
      await this.#sendBatch(this.#sent);
      this.#sent = [];
      if (this.#waiting.size > 0 && !this.problem) this.#listener.progressed();
    }
    this.#isSending = false;
    this.#listener.progressed();
  }

  /** @param {Block[]} batch */
  async #sendBatch(batch) {
    try {
      const replies = await this.#listener.fetch(batch);
      const pause = pacer();
      for (const [at, block] of batch.entries()) {
        const isOutdated = block.isRetired || this.#waiting.has(block);
        if (!isOutdated) this.#listener.answered(block, replies[at]);
        await pause();
      }
      // What follows measures the page, and gets a task of its own.
      await nextTask();
    } catch (error) {
      const problem = Problem.from(error);
      // One block that the server can't manage must not hold up the page: find it, and leave it as it is.
      if (problem.code !== "failed") this.problem = problem;
      else if (batch.length === 1) return void (this.hasSkipped = true);
      for (const block of batch.filter((block) => !block.isRetired)) {
        if (problem.code === "failed") this.#suspects.add(block);
        this.#waiting.add(block);
      }
    }
  }

  #takeBatch() {
    const ranked = [...this.#waiting]
      .map((block) => ({ block, distance: distanceFromScreen(block) }))
      .sort((a, b) => a.distance - b.distance);
    const [first, ...others] = ranked;
    const isOnScreen = first.distance === 0;
    const batch = [first.block];
    let room = (isOnScreen ? CHARACTERS_ON_SCREEN : CHARACTERS_OFF_SCREEN) - first.block.passage.text.length;
    for (const { block, distance } of this.#suspects.has(first.block) ? [] : others) {
      if (block.passage.language !== first.block.passage.language) continue;
      room -= block.passage.text.length;
      if (room < 0 || batch.length === MOST_BLOCKS || (isOnScreen && distance > 0)) break;
      batch.push(block);
    }
    for (const block of batch) this.#waiting.delete(block);
    return batch;
  }
}

/** @param {Block} block */
function distanceFromScreen({ container, passage: { pieces } }) {
  const range = container.ownerDocument.createRange();
  /** @param {Text} node */
  const boxOf = (node) => {
    range.selectNodeContents(node);
    return inTopWindow(range.getBoundingClientRect(), container.ownerDocument);
  };
  const top = boxOf(pieces[0].node).top;
  const bottom = boxOf(pieces[pieces.length - 1].node).bottom;
  return Math.max(0, top - innerHeight, -bottom);
}
