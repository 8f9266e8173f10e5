// The one element that we add to a page. Its shadow root holds the tooltip, the notices and a live region.

import { make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { adoptStyles } from "../highlights.js";
import { OVERLAY_TAG } from "../roles.js";
import { STYLES } from "./styles.js";

export class Overlay {
  host = document.createElement(OVERLAY_TAG);
  root = this.host.attachShadow({ mode: "open" });
  #live = make("div", { role: "status", class: "unseen" });

  constructor() {
    this.host.lang = t("languageCode");
    this.host.translate = false;
    adoptStyles(this.root, STYLES);
    this.root.append(this.#live);
    // What the reader does in our interface must not set off the page's own shortcuts and handlers.
    for (const type of ["keydown", "keyup", "keypress", "click", "dblclick", "pointerdown", "mousedown"]) {
      this.root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  attach() {
    // Everything outside a modal dialog is inert.
    const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.documentElement;
    if (this.host.parentNode !== parent) parent.append(this.host);
  }

  /**
   * Shows a popover above everything on the page.
   * @param {HTMLElement} panel
   */
  raise(panel) {
    this.attach();
    if (panel.parentNode !== this.root) this.root.append(panel);
    panel.togglePopover(true);
  }

  /** @param {string} text for a screen reader */
  announce(text) {
    this.attach();
    this.#live.replaceChildren(make("p", {}, text));
  }

  remove() {
    this.#live.replaceChildren();
    this.host.remove();
  }
}
