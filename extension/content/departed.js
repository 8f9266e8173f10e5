// Blocks that the page has removed. If it draws the same text again, that goes on where they left off.

/** @import { Block } from "./block.js" */

const MOST_TEXTS = 300;

export class Departed {
  /** @type {Map<string, Block[]>} */
  #byText = new Map();

  /** @param {Block} block */
  add(block) {
    const { text } = block.passage;
    const twins = this.#byText.get(text) ?? [];
    this.#byText.delete(text);
    this.#byText.set(text, [...twins.slice(-MOST_TEXTS), block]);
    const [oldest] = this.#byText.keys();
    if (this.#byText.size > MOST_TEXTS) this.#byText.delete(oldest);
  }

  /** @param {string} text */
  take(text) {
    return this.#byText.get(text)?.shift();
  }
}
