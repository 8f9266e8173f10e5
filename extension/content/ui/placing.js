// Where the tooltip goes.

import { inTopWindow } from "../tree.js";

/** @import { Mark } from "../marks.js" */

const GAP = 6;
const EDGE = 8;

/**
 * Sets a panel under its mark, or over it where there is more room. In a small window the panel scrolls,
 * so that it never covers the mark.
 * @param {HTMLElement} panel
 * @param {Mark} mark
 * @param {number} line which of the mark's rectangles the pointer is on
 * @returns {boolean} whether the mark is drawn anywhere
 */
export function placeBeside(panel, mark, line) {
  const boxes = mark.ranges
    .flatMap((range) => [...range.getClientRects()])
    .map((box) => inTopWindow(box, mark.block.container.ownerDocument));
  const word = boxes[line] ?? boxes[0];
  if (!word) return false;
  const whole = {
    top: Math.min(...boxes.map((box) => box.top)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
  // The parts of a changed sentence may lie too far apart to leave them all clear.
  const { top, bottom } = whole.bottom - whole.top <= 3 * word.height ? whole : word;

  const { style } = panel;
  const rightmost = Math.min(innerWidth, document.documentElement.clientWidth) - panel.offsetWidth - EDGE;
  style.left = `${Math.max(EDGE, Math.min(word.left - 2 * EDGE, rightmost))}px`;
  const height = panel.scrollHeight + 2 * panel.clientTop + 1;
  const [above, below] = [top - GAP - EDGE, innerHeight - bottom - GAP - EDGE];
  const isBelow = below >= height || below >= above;
  style.maxHeight = `${isBelow ? below : above}px`;
  style.top = `${isBelow ? bottom + GAP : top - GAP - panel.offsetHeight}px`;
  return true;
}
