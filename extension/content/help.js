// Gets the server's help for blocks, and decides what goes into the text and what is only offered.

import { ask } from "../common/messages.js";
import { groupsOf, overlaps } from "../common/spans.js";
import { aboutPage } from "./about.js";
import { recogniseEnglish, servedLanguage } from "./language.js";

/** @import { BlockReply, Settings } from "../common/types.js" */
/** @import { Block, Help } from "./block.js" */

/** @type {BlockReply} */
const NO_REPLY = { edits: [], hints: [] };

/**
 * @param {Block[]} blocks
 * @param {Settings} settings
 * @returns {Promise<Help[]>}
 */
export async function fetchHelp(blocks, settings) {
  await recogniseEnglish(blocks);
  /** @type {Help[]} */
  const replies = [];
  for (const [tag, alike] of Map.groupBy(blocks, (block) => block.language)) {
    const found = await fetchInLanguage(alike, tag, settings);
    alike.forEach((block, at) => (replies[blocks.indexOf(block)] = found[at]));
  }
  return replies;
}

/**
 * @param {Block[]} blocks
 * @param {string} tag
 * @param {Settings} settings
 * @returns {Promise<Help[]>}
 */
async function fetchInLanguage(blocks, tag, settings) {
  const language = await servedLanguage(tag);
  if (!language) return blocks.map(() => ({ ...NO_REPLY, offers: [] }));

  const requests = blocks.map((block) => block.request());
  const asked = { blocks: requests, language, about: aboutPage() };
  const isEnglish = language === "en";
  if (settings.display === "replace" && (isEnglish || settings.replaceOtherLanguages)) {
    const replies = await ask("simplify", asked);
    return replies.map((reply) => ({ ...reply, offers: [] }));
  }

  // Asked for together, easier words would be folded into the text that a sentence edit moves.
  const wordReplies = await ask("simplify", { ...asked, split: false });
  const sentenceReplies =
    isEnglish && settings.split ? await ask("simplify", { ...asked, words: false }) : [];
  return wordReplies.map((words, at) => {
    const sentences = sentenceReplies[at] ?? NO_REPLY;
    const groups = groupsOf(words.edits);
    // A word that the reader picked goes in all the same.
    const isPicked = (/** @type {BlockReply["edits"]} */ group) =>
      group.some((edit) => requests[at].choose.some((choice) => overlaps(choice, edit)));
    const picked = groups
      .filter(
        (group) =>
          isPicked(group) && !group.some((edit) => sentences.edits.some((other) => overlaps(edit, other))),
      )
      .flatMap((group) => group.map((edit) => ({ ...edit, group: sentences.edits.length + edit.group })));
    const unchanged = words.counts && { before: words.counts.before, after: words.counts.before };
    return {
      edits: [...sentences.edits, ...picked],
      offers: groups.filter((group) => !isPicked(group)).flat(),
      hints: words.hints,
      counts: sentences.counts ?? unchanged,
    };
  });
}
