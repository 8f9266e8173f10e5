// Between a word list and the bytes of its file.

import { t } from "../../common/i18n.js";
import { Problem } from "../../common/problem.js";

/** @import { SavedWord } from "../../common/types.js" */

// A spreadsheet that splits cells at another sign than ours would find a formula after that sign too.
const FORMULA_START = /(^|[;,\t\r\n])(?=[\s"']*[=+\-@])/g;
const DEFUSED_FORMULA = /(^|[;,\t\r\n])'(?=[\s"']*[=+\-@])/g;

/**
 * @param {Blob} file
 * @param {string} encoding a byte order mark in the file overrules it
 * @returns {Promise<string>}
 */
export function textOf(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Problem("unreadable", t("unreadableFile")));
    reader.readAsText(file, encoding);
  });
}

/**
 * CSV with the header lines that Anki reads. The byte order mark tells Excel that it is UTF-8.
 * The columns have no names: Anki would match them with its fields', which differ in each language.
 * @param {SavedWord[]} entries
 * @param {boolean} hasMeanings
 */
export function toCsv(entries, hasMeanings) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
  const rows = entries.map(({ word, meaning }) =>
    (hasMeanings ? [word, meaning] : [word]).map(quoted).join(","),
  );
  return `\ufeff${["#separator:Comma", "#html:false", ...rows].join("\r\n")}\r\n`;
}

/**
 * A cell without the apostrophes that `toCsv` puts before formulas.
 * @param {string} cell
 */
export function withoutFormulaGuards(cell) {
  return cell.replace(DEFUSED_FORMULA, "$1");
}
