// What the reader has selected, in terms of containers and of offsets in their passages.

import { containerOf } from "./roles.js";
import { withArticle, wordsAround } from "./segments.js";
import { pacer } from "./slices.js";
import { documentIn, focusedElement, isElement, isText } from "./tree.js";
import { originalOffset } from "./writing.js";

/** @import { Span } from "../common/types.js" */
/** @import { Block } from "./block.js" */
/** @import { Page } from "./page.js" */
/** @import { Passage } from "./passages.js" */

/**
 * The selected range, in whichever frame or shadow root it lies. It is collapsed for a mere caret.
 * @returns {Range | null}
 */
export function selectedRange() {
  const focused = focusedElement();
  if (focused?.matches("input, textarea")) return null;
  const owner = documentIn(focused) ?? focused?.ownerDocument ?? document;
  const selection = owner.getSelection();
  if (!selection || selection.rangeCount === 0) return null;

  // Chromium reports a selection within a shadow root as the place of its host. Look into each host in turn.
  /** @type {ShadowRoot[]} */
  const shadowRoots = [];
  for (;;) {
    const [found] = selection.getComposedRanges({ shadowRoots });
    if (!found) return null;
    const { startContainer, startOffset, endContainer, endOffset } = found;
    const only =
      startContainer === endContainer &&
      endOffset === startOffset + 1 &&
      startContainer.childNodes[startOffset];
    if (only && isElement(only) && only.shadowRoot && !shadowRoots.includes(only.shadowRoot)) {
      shadowRoots.push(only.shadowRoot);
      continue;
    }
    const range = owner.createRange();
    range.setStart(startContainer, startOffset);
    range.setEnd(endContainer, endOffset);
    return range;
  }
}

/**
 * Asks for the words that a range touches. The rest of their blocks serves as context.
 * @param {Page} page
 * @param {Range} range
 * @returns {Promise<boolean>} whether there was any text that we may read
 */
export async function simplifyRange(page, range) {
  const changed = [];
  let hasText = false;
  for await (const { block, span } of blocksInRange(page, range)) {
    const { text } = block.passage;
    const words = wordsAround(text, span);
    if (!words) continue;
    hasText = true;
    const wanted = { start: Math.min(span.start, words.start), end: Math.max(span.end, words.end) };
    if (block.want(withArticle(text, wanted))) changed.push(block);
  }
  page.askAgain(changed);
  return hasText;
}

/**
 * The blocks that a range runs through, each with its part of it.
 * @param {Page} page
 * @param {Range} range
 * @returns {AsyncGenerator<{block: Block, span: Span}, void>}
 */
export async function* blocksInRange(page, range) {
  const pause = pacer();
  const seen = new Set();
  for (const container of selectedContainers(range)) {
    await pause();
    if (seen.has(container)) continue;
    seen.add(container);
    page.read(container);
    for (const block of page.blocksIn(container)) {
      const span = selectedSpan(block.passage, range);
      if (span) yield { block, span };
    }
  }
}

/**
 * Whether a node lies in a range, counting the contents of shadow roots whose hosts do.
 * @param {Range} range
 * @param {Node} node
 * @returns {boolean}
 */
function reaches(range, node) {
  const root = node.getRootNode();
  if (root === range.startContainer.getRootNode()) return range.intersectsNode(node);
  const { host } = /** @type {ShadowRoot} */ (root);
  return Boolean(host) && reaches(range, host);
}

/**
 * The container of each selected text node, so one may come more than once.
 * @param {Range} range
 * @param {Node} [node]
 * @returns {Generator<Element>}
 */
function* selectedContainers(range, node = range.commonAncestorContainer) {
  const container = isText(node) && node.data.trim() ? containerOf(node) : null;
  if (container) yield container;
  const shadowChildren = isElement(node) ? (node.shadowRoot?.childNodes ?? []) : [];
  for (const child of [...shadowChildren, ...node.childNodes]) {
    if (reaches(range, child)) yield* selectedContainers(range, child);
  }
}

/**
 * The part of a passage's original text that a range covers.
 * @param {Passage} passage
 * @param {Range} range
 * @returns {Span | null}
 */
export function selectedSpan({ pieces }, range) {
  const touched = pieces.filter(({ node }) => reaches(range, node));
  const [first, last] = [touched[0], touched.at(-1)];
  if (!last) return null;
  /**
   * @param {typeof first} piece
   * @param {number} offset
   */
  const inPassage = ({ node, offsets, start, end }, offset) => {
    const original = originalOffset(node, offset);
    return Math.min(end, start + offsets.findIndex((at) => at >= original));
  };
  return {
    start: first.node === range.startContainer ? inPassage(first, range.startOffset) : first.start,
    end: last.node === range.endContainer ? inPassage(last, range.endOffset) : last.end,
  };
}
