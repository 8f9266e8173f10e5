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
  return key === "settings" ? { ...DEFAULT_SETTINGS, ...found[key] } : (found[key] ?? []);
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

/** @param {string[]} words */
export function addKnown(words) {
  return update("known", (old) => {
    const known = [...new Set([...old, ...words.map((word) => word.toLowerCase())])];
    if (new Blob([JSON.stringify(known)]).size > MOST_KNOWN_BYTES)
      throw new Problem("full", t("problemFull"));
    return known;
  });
}

/** @param {SavedWord[]} entries */
export function addSaved(entries) {
  return update("saved", (old) => {
    const byWord = new Map(old.map((entry) => [entry.word.toLowerCase(), entry]));
    for (const entry of entries) {
      const key = entry.word.toLowerCase();
      if (entry.meaning || !byWord.has(key)) byWord.set(key, entry);
    }
    return [...byWord.values()];
  });
}
