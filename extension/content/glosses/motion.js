// Knows which blocks are near the screen, and says when their words may have moved. An idle page costs nothing.

import { lineageOf } from "../tree.js";

/** @import { Block } from "../block.js" */

const NEAR = { rootMargin: "100%", scrollMargin: "50%" };
const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };
const EVENTS = `scroll load toggle fullscreenchange pointerover focusin change
  transitionrun transitionend animationstart animationend`.split(/\s+/);

export class Motion {
  /** @type {Map<Element, Set<Block>>} */
  #blocks = new Map();
  /** @type {Set<Element>} */
  #near = new Set();
  /** @type {WeakSet<Node>} */
  #roots = new WeakSet();
  #moved;
  #signal;
  #frame = 0;
  #mutations = new MutationObserver(() => this.#stir());
  #sizes = new ResizeObserver(() => this.#stir());
  #nearness = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && this.#blocks.has(target)) this.#near.add(target);
      else this.#near.delete(target);
    }
    this.lookAgain();
  }, NEAR);

  /**
   * @param {() => void} moved called before the next paint
   * @param {AbortSignal} signal
   */
  constructor(moved, signal) {
    this.#moved = moved;
    this.#signal = signal;
    document.fonts.addEventListener("loadingdone", () => this.#stir(), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#stir(), { signal });
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      for (const observer of [this.#mutations, this.#sizes, this.#nearness]) observer.disconnect();
    });
  }

  near() {
    return [...this.#near].flatMap((container) => [...(this.#blocks.get(container) ?? [])]);
  }

  /** @param {Block} block it counts as near until the browser says otherwise */
  follow(block) {
    const { container } = block;
    if (!this.#blocks.has(container)) {
      for (const element of lineageOf(container)) this.#watch(element.getRootNode());
      this.#sizes.observe(container);
    }
    this.#blocks.set(container, (this.#blocks.get(container) ?? new Set()).add(block));
    this.#near.add(container);
    this.#nearness.unobserve(container);
    this.#nearness.observe(container);
    this.lookAgain();
  }

  /** @param {Block} block */
  drop(block) {
    const { container } = block;
    const blocks = this.#blocks.get(container);
    this.lookAgain();
    if (!blocks?.delete(block) || blocks.size > 0) return;
    this.#blocks.delete(container);
    this.#near.delete(container);
    this.#sizes.unobserve(container);
    this.#nearness.unobserve(container);
  }

  lookAgain() {
    if (this.#frame || this.#signal.aborted) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#moved();
    });
  }

  #stir() {
    if (this.#near.size > 0) this.lookAgain();
  }

  /** @param {Node} root a document or a shadow root. Few events leave the one that they happen in. */
  #watch(root) {
    if (this.#roots.has(root)) return;
    this.#roots.add(root);
    this.#mutations.observe(root, ANY_CHANGE);
    if (root === document) this.#sizes.observe(document.documentElement);
    const options = { capture: true, passive: true, signal: this.#signal };
    for (const type of EVENTS) root.addEventListener(type, () => this.#stir(), options);
  }
}
