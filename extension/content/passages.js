// Reads a container's lines of text as the server wants them, and remembers where each letter came from.

import { languageOf, layoutOf, standingOf, treatmentOf } from "./roles.js";
import { childrenOf, isElement, isText } from "./tree.js";
import { originalOf } from "./writing.js";

/** @import { Span } from "../common/types.js" */

/**
 * One text node's share of a passage. `offsets[i]` is where the piece's i-th character starts in
 * `original`, which still has the white space that the browser folds away.
 * @typedef {Span & {node: Text, original: string, offsets: number[], guard: Guard, depth: number}} Piece
 */
/** @typedef {"plain" | "kept" | "sealed"} Guard */
/** @typedef {{text: string, pieces: Piece[], keep: Span[], boundaries: number[], language: string}} Passage */

export const OBJECT_SIGN = "\ufffc";
const FOLDED_SPACE = " \t\r\n\f";
const UNSEEN = "\u00ad\u200b\ufeff";
// A passage with nothing to rewrite, such as a list of links, gets hints only if it is long enough to be prose.
const SHORTEST_KEPT_PROSE = 60;

/**
 * @param {Element} container
 * @returns {Passage[]}
 */
export function readPassages(container) {
  const guard = standingOf(container);
  if (!guard) return [];
  const reader = new PassageReader(languageOf(container));
  reader.readChildren(container, guard, 0);
  reader.endPassage();
  return reader.passages;
}

class PassageReader {
  /** @type {Passage[]} */
  passages = [];

  /** @param {string} language */
  constructor(language) {
    this.passage = emptyPassage(language);
    // Kept apart, because indexing a string that is being built copies it.
    this.last = "\n";
  }

  /**
   * @param {Element} parent
   * @param {Guard} guard
   * @param {number} depth
   */
  readChildren(parent, guard, depth) {
    const keepsLines = /^(preserve|preserve-breaks|break-spaces)$/.test(
      getComputedStyle(parent).whiteSpaceCollapse,
    );
    for (const child of childrenOf(parent)) {
      if (isText(child)) this.#readText(child, guard, depth, keepsLines);
      else if (isElement(child)) this.#readElement(child, guard, depth + 1);
    }
  }

  /**
   * @param {Element} element
   * @param {Guard} outerGuard
   * @param {number} depth
   */
  #readElement(element, outerGuard, depth) {
    const layout = layoutOf(element);
    if (layout === "hidden") return;
    if (element.localName === "br") return this.last === "\n" ? this.endPassage() : this.#addSign("\n");
    if (layout === "block") return this.endPassage();

    const treatment = treatmentOf(element);
    this.#addBoundary();
    if (treatment === "silent") return;
    if (layout === "aside") {
      if (getComputedStyle(element).display.startsWith("inline")) this.#addSign(OBJECT_SIGN);
      return;
    }
    if (treatment === "object") return this.#addSign(OBJECT_SIGN);

    const isForeign = element.hasAttribute("lang") && languageOf(element) !== this.passage.language;
    const isSealed = isForeign || outerGuard === "sealed";
    this.readChildren(element, isSealed ? "sealed" : treatment === "plain" ? outerGuard : treatment, depth);
    this.#addBoundary();
  }

  /**
   * @param {Text} node
   * @param {Guard} guard
   * @param {number} depth
   * @param {boolean} keepsLines
   */
  #readText(node, guard, depth, keepsLines) {
    const { passage } = this;
    const original = originalOf(node);
    const start = passage.text.length;
    const offsets = [];
    for (let at = 0; at < original.length; at++) {
      let character = original[at];
      if (UNSEEN.includes(character)) continue;
      if (keepsLines && character === "\n") {
        passage.keep.push({ start: passage.text.length, end: passage.text.length + 1 });
      } else if (FOLDED_SPACE.includes(character)) {
        if (this.last === " " || this.last === "\n") continue;
        character = " ";
      }
      passage.text += this.last = character;
      offsets.push(at);
    }
    if (offsets.length === 0) return;
    offsets.push(original.length);
    const end = passage.text.length;
    passage.pieces.push({ node, original, offsets, guard, depth, start, end });
    if (guard !== "plain") passage.keep.push({ start, end });
  }

  /** @param {string} sign stands for something that has no text node */
  #addSign(sign) {
    const start = this.passage.text.length;
    this.passage.text += this.last = sign;
    this.passage.keep.push({ start, end: start + 1 });
  }

  #addBoundary() {
    const { boundaries, text } = this.passage;
    if (text.length > (boundaries.at(-1) ?? 0)) boundaries.push(text.length);
  }

  endPassage() {
    const { passage } = this;
    this.passage = emptyPassage(passage.language);
    this.last = "\n";

    const text = passage.text.trimEnd();
    /** @type {<T extends Span>(spans: T[]) => T[]} */
    const trimmed = (spans) =>
      spans
        .filter((span) => span.start < text.length)
        .map((span) => ({ ...span, end: Math.min(span.end, text.length) }));
    const pieces = trimmed(passage.pieces);
    /** @param {Guard} guard */
    const hasWords = (guard) =>
      pieces.some((piece) => piece.guard === guard && /\p{L}{2}/u.test(piece.original));
    if (hasWords("plain") || (hasWords("kept") && text.length >= SHORTEST_KEPT_PROSE)) {
      const boundaries = passage.boundaries.filter((at) => at < text.length);
      this.passages.push({ ...passage, text, pieces, keep: trimmed(passage.keep), boundaries });
    }
  }
}

/**
 * @param {string} language
 * @returns {Passage}
 */
function emptyPassage(language) {
  return { text: "", pieces: [], keep: [], boundaries: [], language };
}
