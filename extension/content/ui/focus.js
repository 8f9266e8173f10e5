// The tooltip stands at the end of the document, but Tab must go on from its word.

import { OVERLAY_TAG } from "../roles.js";
import { childrenOf, documentIn, focusedElement, isElement } from "../tree.js";

/**
 * Focuses the first control after a node, or the last one before it.
 * @param {Node} place
 * @param {1 | -1} direction
 * @returns {boolean} whether there was one
 */
export function focusBeside(place, direction) {
  const stops = [...stopsIn(document.documentElement, place)];
  const at = stops.indexOf(place);
  const onTheWay = direction > 0 ? stops.slice(at + 1) : stops.slice(0, Math.max(at, 0)).reverse();
  // One that is hidden, disabled or inert refuses the focus.
  return onTheWay.some((control) => {
    /** @type {HTMLElement} */ (control).focus();
    return focusedElement() === control;
  });
}

/**
 * The controls in reading order, with `place` among them.
 * @param {Node} node
 * @param {Node} place
 * @returns {Generator<Node>}
 */
function* stopsIn(node, place) {
  if (node === place) yield node;
  if (!isElement(node) || node.localName === OVERLAY_TAG) return;
  const inner = documentIn(node)?.documentElement;
  if (inner) return yield* stopsIn(inner, place);
  if (/** @type {HTMLElement} */ (node).tabIndex >= 0 || node.hasAttribute("contenteditable")) yield node;
  for (const child of childrenOf(node)) yield* stopsIn(child, place);
}
