// The next and previous keys: from mark to mark in document order, going round at the ends of the page.

import { byPosition } from "../../common/spans.js";
import { markNow } from "../marks.js";
import { inReadingOrder, inTopWindow, outwardFrom } from "../tree.js";
import { topLayer } from "./layers.js";
import { boxOf, isDisplayed, isInSight, isOnScreen, reveal } from "./sight.js";

/** @import { Mark } from "../marks.js" */
/** @import { Page } from "../page.js" */
/** @typedef {1 | -1} Direction */
/**
 * The best mark so far, and which text could hold a better one if it came before that mark.
 * @typedef {{mark: Mark | undefined, isAhead: (node: Node) => boolean}} Search
 */

export class Stepper {
  /** @type {Mark | null} where the keys go on from, while it is on the screen */
  cursor = null;
  #page;
  #arrived;
  /** @type {Direction[]} steps that wait for more of the page */
  #pending = [];

  /**
   * @param {Page} page
   * @param {(mark: Mark | undefined) => void} arrived with no mark if the page has none
   */
  constructor(page, arrived) {
    this.#page = page;
    this.#arrived = arrived;
  }

  /** @param {Direction} direction */
  step(direction) {
    this.#pending.push(direction);
    this.pageChanged();
  }

  cancel() {
    this.#pending = [];
  }

  pageChanged() {
    const { cursor } = this;
    // A change that was undone has no mark any more, but is still the reader's place.
    if (cursor) this.cursor = markNow(cursor) ?? { ...cursor, ...cursor.block.placeNow(cursor) };
    while (this.#pending.length > 0 && this.#tryStep(this.#pending[0])) this.#pending.shift();
  }

  /**
   * @param {Direction} direction
   * @returns {boolean} false if the text on the way has to be simplified first
   */
  #tryStep(direction) {
    const layer = topLayer();
    const marks = this.#page
      .blocks()
      .filter(
        ({ marks, container }) => marks.length > 0 && (!layer || outwardFrom(container).includes(layer)),
      )
      .sort((a, b) => inReadingOrder(a.firstNode, b.firstNode))
      .flatMap((block) => block.marks);
    if (direction < 0) marks.reverse();

    /** @param {Search} search */
    const mustWait = ({ mark, isAhead }) =>
      this.#page.catchUp(
        (node) => isAhead(node) && (!mark || inReadingOrder(node, mark.block.firstNode) * direction < 0),
        direction,
      );
    const { cursor } = this;
    const hasPlace = cursor && !cursor.block.isRetired && isOnScreen(cursor);
    let search = hasPlace ? searchFrom(cursor, marks, direction) : searchFromScreen(marks, direction);
    if (mustWait(search)) return false;
    if (!search.mark) {
      search = { mark: marks.find(isDisplayed), isAhead: () => true };
      if (mustWait(search)) return false;
    }
    if (search.mark) reveal(search.mark);
    this.#arrived(search.mark);
    return true;
  }
}

/**
 * @param {Mark} cursor
 * @param {Mark[]} marks in the order of travel
 * @param {Direction} direction
 * @returns {Search}
 */
function searchFrom(cursor, marks, direction) {
  /** @param {Node} node */
  const side = (node) => inReadingOrder(node, cursor.block.firstNode);
  return {
    mark: marks.find(
      (mark) => (side(mark.block.firstNode) || byPosition(mark, cursor)) * direction > 0 && isDisplayed(mark),
    ),
    isAhead: (node) => side(node) * direction > 0,
  };
}

/**
 * @param {Mark[]} marks in the order of travel
 * @param {Direction} direction
 * @returns {Search}
 */
function searchFromScreen(marks, direction) {
  /** @param {DOMRect} box */
  const isNotPassed = ({ top, bottom }) => (direction > 0 ? bottom > 0 : top < innerHeight);
  return {
    mark: marks.find(isInSight) ?? marks.find((mark) => isNotPassed(boxOf(mark)) && isDisplayed(mark)),
    isAhead: (node) => {
      const range = new Range();
      range.selectNodeContents(node);
      return isNotPassed(inTopWindow(range.getBoundingClientRect(), node.ownerDocument));
    },
  };
}
