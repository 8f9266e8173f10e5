// Shows what an import would do, and the choices about how its text is read.

import { make } from "../../common/dom.js";
import { plural, t } from "../../common/i18n.js";
import { find } from "../page.js";

/** @import { Change } from "./changes.js" */
/** @import { Reading } from "./reading.js" */

const MOST_ROWS = 200;
const MOST_LINES_NAMED = 10;

/**
 * @param {HTMLElement} preview
 * @param {Reading} reading
 * @param {{changes: Change[], unchanged: number}} plan
 * @param {boolean} keepsMeanings
 */
export function showPreview(preview, reading, { changes, unchanged }, keepsMeanings) {
  const replaced = changes.filter(({ before }) => before?.meaning);
  const others = changes.filter(({ before }) => !before?.meaning);
  const newWords = others.filter(({ before }) => !before).length;
  const facts = [
    plural("newWords", newWords),
    others.length > newWords && plural("newMeanings", others.length - newWords),
    unchanged > 0 && plural("alreadyThere", unchanged),
    !keepsMeanings && reading.entries.some(({ meaning }) => meaning) && t("meaningsNotKept"),
    changes.length > MOST_ROWS && t("firstRows", MOST_ROWS),
  ];
  const warnings = [
    replaced.length > 0 && plural("willReplace", replaced.length),
    reading.hasUnusedColumns && t("unusedColumns"),
    skippedNews(reading),
  ];
  say(preview, facts.filter(Boolean).join(" "), warnings.filter(Boolean).join(" "));
  find(".rows", preview).replaceChildren(...[...replaced, ...others].slice(0, MOST_ROWS).map(rowFor));
  showChoices(preview, reading);
}

/**
 * Leaves only a problem in the preview, or nothing at all.
 * @param {HTMLElement} preview
 */
export function clearPreview(preview, problem = "") {
  say(preview, "", problem);
  find(".rows", preview).replaceChildren();
  find(".layout", preview).hidden = find(".header", preview).hidden = true;
}

/** @param {Reading} reading */
export function skippedNews({ skippedLines }) {
  const lines = skippedLines.slice(0, MOST_LINES_NAMED).join(", ");
  return lines && t("skippedLines", skippedLines.length > MOST_LINES_NAMED ? `${lines}, …` : lines);
}

/**
 * @param {HTMLElement} preview
 * @param {string} facts
 * @param {string} warnings
 */
function say(preview, facts, warnings) {
  const outlook = find(".outlook", preview);
  const news = [facts, facts && warnings && " ", warnings && make("span", { class: "warning" }, warnings)];
  // Writing the same news at each key would make a screen reader say it again.
  if (outlook.textContent === `${facts} ${warnings}`.trim()) return;
  outlook.replaceChildren(...news.filter(Boolean));
}

/**
 * @param {HTMLElement} preview
 * @param {Reading} reading
 */
function showChoices(preview, { layouts, layout, header }) {
  /** @type {HTMLSelectElement} */
  const menu = find(".layout select", preview);
  const labels = { pairs: t("layoutPairs"), words: t("layoutWords"), spaces: t("layoutSpaces") };
  menu.replaceChildren(...layouts.map((value) => make("option", { value }, labels[value])));
  menu.value = layout;
  find(".layout", preview).hidden = layouts.length < 2;

  /** @type {HTMLInputElement} */
  const toggle = find(".header input", preview);
  toggle.checked = Boolean(header?.isUsed);
  find(".header span", preview).textContent = header && t("headerLine", header.line);
  find(".header", preview).hidden = !header;
}

/** @param {Change} change */
function rowFor({ before, after }) {
  const old = before?.meaning && make("span", { class: "warning" }, t("replaces", before.meaning));
  const meaning = after.meaning && make("span", { class: "faint" }, after.meaning, old && " ", old);
  return make("li", {}, make("strong", {}, after.word), meaning);
}
