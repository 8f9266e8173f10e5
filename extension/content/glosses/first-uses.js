// Which uses of a word get its gloss: the first in each screenful.

import { paint, unpaint } from "../highlights.js";

/** @import { Mark } from "../marks.js" */
/** @import { Survey } from "./survey.js" */

/** @param {Mark} mark */
const senseOf = ({ sense, original, gloss }) => sense ?? `${original.toLowerCase()}: ${gloss}`;

export class FirstUses {
  /** @type {Map<string, Set<Mark>>} */
  #bySense = new Map();

  /** @param {Mark} mark */
  has(mark) {
    return this.#bySense.get(senseOf(mark))?.has(mark) ?? false;
  }

  /**
   * A gloss, once given, stays until its block is drawn again. So none comes and goes as the text moves.
   * @param {Mark[]} marks
   * @param {Survey} survey
   */
  choose(marks, survey) {
    const places = marks
      .filter((mark) => !this.has(mark))
      .map((mark) => ({ mark, box: survey.boxInWindow(mark) }))
      .sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left);
    const chosen = [];
    for (const { mark, box } of places) {
      const glossed = this.#bySense.get(senseOf(mark)) ?? new Set();
      const isRepeat = glossed.values().some((other) => {
        const distance = box.top - survey.boxInWindow(other).top;
        return distance > -box.height && distance < innerHeight && survey.isDisplayed(other);
      });
      if (isRepeat) continue;
      this.#bySense.set(senseOf(mark), glossed.add(mark));
      chosen.push(mark);
    }
    paint(chosen, "glossed");
  }

  /** @param {Mark[]} marks */
  forget(marks) {
    unpaint(marks, "glossed");
    for (const mark of marks) {
      const glossed = this.#bySense.get(senseOf(mark));
      if (glossed?.delete(mark) && glossed.size === 0) this.#bySense.delete(senseOf(mark));
    }
  }
}
