// Keeps the glosses in sight: above their words where there is room, and otherwise after them.

import { pacer } from "../slices.js";
import { isOnPage } from "../tree.js";
import { FirstUses } from "./first-uses.js";
import { setNotes, tintNotes } from "./inline.js";
import { Labels } from "./labels.js";
import { Motion } from "./motion.js";
import { Spacing } from "./spacing.js";
import { Survey } from "./survey.js";

/** @import { Block } from "../block.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Page } from "../page.js" */

// A gloss that goes into the text moves the words after it, which are then measured again.
const MOST_ROUNDS = 3;

export class Glosses {
  #page;
  /** @type {Map<Block, Mark[]>} the marks that have a gloss */
  #marks = new Map();
  /** @type {WeakSet<Mark>} those whose label found no room on its line */
  #crowded = new WeakSet();
  #firstUses = new FirstUses();
  #spacing = new Spacing();
  #labels = new Labels();
  #motion;
  #signal;
  #isPrinting;

  /**
   * @param {Page} page
   * @param {AbortSignal} signal
   */
  constructor(page, signal) {
    this.#page = page;
    this.#signal = signal;
    this.#motion = new Motion(() => this.update(), signal);
    const print = matchMedia("print");
    this.#isPrinting = print.matches;
    print.addEventListener("change", () => this.#setPrinting(print.matches), { signal });
    addEventListener("beforeprint", () => this.#setPrinting(true), { signal });
    addEventListener("afterprint", () => this.#setPrinting(false), { signal });
    addEventListener("resize", () => this.#tryForRoomAgain(), { signal });
  }

  /** @param {Document} owner */
  listenTo(owner) {
    const options = { capture: true, signal: this.#signal };
    owner.defaultView?.addEventListener("copy", () => this.#leaveOutOfCopy(owner), options);
  }

  /** @param {Block} block one that has just been drawn or undrawn */
  noteChange(block) {
    if (this.#signal.aborted) return;
    this.#firstUses.forget(this.#marks.get(block) ?? []);
    const marks = block.marks.filter((mark) => mark.gloss);
    // A block that is only lent to the page keeps its room, so that nothing moves under the pointer.
    const isLent = this.#marks.has(block) && !block.isDrawn && !block.isRetired && !block.isContested;
    if (marks.length > 0 || isLent) {
      this.#marks.set(block, marks);
      this.#motion.follow(block);
    } else if (this.#marks.delete(block)) {
      this.#motion.drop(block);
      this.#spacing.release(block);
    }
  }

  /** Brings the glosses near the screen up to date. */
  update() {
    if (this.#signal.aborted) return;
    for (let round = 0; round < MOST_ROUNDS; round++) if (!this.#arrange()) return;
    this.#motion.lookAgain();
  }

  async close() {
    this.#labels.remove();
    await this.#spacing.closeAll(pacer());
  }

  get #style() {
    const { glosses } = this.#page.settings;
    return glosses === "above" && this.#isPrinting ? "after" : glosses;
  }

  /** @returns {boolean} whether the text has changed */
  #arrange() {
    const style = this.#style;
    const blocks = this.#motion.near().filter(({ container }) => isOnPage(container));
    const roomy = this.#spacing.fit(blocks, style === "above");

    const survey = new Survey();
    const seen = blocks.flatMap((block) => survey.displayed(this.#marks.get(block) ?? []));
    this.#firstUses.choose(seen, survey);
    /** @param {Mark} mark */
    const isAbove = (mark) => roomy.has(mark.block) && !this.#crowded.has(mark);
    const labelled = seen.filter((mark) => this.#firstUses.has(mark) && isAbove(mark));
    const { crowded, hasMoved } = this.#labels.show(labelled, survey);
    for (const mark of crowded) this.#crowded.add(mark);
    // No event tells of each step of a transition.
    if (hasMoved) this.#motion.lookAgain();

    /** @param {Block} block */
    const inline = (block) =>
      style === "point" ? [] : this.#chosenIn(block).filter((mark) => !isAbove(mark));
    const changed = blocks.filter((block) => this.#write(block, inline(block)));
    blocks.forEach(tintNotes);
    return changed.length > 0;
  }

  /** @param {Block} block */
  #chosenIn(block) {
    return this.#marks.get(block)?.filter((mark) => this.#firstUses.has(mark)) ?? [];
  }

  /**
   * @param {Block} block
   * @param {Mark[]} marks those that are to have their gloss in the text
   * @returns {boolean} whether that changed anything
   */
  #write(block, marks) {
    const { noted } = block;
    if (marks.length === noted.length && marks.every((mark, at) => mark === noted[at])) return false;
    return this.#page.alter(block, () => setNotes(block, marks));
  }

  /**
   * The browser reads the selection after the event, and the glosses are back before the next paint.
   * @param {Document} owner
   */
  #leaveOutOfCopy(owner) {
    const selection = owner.getSelection();
    for (const block of this.#marks.keys()) {
      const { container, noted } = block;
      if (noted.length === 0 || container.ownerDocument !== owner) continue;
      const isInShadow = container.getRootNode() !== owner;
      if (isInShadow || selection?.containsNode(container, true)) this.#write(block, []);
    }
    this.#motion.lookAgain();
  }

  /** @param {boolean} isPrinting paper has other lines than the screen, and no script sees them */
  #setPrinting(isPrinting) {
    if (isPrinting === this.#isPrinting) return;
    this.#isPrinting = isPrinting;
    this.#spacing.suspend(isPrinting);
    const isInline = this.#style === "after";
    for (const block of this.#marks.keys()) this.#write(block, isInline ? this.#chosenIn(block) : []);
    this.#motion.lookAgain();
  }

  #tryForRoomAgain() {
    this.#crowded = new WeakSet();
    this.#spacing.forgetTightBoxes();
    this.#motion.lookAgain();
  }
}
