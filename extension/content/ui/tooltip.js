// The one popover that serves pointer, touch and keyboard.

import { make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { ask } from "../../common/messages.js";
import { Problem } from "../../common/problem.js";
import { contains, moved } from "../../common/spans.js";
import { aboutPage } from "../about.js";
import { paint, unpaint } from "../highlights.js";
import { recogniseEnglish, servedLanguage } from "../language.js";
import { widened } from "../marks.js";
import { sentencesAround, withArticle } from "../segments.js";
import { focusedElement, isOnPage } from "../tree.js";
import { buildCard, describe, meaningToSave } from "./card.js";
import { focusBeside } from "./focus.js";
import { placeBeside } from "./placing.js";
import { watchVoices } from "./speech.js";

/** @import { Block } from "../block.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Actions } from "./card.js" */
/** @import { Overlay } from "./overlay.js" */

/**
 * @typedef {object} Listener
 * @property {(block: Block) => void} changed the reader picked a word
 * @property {(mark: Mark) => boolean} undo says whether the text has changed back
 * @property {(direction: 1 | -1) => void} step
 * @property {(problem: Problem) => void} failed
 */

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
  /** @type {AbortController | null} */
  #whileOpen = null;

  /**
   * @param {Overlay} overlay
   * @param {Listener} listener
   */
  constructor(overlay, listener) {
    this.#overlay = overlay;
    this.#listener = listener;
    this.#panel.addEventListener("focusin", () => (this.isPinned = true));
    this.#panel.addEventListener("keydown", (event) => event.key === "Tab" && this.#onTab(event));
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
    if (!this.#whileOpen) watchVoices(this.#redraw, (this.#whileOpen = new AbortController()).signal);
    if (isNew) this.#state = { isLookingUp: mark.kind !== "sentence" && !mark.meaning, isSaved: false };
    this.#show(mark);
    if (focus && !this.hasFocus) this.#returnFocusTo = focusedElement();
    if (focus) this.#panel.focus({ preventScroll: true });
    if (!isNew) return;
    this.#overlay.announce(describe(mark));
    if (this.#state.isLookingUp) this.#lookUp(mark);
  }

  close() {
    if (!this.mark) return;
    const hadFocus = this.hasFocus;
    this.#whileOpen?.abort();
    this.#whileOpen = null;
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
    const before = this.mark;
    mark.meaning ??= before?.meaning;
    /** @param {Mark} shown */
    const content = (shown) => [shown.kind, describe(shown), ...shown.choices].join("\n");
    // New buttons would lose a press that is under way, and a screen reader would read them out again.
    if (!before || content(before) !== content(mark)) return this.#show(mark);
    this.#standOn(mark);
    this.#overlay.raise(this.#panel);
    this.place();
  }

  place() {
    // Text that the page has removed may be about to come back.
    if (!this.mark || this.mark.block.isRetired) return;
    if (!placeBeside(this.#panel, this.mark, this.#line)) this.close();
  }

  /** @param {KeyboardEvent} event */
  #onTab(event) {
    const buttons = [...this.#panel.querySelectorAll("button")];
    const lastStops = event.shiftKey ? [this.#panel, buttons[0]] : buttons.slice(-1);
    if (!this.mark || !lastStops.some((stop) => stop === event.target)) return;
    const place = this.mark.ranges[0].startContainer;
    this.close();
    if (focusBeside(place, event.shiftKey ? -1 : 1)) event.preventDefault();
  }

  /** @param {Mark} mark */
  #standOn(mark) {
    if (this.mark) unpaint([this.mark], "current");
    this.mark = mark;
    paint([mark], "current");
  }

  /** @param {Mark} mark */
  #show(mark) {
    this.#standOn(mark);
    const hadFocus = this.hasFocus;
    const focusedKey = this.#overlay.root.activeElement?.getAttribute("data-key");
    this.#panel.replaceChildren(...buildCard(mark, this.#state, this.#actions()));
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
    const asked = mark.shownAt ?? { text: mark.block.passage.text, start: mark.start, end: mark.end };
    const { start, end } = sentencesAround(asked.text, asked);
    const word = { text: asked.text.slice(start, end), start: asked.start - start, end: asked.end - start };
    let found;
    try {
      await recogniseEnglish([mark.block]);
      const served = await servedLanguage(mark.block.language);
      found = served ? await ask("suggest", { ...word, language: served, about: aboutPage() }) : null;
    } catch (error) {
      // A marked word has enough to show without its meaning.
      if (this.mark?.kind === "asked" && state === this.#state) {
        this.close();
        this.#listener.failed(Problem.from(error));
      }
    }
    state.isLookingUp = false;
    let shown = this.mark;
    if (!shown || state !== this.#state) return;
    if (found && shown.kind === "asked") {
      const { explained, gloss, offers } = found;
      if (explained && !contains(word, explained)) shown = widened(shown, moved(explained, start));
      Object.assign(shown, { gloss, choices: offers.slice(0, MOST_CHOICES) });
    }
    shown.meaning = found?.meaning ?? undefined;
    if (shown.kind !== "asked" && !shown.meaning) return;
    this.#show(shown);
    this.#overlay.announce(describe(shown));
  }

  /** @returns {Actions} */
  #actions() {
    /** @param {Promise<unknown>} storing @param {string} news */
    const report = (storing, news) =>
      storing.then(
        () => this.#overlay.announce(news),
        (error) => this.#listener.failed(Problem.from(error)),
      );
    /** @param {(mark: Mark) => unknown} action gets the mark as it is when the button is pressed */
    const onMark = (action) => () => void (this.mark && action(this.mark));
    return {
      step: this.#listener.step,
      close: () => this.close(),
      choose: (text) => {
        if (!this.mark) return;
        const { block, start, end, choices: among, areSimilar = false } = this.mark;
        block.choose({ start, end, text, among, areSimilar }, withArticle(block.passage.text, this.mark));
        this.#listener.changed(block);
      },
      undo: onMark((mark) => {
        this.close();
        if (this.#listener.undo(mark)) this.#overlay.announce(t("undone"));
      }),
      know: onMark(({ block, spans, original }) => {
        this.close();
        block.unchoose(spans);
        report(ask("addKnown", [original]), t("nowKnown", original));
      }),
      save: onMark(async (mark) => {
        const state = this.#state;
        const entry = { word: mark.original, meaning: meaningToSave(mark) };
        const saving = ask("addSaved", [entry]).then(() => (state.isSaved = true));
        await report(saving, t("savedWord"));
        this.#redraw();
      }),
    };
  }
}
