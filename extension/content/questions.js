// From the place that the reader asks about to the mark that answers.

import { overlaps } from "../common/spans.js";
import { Block } from "./block.js";
import { hintMark, meets } from "./marks.js";
import { readPassages, readWords } from "./passages.js";
import { containerOf, linkAround } from "./roles.js";
import { wordsAround, wordsIn } from "./segments.js";
import { blocksInRange, selectedSpan } from "./selection.js";
import { ShownText } from "./shown.js";

/** @import { Span } from "../common/types.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Page } from "./page.js" */

const LONGEST_QUESTION = 60;

/**
 * The mark for the words that a range touches.
 * @param {Page} page
 * @param {Range} range
 */
export async function markForRange(page, range) {
  if (range.toString().length > LONGEST_QUESTION) return null;
  const found = await findShown(page, range);
  const word = found && wordsAround(found.shown.text, found.span);
  return word ? markFor(found.block, found.shown, word) : null;
}

/**
 * A mark for each word of a link. The longest is the likeliest to be hard, and comes first.
 * @param {Page} page
 * @param {Element} link
 */
export async function marksForLink(page, link) {
  const range = link.ownerDocument.createRange();
  range.selectNodeContents(link);
  const found = await findShown(page, range);
  if (!found) return [];
  const marks = wordsIn(found.shown.text)
    .filter((word) => overlaps(word, found.span))
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .flatMap((word) => markFor(found.block, found.shown, word) ?? []);
  return [...new Set(marks)];
}

/**
 * @param {Page} page
 * @param {Range} range
 */
async function findShown(page, range) {
  const { value: onPage } = await blocksInRange(page, range).next();
  for (const block of onPage ? [onPage.block] : blocksForQuestion(range.startContainer)) {
    const shown = new ShownText(block.passage);
    const span = shown.spanOf(range);
    if (span) return { block, shown, span };
  }
  return null;
}

/**
 * A short title or a link in a menu is not worth simplifying, so the page has no block for it.
 * @param {Node} node
 */
function blocksForQuestion(node) {
  const link = linkAround(node);
  const holder = link ?? containerOf(node);
  if (!holder) return [];
  const passages = link ? readWords(link) : readPassages(holder, 0);
  return passages.map((passage) => new Block(holder, passage));
}

/**
 * @param {Block} block
 * @param {ShownText} shown
 * @param {Span} word in the shown text
 * @returns {Mark | null}
 */
function markFor(block, shown, word) {
  const ranges = shown.rangesOf(word);
  if (ranges.length === 0) return null;
  const marked = block.marks.find((mark) => mark.kind !== "sentence" && meets(mark, ranges));
  if (marked) return marked;

  const [first, last] = [ranges[0], ranges[ranges.length - 1]].map((range) =>
    selectedSpan(block.passage, range),
  );
  if (!first || !last) return null;
  const mark = hintMark(block, { start: first.start, end: last.end });
  const asked = shown.text.slice(word.start, word.end);
  if (asked === mark.original && !block.splices.some(({ edit }) => overlaps(edit, mark))) return mark;
  // We moved or wrote this word, so the original has another one in its place.
  return { ...mark, ranges, original: asked, shownAt: { ...word, text: shown.text } };
}
