// Where labels go along their lines: each over its word, and clear of its neighbours and of the text.

/** @typedef {{left: number, right: number}} Stretch */
/** @typedef {{word: DOMRect, width: number, height: number}} Wish */
/** @typedef {Wish & {room: Stretch}} Bounded */

// Wider than a space, so that two labels don't read as one phrase.
const GAP_EMS = 1;
// The box of a line of text is taller than its ink.
const SLACK = 2;

/**
 * @template {Wish} T
 * @param {T[]} wishes those of one block
 * @param {DOMRect[]} contents the boxes of the block's text and pictures
 * @param {Stretch} edges
 * @returns {Map<T, number>} the left edge of each label that has room
 */
export function arrange(wishes, contents, edges) {
  /** @type {Map<Bounded, T>} */
  const bounded = new Map(wishes.map((wish) => [{ ...wish, room: roomFor(wish, contents, edges) }, wish]));
  const fitting = [...bounded.keys()].filter(({ room, width }) => room.right - room.left >= width);
  const lefts = new Map();
  for (const row of rowsOf(fitting))
    for (const [label, left] of packed(row)) lefts.set(bounded.get(label), left);
  return lefts;
}

/**
 * @param {Wish} wish
 * @param {DOMRect[]} contents
 * @param {Stretch} edges
 * @returns {Stretch}
 */
function roomFor({ word, height }, contents, edges) {
  const [x, y] = [word.left + word.width / 2, word.top + word.height / 2];
  // A float may stand beyond the ends of this line and the one above.
  const lines = contents.filter(({ top, bottom }) => top < y && bottom > word.top - height - word.height);
  const isOnlyLine = contents.every(({ top, bottom }) => top < y && bottom > y);
  let left = Math.max(edges.left, Math.min(word.left, ...lines.map((box) => box.left)) - height);
  let right = Math.max(word.right, ...lines.map((box) => box.right)) + height;
  right = isOnlyLine ? edges.right : Math.min(edges.right, right);

  for (const box of lines) {
    const holdsWord = box.left <= x && x <= box.right && box.bottom > y;
    const intrusion = Math.min(box.bottom, word.top) - Math.max(box.top, word.top - height);
    if (holdsWord || box.width === 0 || intrusion <= SLACK) continue;
    if (box.left < x) left = Math.max(left, box.right);
    if (box.right > x) right = Math.min(right, box.left);
  }
  return { left, right };
}

/** @param {Bounded[]} labels */
function rowsOf(labels) {
  /** @type {Bounded[][]} */
  const rows = [];
  for (const label of labels.toSorted((a, b) => a.word.top - b.word.top)) {
    const last = rows.at(-1)?.at(-1);
    if (last && label.word.top - last.word.top < label.height) rows.at(-1)?.push(label);
    else rows.push([label]);
  }
  return rows.map((row) => row.sort((a, b) => a.word.left - b.word.left));
}

/**
 * Labels that would touch move apart. If one is pushed off its word, the widest of them has to go.
 * @param {Bounded[]} row
 * @returns {[Bounded, number][]}
 */
function packed(row) {
  /** @type {[Bounded, number][][]} */
  const runs = [];
  for (const label of row) {
    let run = sideBySide([label]);
    for (let last; (last = runs.at(-1)) && endOf(last) > run[0][1]; runs.pop())
      run = sideBySide([...last, ...run].map(([label]) => label));
    runs.push(run);
  }
  const failed = runs.find((run) => !run.every(isInPlace));
  if (!failed) return runs.flat();
  const [[widest]] = failed.toSorted(([a], [b]) => b.width - a.width);
  return packed(row.filter((label) => label !== widest));
}

/** @param {[Bounded, number][]} run */
function endOf(run) {
  const [{ width, height }, left] = run[run.length - 1];
  return left + width + GAP_EMS * height;
}

/**
 * @param {Bounded[]} labels
 * @returns {[Bounded, number][]} a run without holes, as near to its words as it can be
 */
function sideBySide(labels) {
  const offsets = [0];
  for (const { width, height } of labels)
    offsets.push(offsets[offsets.length - 1] + width + GAP_EMS * height);
  const wished = labels.map(({ word, width }, at) => word.left + (word.width - width) / 2 - offsets[at]);
  const least = Math.max(...labels.map(({ room }, at) => room.left - offsets[at]));
  const most = Math.min(...labels.map(({ room, width }, at) => room.right - width - offsets[at]));
  const start = Math.max(least, Math.min(most, (Math.min(...wished) + Math.max(...wished)) / 2));
  return labels.map((label, at) => [label, start + offsets[at]]);
}

/** @param {[Bounded, number]} placed */
function isInPlace([{ word, width, room }, left]) {
  const shared = Math.min(word.right, left + width) - Math.max(word.left, left);
  return shared >= Math.min(word.width, width) / 2 && left + width <= room.right + 0.5;
}
