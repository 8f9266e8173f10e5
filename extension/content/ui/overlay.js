// The one element that we add to a page. Its shadow root holds the tooltip, the notices and a live region.

import { make } from "../../common/dom.js";
import { t } from "../../common/i18n.js";
import { adoptStyles } from "../highlights.js";
import { OVERLAY_TAG } from "../roles.js";
import { usableParent } from "./layers.js";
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
    this.#moveTo(usableParent());
  }

  /** @param {Element | ShadowRoot} parent */
  #moveTo(parent) {
    if (this.host.parentNode === parent) return;
    const owner = parent.ownerDocument;
    const isNewOwner = owner !== this.host.ownerDocument;
    parent.append(this.host);
    // A sheet belongs to one document, and a popover closes when it is moved.
    if (isNewOwner) adoptStyles(this.root, STYLES);
    for (const panel of this.root.querySelectorAll("[popover]"))
      /** @type {HTMLElement} */ (panel).showPopover();
    if (owner === document) return;
    // In Firefox, a frame's nodes die with it.
    const leave = () => {
      if (this.host.ownerDocument !== owner) return;
      if (this.host.isConnected) return this.#moveTo(document.documentElement);
      document.adoptNode(this.host);
      adoptStyles(this.root, STYLES);
    };
    owner.defaultView?.addEventListener("pagehide", leave, { once: true });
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
