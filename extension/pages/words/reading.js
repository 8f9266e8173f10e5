// Word lists as people type them and as spreadsheets save them. Where a list can be read in more than one
// way, this makes a guess and names the other ways, so that the reader can choose.

import { t } from "../../common/i18n.js";
import { Problem } from "../../common/problem.js";
import { readAnkiList } from "./anki.js";
import { withoutFormulaGuards } from "./files.js";
import { namedColumns, readRows, separatorOf } from "./rows.js";

/** @import { SavedWord } from "../../common/types.js" */
/** @import { Row } from "./rows.js" */

/** @typedef {"pairs" | "words" | "spaces"} Layout what a line holds */
/** @typedef {SavedWord & {line: number}} Found */
/** @typedef {{text: string, isSpreadsheet: boolean, wantsMeanings: boolean}} Source */
/** @typedef {{layout?: Layout, hasHeader?: boolean}} Choices */
/**
 * @typedef {object} Reading
 * @property {SavedWord[]} entries
 * @property {number[]} skippedLines
 * @property {Layout[]} layouts those to choose from
 * @property {Layout} layout
 * @property {{line: number, isUsed: boolean} | null} header a row that may name the columns
 * @property {boolean} hasUnusedColumns
 */

// Comments, Excel's "sep=" line, a code fence and a Markdown table's rule.
const NOT_DATA = /^\s*("?#+(\s|$)|sep=.$|```|\|[-:| ]+$)/;
const LIST_MARKER = /^([-*•]|\d+[.)])\s+/;
// A hyphen or colon with no space beside it is part of a word.
const TYPED_PAIR = /^([^\t;,|"]+?)(?:\s[-–]+\s|\s*(?:—|→|=>?|->)\s*|:\s)(.+)$/s;
const NOT_A_WORD = /^\P{L}*$(?<!\d\/\d+)|:\/\/|:$|[<>{}]|(\S+ ){6}/u;
const MOST_TITLE_ROWS = 10;
// Mean words in a cell, under which a row of many cells looks like a list and not like a meaning with commas.
const WORDS_IN_A_LISTED_CELL = 1.5;

/**
 * @param {Source} source
 * @param {Choices} choices
 * @returns {Reading}
 */
export function readWords(source, choices) {
  if (source.text.includes("\0")) throw new Problem("binary", t("notText"));
  const text = source.text
    .normalize()
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n");
  const notes = readAnkiList(text);
  if (!notes) return readPlainList({ ...source, text }, choices);
  // Every row of such a list was a word to the program that wrote it, however odd it looks.
  return { ...sift(notes, Boolean), layouts: [], layout: "pairs", header: null, hasUnusedColumns: false };
}

/**
 * @param {Source} source
 * @param {Choices} choices
 * @returns {Reading}
 */
function readPlainList(source, choices) {
  const lines = source.text.split("\n").map((line) => (NOT_DATA.test(line) ? "" : line));
  const separator = separatorOf(lines);
  const all = readRows(source.text, separator).filter((row) => !NOT_DATA.test(row.source));
  const candidate = headerIn(all, source.isSpreadsheet);
  const header = candidate && (choices.hasHeader ?? candidate.isLikely) ? candidate.row : null;
  const rows = header ? all.slice(all.indexOf(header) + 1) : all;

  const isTable = Boolean(header) || source.isSpreadsheet || separator === "\t";
  const columns = columnsOf(rows, header);
  const pairs = rows.map((row) => pairIn(row, columns, isTable, separator));
  const words = rows.flatMap(({ line, cells }) =>
    cells.filter(Boolean).map((word) => ({ line, word, meaning: "" })),
  );
  const spaces = words.flatMap((found) =>
    withoutMarker(found.word)
      .split(/\s+/)
      .map((word) => ({ ...found, word })),
  );

  const hasMeanings = pairs.some(({ meaning }) => meaning);
  /** @type {Layout[]} */
  const layouts = hasMeanings
    ? ["pairs", "words"]
    : spaces.length > words.length
      ? ["words", "spaces"]
      : ["words"];
  const isPaired = header || (hasMeanings && looksPaired(rows, source, separator));
  const guess = isPaired ? "pairs" : "words";
  const layout = !header && choices.layout && layouts.includes(choices.layout) ? choices.layout : guess;

  const found = { pairs, words, spaces }[layout].map((entry) => ({
    ...entry,
    word: withoutMarker(entry.word),
  }));
  const hasMoreCells = rows.some(({ cells }) => cells.slice(columns.meaning + 1).some(Boolean));
  return {
    ...sift(found, (word) => !NOT_A_WORD.test(word)),
    layouts: header ? [] : layouts,
    layout,
    header: candidate && { line: candidate.row.line, isUsed: Boolean(header) },
    hasUnusedColumns: layout === "pairs" && isTable && !header && hasMoreCells,
  };
}

/**
 * "Word" and "term" are words too, so one of them alone is seldom a header.
 * @param {Row[]} rows
 * @param {boolean} isSpreadsheet
 */
function headerIn(rows, isSpreadsheet) {
  for (const [at, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const { word, meaning } = namedColumns(row.cells);
    if (word < 0) continue;
    if (meaning >= 0) {
      const above = rows[at - 1];
      const isUnderTitle = above && (above.line < row.line - 1 || filled(above).length < filled(row).length);
      return { row, isLikely: (!above || isUnderTitle) && (isSpreadsheet || at < rows.length - 1) };
    }
    if (at > 0) continue;
    const standsOut = /^\p{Lu}/u.test(row.cells[word]) && /^\p{Ll}/u.test(rows[1]?.cells[word] ?? "");
    return { row, isLikely: isSpreadsheet && standsOut };
  }
  return null;
}

/**
 * Without a header, the words are in the first column that is not empty or a row's number.
 * @param {Row[]} rows
 * @param {Row | null} header
 */
function columnsOf(rows, header) {
  const starts = rows.slice(0, 100).map(({ cells }) => cells.findIndex((cell) => !/^\d*[.)]?$/.test(cell)));
  const hasWordsFirst = rows.some(({ cells }) => /\D/.test(cells[0].replace(/[.)]$/, "")));
  const first = hasWordsFirst ? 0 : Math.min(...starts.filter((start) => start >= 0));
  const { word, meaning } = header ? namedColumns(header.cells) : { word: first, meaning: -1 };
  return { word, meaning: meaning < 0 ? word + 1 : meaning };
}

/**
 * In typed text, a meaning runs to the end of its line, whatever signs it holds.
 * @param {Row} row
 * @param {{word: number, meaning: number}} columns
 * @param {boolean} isTable
 * @param {string} separator
 * @returns {Found}
 */
function pairIn(row, columns, isTable, separator) {
  const { line, cells } = row;
  const typed = isTable && filled(row).length > 1 ? null : typedPair(row);
  if (typed) return { line, word: typed[1], meaning: typed[2].trim() };
  const rest = cells.slice(columns.meaning, isTable ? columns.meaning + 1 : undefined);
  return { line, word: cells[columns.word] ?? "", meaning: rest.filter(Boolean).join(`${separator} `) };
}

/**
 * Whether rows of several cells are words with their meanings, or only words.
 * @param {Row[]} rows
 * @param {Source} source
 * @param {string} separator
 */
function looksPaired(rows, { isSpreadsheet, wantsMeanings }, separator) {
  if (rows.some(typedPair) || (isSpreadsheet && rows.length > 1)) return true;
  const split = rows.map(filled).filter((cells) => cells.length > 1);
  const cells = split.flat();
  const wordsInCell = cells.join(" ").split(/\s+/).length / cells.length;
  const areWide = split.filter((row) => row.length > 2).length >= split.length / 2;
  if (areWide && wordsInCell < WORDS_IN_A_LISTED_CELL) return false;
  if (wantsMeanings || separator === "\t") return true;
  return (
    split.length === rows.length &&
    wordsInCell >= WORDS_IN_A_LISTED_CELL &&
    !split.some(([word]) => /\s/.test(word))
  );
}

/**
 * @param {Found[]} found
 * @param {(word: string) => boolean} isWord
 */
function sift(found, isWord) {
  const entries = [];
  const skipped = new Set();
  for (const { line, word, meaning } of found) {
    const tidy = withoutFormulaGuards(word).replace(/\s+/g, " ").trim();
    if (isWord(tidy)) entries.push({ word: tidy, meaning: withoutFormulaGuards(meaning) });
    else skipped.add(line);
  }
  return { entries, skippedLines: [...skipped] };
}

/** @param {Row} row */
function filled({ cells }) {
  return cells.filter(Boolean);
}

/** @param {Row} row */
function typedPair({ source }) {
  return withoutMarker(source.trim()).match(TYPED_PAIR);
}

/** @param {string} text */
function withoutMarker(text) {
  return text.replace(LIST_MARKER, "");
}
