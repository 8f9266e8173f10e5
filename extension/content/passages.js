// Reads a container's lines of text as the server wants them, and remembers where each letter came from.

import { initialBefore, initialIn, isPartOfWord } from "./initials.js";
import { isLanguageDoubted, languageOf, layoutOf, looksLike, standingOf, treatmentOf } from "./roles.js";
import { childrenOf, isElement, isText } from "./tree.js";
import { originalOf } from "./writing.js";

/** @import { Span } from "../common/types.js" */

/**
 * One text node's share of a passage. `offsets[i]` is where the piece's i-th character starts in
 * `original`, which still has the white space that the browser folds away.
 * @typedef {Span & {node: Text, original: string, offsets: number[], guard: Guard, depth: number}} Piece
 */
/** @typedef {"plain" | "kept" | "sealed"} Guard */
/** @typedef {{language: string, isLanguageDoubted: boolean}} Declared */
/** @typedef {Declared & {text: string, pieces: Piece[], keep: Span[], boundaries: number[]}} Passage */

export const OBJECT_SIGN = "\ufffc";
export const FOLDED_SPACE = " \t\r\n\f";
export const UNSEEN = "\u00ad\u200b\ufeff";
// A passage with nothing to rewrite, such as a list of links, gets hints only if it is long enough to be prose.
const SHORTEST_KEPT_PROSE = 60;
const WITHIN_WORD = /^(\p{L}\p{Ll}|\p{Lu}{2})$/u;

/**
 * @param {Element} container
 * @param {number} [shortestKept] the least length of a passage that has nothing to rewrite
 * @returns {Passage[]}
 */
export function readPassages(container, shortestKept = SHORTEST_KEPT_PROSE) {
  const guard = standingOf(container);
  return guard ? read(container, guard, shortestKept) : [];
}

/**
 * The text of a link that the reader asks about, wherever it stands.
 * @param {Element} link
 */
export function readWords(link) {
  return read(link, "kept", 0);
}

/**
 * @param {Element} container
 * @param {Guard} guard
 * @param {number} shortestKept
 */
function read(container, guard, shortestKept) {
  const declared = { language: languageOf(container), isLanguageDoubted: isLanguageDoubted(container) };
  const reader = new PassageReader(declared, shortestKept);
  const initial = initialBefore(container);
  if (initial) reader.addInitial(initial);
  reader.readChildren(container, guard, 0);
  reader.endPassage();
  return reader.passages;
}

class PassageReader {
  /** @type {Passage[]} */
  passages = [];
  #declared;
  #shortestKept;

  /**
   * @param {Declared} declared
   * @param {number} shortestKept
   */
  constructor(declared, shortestKept) {
    this.#declared = declared;
    this.#shortestKept = shortestKept;
    this.passage = emptyPassage(declared);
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
    const initial = /\p{L}/u.test(this.passage.text) ? null : initialIn(element);
    if (initial && element.matches("img")) return this.addInitial(initial);
    if (treatment !== "plain" || !continuesRun(element, "previousSibling")) this.#addBoundary();
    if (treatment === "silent") return;
    if (layout === "aside") {
      if (getComputedStyle(element).display.startsWith("inline")) this.#addSign(OBJECT_SIGN);
      return;
    }
    if (treatment === "object") return this.#addSign(OBJECT_SIGN);

    const { language, isLanguageDoubted } = this.#declared;
    const isForeign = element.hasAttribute("lang") && (isLanguageDoubted || languageOf(element) !== language);
    const isSealed = isForeign || outerGuard === "sealed";
    this.readChildren(element, isSealed ? "sealed" : treatment === "plain" ? outerGuard : treatment, depth);
    if (treatment !== "plain" || !continuesRun(element, "nextSibling")) this.#addBoundary();
    if (initial && isPartOfWord(initial) && getComputedStyle(element).cssFloat !== "none") this.last = " ";
  }

  /** @param {string} initial a drop cap that has no text node in this passage */
  addInitial(initial) {
    for (const letter of initial) this.#addSign(letter);
    if (isPartOfWord(initial)) this.last = " ";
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
    this.passage.keep.push({ start, end: start + sign.length });
  }

  #addBoundary() {
    const { boundaries, text } = this.passage;
    if (text.length > (boundaries.at(-1) ?? 0)) boundaries.push(text.length);
  }

  endPassage() {
    const { passage } = this;
    this.passage = emptyPassage(this.#declared);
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
    if (hasWords("plain") || (hasWords("kept") && text.length >= this.#shortestKept)) {
      // A word is one thing, however many elements draw it.
      const boundaries = passage.boundaries.filter(
        (at) => at < text.length && !WITHIN_WORD.test(text.slice(at - 1, at + 1)),
      );
      this.passages.push({ ...passage, text, pieces, keep: trimmed(passage.keep), boundaries });
    }
  }
}

/**
 * Whether only white space lies between an element and one like it. The reader sees no edge there.
 * @param {Element} element
 * @param {"previousSibling" | "nextSibling"} side
 */
function continuesRun(element, side) {
  let neighbour = element[side];
  while (neighbour && !isElement(neighbour) && !(isText(neighbour) && neighbour.data.trim()))
    neighbour = neighbour[side];
  return neighbour !== null && isElement(neighbour) && looksLike(element, neighbour);
}

/**
 * @param {Declared} declared
 * @returns {Passage}
 */
function emptyPassage(declared) {
  return { ...declared, text: "", pieces: [], keep: [], boundaries: [] };
}
