// Pointer, touch and keys. Highlights take no events, so marks are found by their rectangles.

import { t } from "../../common/i18n.js";
import { byPosition, overlaps } from "../../common/spans.js";
import { hintMark } from "../marks.js";
import { wordsAround } from "../segments.js";
import { blocksInRange, selectedRange } from "../selection.js";
import { inReadingOrder, inTopWindow, parentOf } from "../tree.js";

/** @import { Mark } from "../marks.js" */
/** @import { Page } from "../page.js" */
/** @import { Overlay } from "./overlay.js" */
/** @import { Tooltip } from "./tooltip.js" */

const OPEN_MS = 180;
// Long enough to move the pointer from the word onto the tooltip.
const CLOSE_MS = 400;
const LONGEST_QUESTION = 60;
const TYPING = 'input, textarea, select, [contenteditable]:not([contenteditable="false" i])';

export class Input {
  #page;
  #tooltip;
  #overlay;
  #signal;
  /** @type {WeakSet<Document>} */
  #documents = new WeakSet();
  /** @type {Mark | null} what the pointer is on */
  #pointed = null;
  /** @type {number | undefined} */
  #timer;
  /** @type {Mark | null} where the next and previous keys go on from */
  #cursor = null;
  /** @type {1 | -1 | null} a step that waits for more of the page */
  #pendingStep = null;

  /**
   * @param {Page} page
   * @param {Tooltip} tooltip
   * @param {Overlay} overlay
   * @param {AbortSignal} signal
   */
  constructor(page, tooltip, overlay, signal) {
    this.#page = page;
    this.#tooltip = tooltip;
    this.#overlay = overlay;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    addEventListener("resize", () => tooltip.place(), { signal });
  }

