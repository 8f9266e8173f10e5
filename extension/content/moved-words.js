// Marks for the swaps and hints among the words that a split or a turned passive has written.

import { hintMark } from "./marks.js";
import { rangesInReplacement } from "./splices.js";

/** @import { Edit, Span } from "../common/types.js" */
/** @import { Block } from "./block.js" */
/** @import { Mark } from "./marks.js" */

/**
 * @param {Block} block
 * @param {Edit[]} group a change that is in the text
 * @returns {Mark[]}
 */
export function marksWithin(block, group) {
  return group.flatMap((edit) => {
    /** @param {Span & {original: string}} found with offsets in the edit's replacement */
    const placed = ({ original, start, end }) => {
      const source = sourceOf(original, block.passage.text, group);
      return {
        ...hintMark(block, source ?? edit),
        original,
        ranges: rangesInReplacement(edit, { start, end }, block.splices),
        spans: source ? [source] : [],
        shownAt: source ? undefined : { text: original, start: 0, end: original.length },
      };
    };
    /** @type {Mark[]} */
    const hints = (edit.hints ?? []).map((hint) => {
      const { meaning, gloss, sense } = hint;
      return { ...placed(hint), kind: "hint", spans: [], meaning, gloss, sense };
    });
    /** @type {Mark[]} */
    const swaps = (edit.swaps ?? [])
      .filter(({ kind }) => kind !== "grammar")
      .map((swap) => {
        const { replacement: easy, alternatives = [] } = swap;
        return { ...placed(swap), kind: "word", easy, choices: [easy, ...alternatives], areSimilar: false };
      });
    return [...hints, ...swaps];
  });
}

/**
 * Where the page had the words. A rule moves words, or repeats some from before it.
 * @param {string} words
 * @param {string} text
 * @param {Edit[]} group
 * @returns {Span | null}
 */
function sourceOf(words, text, group) {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, "giu");
  const last = [...text.slice(0, group[group.length - 1].end).matchAll(pattern)].at(-1);
  return last ? { start: last.index, end: last.index + last[0].length } : null;
}
