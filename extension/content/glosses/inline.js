// Glosses in the text itself: "estuary (river mouth)". They come and go without touching any other letter,
// so marks and the reader's selection stay where they are.

import { overlaps } from "../../common/spans.js";
import { paint, unpaint } from "../highlights.js";
import { rangeIn, withInsertion } from "../splices.js";
import { amend } from "../writing.js";

/** @import { Block } from "../block.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Piece } from "../passages.js" */
/** @import { PlacedSplice } from "../splices.js" */

/**
 * `before` is what the block's splices were without it.
 * @typedef {{kind: "gloss", block: Block, ranges: Range[], piece: Piece, offset: number, text: string, before: PlacedSplice[]}} Note
 */

const POSSESSIVE = /^['’]s(?!\p{L})/u;

/**
 * @param {Block} block
 * @param {Mark[]} marks in order
 */
export function setNotes(block, marks) {
  const changed = block.noted.findIndex((mark, at) => mark !== marks[at]);
  const kept = changed < 0 ? block.noted.length : changed;
  for (const note of block.notes.splice(kept).reverse()) if (note) remove(note);
  block.notes.push(...marks.slice(kept).map(add));
  block.noted = marks;
}

/** @param {Block} block one whose text is about to be written afresh */
export function forgetNotes(block) {
  fade(block.notes.filter((note) => note !== null));
  block.notes = [];
  block.noted = [];
}

/** @param {Block} block in Chromium, a highlight can't mix its colour with that of the text */
export function tintNotes(block) {
  const notes = block.notes.filter((note) => note !== null);
  if (notes.length === 0) return;
  const isOnDark = isLight(getComputedStyle(block.container).color);
  (isOnDark ? paint : unpaint)(notes, "gloss-on-dark");
}

/** @param {string} colour as computed: rgb(), color(), or a space that starts with its lightness */
function isLight(colour) {
  const [first, second] = colour.match(/(?<=[( ])[\d.]+/g)?.map(Number) ?? [];
  if (colour.startsWith("rgb")) return second > 140;
  if (colour.startsWith("color")) return second > 0.55;
  return first > (colour.startsWith("ok") ? 0.62 : 58);
}

/** @param {Note[]} notes */
function fade(notes) {
  unpaint(notes);
  unpaint(notes, "gloss-on-dark");
}

/**
 * @param {Mark} mark
 * @returns {Note | null}
 */
function add(mark) {
  const { block } = mark;
  const place = placeAfter(mark);
  if (!place) return null;
  const { piece, offset, isApart } = place;
  const text = isApart ? ` (${mark.original}: ${mark.gloss})` : ` (${mark.gloss})`;
  const before = block.splices;
  change(block, piece, { from: offset, to: offset, text }, withInsertion(before, piece, offset, text));
  /** @type {Note} */
  const note = {
    kind: "gloss",
    block,
    ranges: [rangeIn(piece.node, offset + 1, offset + text.length)],
    piece,
    offset,
    text,
    before,
  };
  paint([note]);
  return note;
}

/** @param {Note} note the last that was added */
function remove(note) {
  const { block, piece, offset, text, before } = note;
  fade([note]);
  change(block, piece, { from: offset, to: offset + text.length, text: "" }, before);
}

/**
 * @param {Block} block
 * @param {Piece} piece
 * @param {import("../writing.js").Splice} step
 * @param {PlacedSplice[]} splices what the block has after it
 */
function change(block, piece, step, splices) {
  block.splices = splices;
  const own = splices
    .filter((splice) => splice.piece === piece)
    .map(({ from, to, text }) => ({ from, to, text }));
  amend(piece.node, step, own, block);
}

/**
 * A link or a title never changes, so its gloss follows it, and names the word unless that comes last.
 * @param {Mark} mark
 */
function placeAfter(mark) {
  const { pieces, text } = mark.block.passage;
  const { endContainer, endOffset } = mark.ranges[mark.ranges.length - 1];
  const at = pieces.findIndex(({ node }) => node === endContainer);
  const piece = pieces.slice(at).find(({ guard }) => guard === "plain");
  if (at < 0 || !piece) return null;
  const isOwn = piece === pieces[at];
  const passed = { start: mark.end, end: piece.start };
  const isCutOff = mark.block.splices.some(({ edit }) => overlaps(edit, passed));
  if (!isOwn && (isCutOff || /^\p{L}/u.test(piece.node.data))) return null;
  const start = isOwn ? endOffset : 0;
  const offset = start + (piece.node.data.slice(start).match(POSSESSIVE)?.[0].length ?? 0);
  return { piece, offset, isApart: !isOwn && /[\p{L}\p{N}]/u.test(text.slice(passed.start, passed.end)) };
}
