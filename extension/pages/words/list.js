// One list of words on the options page: search, remove, import and export.

import { button, make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { onStoreChange } from "../../common/store.js";
import { find } from "../page.js";
import { toCsv } from "./files.js";
import { offerImport } from "./importing.js";

/** @import { SavedWord } from "../../common/types.js" */

/**
 * @typedef {object} WordStore
 * @property {"known" | "saved"} name
 * @property {boolean} hasMeanings
 * @property {() => Promise<SavedWord[]>} load
 * @property {(change: (list: SavedWord[]) => SavedWord[]) => Promise<void>} update
 */

const MOST_ROWS = 200;

/** @param {WordStore} store */
export function showWordList(store) {
  const { name, hasMeanings } = store;
  const section = find(`#${name}`);
  /** @type {HTMLInputElement} */
  const search = find("[type=search]", section);
  const list = find(".stored", section);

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
    const remove = () =>
      store.update((all) => all.filter((entry) => entry.word !== word)).then(() => tell(t("removed", word)));
    return make(
      "li",
      {},
      make("strong", {}, word),
      meaning && make("span", { class: "faint" }, meaning),
      button(t("remove"), remove, { class: "quiet", "aria-label": t("removeNamed", word) }),
    );
  }

  search.addEventListener("input", show);
  offerImport(section, store, tell);
  find(".export", section).addEventListener("click", async () => {
    const file = new Blob([toCsv(await store.load(), hasMeanings)], { type: "text/csv" });
    make("a", { href: URL.createObjectURL(file), download: `plainly-${name}-words.csv` }).click();
  });
  onStoreChange([name], show);
  show();
}
