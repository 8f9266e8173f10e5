/** @import { Edit, Span } from "./types.js" */

/**
 * @param {Span} a
 * @param {Span} b
 */
export function overlaps(a, b) {
  return a.start < b.end && b.start < a.end;
}

/**
 * @param {Span} outer
 * @param {Span} inner
 */
export function contains(outer, inner) {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/**
 * @param {Span} a
 * @param {Span} b
 */
export function byPosition(a, b) {
  return a.start - b.start || a.end - b.end;
}

/**
 * @template {Span} T
 * @param {T} span
 * @param {number} distance
 * @returns {T}
 */
export function moved(span, distance) {
  return { ...span, start: span.start + distance, end: span.end + distance };
}

/**
 * What `spans` leave uncovered of a text.
 * @param {Span[]} spans
 * @param {number} length
 */
export function gaps(spans, length) {
  const found = [];
  let reached = 0;
  for (const { start, end } of [...spans.toSorted(byPosition), { start: length, end: length }]) {
    if (start > reached) found.push({ start: reached, end: start });
    reached = Math.max(reached, end);
  }
  return found;
}

/**
 * The edits that make up each change.
 * @param {Edit[]} edits
 */
export function groupsOf(edits) {
  return [...Map.groupBy(edits, (edit) => edit.group).values()];
}
