// A passage as the reader now sees it, with our changes in it.

import { FOLDED_SPACE, UNSEEN } from "./passages.js";

/** @import { Span } from "../common/types.js" */
/** @import { Passage } from "./passages.js" */

export class ShownText {
  text;
  /** @type {({node: Text, offset: number} | null)[]} where each character stands; a sign stands nowhere */
  #places = [];

  /** @param {Passage} passage */
  constructor({ text, pieces }) {
    const characters = [];
    let reached = 0;
    for (const { node, offsets, start, end } of pieces) {
      for (; reached < start; reached++) {
        characters.push(text[reached]);
        this.#places.push(null);
      }
      const { data } = node;
      for (let offset = offsets[0]; offset < data.length; offset++) {
        const character = FOLDED_SPACE.includes(data[offset]) ? " " : data[offset];
        if (UNSEEN.includes(character) || (character === " " && characters.at(-1) === " ")) continue;
        characters.push(character);
        this.#places.push({ node, offset });
      }
      reached = end;
    }
    this.text = characters.join("");
  }

  /**
   * @param {Range} range
   * @returns {Span | null}
   */
  spanOf(range) {
    const root = range.startContainer.getRootNode();
    /** @param {number} side 0 for the start of a character, 1 for its end */
    const isInRange = (side) => (/** @type {{node: Text, offset: number} | null} */ place) =>
      place?.node.getRootNode() === root && range.isPointInRange(place.node, place.offset + side);
    const start = this.#places.findIndex(isInRange(0));
    const end = this.#places.findLastIndex(isInRange(1)) + 1;
    if (start < 0) return end > 0 ? { start: end, end } : null;
    return { start, end: Math.max(start, end) };
  }

  /** @param {Span} span */
  rangesOf({ start, end }) {
    const places = this.#places.slice(start, end).filter((place) => place !== null);
    return [...Map.groupBy(places, ({ node }) => node)].map(([node, own]) => {
      const range = node.ownerDocument.createRange();
      range.setStart(node, own[0].offset);
      range.setEnd(node, own[own.length - 1].offset + 1);
      return range;
    });
  }
}
