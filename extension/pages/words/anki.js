// A list that says how it is laid out, in lines like "#separator:tab". Anki writes these, and so do we.

import { namedColumns, readRows, separatorOf } from "./rows.js";

/** @import { Found } from "./reading.js" */

// A spreadsheet that saves the file again may put quotation marks round such a line, and empty cells after it.
const SETTING = /^"?#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):(.*)/i;
const COMMENT = /^#\s/;
/** @type {Record<string, string>} */
const SEPARATORS = { comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", colon: ":" };
const SOUND = /\[sound:[^\]]*\]/g;

/**
 * @param {string} text
 * @returns {Found[] | null} null if the text has no such lines
 */
export function readAnkiList(text) {
  const lines = text.split("\n");
  const firstNote = lines.findIndex((line) => /^[^#]/.test(line) && !SETTING.test(line));
  const head = firstNote < 0 ? lines : lines.slice(0, firstNote);
  const settings = new Map(
    head.flatMap((line) => {
      const [, name, value] = line.match(SETTING) ?? [];
      return name ? [[name.toLowerCase(), value]] : [];
    }),
  );
  if (settings.size === 0) return null;

  const separator = namedSeparator(settings.get("separator")) ?? separatorOf(lines.slice(head.length));
  const [wordColumn, meaningColumn] = fieldColumns(settings);
  const isHtml = /^\s*true/i.test(settings.get("html") ?? "");
  const textIn = (cell = "") => (isHtml ? withoutMarkup(cell) : cell).replace(SOUND, "").trim();
  return readRows(text, separator)
    .filter(({ source }) => !SETTING.test(source) && !COMMENT.test(source))
    .map(({ line, cells }) => ({
      line,
      word: textIn(cells[wordColumn]),
      meaning: textIn(cells[meaningColumn]),
    }));
}

/** @param {string} [value] */
function namedSeparator(value = "") {
  const [, name, padding] = value.match(/^ ?([a-z]+|[,;\t |:])"?([,;\t])?/i) ?? [];
  // The sign that a spreadsheet has padded the line with is the one that it wrote the rows with.
  return padding ?? (name?.length === 1 && /\W/.test(name) ? name : SEPARATORS[name?.toLowerCase()]);
}

/**
 * The columns of the word and its meaning, passing over those that hold a note's id, type, deck or tags.
 * @param {Map<string, string>} settings
 */
function fieldColumns(settings) {
  const others = [...settings].flatMap(([name, value]) =>
    name.endsWith(" column") ? parseInt(value) - 1 : [],
  );
  const fields = [...Array(others.length + 2).keys()].filter((column) => !others.includes(column));
  const names = (settings.get("columns") ?? "").replaceAll('"', "").split(/[,;\t|:]/);
  const { word, meaning } = namedColumns(names.map((name) => name.trim()));
  const wordColumn = word < 0 ? fields.filter((column) => column !== meaning)[0] : word;
  return [wordColumn, meaning < 0 ? fields.filter((column) => column !== wordColumn)[0] : meaning];
}

/** @param {string} html */
function withoutMarkup(html) {
  if (!/[<&]/.test(html)) return html;
  // Such a document runs no script and loads nothing, and only its text is taken.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll("style, script")) unseen.remove();
  for (const block of body.querySelectorAll("br, hr, div, p, li, tr")) {
    block.before("\n");
    block.after("\n");
  }
  return (body.textContent ?? "").replace(/[^\S\n]+/g, " ").replace(/ ?\n\s*/g, "\n");
}
