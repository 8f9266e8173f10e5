// Pointer, touch and keys. Highlights take no events, so marks are found by their rectangles.

import { t } from "../../common/i18n.js";
import { markNow } from "../marks.js";
import { markForRange, marksForLink } from "../questions.js";
import { linkAround } from "../roles.js";
import { selectedRange } from "../selection.js";
import { focusedElement, isOnPage } from "../tree.js";
import { FIELD } from "./fields.js";
import { Stepper } from "./stepper.js";

/** @import { Mark } from "../marks.js" */
/** @import { Page } from "../page.js" */
/** @import { Overlay } from "./overlay.js" */
/** @import { Tooltip } from "./tooltip.js" */

const OPEN_MS = 180;
// Long enough to move the pointer from the word onto the tooltip.
const CLOSE_MS = 400;

export class Input {
  #page;
  #tooltip;
  #overlay;
  #signal;
  /** @type {Mark | null} what the pointer is on */
  #pointed = null;
  /** @type {number | undefined} */
  #timer;
  /** @type {{link: Element, x: number, y: number} | null} where the pointer rests on a link */
  #overLink = null;
  /** @type {Element | null} the link whose words the reader is going through */
  #askedLink = null;
  #stepper;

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
    this.#stepper = new Stepper(page, (mark) =>
      mark ? this.#open(mark, { focus: true }) : overlay.announce(t("nothingHard")),
    );
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    addEventListener("resize", () => tooltip.place(), { signal });
  }

  /** @param {Document} owner */
  listenTo(owner) {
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
    const now = shown && markNow(shown);
    if (now && this.#pointed === shown) this.#pointed = now;
    if (now && now !== shown) this.#tooltip.follow(now);
    else if (now) this.#tooltip.place();
    else if (!(shown?.block.isRetired && this.#page.isSearching)) this.#tooltip.close();
    this.#stepper.pageChanged();
  }

  /**
   * Opens the tooltip for the selected word, marked or not. A word in a link is hard to select, so there
   * the pointer or the focus will do.
   * @returns {Promise<boolean>} whether there was a word
   */
  async explain() {
    const selected = selectedRange();
    const link = this.#tooltip.hasFocus ? this.#askedLink : linkAround(focusedElement());
    const isCaretOfUse = !link || (selected && linkAround(selected.startContainer) === link);
    const pointed = selected?.collapsed === false ? selected : this.#caretInLink();
    const range = pointed ?? (isCaretOfUse && !this.#tooltip.hasFocus ? selected : null);
    const mark =
      (range && (await markForRange(this.#page, range))) ?? (link && (await this.#nextWordOf(link)));
    if (!mark) return false;
    this.#open(mark, { pin: true, focus: true });
    this.#askedLink = link;
    return true;
  }

  #caretInLink() {
    if (!this.#overLink || !isOnPage(this.#overLink.link) || !this.#overLink.link.matches(":hover"))
      return null;
    const { link, x, y } = this.#overLink;
    const root = /** @type {ShadowRoot} */ (link.getRootNode());
    const caret = link.ownerDocument.caretPositionFromPoint(x, y, { shadowRoots: root.host ? [root] : [] });
    if (!caret) return null;
    const range = link.ownerDocument.createRange();
    range.setStart(caret.offsetNode, caret.offset);
    range.collapse(true);
    return range;
  }

  /** @param {Element} link asked about again, it gives its next word */
  async #nextWordOf(link) {
    const marks = await marksForLink(this.#page, link);
    const shown = marks.findIndex(
      ({ start }) => link === this.#askedLink && start === this.#tooltip.mark?.start,
    );
    return marks.at((shown + 1) % marks.length);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.#stepper.step(direction);
  }

  /**
   * @param {Mark} mark
   * @param {Parameters<Tooltip["open"]>[1]} how
   */
  #open(mark, how) {
    clearTimeout(this.#timer);
    this.#stepper.cursor = mark;
    this.#askedLink = null;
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
    const link = linkAround(targetOf(event));
    this.#overLink = link && { link, x: event.clientX, y: event.clientY };
    if (event.pointerType === "touch" || event.buttons || this.#tooltip.isPinned) return;
    const hit = this.#isOurs(event) ? null : this.#markAt(event);
    const pointed = this.#isOurs(event) ? this.#tooltip.mark : (hit?.mark ?? null);
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    clearTimeout(this.#timer);
    if (pointed === this.#tooltip.mark) return;
    const act = () => {
      if (this.#tooltip.isPinned) return;
      const mark = hit && markNow(hit.mark);
      if (mark) this.#open(mark, { line: hit.line });
      else this.#tooltip.close();
    };
    this.#timer = setTimeout(act, hit ? OPEN_MS : CLOSE_MS);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (this.#isOurs(event)) return;
    this.#stepper.cancel();
    const isFollowingLink = targetOf(event).closest?.("a[href]");
    const isSelecting = selectedRange()?.collapsed === false;
    const hit = isFollowingLink || isSelecting ? null : this.#markAt(event);
    if (hit) this.#open(hit.mark, { pin: true, line: hit.line });
    else this.#tooltip.close();
  }

  /** @param {MouseEvent} event */
  async #onDoubleClick(event) {
    const range = this.#isOurs(event) ? null : selectedRange();
    const mark = range && !range.collapsed && event.isTrusted && (await markForRange(this.#page, range));
    if (mark) this.#open(mark, { pin: true });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, altKey, shiftKey, ctrlKey, metaKey } = event;
    if (key === "Tab" || /^Arrow/.test(key)) this.#overLink = null;
    if (key === "Tab" || key === "Escape") this.#stepper.cancel();
    if (ctrlKey || metaKey) return;
    const isChord = altKey && shiftKey && !targetOf(event).closest?.(FIELD);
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
