// One list of words on the options page: search, remove, import and export.

import { button, make } from "../common/dom.js";
import { plural, t } from "../common/i18n.js";
import { Problem } from "../common/problem.js";
import { onStoreChange } from "../common/store.js";
import { find } from "./page.js";
import { decode, readWords, toCsv } from "./word-files.js";

/** @import { SavedWord } from "../common/types.js" */

/**
 * @typedef {object} WordStore
 * @property {() => Promise<SavedWord[]>} load
 * @property {(entries: SavedWord[]) => Promise<void>} add
 * @property {(word: string) => Promise<void>} remove
 */

const MOST_ROWS = 200;
const MOST_LINES_NAMED = 10;

/**
 * @param {"known" | "saved"} name
 * @param {WordStore} store
 */
export function showWordList(name, store) {
  const section = find(`#${name}`);
  /** @type {HTMLInputElement} */
  const search = find("[type=search]", section);
  /** @type {HTMLInputElement} */
  const picker = find("[type=file]", section);
  /** @type {HTMLTextAreaElement} */
  const pasted = find("textarea", section);
  const list = find("ul", section);
  const hasMeanings = name === "saved";

  /**
   * @param {string} text
   * @param {boolean} [isWarning]
   */
  function tell(text, isWarning = false) {
    find(".news", section).textContent = text;
    find(".news", section).classList.toggle("warning", isWarning);
  }

  async function show() {
    const all = await store.load();
    const query = search.value.trim().toLowerCase();
    const matching = all
      .filter(({ word, meaning }) => `${word} ${meaning}`.toLowerCase().includes(query))
      .reverse();
    const focusedRow = [...list.children].findIndex((row) => row.contains(document.activeElement));
    list.replaceChildren(...matching.slice(0, MOST_ROWS).map(rowFor));
    find(".tools", section).hidden = all.length === 0;
    find(".empty", section).textContent = remarkOn(all.length, matching.length);
    if (focusedRow < 0) return;
    const buttons = list.querySelectorAll("button");
    (buttons[Math.min(focusedRow, buttons.length - 1)] ?? find("summary", section)).focus();
  }

  /**
   * @param {number} total
   * @param {number} matching
   */
  function remarkOn(total, matching) {
    if (matching === 0) return t(total === 0 ? `${name}Empty` : "noMatch");
    return matching > MOST_ROWS ? t("moreWords", MOST_ROWS, matching.toLocaleString()) : "";
  }

  /** @param {SavedWord} entry */
  function rowFor({ word, meaning }) {
    const remove = () => store.remove(word).then(() => tell(t("removed", word)));
    return make(
      "li",
      {},
      make("strong", {}, word),
      meaning && make("span", { class: "faint" }, meaning),
      button(t("remove"), remove, { class: "quiet", "aria-label": t("removeNamed", word) }),
    );
  }

  /**
   * @param {() => Promise<string>} readText
   * @param {boolean} isTable
   * @returns {Promise<boolean>} whether all of it was taken
   */
  async function add(readText, isTable) {
    try {
      const { entries, skippedLines } = readWords(await readText(), isTable);
      if (entries.length === 0) throw new Problem("empty", t("noWordsFound"));
      const before = (await store.load()).length;
      await store.add(entries);
      const added = plural("added", (await store.load()).length - before);
      const lines =
        skippedLines.slice(0, MOST_LINES_NAMED).join(", ") +
        (skippedLines.length > MOST_LINES_NAMED ? ", …" : "");
      tell(lines ? `${added} ${t("skippedLines", lines)}` : added, Boolean(lines));
      return !lines;
    } catch (error) {
      tell(Problem.from(error).message, true);
      return false;
    }
  }

  search.addEventListener("input", show);
  find(".add", section).addEventListener("click", async () => {
    if (await add(async () => pasted.value, hasMeanings)) pasted.value = "";
  });
  find(".from-file", section).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file)
      await add(async () => decode(await file.arrayBuffer()), hasMeanings || /\.[ct]sv$/i.test(file.name));
    picker.value = "";
  });
  find(".export", section).addEventListener("click", async () => {
    const file = new Blob([toCsv(await store.load(), hasMeanings)], { type: "text/csv" });
    make("a", { href: URL.createObjectURL(file), download: `plainly-${name}-words.csv` }).click();
  });
  onStoreChange([name], show);
  show();
}
