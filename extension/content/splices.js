// Turns the server's edits, which know only a passage's text, into splices of its text nodes.

import { overlaps } from "../common/spans.js";

/** @import { Edit, Span } from "../common/types.js" */
/** @import { Passage, Piece } from "./passages.js" */
/** @import { Splice } from "./writing.js" */
/** @typedef {Splice & {piece: Piece, edit: Edit}} PlacedSplice */

// A line under a full stop would make it look like a comma.
const SIGNS_AT_THE_ENDS = /^[\s.,;:]+|[\s.,;:]+$/g;
const PUNCTUATION = /^[^\p{L}\p{N}\s]*/u;

/**
 * @param {Passage} passage
 * @param {Edit} edit
 * @returns {PlacedSplice[] | null} null if the edit can't be made without touching what must stay
 */
export function placeEdit({ text, pieces }, edit) {
  if (text.slice(edit.start, edit.end) !== edit.original) return null;
  const touched =
    edit.start === edit.end
      ? homeForInsertion(pieces, edit.start)
      : pieces.filter((piece) => overlaps(piece, edit));
  const shares = touched.map((piece) => shareOf(piece, edit));
  const covered = shares.reduce((sum, share) => sum + share.end - share.start, 0);
  if (touched.length === 0 || covered < edit.original.length) return null;
  if (touched.some((piece) => piece.guard !== "plain")) return null;

  let rest = edit.replacement;
  return touched.map((piece, index) => {
    const share = shares[index];
    const [left, right] = [text.slice(share.start, share.end), text.slice(share.end, edit.end)];
    // A drop cap stays one letter, and half a word in bold stays about half.
    const isWordInTwo = touched.length === 2 && /\p{L}$/u.test(left) && /^\p{L}/u.test(right);
    const cut = isWordInTwo ? left.length : findCut(left, right, rest);
    const splice = { ...originalSpan(piece, share), text: rest.slice(0, cut), piece, edit };
    rest = rest.slice(cut);
    return splice;
  });
}

/**
 * New words at the edge of a link or of emphasis go outside it.
 * @param {Piece[]} pieces
 * @param {number} offset
 */
function homeForInsertion(pieces, offset) {
  return pieces
    .filter((piece) => piece.guard === "plain" && piece.start <= offset && offset <= piece.end)
    .sort((a, b) => a.depth - b.depth)
    .slice(0, 1);
}

/**
 * How much of a replacement belongs in the node that held `left`, when `right` lies in later nodes.
 * So ",[1] but" becomes ".[1] But", with the footnote mark still after the punctuation.
 * @param {string} left
 * @param {string} right
 * @param {string} replacement
 */
function findCut(left, right, replacement) {
  if (!right) return replacement.length;
  if (replacement.startsWith(left)) return left.length;
  if (replacement.endsWith(right)) return replacement.length - right.length;
  if (/[\p{L}\p{N}]/u.test(left)) return replacement.length;
  const signs = replacement.match(PUNCTUATION)?.[0].length ?? 0;
  return signs + (left.endsWith(" ") && replacement[signs] === " " ? 1 : 0);
}

/**
 * @param {Piece} piece
 * @param {Span} span
 */
function shareOf(piece, span) {
  return { start: Math.max(piece.start, span.start), end: Math.min(piece.end, span.end) };
}

/**
 * @param {Piece} piece
 * @param {Span} share
 */
function originalSpan({ offsets, start }, share) {
  return { from: offsets[share.start - start], to: offsets[share.end - start] };
}

/**
 * @param {Text} node
 * @param {number} start
 * @param {number} end
 */
