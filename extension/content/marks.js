// A mark is something in the text that the reader can point at.

import { contains, overlaps } from "../common/spans.js";
import { ShownText } from "./shown.js";
import { presentRanges, writtenRanges } from "./splices.js";

/** @import { Choice, Edit, Glossed, Hint, Span } from "../common/types.js" */
/** @import { Block } from "./block.js" */

/**
 * - word: an easier word stands in the text
 * - offer: the hard word stands in the text, and we have an easier one
 * - sentence: a split or a turned passive
 * - hint: a hard word with a meaning
 * - asked: an unmarked word that the reader asked about
 * @typedef {"word" | "offer" | "sentence" | "hint" | "asked"} MarkKind
 */

/**
 * `start` and `end` are in the block's original text, and `spans` are those that undo the change.
 * A word that we moved or wrote is not in that text: `shownAt` gives its place in the text as shown.
 * @typedef {Span & Glossed & {
 *   kind: MarkKind, block: Block, ranges: Range[], spans: Span[],
 *   original: string, easy?: string, choices: string[], areSimilar?: boolean, meaning?: string, shownAt?: Choice
 * }} Mark
 */

/** @param {Edit} edit */
const isSentenceEdit = (edit) => edit.kind === "split" || edit.kind === "voice";

/**
 * @param {Block} block
 * @param {Edit[]} group
 * @param {boolean} isMade whether the change is in the text, or only on offer
 * @returns {Mark}
 */
export function changeMark(block, group, isMade) {
  const { passage, splices } = block;
  const words = group.filter((edit) => edit.kind !== "grammar");
  const isSentence = words.length === 0 || group.some(isSentenceEdit);
  const shown = isSentence ? group : words;
  const span = { start: shown[0].start, end: shown[shown.length - 1].end };
  const own = splices.filter(({ edit }) => shown.includes(edit));
  let ranges = isMade
    ? own.flatMap((splice) => writtenRanges(splice, splices))
    : shown.flatMap((edit) => presentRanges(passage, edit, splices));
  // A change with no word of its own still needs something to point at.
  if (ranges.length === 0) ranges = own.flatMap((splice) => writtenRanges(splice, splices, splice.text));
  const common = { ...span, block, ranges, spans: group, original: passage.text.slice(span.start, span.end) };
  if (isSentence) return { ...common, kind: "sentence", choices: [] };

  const easy = words
    .map((edit, at) => passage.text.slice(words[at - 1]?.end ?? edit.start, edit.start) + edit.replacement)
    .join("");
  const earlier = block.choices.find((choice) => contains(span, choice));
  const choices = earlier?.among ?? [easy, ...(words.length === 1 ? (words[0].alternatives ?? []) : [])];
  return { ...common, kind: isMade ? "word" : "offer", easy, choices, areSimilar: earlier?.areSimilar };
}

/**
 * @param {Block} block
 * @param {Span & Partial<Hint>} hint a span without a meaning is a word that the reader asked about
 * @returns {Mark}
 */
export function hintMark(block, { start, end, meaning, gloss, sense }) {
  const span = { start, end };
  return {
    ...span,
    kind: meaning ? "hint" : "asked",
    block,
    ranges: presentRanges(block.passage, span, block.splices),
    spans: [],
    original: block.passage.text.slice(start, end),
    choices: [],
    areSimilar: true,
    meaning,
    gloss,
    sense,
  };
}

/**
 * The mark of a word that the reader asked about, stretched over the whole idiom that it belongs to.
 * @param {Mark} mark
 * @param {Span} idiom in the text that was asked about
 * @returns {Mark}
 */
export function widened(mark, idiom) {
  const { block, shownAt } = mark;
  if (!shownAt) return hintMark(block, idiom);
  return {
    ...mark,
    ranges: new ShownText(block.passage).rangesOf(idiom),
    original: shownAt.text.slice(idiom.start, idiom.end),
    shownAt: { ...shownAt, ...idiom },
  };
}

/**
 * What stands for a mark after its text has been drawn again, by us or by the page.
 * @param {Mark} mark
 * @returns {Mark | null}
 */
export function markNow(mark) {
  if (mark.block.marks.includes(mark)) return mark;
  const isSentence = mark.kind === "sentence";
  const place = mark.block.placeNow(isSentence ? mark.spans[0] : mark);
  const { block } = place;
  if (block.isRetired) return null;
  const same = block.marks.find((other) =>
    isSentence
      ? other.kind === "sentence" && other.start === place.start
      : other.kind !== "sentence" && overlaps(other, place) && other.original === mark.original,
  );
  if (same || mark.kind !== "asked") return same ?? null;
  if (block === mark.block && !mark.ranges.some((range) => range.collapsed)) return mark;

  const ranges = mark.shownAt
    ? new ShownText(block.passage).rangesOf(mark.shownAt)
    : presentRanges(block.passage, place, block.splices);
  return ranges.join("").replaceAll("\u00ad", "") === mark.original ? { ...mark, ...place, ranges } : null;
}

/**
 * Whether a mark shares any letter with some ranges.
 * @param {Mark} mark
 * @param {Range[]} ranges each within one text node
 */
export function meets(mark, ranges) {
  return mark.ranges.some((a) =>
    ranges.some(
      (b) =>
        a.startContainer === b.startContainer && a.startOffset < b.endOffset && b.startOffset < a.endOffset,
    ),
  );
}
