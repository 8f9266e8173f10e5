// How much text is read before the reader comes near it.

/** @import { Block } from "./block.js" */

// About 16,000 words: a long article, but not a book or an endless feed.
const MOST_CHARACTERS = 100_000;
// One small request, so that a scroll never waits long behind it.
const CHARACTERS_A_PORTION = 2000;
const CONTAINERS_A_PORTION = 200;

/** @param {Block[]} blocks those that the page has so far */
export function mayReadAhead(blocks) {
  return blocks.reduce((sum, { passage }) => sum + passage.text.length, 0) < MOST_CHARACTERS;
}

/** @param {Iterable<Element>} containers */
export function firstPortion(containers) {
  const portion = [];
  let size = 0;
  for (const container of containers) {
    size += container.textContent?.length ?? 0;
    if (portion.length > 0 && size > CHARACTERS_A_PORTION) break;
    if (portion.push(container) === CONTAINERS_A_PORTION) break;
  }
  return portion;
}
