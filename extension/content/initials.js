// Drop caps. The large first letter of a paragraph is a box of its own, or a picture, yet part of a word.

import { isElement, isText } from "./tree.js";

const LETTERS = /^\p{P}*(\p{L}|\p{Lu}\p{L}{1,2})$/u;
const PICTURED_LETTER = /^\p{P}*\p{Lu}$/u;
// A badge such as "Q" is followed by a sentence of its own, which opens with one capital.
const GOES_ON = /^\s*(\p{Ll}|\p{Lu}{2}|['’]\p{L})/u;

/**
 * The letters that an element gives to the text after it, if it is a drop cap.
 * @param {Element} element
 */
export function initialIn(element) {
  if (element.childElementCount > 2) return null;
  const isPicture = element.localName === "img";
  const letters = (isPicture ? element.getAttribute("alt") : element.textContent)?.trim() ?? "";
  const isInitial = (isPicture ? PICTURED_LETTER : LETTERS).test(letters) && GOES_ON.test(textAfter(element));
  return isInitial ? letters : null;
}

/**
 * The letters of a drop cap that floats before a paragraph, outside it.
 * @param {Element} container
 */
export function initialBefore({ previousElementSibling: before }) {
  return before && getComputedStyle(before).cssFloat !== "none" ? initialIn(before) : null;
}

/**
 * Whether a drop cap needs the letters after it. A space after such a one is not drawn, and is no gap.
 * @param {string} initial
 */
export function isPartOfWord(initial) {
  return /^\p{P}*[^AIO]$/u.test(initial);
}

/**
 * @param {Node} node
 * @returns {string}
 */
function textAfter(node) {
  for (let next = node.nextSibling; next; next = next.nextSibling) {
    if ((isText(next) || isElement(next)) && next.textContent?.trim()) return next.textContent;
  }
  const wrapper = node.parentElement;
  return wrapper && wrapper.textContent?.trim() === node.textContent?.trim() ? textAfter(wrapper) : "";
}
