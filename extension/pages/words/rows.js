// Text as rows of cells.

import { t } from "../../common/i18n.js";
import { Problem } from "../../common/problem.js";

/** @typedef {{line: number, source: string, cells: string[]}} Row */

/**
 * The sign that comes first in the most lines, since a meaning may hold any of them.
 * Nobody types a tab within a meaning, so a line that has one counts for the tab.
 * @param {string[]} lines
 */
export function separatorOf(lines) {
  const firsts = lines
    .map((line) => line.replace(/"[^"]*"/g, ""))
    .map((line) => (line.trim().includes("\t") ? "\t" : line.match(/[\t;,|]/)?.[0]));
  /** @param {string} sign */
  const count = (sign) => firsts.filter((first) => first === sign).length;
  return [",", "\t", ";", "|"].reduce((best, sign) => (count(sign) > count(best) ? sign : best));
}

/**
 * The rows that hold anything.
 * @param {string} text
 * @param {string} separator
 * @returns {Row[]}
 */
export function readRows(text, separator) {
  const space = separator === " " ? "" : " *";
  const end = `${separator}\n`;
  const cell = new RegExp(`${space}"((?:[^"]|"")*)"${space}(?=[${end}]|$)|[^${end}]*`, "y");
  /** @type {Row[]} */
  const rows = [{ line: 1, source: "", cells: [] }];
  for (let at = 0, line = 1; at <= text.length; at = cell.lastIndex + 1) {
    cell.lastIndex = at;
    const [whole, quoted] = /** @type {RegExpExecArray} */ (cell.exec(text));
    if (quoted === undefined && /^ *"[^"]*$/.test(whole)) throw new Problem("quote", t("openQuote", line));
    const row = rows[rows.length - 1];
    row.source += row.cells.length > 0 ? separator + whole : whole;
    row.cells.push((quoted?.replaceAll('""', '"') ?? whole).trim());
    line += whole.split("\n").length - 1;
    if (text[cell.lastIndex] === "\n") rows.push({ line: ++line, source: "", cells: [] });
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/**
 * Where a header row puts the words and the meanings, or -1.
 * @param {string[]} cells
 */
export function namedColumns(cells) {
  return {
    word: cells.findIndex((cell) => /^(words?|terms?|front|vocabulary|english)$/i.test(cell)),
    meaning: cells.findIndex((cell) => /^(meanings?|definitions?|back|translations?)$/i.test(cell)),
  };
}