  /** @param {Document} owner */
  listenTo(owner) {
    if (this.#documents.has(owner)) return;
    this.#documents.add(owner);
    const options = { capture: true, signal: this.#signal };
    owner.addEventListener("pointermove", (event) => this.#onPointerMove(event), options);
    owner.addEventListener("click", (event) => this.#onClick(event), options);
    owner.addEventListener("dblclick", (event) => this.#onDoubleClick(event), options);
    owner.addEventListener("keydown", (event) => this.#onKey(event), options);
    owner.addEventListener("scroll", () => this.#tooltip.place(), { ...options, passive: true });
  }

  /** Keeps the tooltip on its word when a block has been drawn again. */
  pageChanged() {
    const shown = this.#tooltip.mark;
    if (shown && !shown.block.marks.includes(shown)) {
      const marks = this.#page.blocksIn(shown.block.container).flatMap((block) => block.marks);
      const successor = marks.find((mark) => overlaps(mark, shown) && mark.original === shown.original);
      if (successor) this.#tooltip.follow(successor);
      else if (shown.kind !== "asked" || shown.block.isRetired) this.#tooltip.close();
    }
    if (this.#pendingStep) this.step(this.#pendingStep);
  }

  /**
   * Opens the tooltip for the selected word, marked or not.
   * @param {Range} range
   * @param {boolean} focus
   * @returns {Promise<boolean>} whether there was a word
   */
  async explain(range, focus) {
    if (range.toString().length > LONGEST_QUESTION) return false;
    const { value: found } = await blocksInRange(this.#page, range).next();
    if (!found) return false;
    const { block, span } = found;
    const word = wordsAround(block.passage.text, span);
    if (!word) return false;
    const marked = block.marks.find((mark) => mark.kind !== "sentence" && overlaps(mark, word));
    const mark = marked ?? hintMark(block, word);
    if (mark.ranges.length === 0) return false;
    this.#open(mark, { pin: true, focus });
    return true;
  }

  /**
   * Moves to the next or previous mark, going round at the ends of the page.
   * @param {1 | -1} direction
   */
  step(direction) {
    const blocks = this.#page
      .blocks()
      .sort((a, b) => inReadingOrder(a.passage.pieces[0].node, b.passage.pieces[0].node));
    const marks = blocks
      .flatMap((block) => block.marks)
      .filter((mark) => mark.ranges[0].getClientRects().length > 0);
    const places = new Map(blocks.map((block, at) => [block, at]));
    const from = this.#tooltip.mark ?? this.#cursor;
    /** @param {Mark} mark where it lies from the cursor, or at first from the edge of the screen */
    const side = (mark) => {
      if (from && !from.block.isRetired) {
        return Number(places.get(mark.block)) - Number(places.get(from.block)) || byPosition(mark, from);
      }
      return boxOf(mark).top - (direction > 0 ? -1 : innerHeight);
    };
    const inOrder = direction > 0 ? marks : marks.toReversed();
    const next = inOrder.find((mark) => side(mark) * direction > 0);

    const isRetry = this.#pendingStep !== null;
    this.#pendingStep = null;
    if (!next) {
      if (!isRetry) this.#page.readEverything();
      if (this.#page.isBusy) return void (this.#pendingStep = direction);
    }
    const mark = next ?? inOrder.at(0);
    if (!mark) return this.#overlay.announce(t("nothingHard"));
    scrollTo(mark);
    this.#open(mark, { focus: true });
  }

  /**
   * @param {Mark} mark
   * @param {Parameters<Tooltip["open"]>[1]} how
   */
  #open(mark, how) {
    clearTimeout(this.#timer);
    this.#cursor = mark;
    this.#tooltip.open(mark, how);
  }

  /** @param {MouseEvent} event */
  #markAt(event) {
    const { clientX: x, clientY: y } = event;
    const blocks = event
      .composedPath()
      .flatMap((target) => this.#page.blocksIn(/** @type {Element} */ (target)));
    // A word inside a changed sentence goes before the sentence.
    const marks = blocks
      .flatMap((block) => block.marks)
      .sort((a, b) => +(a.kind === "sentence") - +(b.kind === "sentence"));
    for (const mark of marks) {
      const boxes = mark.ranges.flatMap((range) => [...range.getClientRects()]);
      const line = boxes.findIndex(
        (box) => x >= box.left - 1 && x <= box.right + 1 && y >= box.top && y <= box.bottom + 2,
      );
      if (line >= 0) return { mark, line };
    }
    return null;
  }

  /** @param {Event} event */
  #isOurs(event) {
    return event.composedPath().includes(this.#overlay.host);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    if (event.pointerType === "touch" || event.buttons || this.#tooltip.isPinned) return;
    const hit = this.#isOurs(event) ? null : this.#markAt(event);
    const pointed = this.#isOurs(event) ? this.#tooltip.mark : (hit?.mark ?? null);
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    clearTimeout(this.#timer);
    if (pointed === this.#tooltip.mark) return;
    const act = () => {
      if (this.#tooltip.isPinned) return;
      if (hit?.mark.block.marks.includes(hit.mark)) this.#open(hit.mark, { line: hit.line });
      else this.#tooltip.close();
    };
    this.#timer = setTimeout(act, hit ? OPEN_MS : CLOSE_MS);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (this.#isOurs(event)) return;
    const isFollowingLink = targetOf(event).closest?.("a[href]");
    const isSelecting = selectedRange()?.collapsed === false;
    const hit = isFollowingLink || isSelecting ? null : this.#markAt(event);
    if (hit) this.#open(hit.mark, { pin: true, line: hit.line });
    else this.#tooltip.close();
  }

  /** @param {MouseEvent} event */
  #onDoubleClick(event) {
    const range = this.#isOurs(event) ? null : selectedRange();
    if (range && !range.collapsed && event.isTrusted) this.explain(range, false);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, altKey, shiftKey, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey) return;
    const isChord = altKey && shiftKey && !targetOf(event).closest?.(TYPING);
    const isInTooltip = !altKey && !shiftKey && this.#tooltip.hasFocus;
    if (key === "Escape" && this.#tooltip.mark) this.#tooltip.close();
    else if ((isChord && key === "ArrowDown") || (isInTooltip && key === "ArrowRight")) this.step(1);
    else if ((isChord && key === "ArrowUp") || (isInTooltip && key === "ArrowLeft")) this.step(-1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {Event} event */
function targetOf(event) {
  return /** @type {Element} */ (event.composedPath()[0]);
}

/** @param {Mark} mark */
function boxOf({ ranges, block }) {
  return inTopWindow(ranges[0].getBoundingClientRect(), block.container.ownerDocument);
}

/** @param {Mark} mark */
function scrollTo(mark) {
  const isInView = () => boxOf(mark).top >= 0 && boxOf(mark).bottom <= innerHeight * 0.85;
  const holder = parentOf(mark.ranges[0].startContainer);
  holder?.scrollIntoView({ block: isInView() ? "nearest" : "center", behavior: "instant" });
  // The paragraph may be taller than the screen.
  if (!isInView()) scrollBy({ top: boxOf(mark).top - innerHeight / 3, behavior: "instant" });
}
