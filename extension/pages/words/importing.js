// "Add words": takes typed text or a file, shows what it would do, does it, and can undo it.

import { plural, t } from "../../common/i18n.js";
import { Problem } from "../../common/problem.js";
import { onStoreChange } from "../../common/store.js";
import { find } from "../page.js";
import { planImport, withChanges, withoutChanges } from "./changes.js";
import { textOf } from "./files.js";
import { clearPreview, showPreview, skippedNews } from "./preview.js";
import { readWords } from "./reading.js";

/** @import { Change } from "./changes.js" */
/** @import { WordStore } from "./list.js" */
/** @import { Choices, Layout, Reading } from "./reading.js" */

/**
 * @param {HTMLElement} section
 * @param {WordStore} store
 * @param {(text: string, isWarning?: boolean) => void} tell
 */
export function offerImport(section, store, tell) {
  /** @type {HTMLInputElement} */
  const picker = find("[type=file]", section);
  /** @type {HTMLTextAreaElement} */
  const pasted = find("textarea", section);
  /** @type {HTMLSelectElement} */
  const encoding = find(".encoding select", section);
  const preview = find(".preview", section);
  const undoButton = find(".undo", section);
  /** @type {File | null} */
  let file = null;
  /** @type {Choices} */
  let choices = {};
  /** @type {Change[]} */
  let lastImport = [];
  let previews = 0;

  async function read() {
    const text = file ? await textOf(file, encoding.value) : pasted.value;
    const isSpreadsheet = /\.[ct]sv$/i.test(file?.name ?? "");
    return readWords({ text, isSpreadsheet, wantsMeanings: store.hasMeanings }, choices);
  }

  /** @param {Reading} reading */
  function entriesOf({ entries }) {
    if (entries.length === 0) throw new Problem("empty", t("noWordsFound"));
    return store.hasMeanings
      ? entries
      : entries.map(({ word }) => ({ word: word.toLowerCase(), meaning: "" }));
  }

  async function refresh() {
    const thisPreview = ++previews;
    if (!file && !pasted.value.trim()) return clearPreview(preview);
    try {
      const [reading, list] = await Promise.all([read(), store.load()]);
      if (thisPreview !== previews) return;
      showPreview(preview, reading, planImport(list, entriesOf(reading)), store.hasMeanings);
    } catch (error) {
      if (thisPreview === previews) clearPreview(preview, Problem.from(error).message);
    }
  }

  /** @param {File | null} chosen null for the typed text */
  async function takeFrom(chosen) {
    // A file that is not Unicode does not say what it is, so the reader is shown it and can choose.
    const text = chosen ? await textOf(chosen, "utf-8").catch(() => "") : "";
    const needsEncoding = text.includes("\ufffd") && !text.includes("\0");
    encoding.value = needsEncoding ? "windows-1252" : "utf-8";
    file = chosen;
    choices = {};
    find(".encoding", section).hidden = !needsEncoding;
    find(".typed", section).hidden = Boolean(file);
    find(".file", section).hidden = !file;
    find(".file strong", section).textContent = file?.name ?? "";
    await refresh();
  }

  async function add() {
    const reading = await read();
    const entries = entriesOf(reading);
    /** @type {Change[]} */
    let changes = [];
    await store.update((list) => withChanges(list, (changes = planImport(list, entries).changes)));
    const changed = changes.filter(({ before }) => before).length;
    const skipped = skippedNews(reading);
    const news = [
      plural("added", changes.length - changed),
      changed && plural("changedMeanings", changed),
      skipped,
    ];
    tell(news.filter(Boolean).join(" "), Boolean(skipped));
    if (changes.length > 0) lastImport = changes;
    undoButton.hidden = lastImport.length === 0;
    // Lines that were left out stay in the box, to be put right.
    if (!file && !skipped) pasted.value = "";
    await takeFrom(null);
  }

  async function undo() {
    await store.update((list) => withoutChanges(list, lastImport));
    lastImport = [];
    find("summary", section).focus();
    undoButton.hidden = true;
    tell(t("importUndone"));
  }

  /** @param {unknown} error */
  const report = (error) => tell(Problem.from(error).message, true);
  find(".add", section).addEventListener("click", () => add().catch(report));
  undoButton.addEventListener("click", () => undo().catch(report));
  find(".from-file", section).addEventListener("click", () => picker.click());
  find(".file button", section).addEventListener("click", () => takeFrom(null).then(() => pasted.focus()));
  picker.addEventListener("change", () => {
    takeFrom(picker.files?.[0] ?? null);
    picker.value = "";
  });
  pasted.addEventListener("input", () => {
    if (!pasted.value) choices = {};
    refresh();
  });
  encoding.addEventListener("change", refresh);
  find(".layout select", section).addEventListener("change", ({ target }) => {
    choices.layout = /** @type {Layout} */ (/** @type {HTMLSelectElement} */ (target).value);
    refresh();
  });
  find(".header input", section).addEventListener("change", ({ target }) => {
    choices.hasHeader = /** @type {HTMLInputElement} */ (target).checked;
    refresh();
  });
  onStoreChange([store.name], refresh);
}
