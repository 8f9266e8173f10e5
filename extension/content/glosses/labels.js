// The labels above the words. They lie in a shadow root of their own, and scroll with the page.

import { make } from "../../common/dom.js";
import { adoptStyles } from "../highlights.js";
import { LABELS_TAG } from "../roles.js";
import { nextTask } from "../slices.js";
import { Covers } from "./covers.js";
import { arrange } from "./rows.js";

/** @import { Block } from "../block.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Survey } from "./survey.js" */
/** @typedef {{element: HTMLElement, look: string, place: string}} Label */

const FONT = "system-ui, sans-serif";
// The teal takes its lightness from the text, so that it is easy to read on any page.
const STYLES = `
  :host { all: initial !important; display: contents !important; }
  div { position: absolute; top: 0; left: 0; direction: ltr; pointer-events: none; user-select: none; }
  span { position: absolute; line-height: 1; white-space: nowrap; }
  .covered { visibility: hidden; }
  b { color: oklch(from currentColor clamp(0.48, l - 0.06, 0.9) 0.085 182); font-weight: normal; }
  @media (forced-colors: active) { b { forced-color-adjust: none; color: CanvasText; } }
  @media print { div { display: none; } }
`;

/** @param {number} fontSize of the text, in px. Labels stay legible on small print, and modest on a heading. */
export function labelSize(fontSize) {
  return Math.round(Math.max(11, Math.min(0.74 * fontSize, Math.max(15, fontSize / 2))));
}

export class Labels {
  #host = document.createElement(LABELS_TAG);
  #layer = make("div");
  /** @type {Map<Mark, Label>} */
  #labels = new Map();
  #covers = new Covers(() => [...this.#labels].map(([{ block }, { element }]) => [element, block.container]));

  constructor() {
    // Inert text is not selected, searched or read aloud. A screen reader gets the gloss from the tooltip.
    this.#host.inert = true;
    this.#host.translate = false;
    const root = this.#host.attachShadow({ mode: "open" });
    adoptStyles(root, STYLES);
    root.append(this.#layer);
    nextTask().then(loadFont);
  }

  /**
   * @param {Mark[]} marks
   * @param {Survey} survey
   * @returns {{crowded: Mark[], hasMoved: boolean}} the marks whose labels have no room
   */
  show(marks, survey) {
    const near = marks.filter(
      (mark) => Math.abs(survey.boxOf(mark).top - innerHeight / 2) < 1.5 * innerHeight,
    );
    const byBlock = Map.groupBy(near, (mark) => mark.block);
    this.#keepOnly(near, new Map([...byBlock.keys()].map((block) => [block, lookOf(block, survey)])));
    if (near.length === 0) return { crowded: [], hasMoved: false };

    const places = new Map([...byBlock].flatMap(([block, own]) => this.#placesIn(block, own, survey)));
    this.#covers.checkSoon();
    let hasMoved = false;
    for (const [mark, label] of this.#labels) {
      const place = places.get(mark) ?? "visibility: hidden";
      if (place === label.place) continue;
      label.element.style.cssText = `${label.look}; ${(label.place = place)}`;
      hasMoved = true;
    }
    return { crowded: near.filter((mark) => !places.has(mark)), hasMoved };
  }

  remove() {
    this.#labels.clear();
    this.#host.remove();
  }

  /**
   * @param {Mark[]} marks
   * @param {Map<Block, string>} looks
   */
  #keepOnly(marks, looks) {
    const wanted = new Set(marks);
    for (const [mark, { element, look }] of this.#labels) {
      if (wanted.has(mark) && look === looks.get(mark.block)) continue;
      element.remove();
      this.#labels.delete(mark);
    }
    for (const mark of marks.filter((mark) => !this.#labels.has(mark))) {
      const element = make("span", { lang: mark.block.language }, make("b", {}, mark.gloss));
      const look = (element.style.cssText = looks.get(mark.block) ?? "");
      this.#layer.append(element);
      this.#labels.set(mark, { element, look, place: "" });
    }
    if (marks.length > 0 && !this.#host.isConnected) document.documentElement.append(this.#host);
  }

  /**
   * @param {Block} block
   * @param {Mark[]} marks
   * @param {Survey} survey
   * @returns {[Mark, string][]} the style that puts each label in its place
   */
  #placesIn(block, marks, survey) {
    const { container } = block;
    const { clip, isFixed } = survey.around(container);
    const origin = isFixed ? new DOMRect() : this.#layer.getBoundingClientRect();
    const wishes = marks.map((mark) => {
      const { width, height } = this.#labels.get(mark)?.element.getBoundingClientRect() ?? new DOMRect();
      return { mark, word: survey.boxOf(mark), width, height };
    });
    /** @param {number} length */
    const px = (length) => `${(length / this.#layer.currentCSSZoom).toFixed(1)}px`;
    const lefts = arrange(wishes, contentsOf(block), edgesOf(container));
    return [...lefts].map(([{ mark, word, width, height }, left]) => {
      const isUnclipped =
        word.top - height / 2 >= clip.top &&
        word.top + height <= clip.bottom &&
        left >= clip.left - 1 &&
        left + width <= clip.right + 1;
      const place = `left: ${px(left - origin.left)}; top: ${px(word.top - height - origin.top)}`;
      return [mark, isUnclipped ? place : "visibility: hidden"];
    });
  }
}

/** Finding a font takes as long as placing a screenful of labels, so it is done while the server works. */
function loadFont() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  if (canvas) Object.assign(canvas, { font: `12px ${FONT}` }).measureText("a");
}

/**
 * A label takes its cue from the text, and lies just above that text's layer: under a sticky header, say.
 * @param {Block} block
 * @param {Survey} survey
 */
function lookOf({ container }, survey) {
  const { color, fontSize } = getComputedStyle(container);
  const { zIndex, isFixed } = survey.around(container);
  const size =
    (labelSize(parseFloat(fontSize)) * container.currentCSSZoom) / document.documentElement.currentCSSZoom;
  const position = isFixed ? "fixed" : "absolute";
  return `color: ${color}; font: ${size}px/1 ${FONT}; z-index: ${zIndex}; position: ${position}`;
}

// Every range costs the page time at each change of its DOM, until it is collected. So one serves for all.
const range = new Range();

/** @param {Block} block */
function contentsOf({ passage: { pieces } }) {
  const { node: last } = pieces[pieces.length - 1];
  range.setStart(pieces[0].node, 0);
  range.setEnd(last, last.length);
  return [...range.getClientRects()].filter(
    ({ top, bottom }) => bottom > -2 * innerHeight && top < 3 * innerHeight,
  );
}

/** @param {Element} container its text may be wider than it is, and scroll sideways */
function edgesOf(container) {
  const { left, right } = container.getBoundingClientRect();
  const { scrollLeft, scrollWidth, clientWidth } = container;
  return { left: left - scrollLeft, right: right - scrollLeft + scrollWidth - clientWidth };
}
