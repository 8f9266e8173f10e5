// Draws marks with the CSS Custom Highlight API, which adds nothing to the page's DOM.

import { isOnPage } from "./tree.js";

/** @import { Block } from "./block.js" */
/** @typedef {{block: Block, ranges: Range[], kind: string}} Painted */

// Each kind has its own line, so colour is never the only sign. The mid tones show on light and dark pages.
// A hint's line is faint. The first use of a glossed word gets a second, stronger one on top.
const STYLES = `
  ::highlight(plainly-word) {
    text-decoration: underline solid rgb(20 153 138 / 0.6) 1px;
    background-color: rgb(20 184 166 / 0.09);
  }
  ::highlight(plainly-offer) { text-decoration: underline dashed #14998a 1px; }
  ::highlight(plainly-hint) { text-decoration: underline dotted rgb(128 128 128 / 0.6) 1px; }
  ::highlight(plainly-glossed) { text-decoration: underline dotted #14998a 1px; }
  ::highlight(plainly-gloss) { color: #1c7166; }
  @media screen { ::highlight(plainly-gloss-on-dark) { color: #74cfc0; } }
  ::highlight(plainly-sentence) { text-decoration: underline double rgb(124 127 240 / 0.7) 1px; }
  ::highlight(plainly-current) { background-color: rgb(250 204 21 / 0.35); }
`;

/** @type {Map<Document | ShadowRoot, CSSStyleSheet>} */
const sheets = new Map();
/** @type {Map<Document, Map<string, Highlight>>} */
const highlights = new Map();

/**
 * Firefox lets a content script reach adopted sheets only through the page's own view of a root.
 * @param {Document | ShadowRoot} root
 * @returns {CSSStyleSheet[]}
 */
function adoptedSheetsOf(root) {
  return (Reflect.get(root, "wrappedJSObject") ?? root).adoptedStyleSheets;
}

/**
 * Styles a document or shadow root without adding an element, and whatever the page's CSP says.
 * @param {Document | ShadowRoot} root
 * @param {string} styles
 */
export function adoptStyles(root, styles) {
  const view = (root.ownerDocument ?? root).defaultView;
  if (!view) return null;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles);
  adoptedSheetsOf(root).push(sheet);
  return sheet;
}

/** @param {Document | ShadowRoot} root */
export function styleMarksIn(root) {
  const sheet = sheets.get(root);
  // A page that sets its own adopted sheets drops ours.
  if (sheet && adoptedSheetsOf(root).includes(sheet)) return;
  forget((other) => !isOnPage(other));
  const fresh = adoptStyles(root, STYLES);
  if (fresh) sheets.set(root, fresh);
}

/**
 * @param {Range} range
 * @param {string} kind
 */
function highlightFor(range, kind) {
  const owner = range.startContainer.ownerDocument;
  const view = owner?.defaultView;
  if (!owner || !view) return null;

  styleMarksIn(/** @type {Document | ShadowRoot} */ (range.startContainer.getRootNode()));
  const byKind = highlights.get(owner) ?? new Map();
  highlights.set(owner, byKind);
  if (!byKind.has(kind)) {
    byKind.set(kind, new view.Highlight());
    view.CSS.highlights.set(`plainly-${kind}`, byKind.get(kind));
  }
  return byKind.get(kind);
}

/**
 * @param {Painted[]} marks
 * @param {string} [kind] in place of each mark's own
 */
export function paint(marks, kind) {
  for (const mark of marks) {
    for (const range of mark.ranges) highlightFor(range, kind ?? mark.kind)?.add(range);
  }
}

/**
 * @param {Painted[]} marks
 * @param {string} [kind] in place of each mark's own
 */
export function unpaint(marks, kind) {
  for (const mark of marks) {
    const highlight = highlights.get(mark.block.container.ownerDocument)?.get(kind ?? mark.kind);
    for (const range of mark.ranges) highlight?.delete(range);
  }
}

export function removeHighlights() {
  forget(() => true);
}

/** @param {(root: Document | ShadowRoot) => boolean} isDoneWith */
function forget(isDoneWith) {
  for (const [owner, byKind] of highlights) {
    if (!isDoneWith(owner)) continue;
    if (isOnPage(owner))
      for (const kind of byKind.keys()) owner.defaultView?.CSS.highlights.delete(`plainly-${kind}`);
    highlights.delete(owner);
  }
  for (const [root, sheet] of sheets) {
    if (!isDoneWith(root)) continue;
    sheets.delete(root);
    if (!isOnPage(root)) continue;
    const adopted = adoptedSheetsOf(root);
    if (adopted.includes(sheet)) adopted.splice(adopted.indexOf(sheet), 1);
  }
}
