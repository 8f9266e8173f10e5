// Everything the extension remembers. Content scripts read here, and write through the background.

import { t } from "./i18n.js";
import { DEFAULT_PORT } from "./port.js";
import { Problem } from "./problem.js";

/** @import { SavedWord, Settings, Stored } from "./types.js" */

const VERSION = 1;
// Known words travel with every request, which may hold 1 MiB.
const MOST_KNOWN_BYTES = 700_000;

/** @type {Settings} */
const DEFAULT_SETTINGS = {
  level: "B1",
  words: true,
  split: true,
  domain: "general",
  display: "replace",
  glosses: "above",
  replaceOtherLanguages: false,
  medicalNoticeSeen: false,
  port: DEFAULT_PORT,
};

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @returns {Promise<Stored[Key]>}
 */
export async function load(key) {
  /** @type {Record<string, any>} */
  const found = await chrome.storage.local.get(["version", key]);
  if (found.version > VERSION) throw new Problem("newer", t("problemNewer"));
  // Version 0.1.0 had no glosses. A reader who chose pointing there wants nothing added to the page.
  const implied = found.settings?.display === "point" && { glosses: "point" };
  if (key === "settings") return { ...DEFAULT_SETTINGS, ...implied, ...found[key] };
  /** @param {SavedWord} entry */
  const mended = (entry) => ({ ...entry, meaning: undoubled(entry.meaning) });
  return (key === "saved" ? found[key]?.map(mended) : found[key]) ?? [];
}

/**
 * Version 0.1.0 saved "easier word – meaning" even when the two were the same.
 * @param {string} meaning
 */
export function undoubled(meaning) {
  return meaning.replace(/^(.+) – \1\.?$/is, "$1");
}

/**
 * The same for two spellings that are one word in a list.
 * @param {string} word
 */
export function wordKey(word) {
  return word.normalize().toLowerCase();
}

/**
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {(old: Stored[Key]) => Stored[Key]} change
 */
export async function update(key, change) {
  await navigator.locks.request("store", async () => {
    await chrome.storage.local.set({ version: VERSION, [key]: change(await load(key)) });
  });
}

/**
 * @param {(keyof Stored)[]} keys
 * @param {() => unknown} listener
 * @returns {() => void} stops listening
 */
export function onStoreChange(keys, listener) {
  /** @param {object} changes */
  const filter = (changes) => void (keys.some((key) => key in changes) && listener());
  chrome.storage.onChanged.addListener(filter);
  return () => chrome.storage.onChanged.removeListener(filter);
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  return update("settings", (settings) => ({ ...settings, ...changes }));
}

/** @param {(old: string[]) => string[]} change */
export function updateKnown(change) {
  return update("known", (old) => {
    const known = change(old);
    if (new Blob([JSON.stringify(known)]).size > MOST_KNOWN_BYTES)
      throw new Problem("full", t("problemFull"));
    return known;
  });
}

/** @param {string[]} words */
export function addKnown(words) {
  return updateKnown((old) => [...new Set([...old, ...words.map((word) => word.toLowerCase())])]);
}

/** @param {SavedWord[]} entries */
export function addSaved(entries) {
  return update("saved", (old) => {
    const byWord = new Map(old.map((entry) => [wordKey(entry.word), entry]));
    for (const entry of entries) {
      const key = wordKey(entry.word);
      if (entry.meaning || !byWord.has(key)) byWord.set(key, entry);
    }
    return [...byWord.values()];
  });
}
