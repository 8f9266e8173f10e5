// The only module that changes the page's text. It edits text nodes in place and never replaces one,
// because React and Vue hold on to their nodes.

/**
 * Puts `text` in place of the original characters from `from` to `to`.
 * @typedef {{from: number, to: number, text: string}} Splice
 */

// Below this length, new text from the page could begin with ours by chance.
export const SHORTEST_TELLING_TEXT = 16;

/** @type {WeakMap<Text, {owner: object, original: string, written: string, splices: Splice[]}>} */
const records = new WeakMap();

/** @param {Text} node */
function recordOf(node) {
  const record = records.get(node);
  return record?.written === node.data ? record : undefined;
}

/**
 * The text that the page put in a node.
 * @param {Text} node
 */
export function originalOf(node) {
  return recordOf(node)?.original ?? node.data;
}

/**
 * @param {Text} node
 * @param {object} owner
 */
export function isWrittenBy(node, owner) {
  return recordOf(node)?.owner === owner;
}

/** @param {Text} node */
export function holdsOurWords(node) {
  return recordOf(node) !== undefined;
}

/**
 * @param {Text} node
 * @param {Splice[]} splices sorted and disjoint
 * @param {object} owner
 */
export function write(node, splices, owner) {
  const record = recordOf(node);
  if (record && JSON.stringify(record.splices) === JSON.stringify(splices)) {
    record.owner = owner;
    return;
  }
  erase(node, record?.owner);
  if (splices.length === 0) return;
  const original = node.data;
  for (const { from, to, text } of splices.toReversed()) node.replaceData(from, to - from, text);
  records.set(node, { owner, original, written: node.data, splices });
}

/**
 * Changes a few characters of a node, and leaves the rest of what we wrote in place.
 * @param {Text} node
 * @param {Splice} step with offsets in the node's present text
 * @param {Splice[]} splices all that lead from the original to the text after the step
 * @param {object} owner
 */
export function amend(node, step, splices, owner) {
  const original = originalOf(node);
  node.replaceData(step.from, step.to - step.from, step.text);
  if (splices.length === 0) records.delete(node);
  else records.set(node, { owner, original, written: node.data, splices });
}

/**
 * Puts the original back, if the node still holds what `owner` wrote.
 * @param {Text} node
 * @param {object | undefined} owner
 */
export function erase(node, owner) {
  const record = recordOf(node);
  if (!record || record.owner !== owner) return;
  for (const { from, to, text } of record.splices)
    node.replaceData(from, text.length, record.original.slice(from, to));
  records.delete(node);
}

/**
 * Takes our words out of a copy that the page has made. Nodes that we still have a record of are left to `erase`.
 * @param {Text[]} nodes
 * @param {Splice[]} splices sorted, with offsets in the joined text of the nodes
 * @returns {boolean} whether anything changed
 */
export function takeOut(nodes, splices) {
  let end = 0;
  const places = nodes.map((node) => ({ node, start: end, end: (end += node.length) }));
  let hasChanged = false;
  for (const { from, to, text } of splices.toReversed()) {
    const shared = places.filter(({ start, end }) => start < to && from < end);
    const touched = shared.length > 0 ? shared : places.filter(({ end }) => from <= end).slice(0, 1);
    if (touched.some(({ node }) => holdsOurWords(node))) continue;
    for (const [at, { node, start, end }] of touched.entries()) {
      const first = Math.max(from, start);
      node.replaceData(first - start, Math.min(to, end) - first, at === 0 ? text : "");
      hasChanged = true;
    }
  }
  return hasChanged;
}

/**
 * The page has written to a node, and its text wins. If it only added to ours, ours can still be taken out.
 * @param {Text} node
 */
export function notePageWrite(node) {
  const record = records.get(node);
  if (!record) return;
  const { written } = record;
  if (
    written.length >= SHORTEST_TELLING_TEXT &&
    node.data.length > written.length &&
    node.data.startsWith(written)
  ) {
    record.original += node.data.slice(written.length);
    record.written = node.data;
  } else {
    records.delete(node);
  }
}

/**
 * Where an offset in a node's present text lay in its original.
 * @param {Text} node
 * @param {number} offset
 */
export function originalOffset(node, offset) {
  let growth = 0;
  for (const { from, to, text } of recordOf(node)?.splices ?? []) {
    if (offset <= from + growth) break;
    if (offset < from + growth + text.length) return from;
    growth += text.length - (to - from);
  }
  return offset - growth;
}
