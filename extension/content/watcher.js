// Finds the page's containers of text as they come near the screen, and follows the page's changes.
// Observers drive all of it, so an idle page costs nothing.

import { Nearness } from "./nearness.js";
import { containerOf, layoutOf, treatmentOf } from "./roles.js";
import { nextTask, pacer } from "./slices.js";
import { childrenOf, documentIn, inTopWindow, isElement, isOnPage, isText, parentOf } from "./tree.js";
import { notePageWrite } from "./writing.js";

/**
 * @typedef {object} Listener
 * @property {() => Iterable<Element>} containers those that have been read
 * @property {(container: Element) => boolean} hasRead
 * @property {(container: Element) => void} read
 * @property {(owner: Document) => void} lostDocument
 * @property {() => void} readAllDue
 * @property {() => void} settled
 */

const WATCHED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["contenteditable", "translate", "lang"],
};

export class Watcher {
  #listener;
  #stop = new AbortController();
  #mutations = new MutationObserver((records) => this.#noteChanges(records));
  #nearness = new Nearness((near) => this.readNow(near));
  /** @type {WeakSet<Node>} */
  #roots = new WeakSet();
  /** @type {Set<Node>} subtrees to look through */
  #unsearched = new Set();
  /** @type {Set<Node>} */
  #changed = new Set();
  /** @type {Set<Element>} containers to read now */
  #due = new Set();
  /** @type {WeakSet<Element>} hidden when we came by, so never looked into */
  #unopened = new WeakSet();
  /** @type {Set<Element>} custom elements that may yet get a shadow root, which no observer reports */
  #undefined = new Set();
  #hasRemovals = false;
  #isWorking = false;
  #coversPage = false;
  /** Until the search has passed the first screen, its containers are gathered to be sent together. */
  #isOnFirstScreen = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isBusy() {
    return this.#isWorking || this.#nearness.isBusy;
  }

  /** From now on, every container on the page is read as it comes near. */
  coverPage() {
    this.#coversPage = this.#isOnFirstScreen = true;
    this.watch(document);
    this.#unsearched.add(document.documentElement);
    this.#work(true);
  }

  /** The containers that have not come near the screen yet, in the order they were found. */
  unread() {
    return this.#nearness.distant.values().filter((container) => !this.#unopened.has(container));
  }

  /** The containers that are about to be read. */
  due() {
    return this.#due.values();
  }

  /** @param {Element[]} containers */
  readNow(containers) {
    for (const container of containers) this.#arrive(container);
    this.#work();
  }

  /** @param {Node} root a document or a shadow root */
  watch(root) {
    if (this.#roots.has(root)) return;
    this.#roots.add(root);
    this.#mutations.observe(root, WATCHED);
    // A loaded frame has a new document, and a loaded script may have defined custom elements.
    const onLoad = (/** @type {Event} */ { target }) => {
      if (documentIn(/** @type {Element} */ (target))) this.#noteReplaced(/** @type {Element} */ (target));
      this.#work();
    };
    root.addEventListener("load", onLoad, { capture: true, signal: this.#stop.signal });
    const owner = /** @type {Document} */ (root);
    const onHide = (/** @type {PageTransitionEvent} */ { persisted }) => persisted || this.#letGoOf(owner);
    if (owner !== document)
      owner.defaultView?.addEventListener("pagehide", onHide, { signal: this.#stop.signal });
  }

  /**
   * Makes our own changes to the page without taking them for the page's.
   * @param {() => void} change
   */
  quietly(change) {
    this.#noteChanges(this.#mutations.takeRecords());
    change();
    this.#mutations.takeRecords();
  }

  stop() {
    this.#stop.abort();
    this.#mutations.disconnect();
    this.#nearness.stop();
  }

  /** @param {MutationRecord[]} records */
  #noteChanges(records) {
    if (records.length === 0) return;
    const rewritten = records.filter(({ type }) => type === "characterData").map(({ target }) => target);
    for (const node of new Set(rewritten)) if (isText(node)) notePageWrite(node);
    for (const { type, target, addedNodes, removedNodes } of records) {
      const isShadowRoot = target.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
      this.#changed.add(isShadowRoot ? /** @type {ShadowRoot} */ (target).host : target);
      if (type === "attributes") this.#noteReplaced(target);
      if (this.#coversPage) for (const node of addedNodes) if (isElement(node)) this.#unsearched.add(node);
      this.#hasRemovals ||= removedNodes.length > 0;
    }
    this.#work();
  }

  /** @param {Node} node everything in it may now read differently */
  #noteReplaced(node) {
    for (const container of this.#listener.containers())
      if (node.contains(container)) this.#due.add(container);
    if (this.#coversPage) this.#unsearched.add(node);
    this.#hasRemovals = true;
  }

  /** @param {Element} container */
  #arrive(container) {
    this.#nearness.forget(container);
    const wasHidden = this.#unopened.delete(container);
    if (wasHidden) this.#unsearched.add(container);
    // What was hidden may turn out to be part of a line.
    this.#due.add((wasHidden && containerOf(container)) || container);
  }

  /** @param {boolean} [atOnce] not from within an observer, where the page's own task would pay for it */
  async #work(atOnce = false) {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      if (!atOnce) await nextTask();
      const pause = pacer();
      for (const steps = this.#steps(); !this.#stop.signal.aborted && !steps.next().done;) await pause();
    } finally {
      this.#isWorking = false;
    }
    if (!this.#stop.signal.aborted) this.#listener.settled();
  }

  /** All pending work, in small steps. What is near the screen goes before searching further. */
  *#steps() {
    this.#findUpgrades();
    /** @type {[Node, Element | null][]} nodes to visit, each with its container */
    const stack = [];
    for (;;) {
      if (this.#hasRemovals) this.#sweep();
      const [changed] = this.#changed;
      const [due] = this.#due;
      const [unsearched] = this.#unsearched;
      const visit = changed || due ? undefined : stack.pop();
      if (changed) {
        this.#changed.delete(changed);
        this.#followChange(changed);
      } else if (due) {
        this.#due.delete(due);
        this.#listener.read(due);
        if (this.#due.size === 0 && !this.#isOnFirstScreen) this.#listener.readAllDue();
      } else if (visit) {
        this.#visit(...visit, stack);
      } else if (unsearched) {
        this.#unsearched.delete(unsearched);
        const parent = isOnPage(unsearched) ? parentOf(unsearched) : null;
        stack.push([unsearched, parent && containerOf(parent)]);
      } else {
        return this.#leaveFirstScreen();
      }
      yield;
    }
  }

  /** @param {Node} node */
  #followChange(node) {
    const container = isOnPage(node) ? containerOf(node) : null;
    if (!container || this.#due.has(container)) return;
    if (this.#listener.hasRead(container)) this.#due.add(container);
    else if (this.#coversPage) this.#nearness.waitFor(container);
  }

  /**
   * @param {Node} node
   * @param {Element | null} container
   * @param {[Node, Element | null][]} stack
   */
  #visit(node, container, stack) {
    if (!isOnPage(node)) return;
    if (isText(node) && container && /\p{L}/u.test(node.data)) this.#found(container);
    if (!isElement(node)) return;

    const inner = documentIn(node);
    if (inner) {
      this.watch(inner);
      if (inner.documentElement) stack.push([inner.documentElement, null]);
      return;
    }
    const treatment = treatmentOf(node);
    if (treatment !== "plain" && treatment !== "kept") return;
    const layout = layoutOf(node);
    if (layout === "hidden") {
      this.#unopened.add(node);
      this.#nearness.waitFor(node);
      return;
    }
    if (node.shadowRoot) this.watch(node.shadowRoot);
    else if (!node.matches(":defined")) this.#undefined.add(node);
    for (const child of childrenOf(node).reverse())
      stack.push([child, layout === "inline" ? container : node]);
  }

  /** @param {Element} container */
  #found(container) {
    if (this.#isOnFirstScreen) {
      // Measuring saves the frame that the observer would take.
      const { top, bottom } = inTopWindow(container.getBoundingClientRect(), container.ownerDocument);
      if (top > innerHeight) this.#leaveFirstScreen();
      else if (bottom > 0) return void (this.#listener.hasRead(container) || this.#due.add(container));
    }
    this.#nearness.waitFor(container);
  }

  #leaveFirstScreen() {
    if (!this.#isOnFirstScreen) return;
    this.#isOnFirstScreen = false;
    this.#listener.readAllDue();
  }

  #findUpgrades() {
    for (const element of this.#undefined) {
      if (isOnPage(element) && !element.matches(":defined")) continue;
      this.#undefined.delete(element);
      if (!isOnPage(element)) continue;
      this.#changed.add(element);
      this.#noteReplaced(element);
    }
  }

  /**
   * This can't wait for a sweep, because in Firefox a frame's nodes die with it.
   * @param {Document} owner
   */
  #letGoOf(owner) {
    this.#noteChanges(this.#mutations.takeRecords());
    this.#nearness.forgetAll((container) => container.ownerDocument === owner);
    for (const node of this.#due) if (node.ownerDocument === owner) this.#due.delete(node);
    this.#listener.lostDocument(owner);
  }

  /** Lets go of what the page has removed. Reading it once more puts its text back, should it return. */
  #sweep() {
    this.#hasRemovals = false;
    this.#nearness.forgetAll((container) => !isOnPage(container));
    for (const container of this.#listener.containers()) if (!isOnPage(container)) this.#due.add(container);
  }
}
