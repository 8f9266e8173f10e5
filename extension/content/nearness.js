// Containers that wait to come near the screen.

// The second margin reaches into boxes that scroll by themselves. For the page they add up to one screen.
const NEAR = { rootMargin: "50%", scrollMargin: "25%" };

export class Nearness {
  /** @type {Set<Element>} */
  distant = new Set();
  /** @type {Set<Element>} those of them whose place is not known yet */
  #unplaced = new Set();
  #observer;

  /** @param {(near: Element[]) => void} placed */
  constructor(placed) {
    this.#observer = new IntersectionObserver((entries) => {
      for (const { target } of entries) this.#unplaced.delete(target);
      placed(entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target));
    }, NEAR);
  }

  get isBusy() {
    return this.#unplaced.size > 0;
  }

  /** @param {Element} container */
  waitFor(container) {
    if (this.distant.has(container)) return;
    this.distant.add(container);
    this.#unplaced.add(container);
    this.#observer.observe(container);
  }

  /** @param {Element} container */
  forget(container) {
    this.distant.delete(container);
    this.#unplaced.delete(container);
    this.#observer.unobserve(container);
  }

  /** @param {(container: Element) => boolean} isGone */
  forgetAll(isGone) {
    for (const container of this.distant) if (isGone(container)) this.forget(container);
  }

  stop() {
    this.#observer.disconnect();
  }
}
