// Whether the reader can see a mark, and scrolling so that they can.

import { inTopWindow, lineageOf, outwardFrom, parentOf } from "../tree.js";
import { OVERLAY_TAG } from "../roles.js";

/** @import { Mark } from "../marks.js" */

// A tooltip with a meaning and a row of words, and the gaps around it.
const TOOLTIP_ROOM = 250;
const GAP = 8;
const MOST_STACKED_HEADERS = 3;

/** @param {Mark} mark */
export function boxOf({ ranges, block }) {
  const box = ranges[0]?.getClientRects()[0] ?? block.container.getBoundingClientRect();
  return inTopWindow(box, block.container.ownerDocument);
}

/** @param {Mark} mark */
export function isOnScreen(mark) {
  const { top, bottom } = boxOf(mark);
  return bottom > 0 && top < innerHeight;
}

/**
 * Whether scrolling would show a mark. Text in closed `details` has rectangles all the same.
 * @param {Mark} mark
 */
export function isDisplayed({ ranges: [range], block: { container } }) {
  const { width, height } = container.getBoundingClientRect();
  const isForScreenReaders = width <= 1 && height <= 1;
  const holder = parentOf(range.startContainer);
  return (
    range.getClientRects().length > 0 &&
    container.checkVisibility() &&
    !container.matches("details:not([open])") &&
    !isForScreenReaders &&
    holder !== null &&
    getComputedStyle(holder).visibility === "visible"
  );
}

/** @param {Mark} mark */
export function isInSight(mark) {
  const { top, bottom } = boxOf(mark);
  if (top < 0 || bottom > innerHeight || !isDisplayed(mark)) return false;
  const isUnclipped = elementsAt(mark, 0.5).some((element) => element === mark.block.container);
  return isUnclipped && !coverOf(mark);
}

/**
 * Scrolls until a mark is in sight, with room for its tooltip.
 * @param {Mark} mark
 */
export function reveal(mark) {
  const { top, bottom, height } = boxOf(mark);
  if (isInSight(mark)) {
    if (Math.max(top, innerHeight - bottom) >= TOOLTIP_ROOM) return;
  } else {
    parentOf(mark.ranges[0].startContainer)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
  scrollTo(mark, Math.max(GAP, Math.min(innerHeight / 3, innerHeight - TOOLTIP_ROOM - height)));
  for (let round = 0; round < MOST_STACKED_HEADERS; round++) {
    const cover = coverOf(mark);
    if (!cover) return;
    const edges = inTopWindow(cover.getBoundingClientRect(), cover.ownerDocument);
    if (edges.bottom + GAP + height > innerHeight) return;
    scrollTo(mark, edges.bottom + GAP);
  }
}

/**
 * What lies at a mark, topmost first.
 * @param {Mark} mark
 * @param {number} depth how far down its line to look, from 0 to 1
 */
function elementsAt({ ranges: [range], block: { container } }, depth) {
  const [box] = range.getClientRects();
  const root = /** @type {Document | ShadowRoot} */ (container.getRootNode());
  const found = box ? root.elementsFromPoint(box.x + box.width / 2, box.y + box.height * depth) : [];
  return found.filter((element) => !lineageOf(element).some(({ localName }) => localName === OVERLAY_TAG));
}

/**
 * The sticky header or fixed bar that hides a mark.
 * @param {Mark} mark
 */
function coverOf(mark) {
  const around = new Set(lineageOf(mark.block.container));
  return [0.1, 0.9]
    .flatMap((depth) => [...lineageOf(elementsAt(mark, depth)[0] ?? null)])
    .find((element) => !around.has(element) && /^(fixed|sticky)$/.test(getComputedStyle(element).position));
}

/**
 * Brings a mark as near to a height on the screen as the boxes around it allow.
 * @param {Mark} mark
 * @param {number} top
 */
function scrollTo(mark, top) {
  for (const element of outwardFrom(mark.block.container)) {
    const { overflowY, position } = getComputedStyle(element);
    const { scrollingElement, documentElement } = element.ownerDocument;
    const ownBox = /^(auto|scroll)$/.test(overflowY) ? element : null;
    const scroller = element === documentElement ? scrollingElement : ownBox;
    if (scroller) {
      // A small box must not scroll the mark out of itself.
      const edges = inTopWindow(scroller.getBoundingClientRect(), scroller.ownerDocument);
      const { top: now, height } = boxOf(mark);
      const within = Math.min(Math.max(top, edges.top + GAP), edges.bottom - height - GAP);
      scroller.scrollBy({ top: now - (scroller === scrollingElement ? top : within), behavior: "instant" });
    }
    if (position === "fixed") return;
  }
}
