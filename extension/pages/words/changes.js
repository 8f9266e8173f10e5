// What an import does to a list, so that it can be shown first and undone afterwards.

import { undoubled, wordKey } from "../../common/store.js";

/** @import { SavedWord } from "../../common/types.js" */
/** @typedef {{before: SavedWord | undefined, after: SavedWord}} Change `before` is undefined for a new word */

/**
 * @param {SavedWord[]} list
 * @param {SavedWord[]} entries
 * @returns {{changes: Change[], unchanged: number}}
 */
export function planImport(list, entries) {
  const old = byWord(list);
  const groups = Map.groupBy(entries, ({ word }) => wordKey(word));
  const changes = [...groups].flatMap(([key, group]) => {
    const before = old.get(key);
    // A word that comes twice keeps both of its meanings.
    const meanings = new Set(group.map(({ meaning }) => undoubled(meaning)).filter(Boolean));
    const meaning = [...meanings].join("; ");
    if (before && (!meaning || meaning === before.meaning)) return [];
    return [{ before, after: { ...(before ?? group[0]), meaning } }];
  });
  return { changes, unchanged: groups.size - changes.length };
}

/**
 * @param {SavedWord[]} list
 * @param {Change[]} changes
 */
export function withChanges(list, changes) {
  return [...byWord([...list, ...changes.map(({ after }) => after)]).values()];
}

/**
 * Whatever the reader has saved or removed since the import stays as it is.
 * @param {SavedWord[]} list
 * @param {Change[]} changes
 */
export function withoutChanges(list, changes) {
  const made = new Map(changes.map((change) => [wordKey(change.after.word), change]));
  return list.flatMap((entry) => {
    const change = made.get(wordKey(entry.word));
    return change?.after.meaning === entry.meaning ? (change.before ?? []) : entry;
  });
}

/** @param {SavedWord[]} entries */
function byWord(entries) {
  return new Map(entries.map((entry) => [wordKey(entry.word), entry]));
}
