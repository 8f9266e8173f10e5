// Between the page's view of a block (UTF-16, any length) and the server's (code points, bounded).

import { totalCounts } from "../common/grade.js";
import { contains, moved } from "../common/spans.js";

/** @import { BlockReply, BlockRequest, Edit, Span } from "../common/types.js" */

// Far below the server's limit, because Chromium ends the background script after a 30 s fetch.
const LONGEST_PART = 4000;

/**
 * Converts offsets in `text` both ways.
 * @param {string} text
 */
export function offsetsIn(text) {
  const units = [0];
  const points = [0];
  for (const character of text) {
    points.push(...Array(character.length).fill(units.length));
    units.push(points.length - 1);
  }
  /** @param {number[]} table */
  const convert =
    (table) =>
    /** @type {<T extends Span>(span: T) => T} */
    (span) => ({ ...span, start: table[span.start], end: table[span.end] });
  return { points, toPoints: convert(points), toUnits: convert(units) };
}

/** @param {BlockRequest} block */
export function toWire({ text, keep, boundaries, choose }) {
  const { points, toPoints } = offsetsIn(text);
  return {
    text,
    keep: keep.map(toPoints).map(({ start, end }) => [start, end]),
    boundaries: boundaries.map((offset) => points[offset]),
    choose: choose.map(({ start, end, text }) => toPoints({ start, end, text })),
  };
}

/**
 * @param {string} text as it was sent
 * @param {BlockReply} reply
 * @returns {BlockReply}
 */
export function fromWire(text, { edits, hints, counts }) {
  const { toUnits } = offsetsIn(text);
  return { edits: edits.map(toUnits).map(withInnerUnits), hints: hints.map(toUnits), counts };
}

/** @param {Edit} edit */
function withInnerUnits(edit) {
  if (!edit.hints?.length && !edit.swaps?.length) return edit;
  const { toUnits } = offsetsIn(edit.replacement);
  return { ...edit, hints: edit.hints?.map(toUnits), swaps: edit.swaps?.map(toUnits) };
}

/**
 * Cuts a very long block between sentences.
 * @param {BlockRequest} block
 * @returns {(BlockRequest & Span)[]}
 */
export function cutIntoParts({ text, keep, boundaries, choose }) {
  const parts = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = endOfPart(text, start);
    const part = { start, end };
    parts.push({
      ...part,
      text: text.slice(start, end),
      keep: keep
        .map((span) => ({ start: Math.max(span.start, part.start), end: Math.min(span.end, part.end) }))
        .filter((span) => span.start <= span.end)
        .map((span) => moved(span, -part.start)),
      boundaries: boundaries.filter((at) => at >= part.start && at <= part.end).map((at) => at - part.start),
      choose: choose.filter((choice) => contains(part, choice)).map((choice) => moved(choice, -part.start)),
    });
  }
  return parts;
}

/**
 * @param {string} text
 * @param {number} start
 */
function endOfPart(text, start) {
  if (text.length - start <= LONGEST_PART) return text.length;
  const room = text.slice(start, start + LONGEST_PART);
  const head = room.match(/^.*(?:\n|\p{Ll}{3}[.!?]["”’)]? (?=\p{Lu}))/su) ?? room.match(/^.*\s/su);
  return start + (head?.[0] ?? room).length;
}

/**
 * The reply for a whole block, from the replies for its parts.
 * @param {{start: number, reply: BlockReply}[]} parts
 * @returns {BlockReply}
 */
export function joinParts(parts) {
  /** @type {BlockReply} */
  const whole = {
    edits: [],
    hints: [],
    counts: totalCounts(parts.flatMap(({ reply }) => reply.counts ?? [])),
  };
  for (const { start, reply } of parts) {
    const firstGroup = whole.edits.length;
    whole.edits.push(
      ...reply.edits.map((edit) => ({ ...moved(edit, start), group: firstGroup + edit.group })),
    );
    whole.hints.push(...reply.hints.map((hint) => moved(hint, start)));
  }
  return whole;
}
