// Words and sentences by the browser's own segmenter, for what the reader points at.

/** @import { Span } from "../common/types.js" */

// The segmenter ends a sentence at "Dr." and at an initial. They do end one before a word such as "The".
const SHORT_FORMS = `Mr Mrs Ms Mx Dr Prof Rev Fr St Mt Ft Sr Jr Gen Col Maj Capt Lt Sgt Adm Gov Sen Rep Hon Pres Co
  Corp Inc Ltd Bros Dept Univ Ave No Vol Fig Jan Feb Aug Sept Oct Nov Dec v vs cf e\\.g i\\.e approx fig vol para`;
const ENDS_IN_SHORT_FORM = new RegExp(
  `(^|\\P{L})(\\p{Lu}|${SHORT_FORMS.split(/\s+/).join("|")})\\.\\s*$`,
  "u",
);
const OPENER =
  /^(The|An?|This|That|These|Those|There|It|Its|He|She|They|We|His|Her|Their|In|On|But|After|When)\s/;
// It sees no end before a number, or after something that stands behind the full stop.
const MISSED_END = /(?<=[\p{L}\d]{3}[.!?]["”’)\ufffc]*\s+)(?=[$£€]?\d|\p{Lu})/u;

/**
 * The first segmenter is slow to make, so none is made until the reader needs it.
 * @param {string} text
 * @param {"word" | "sentence"} granularity
 */
function segments(text, granularity) {
  return new Intl.Segmenter("en", { granularity }).segment(text);
}

/**
 * @param {string} text
 * @returns {Span[]}
 */
export function wordsIn(text) {
  return [...segments(text, "word")]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));
}

/**
 * The whole words that a span touches, without the spaces and signs at its ends.
 * @param {string} text
 * @param {Span} span
 * @returns {Span | null}
 */
export function wordsAround(text, { start, end }) {
  const touched = wordsIn(text).filter((word) =>
    start === end ? word.start <= start && start <= word.end : word.start < end && start < word.end,
  );
  const last = touched.at(-1);
  return last ? { start: touched[0].start, end: last.end } : null;
}

/**
 * The whole sentences that a span touches.
 * @param {string} text
 * @param {Span} span
 * @returns {Span}
 */
export function sentencesAround(text, span) {
  let start = 0;
  let end = 0;
  for (const part of [...segments(text, "sentence")].flatMap(({ segment }) => segment.split(MISSED_END))) {
    end += part.length;
    if (ENDS_IN_SHORT_FORM.test(part) && !OPENER.test(text.slice(end))) continue;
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
