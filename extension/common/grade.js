/** @import { Counts } from "./types.js" */

/** @param {{before: Counts, after: Counts}[]} parts */
export function totalCounts(parts) {
  /** @param {"before" | "after"} side */
  const total = (side) => {
    /** @param {keyof Counts} key */
    const sum = (key) => parts.reduce((reached, part) => reached + part[side][key], 0);
    return { sentences: sum("sentences"), words: sum("words"), syllables: sum("syllables") };
  };
  return { before: total("before"), after: total("after") };
}

/**
 * The Flesch-Kincaid grade of a text that was sent in parts.
 * @param {{before: Counts, after: Counts}[]} parts
 */
export function gradeOf(parts) {
  const { before, after } = totalCounts(parts);
  return before.sentences && before.words ? { before: grade(before), after: grade(after) } : null;
}

/** @param {Counts} counts */
function grade({ sentences, words, syllables }) {
  return Math.max(0, 0.39 * (words / sentences) + 11.8 * (syllables / words) - 15.59);
}
