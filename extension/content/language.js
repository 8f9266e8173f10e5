// Which language a block is in. A page's own `lang` is often left over from its template.

import { ask } from "../common/messages.js";

/** @import { Block } from "./block.js" */

/**
 * The server's name for a language, or null if it has no pack for it.
 * @param {string} tag
 */
export async function servedLanguage(tag) {
  if (tag === "en") return tag;
  const { languages } = await ask("health");
  /** @param {string} wanted */
  const find = (wanted) => languages.find((code) => code.toLowerCase().replaceAll("_", "-") === wanted);
  return find(tag) ?? find(tag.split("-")[0]) ?? null;
}

/**
 * Finds the English among blocks that only the page as a whole calls foreign. The browser's detector
 * works offline. Where a block is too short for it to be sure, its neighbours count too.
 * @param {Block[]} blocks
 */
export async function recogniseEnglish(blocks) {
  const doubted = blocks.filter(({ passage, language }) => passage.isLanguageDoubted && language !== "en");
  if (doubted.length === 0) return;
  const texts = doubted.map(({ passage }) => passage.text);
  const [together, ...each] = await Promise.all(
    [texts.join("\n"), ...texts].map((text) => chrome.i18n.detectLanguage(text)),
  );
  doubted.forEach((block, at) => {
    const guesses = each[at].isReliable ? [each[at]] : [each[at], together];
    if (guesses.some(({ languages }) => languages[0]?.language === "en")) block.language = "en";
  });
}
