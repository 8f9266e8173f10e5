// Words and sentences by the browser's own segmenter, for what the reader points at.

/** @import { Span } from "../common/types.js" */

// The segmenter ends a sentence at "Dr." and at an initial.
const ENDS_IN_SHORT_FORM = /(^|\s)\p{Lu}\p{Ll}{0,3}\.\s*$/u;

/**
 * The first segmenter is slow to make, so none is made until the reader needs it.
 * @param {string} text
 * @param {"word" | "sentence"} granularity
 */
function segments(text, granularity) {
  return new Intl.Segmenter("en", { granularity }).segment(text);
}

/**
 * The whole words that a span touches, without the spaces and signs at its ends.
 * @param {string} text
 * @param {Span} span
 * @returns {Span | null}
 */
export function wordsAround(text, { start, end }) {
  const touched = [...segments(text, "word")].filter(({ index, segment, isWordLike }) => {
    const wordEnd = index + segment.length;
    return (
      isWordLike && (start === end ? index <= start && start <= wordEnd : index < end && start < wordEnd)
    );
  });
  const last = touched.at(-1);
  return last ? { start: touched[0].index, end: last.index + last.segment.length } : null;
}

/**
 * The whole sentences that a span touches.
 * @param {string} text
 * @param {Span} span
 * @returns {Span}
 */
export function sentencesAround(text, span) {
  let start = 0;
  for (const { index, segment } of segments(text, "sentence")) {
    const end = index + segment.length;
    if (ENDS_IN_SHORT_FORM.test(segment)) continue;
    if (end <= span.start) start = end;
    else if (end >= span.end) return { start, end };
  }
  return { start, end: text.length };
}

/**
 * A span with the "a" or "an" before it, which the server must be free to change with the word.
 * @param {string} text
 * @param {Span} span
 * @returns {Span}
 */
export function withArticle(text, { start, end }) {
  const article = text.slice(0, start).match(/\ban?\s$/i)?.[0] ?? "";
  return { start: start - article.length, end };
}