export function rangeIn(node, start, end) {
  const range = node.ownerDocument.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

/** @param {Splice[]} splices */
function growthOf(splices) {
  return splices.reduce((sum, { from, to, text }) => sum + text.length - (to - from), 0);
}

/**
 * Like `indexOf`, but "art" is not found in "started".
 * @param {string} text
 * @param {string} word
 */
function indexOfWord(text, word) {
  let at = text.indexOf(word);
  while (at >= 0 && /\p{L}/u.test(text.charAt(at - 1) + text.charAt(at + word.length)))
    at = text.indexOf(word, at + 1);
  return at;
}

/**
 * Where the words that a splice wrote now stand, or only `word` among them.
 * @param {PlacedSplice} splice
 * @param {PlacedSplice[]} all every splice of the passage, in order
 * @param {string} [word]
 * @returns {Range[]}
 */
export function writtenRanges(splice, all, word = splice.text.replace(SIGNS_AT_THE_ENDS, "")) {
  const at = word ? indexOfWord(splice.text.toLowerCase(), word.toLowerCase()) : -1;
  if (at < 0) return [];
  const start = startOf(splice, all) + at;
  return [rangeIn(splice.piece.node, start, Math.min(start + word.length, splice.piece.node.length))];
}

/**
 * Where a splice's text starts in its node.
 * @param {PlacedSplice} splice
 * @param {PlacedSplice[]} all
 */
function startOf(splice, all) {
  const earlier = all.slice(0, all.indexOf(splice)).filter((other) => other.piece === splice.piece);
  return splice.from + growthOf(earlier);
}

/**
 * Where a span of an edit's replacement now stands.
 * @param {Edit} edit
 * @param {Span} span
 * @param {PlacedSplice[]} all
 */
export function rangesInReplacement(edit, span, all) {
  let passed = 0;
  return all
    .filter((splice) => splice.edit === edit)
    .flatMap((splice) => {
      const [from, to] = [Math.max(span.start - passed, 0), Math.min(span.end - passed, splice.text.length)];
      const start = startOf(splice, all);
      passed += splice.text.length;
      return from < to ? [rangeIn(splice.piece.node, start + from, start + to)] : [];
    });
}

/**
 * A passage's splices with more text put in.
 * @param {PlacedSplice[]} all
 * @param {Piece} piece
 * @param {number} offset in the present text of the piece's node
 * @param {string} text
 * @returns {PlacedSplice[]}
 */
export function withInsertion(all, piece, offset, text) {
  let growth = 0;
  let at = 0;
  for (; at < all.length && all[at].piece.start <= piece.start; at++) {
    const splice = all[at];
    if (splice.piece !== piece) continue;
    const into = offset - splice.from - growth;
    if (into <= 0) break;
    if (into <= splice.text.length)
      return all.with(at, { ...splice, text: splice.text.slice(0, into) + text + splice.text.slice(into) });
    growth += growthOf([splice]);
  }
  const from = offset - growth;
  const start = piece.start + piece.offsets.findIndex((other) => other >= from);
  /** @type {Edit} */
  const edit = { start, end: start, original: "", replacement: text, kind: "grammar", group: -1 };
  return all.toSpliced(at, 0, { from, to: from, text, piece, edit });
}

/**
 * Where a span of the original text now stands, even if an edit has moved it.
 * @param {Passage} passage
 * @param {Span} span
 * @param {PlacedSplice[]} all
 * @returns {Range[]}
 */
export function presentRanges({ text, pieces }, span, all) {
  const covering = all.filter(({ edit }) => overlaps(edit, span));
  if (covering.length > 0) {
    const sameChange = all.filter(({ edit }) => edit.group === covering[0].edit.group);
    return sameChange
      .flatMap((splice) => writtenRanges(splice, all, text.slice(span.start, span.end)))
      .slice(0, 1);
  }
  return pieces
    .filter((piece) => overlaps(piece, span))
    .map((piece) => {
      const { from, to } = originalSpan(piece, shareOf(piece, span));
      const growth = growthOf(all.filter((splice) => splice.piece === piece && splice.to <= from));
      return rangeIn(piece.node, from + growth, to + growth);
    });
}
