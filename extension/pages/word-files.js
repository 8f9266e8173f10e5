// Word lists as people type them and as spreadsheets and Anki save them.

import { t } from "../common/i18n.js";
import { Problem } from "../common/problem.js";

/** @import { SavedWord } from "../common/types.js" */
/** @typedef {{line: number, cells: string[]}} Row */

const WORD = /^(?=.*\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N}'’./&-]*( [\p{L}\p{M}\p{N}'’./&-]+){0,5}$/u;
const LIST_MARKER = /^([-*•]|\d+[.)])\s+/;
const WORD_HEADER = /^(words?|terms?|front|vocabulary|english)$/i;
const MEANING_HEADER = /^(meanings?|definitions?|back|translations?)$/i;
// Anki's settings, Excel's "sep=" line, and comments.
const NOT_DATA = /^(#|sep=.$|```)/;
// A spreadsheet that splits cells at another sign than ours would find a formula after that sign too.
const FORMULA_START = /(^|[;,\t\r\n])(?=[\s"]*[=+\-@])/g;
const DEFUSED_FORMULA = /(^|[;,\t\r\n])'(?=[\s"]*[=+\-@])/g;

/** @param {ArrayBuffer} bytes */
export function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const utf16 = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[first * 256 + second];
  let text;
  try {
    text = new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  if (text.includes("\0")) throw new Problem("binary", t("notText"));
  return text;
}

/**
 * In a table each row is a word and its meaning. Otherwise every cell is a word.
 * @param {string} text
 * @param {boolean} isTable whether text with several rows is known to be a table
 * @returns {{entries: SavedWord[], skippedLines: number[]}}
 */
export function readWords(text, isTable) {
  const lines = text.normalize().split(/\r\n|\r|\n/);
  const separator = separatorOf(lines.filter((line) => !NOT_DATA.test(line)));
  let rows = readRows(lines.join("\n"), separator).filter(
    ({ cells }) => cells.some(Boolean) && !NOT_DATA.test(cells[0]),
  );

  const header = headerOf(rows);
  if (header) rows = rows.slice(rows.indexOf(header) + 1);
  const firstFilled = Math.min(...rows.slice(0, 100).map(({ cells }) => cells.findIndex(Boolean)));
  const wordColumn = header ? header.cells.findIndex((cell) => WORD_HEADER.test(cell)) : firstFilled;
  const namedColumn = header?.cells.findIndex((cell) => MEANING_HEADER.test(cell)) ?? -1;
  const meaningColumn = namedColumn < 0 ? wordColumn + 1 : namedColumn;
  const hasColumns =
    header || separator === "\t" || /^#separator:/m.test(text) || (isTable && rows.length > 1);

  const found = rows.flatMap(({ line, cells }) =>
    hasColumns
      ? [{ line, word: cells[wordColumn] ?? "", meaning: cells[meaningColumn] ?? "" }]
      : cells.filter(Boolean).map((word) => ({ line, word, meaning: "" })),
  );
  const entries = [];
  const skipped = new Set();
  for (const { line, word, meaning } of found) {
    const tidy = word.replace(LIST_MARKER, "").replace(/\s+/g, " ");
    if (WORD.test(tidy)) entries.push({ word: tidy, meaning: meaning.replace(DEFUSED_FORMULA, "$1") });
    else skipped.add(line);
  }
  return { entries, skippedLines: [...skipped] };
}

/**
 * Titles may stand above a table's header. In a plain list, "word" further down is just a word.
 * @param {Row[]} rows
 */
function headerOf(rows) {
  return rows.slice(0, 10).find(({ cells }, at) => {
    if (!cells.some((cell) => WORD_HEADER.test(cell))) return false;
    return cells.some((cell) => MEANING_HEADER.test(cell)) || (at === 0 && rows.length > 1);
  });
}

/**
 * The sign that comes first in the most lines, since a meaning may hold any of them.
 * @param {string[]} lines
 */
function separatorOf(lines) {
  const firsts = lines.map((line) => line.replace(/"[^"]*"/g, "").match(/[\t;,|]/)?.[0]);
  /** @param {string} sign */
  const count = (sign) => firsts.filter((first) => first === sign).length;
  return [",", "\t", ";", "|"].reduce((best, sign) => (count(sign) > count(best) ? sign : best));
}

/**
 * @param {string} text
 * @param {string} separator
 * @returns {Row[]}
 */
function readRows(text, separator) {
  const cell = new RegExp(` *"((?:[^"]|"")*)" *(?=[${separator}\n]|$)|[^${separator}\n]*`, "y");
  /** @type {Row[]} */
  const rows = [{ line: 1, cells: [] }];
  for (let at = 0, line = 1; at <= text.length; at = cell.lastIndex + 1) {
    cell.lastIndex = at;
    const [whole, quoted] = /** @type {RegExpExecArray} */ (cell.exec(text));
    if (quoted === undefined && /^ *"[^"]*$/.test(whole)) throw new Problem("quote", t("openQuote", line));
    rows[rows.length - 1].cells.push((quoted?.replaceAll('""', '"') ?? whole).trim());
    line += whole.split("\n").length - 1;
    if (text[cell.lastIndex] === "\n") rows.push({ line: ++line, cells: [] });
  }
  return rows;
}

/**
 * CSV with the header lines that Anki reads. The byte order mark tells Excel that it is UTF-8.
 * @param {SavedWord[]} entries
 * @param {boolean} hasMeanings
 */
export function toCsv(entries, hasMeanings) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
  const columns = hasMeanings ? [t("columnWord"), t("columnMeaning")] : [t("columnWord")];
  const rows = entries.map(({ word, meaning }) =>
    [word, meaning].slice(0, columns.length).map(quoted).join(","),
  );
  return `\ufeff${["#separator:Comma", "#html:false", `#columns:${columns.join(",")}`, ...rows].join("\r\n")}\r\n`;
}
