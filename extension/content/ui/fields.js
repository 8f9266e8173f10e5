// Keeps our words out of what the reader writes. "Edit my comment" may fill its box from the page's text.

import { OVERLAY_TAG } from "../roles.js";
import { isElement, lineageOf } from "../tree.js";

/** @import { Block } from "../block.js" */
/** @import { Page } from "../page.js" */

export const FIELD = 'input, textarea, select, [contenteditable]:not([contenteditable="false" i])';
const SCRIPTED_CONTROL = `button, input[type="button"], [role="button"], [role="menuitem"], [onclick],
  a:not([href]), a[href^="#"], a[href^="javascript:"]`;
// Enough for a long comment, and few enough to change back and forth within one frame.
const MOST_BLOCKS_LENT = 20;

export class Fields {
  #page;
  #foundCopy;
  /** @type {WeakSet<Element>} */
  #typedIn = new WeakSet();

  /**
   * @param {Page} page
   * @param {() => void} foundCopy a field has been filled with our words
   */
  constructor(page, foundCopy) {
    this.#page = page;
    this.#foundCopy = foundCopy;
  }

  /**
   * @param {Document} owner
   * @param {AbortSignal} signal
   */
  listenTo(owner, signal) {
    const options = { capture: true, signal };
    owner.addEventListener("click", (event) => this.#lendOriginals(event), options);
    owner.addEventListener("focusin", (event) => this.#check(event), options);
    // A field may be filled after it has got the focus.
    owner.addEventListener("beforeinput", (event) => this.#check(event), options);
  }

  /**
   * While the page handles a press, the text around the button is its own. Ours is back before the next paint.
   * @param {MouseEvent} event
   */
  #lendOriginals(event) {
    const control = event.isTrusted && elementsOn(event).find((element) => element.matches(SCRIPTED_CONTROL));
    if (!control || isOurs(event)) return;
    const near = blocksAround(control, this.#changedBlocks());
    if (near.length > 0) requestAnimationFrame(this.#page.undrawForNow(near));
  }

  /** @param {Event} event */
  #check(event) {
    const [field] = elementsOn(event);
    if (!field?.matches(FIELD) || this.#typedIn.has(field)) return;
    if (event.type === "beforeinput") this.#typedIn.add(field);
    const text = /** @type {HTMLInputElement} */ (field).value ?? field.textContent;
    if (!text || !this.#page.copies.isCopiedIn(text, this.#changedBlocks())) return;
    this.#typedIn.add(field);
    this.#foundCopy();
  }

  #changedBlocks() {
    return this.#page.blocks().filter((block) => block.splices.length > 0);
  }
}

/** @param {Event} event */
function elementsOn(event) {
  return /** @type {Node[]} */ (event.composedPath()).filter(isElement);
}

/** @param {Event} event */
function isOurs(event) {
  return elementsOn(event).some(({ localName }) => localName === OVERLAY_TAG);
}

/**
 * The blocks in the largest part of the page around a control that has only a few.
 * @param {Element} control
 * @param {Block[]} blocks
 */
function blocksAround(control, blocks) {
  const around = new Set(lineageOf(control));
  const byAncestor = Map.groupBy(blocks, ({ container }) =>
    lineageOf(container).find((one) => around.has(one)),
  );
  const near = [];
  for (const ancestor of around) {
    const more = byAncestor.get(ancestor) ?? [];
    if (near.length + more.length > MOST_BLOCKS_LENT) break;
    near.push(...more);
  }
  return near;
}
