// What each element means for us: how it lays out its text, and whether that text may change.

import { initialIn } from "./initials.js";
import { isElement, lineageOf, parentOf } from "./tree.js";

/**
 * - plain: may be rewritten
 * - kept: stays as it is, but may get a hint
 * - sealed: stays as it is, and serves only as context
 * - object: is not read at all, and stands in its sentence as one sign
 * - silent: is stepped over
 * @typedef {"plain" | "kept" | "sealed" | "object" | "silent"} Treatment
 */

export const OVERLAY_TAG = "plainly-overlay";
export const LABELS_TAG = "plainly-glosses";

/** @param {string} names */
const roles = (names) => names.split(" ").map((name) => `[role~="${name}"]`);

const SILENT = [
  `head, script, style, noscript, template, rt, rp, wbr, ${OVERLAY_TAG}, ${LABELS_TAG}`,
  'sup.reference, .Inline-Template, .mw-editsection, .mw-cite-backlink, sup:has(a[href*="#"])',
  ...roles("doc-noteref doc-backlink"),
].join();

const OBJECTS = [
  "input, textarea, select, button, label, output, nav, menu, pre, xmp, .cm-editor, .CodeMirror, .monaco-editor",
  ".ace_editor, img, picture, svg, canvas, video, audio, object, embed, iframe, frame",
  "math, mjx-container, .MathJax, .katex, .mwe-math-element",
  '.IPA, .ipa, .pron, .pronunciation, .phonetic, .respell, [lang*="fonipa" i], [title*="pronunciation" i]',
  '[contenteditable]:not([contenteditable="false" i])',
  ...roles("navigation menu menubar menuitem toolbar tablist tab button listbox option tree"),
  ...roles("textbox searchbox combobox checkbox radio switch slider math img"),
].join();

// What these declare is about the site's template, and says little about any one text in it.
const WHOLE_PAGE = "html, body, body > :is(#root, #app, #__next, #__nuxt)";

const SEALED = [
  "code, kbd, samp, var, tt, sub, sup, .texhtml",
  `:is([translate="no" i], .notranslate):not(${WHOLE_PAGE})`,
  ...roles("code"),
].join();

const LINK = ["a[href]", ...roles("link")].join();
const KEPT = `${LINK}, cite, q, dfn, summary`;

const ICON_FONT = /\bicon|icons\b|codicon|icomoon|awesome|symbols|dings/i;
const BRACKETED_NOTE = /^\s*\[\s*\w{1,4}\s*\]\s*$/;
const INLINE_DISPLAY = /^(inline|inline-block|contents|ruby.*|math)$/;

/**
 * @param {Element} element
 * @returns {Treatment}
 */
export function treatmentOf(element) {
  if (element.matches(SILENT) || isFootnoteMark(element)) return "silent";
  if (element.matches(OBJECTS) || ICON_FONT.test(getComputedStyle(element).fontFamily.split(",")[0])) {
    return "object";
  }
  if (element.matches(SEALED)) return "sealed";
  return element.matches(KEPT) || isTitle(element) ? "kept" : "plain";
}

/** @param {Element} element */
function isFootnoteMark(element) {
  if (element.localName !== "sup" && element.localName !== "a") return false;
  const text = element.textContent ?? "";
  if (BRACKETED_NOTE.test(text)) return true;
  const isAllRaised = element.querySelector(":scope > sup")?.textContent?.trim() === text.trim();
  if (element.localName === "a") return isAllRaised;
  // A raised number after punctuation is a note. After a letter or digit it may be a power.
  const follows = element.previousSibling?.textContent ?? "";
  return /^[\d\s,–*†‡-]+$/.test(text) && /[.,;:”"]$/.test(follows);
}

/**
 * Italics that open with a capital and are not a sentence name a book, a film or a ship.
 * @param {Element} element
 */
function isTitle(element) {
  return element.matches("i, em") && /^\p{Lu}[^.!?:]{0,80}$/u.test(element.textContent?.trim() ?? "");
}

/**
 * An aside is a box of its own that does not end the sentence around it.
 * @param {Element} element
 * @returns {"hidden" | "inline" | "aside" | "block"}
 */
export function layoutOf(element) {
  const { display, position, cssFloat } = getComputedStyle(element);
  if (display === "none") return "hidden";
  if (INLINE_DISPLAY.test(display)) return "inline";
  const isOutOfFlow = cssFloat !== "none" || position === "absolute" || position === "fixed";
  if (!isOutOfFlow && !display.startsWith("inline")) return "block";
  return initialIn(element) ? "inline" : "aside";
}

/**
 * Whether two elements are drawn alike, as where a page wraps every word in one.
 * @param {Element} element
 * @param {Element} other
 */
export function looksLike(element, other) {
  /** @param {Element} one */
  const lookOf = (one) => {
    const { display, font, color, backgroundColor, textDecorationLine } = getComputedStyle(one);
    return [treatmentOf(one), display, font, color, backgroundColor, textDecorationLine].join();
  };
  return element.localName === other.localName && lookOf(element) === lookOf(other);
}

/**
 * The link that a node lies in, unless the reader is editing it.
 * @param {Node | null} node
 */
export function linkAround(node) {
  const link = lineageOf(node && !isElement(node) ? parentOf(node) : node).find((one) => one.matches(LINK));
  return link && !(/** @type {HTMLElement} */ (link).isContentEditable) ? link : null;
}

/**
 * The nearest box that lays out a node's text in lines.
 * @param {Node} node
 */
export function containerOf(node) {
  const start = node.nodeType === Node.ELEMENT_NODE ? /** @type {Element} */ (node) : parentOf(node);
  return lineageOf(start).find((element) => layoutOf(element) !== "inline") ?? null;
}

/**
 * What an element's surroundings allow: "plain", "kept", or null if its text must not be read.
 * @param {Element} element
 */
export function standingOf(element) {
  if (element.ownerDocument.designMode === "on") return null;
  const treatments = [...lineageOf(element).map(treatmentOf)];
  if (treatments.some((treatment) => treatment !== "plain" && treatment !== "kept")) return null;
  return treatments.includes("kept") ? "kept" : "plain";
}

/**
 * The language tag in force, in lower case. Every kind of English, and no tag at all, is "en".
 * @param {Element} element
 */
export function languageOf(element) {
  const tag = languageMarkOf(element)?.getAttribute("lang")?.trim().toLowerCase().replaceAll("_", "-");
  return !tag || /^(eng?|und)(-|$)/.test(tag) ? "en" : tag;
}

/**
 * Whether only the page as a whole says that an element is not in English.
 * @param {Element} element
 */
export function isLanguageDoubted(element) {
  return languageOf(element) !== "en" && Boolean(languageMarkOf(element)?.matches(WHOLE_PAGE));
}

/** @param {Element} element */
function languageMarkOf(element) {
  return lineageOf(element).find((other) => other.hasAttribute("lang"));
}
