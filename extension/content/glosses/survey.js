// Where words are, and what surrounds them. A survey remembers what it measured, so it serves for one layout.

import { inTopWindow, parentOf } from "../tree.js";

/** @import { Mark } from "../marks.js" */

/**
 * @typedef {object} Surroundings
 * @property {boolean} takesLabels whether a label that stands outside the element can keep to its text
 * @property {boolean} isFixed
 * @property {string} zIndex that of the outermost layer which holds the element
 * @property {{left: number, top: number, right: number, bottom: number}} clip
 */

/** @type {Surroundings} */
const OPEN_PAGE = {
  takesLabels: true,
  isFixed: false,
  zIndex: "auto",
  clip: { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity },
};
const TOP_LAYER = ":modal, :popover-open, :fullscreen:not(:root)";
const ONLY_MOVED = /^(none|matrix\(1, 0, 0, 1, .*)$/;
// In a block with more glosses than this, only those near the screen are measured.
const MOST_MEASURED = 60;

export class Survey {
  /** @type {Map<Mark, DOMRect>} */
  #boxes = new Map();
  /** @type {Map<Element, Surroundings>} */
  #surroundings = new Map();
  /** @type {Map<Element, boolean>} */
  #shown = new Map();

  /**
   * The box of a word, or of the longest part of a phrase that wraps.
   * @param {Mark} mark
   */
  boxOf(mark) {
    const box = this.#boxes.get(mark) ?? longestLine(mark.ranges);
    this.#boxes.set(mark, box);
    return box;
  }

  /** @param {Mark} mark */
  boxInWindow(mark) {
    return inTopWindow(this.boxOf(mark), mark.block.container.ownerDocument);
  }

  /** @param {Mark} mark */
  isDisplayed(mark) {
    const holder = parentOf(mark.ranges[0].startContainer);
    if (!holder) return false;
    const isShown = this.#shown.get(holder) ?? showsItsText(holder, mark.block.container);
    this.#shown.set(holder, isShown);
    return isShown && this.boxOf(mark).width > 0;
  }

  /** @param {Mark[]} marks those of one block, in order */
  displayed(marks) {
    const isLong = marks.length > MOST_MEASURED;
    const [from, to] = isLong ? [-1, 2].map((at) => this.#firstBelow(marks, at * innerHeight)) : [];
    return marks.slice(from, to).filter((mark) => this.isDisplayed(mark));
  }

  /**
   * @param {Mark[]} marks
   * @param {number} height
   */
  #firstBelow(marks, height) {
    let [low, high] = [0, marks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.boxInWindow(marks[middle]).top < height) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * @param {Element | null} element
   * @returns {Surroundings}
   */
  around(element) {
    if (!element) return OPEN_PAGE;
    const found = this.#surroundings.get(element) ?? within(this.around(parentOf(element)), element);
    this.#surroundings.set(element, found);
    return found;
  }
}

/**
 * @param {Element} holder the parent of a text node
 * @param {Element} container
 */
function showsItsText(holder, container) {
  const isForScreenReaders = container.clientWidth <= 1 && container.clientHeight <= 1;
  return (
    !isForScreenReaders &&
    container.checkVisibility({ opacityProperty: true }) &&
    !container.matches("details:not([open])") &&
    getComputedStyle(holder).visibility === "visible"
  );
}

/** @param {Range[]} ranges */
function longestLine(ranges) {
  /** @type {DOMRect[]} */
  const lines = [];
  for (const box of ranges.flatMap((range) => [...range.getClientRects()])) {
    const last = lines.at(-1);
    if (!last || Math.abs(last.bottom - box.bottom) > box.height / 2) {
      lines.push(box);
      continue;
    }
    const [left, top] = [Math.min(last.left, box.left), Math.min(last.top, box.top)];
    const [right, bottom] = [Math.max(last.right, box.right), Math.max(last.bottom, box.bottom)];
    lines[lines.length - 1] = new DOMRect(left, top, right - left, bottom - top);
  }
  return lines.reduce((longest, line) => (line.width > longest.width ? line : longest), new DOMRect());
}

/**
 * @param {Surroundings} outer
 * @param {Element} element
 * @returns {Surroundings}
 */
function within(outer, element) {
  const style = getComputedStyle(element);
  const { position } = style;
  const isUpright =
    ONLY_MOVED.test(style.transform) &&
    /^(none|0deg)$/.test(style.rotate) &&
    /^(none|1)$/.test(style.scale) &&
    style.writingMode === "horizontal-tb";
  const isInReach =
    element.ownerDocument === document && position !== "sticky" && !element.matches(TOP_LAYER);
  let clip = position === "fixed" ? OPEN_PAGE.clip : outer.clip;
  if (clips(element, style)) {
    const box = element.getBoundingClientRect();
    clip = {
      left: Math.max(clip.left, box.left),
      top: Math.max(clip.top, box.top),
      right: Math.min(clip.right, box.right),
      bottom: Math.min(clip.bottom, box.bottom),
    };
  }
  return {
    takesLabels: outer.takesLabels && isUpright && isInReach,
    isFixed: outer.isFixed || position === "fixed",
    zIndex: outer.zIndex === "auto" && position !== "static" ? style.zIndex : outer.zIndex,
    clip,
  };
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function clips(element, { overflow, display }) {
  const { body, documentElement } = element.ownerDocument;
  if (overflow === "visible" || display === "contents" || display === "inline") return false;
  // The root's overflow is the window's. So is the body's, unless the root has one.
  if (element === body) return getComputedStyle(documentElement).overflow !== "visible";
  return element !== documentElement;
}
