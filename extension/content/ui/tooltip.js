// The one popover that serves pointer, touch and keyboard.

import { make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { ask } from "../../common/messages.js";
import { Problem } from "../../common/problem.js";
import { servedLanguage } from "../help.js";
import { paint, unpaint } from "../highlights.js";
import { sentencesAround, withArticle } from "../segments.js";
import { focusedElement, inTopWindow, isOnPage } from "../tree.js";
import { buildCard, describe } from "./card.js";

/** @import { Block } from "../block.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Actions } from "./card.js" */
/** @import { Overlay } from "./overlay.js" */

/**
 * @typedef {object} Listener
 * @property {(block: Block) => void} changed the reader undid something or picked a word
 * @property {(direction: 1 | -1) => void} step
 * @property {(problem: Problem) => void} failed
 */

const GAP = 6;
const EDGE = 8;
// The reader can't check a word, so a candidate that the engine doubts is not shown.
const LEAST_CONFIDENCE = 0.5;
const MOST_CHOICES = 4;

export class Tooltip {
  /** @type {Mark | null} */
  mark = null;
  /** A pinned tooltip stays when the pointer leaves. */
  isPinned = false;
  #overlay;
  #listener;
  #panel = make("div", { class: "panel card", popover: "manual", role: "dialog", tabindex: "-1" });
  #state = { isLookingUp: false, isSaved: false };
  /** @type {Element | null} */
  #returnFocusTo = null;
  /** Which of the mark's lines the pointer was on. */
  #line = 0;
  #redraw = () => this.mark && this.#show(this.mark);

  /**
   * @param {Overlay} overlay
   * @param {Listener} listener
   */
  constructor(overlay, listener) {
    this.#overlay = overlay;
    this.#listener = listener;
    this.#panel.addEventListener("focusin", () => (this.isPinned = true));
  }

  get hasFocus() {
    return this.#panel.matches(":focus-within");
  }

  /**
   * @param {Mark} mark
   * @param {{pin?: boolean, focus?: boolean, line?: number}} [how]
   */
  open(mark, { pin = false, focus = false, line = 0 } = {}) {
    const isNew = mark !== this.mark;
    this.isPinned = pin || focus;
    this.#line = line;
    if (isNew) this.#state = { isLookingUp: mark.kind !== "sentence" && !mark.meaning, isSaved: false };
    this.#show(mark);
    if (focus && !this.hasFocus) this.#returnFocusTo = focusedElement();
    if (focus) this.#panel.focus({ preventScroll: true });
    if (!isNew) return;
    // The browser starts loading its voices at the first question about them.
    window.speechSynthesis?.addEventListener("voiceschanged", this.#redraw);
    this.#overlay.announce(describe(mark));
    if (this.#state.isLookingUp) this.#lookUp(mark);
  }

  close() {
    if (!this.mark) return;
    const hadFocus = this.hasFocus;
    window.speechSynthesis?.removeEventListener("voiceschanged", this.#redraw);
    unpaint([this.mark], "current");
    this.mark = null;
    this.isPinned = false;
    this.#panel.remove();
    const earlier = /** @type {HTMLElement | null} */ (this.#returnFocusTo);
    if (hadFocus && earlier && isOnPage(earlier)) earlier.focus({ preventScroll: true });
    this.#returnFocusTo = null;
  }

  /**
   * Goes on showing a mark after its block has been drawn again.
   * @param {Mark} mark
   */
  follow(mark) {
    mark.meaning ??= this.mark?.meaning;
    this.#show(mark);
  }

  /** Sets the tooltip under its word, or over it where there is more room. */
  place() {
    if (!this.mark) return;
    const boxes = this.mark.ranges.flatMap((range) => [...range.getClientRects()]);
    const box = boxes[this.#line] ?? boxes[0];
    if (!box) return this.close();
    const word = inTopWindow(box, this.mark.block.container.ownerDocument);
    const { offsetWidth: width, offsetHeight: height, style } = this.#panel;
    const roomBelow = innerHeight - word.bottom;
    const isBelow = roomBelow >= height + GAP + EDGE || roomBelow >= word.top;
    const rightmost = Math.min(innerWidth, document.documentElement.clientWidth) - width - EDGE;
    style.left = `${Math.max(EDGE, Math.min(word.left - 2 * EDGE, rightmost))}px`;
    const top = isBelow ? word.bottom + GAP : word.top - GAP - height;
    // In a small window the whole tooltip matters more than its word. It scrolls away with the word, though.
    const isWordInView = word.bottom > 0 && word.top < innerHeight;
    style.top = `${isWordInView ? Math.max(EDGE, Math.min(top, innerHeight - height - EDGE)) : top}px`;
  }

  /** @param {Mark} mark */
  #show(mark) {
    if (this.mark) unpaint([this.mark], "current");
    this.mark = mark;
    paint([mark], "current");

    const hadFocus = this.hasFocus;
    const focusedKey = this.#overlay.root.activeElement?.getAttribute("data-key");
    this.#panel.replaceChildren(...buildCard(mark, this.#state, this.#actions(mark)));
    this.#panel.setAttribute("aria-label", t("name"));
    this.#overlay.raise(this.#panel);
    this.place();
    if (!hadFocus) return;
    const same = [...this.#panel.querySelectorAll("button")].find(
      ({ dataset }) => dataset.key === focusedKey,
    );
    (same ?? this.#panel).focus({ preventScroll: true });
  }

  /** @param {Mark} mark */
  async #lookUp(mark) {
    const state = this.#state;
    const { text, language } = mark.block.passage;
    const { start, end } = sentencesAround(text, mark);
    const word = { text: text.slice(start, end), start: mark.start - start, end: mark.end - start };
    let found;
    try {
      const served = await servedLanguage(language);
      found = served ? await ask("suggest", { ...word, language: served }) : null;
    } catch (error) {
      // A marked word has enough to show without its meaning.
      if (mark.kind === "asked" && this.mark === mark) {
        this.close();
        this.#listener.failed(Problem.from(error));
      }
    }
    state.isLookingUp = false;
    const shown = this.mark;
    if (!shown || state !== this.#state) return;
    shown.meaning = found?.meaning ?? undefined;
    if (found && shown.kind === "asked") {
      const likely = found.candidates.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
      const words = [...(found.choice ? [found.choice] : []), ...likely.map(({ text }) => text)];
      shown.choices = [...new Set(words)].slice(0, MOST_CHOICES);
    }
    if (shown.kind !== "asked" && !shown.meaning) return;
    this.#show(shown);
    this.#overlay.announce(describe(shown));
  }

  /**
   * @param {Mark} mark
   * @returns {Actions}
   */
  #actions(mark) {
    const { block, start, end, original } = mark;
    /** @param {Promise<unknown>} storing @param {string} news */
    const report = (storing, news) =>
      storing.then(
        () => this.#overlay.announce(news),
        (error) => this.#listener.failed(Problem.from(error)),
      );
    return {
      step: this.#listener.step,
      close: () => this.close(),
      choose: (text) => {
        block.choose({ start, end, text, among: mark.choices }, withArticle(block.passage.text, mark));
        this.#listener.changed(block);
      },
      undo: () => {
        this.close();
        block.undo(mark.spans);
        this.#overlay.announce(t("undone"));
        this.#listener.changed(block);
      },
      know: () => {
        this.close();
        block.unchoose(mark.spans);
        report(ask("addKnown", [original]), t("nowKnown", original));
      },
      save: async () => {
        const state = this.#state;
        const meaning = [mark.easy ?? mark.choices[0], mark.meaning].filter(Boolean).join(" – ");
        const saving = ask("addSaved", [{ word: original, meaning }]).then(() => (state.isSaved = true));
        await report(saving, t("savedWord"));
        this.#redraw();
      },
    };
  }
}
