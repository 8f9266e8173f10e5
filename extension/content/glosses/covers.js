// Hides a label while something of the page's lies over its place. Most such things are in a higher layer
// and hide it by themselves. Looking for the others is slow, so it is done a moment later, in slices.

import { pacer } from "../slices.js";
import { isOnPage, lineageOf } from "../tree.js";

const DELAY_MS = 120;

export class Covers {
  #labels;
  #isDue = false;

  /** @param {() => [HTMLElement, Element][]} labels each with the container of its word */
  constructor(labels) {
    this.#labels = labels;
  }

  checkSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#check(), DELAY_MS);
  }

  async #check() {
    this.#isDue = false;
    const pause = pacer();
    /** @type {[HTMLElement, boolean][]} */
    const found = [];
    for (const [label, container] of this.#labels()) {
      const { left, top, width, height } = label.getBoundingClientRect();
      const isOnScreen = top > -height && top < innerHeight && isOnPage(container);
      found.push([label, isOnScreen && isCoveredAt(container, left + width / 2, top + height / 2)]);
      await pause();
    }
    for (const [label, isCovered] of found) label.classList.toggle("covered", isCovered);
  }
}

/**
 * Whether something solid, such as a sticky header or a menu, lies over a point of a container.
 * @param {Element} container
 * @param {number} x
 * @param {number} y
 */
function isCoveredAt(container, x, y) {
  const hit = /** @type {Document | ShadowRoot} */ (container.getRootNode()).elementFromPoint(x, y);
  if (!hit || hit === container) return false;
  const around = new Set(lineageOf(container));
  const cover = [];
  for (const element of lineageOf(hit)) {
    if (around.has(element)) break;
    cover.push(getComputedStyle(element));
  }
  return (
    cover.some(({ position }) => /^(fixed|sticky|absolute)$/.test(position)) &&
    cover.some((style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none")
  );
}
