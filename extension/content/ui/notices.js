// Short messages in a corner of the page.

import { button, make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { iconButton } from "./icons.js";

/** @import { Overlay } from "./overlay.js" */
/** @typedef {"problem" | "medical" | "result" | "field"} Topic */

const FLASH_MS = 6000;

export class Notices {
  #overlay;
  #panel = make("section", { class: "notices", popover: "manual", "aria-label": t("name") });
  /** @type {Map<Topic, HTMLElement>} */
  #shown = new Map();

  /** @param {Overlay} overlay */
  constructor(overlay) {
    this.#overlay = overlay;
  }

  /** @param {Topic} topic */
  has(topic) {
    return this.#shown.has(topic);
  }

  /**
   * @param {Topic} topic replaces the last notice on the same topic
   * @param {string} text
   * @param {{command?: string, action?: {label: string, run: () => unknown}, closed?: () => unknown}} [extras]
   */
  show(topic, text, { command, action, closed } = {}) {
    /** @param {(() => unknown) | undefined} then */
    const closeAnd = (then) => () => {
      this.dismiss(topic);
      then?.();
    };
    const notice = make(
      "div",
      { class: `panel notice ${topic}` },
      make(
        "div",
        {},
        make("strong", {}, t("name")),
        make("p", {}, text),
        command && make("code", {}, command),
        action && button(action.label, closeAnd(action.run), { class: "primary" }),
      ),
      iconButton("close", t("close"), closeAnd(closed)),
    );
    this.dismiss(topic);
    this.#shown.set(topic, notice);
    this.#panel.append(notice);
    this.#overlay.raise(this.#panel);
    this.#overlay.announce(`${text} ${command ?? ""}`.trim());
    return notice;
  }

  /**
   * A notice that needs no answer, and goes away by itself.
   * @param {Topic} topic
   * @param {string} text
   */
  flash(topic, text) {
    const notice = this.show(topic, text);
    setTimeout(() => this.#shown.get(topic) === notice && this.dismiss(topic), FLASH_MS);
  }

  /** @param {Topic} topic */
  dismiss(topic) {
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
    if (this.#shown.size === 0) this.#panel.remove();
  }

  clear() {
    for (const topic of this.#shown.keys()) this.dismiss(topic);
  }
}
