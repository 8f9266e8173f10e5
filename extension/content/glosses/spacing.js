// Opens a container's lines to make room for labels. An animation does it, so the DOM stays as it is.

import { layoutOf } from "../roles.js";
import { lineageOf } from "../tree.js";
import { labelSize } from "./labels.js";
import { clips, Survey } from "./survey.js";

/** @import { Block } from "../block.js" */
/** @typedef {{lineHeight?: string[], paddingTop?: string[]}} Opening */

// Between a label and the line above it, so that it is seen to belong to the line below.
const CLEARANCE = 5;
const NARROWEST_EMS = 9;

export class Spacing {
  /** @type {Map<Element, {animation: Animation, blocks: Set<Block>}>} */
  #open = new Map();
  /** @type {WeakSet<Element>} containers whose lines had better stay as they are */
  #tight = new WeakSet();

  /**
   * Measures everything before it changes anything, so that the page is laid out once, not once a block.
   * @param {Block[]} blocks
   * @param {boolean} isWanted
   * @returns {Set<Block>} those that have room for labels
   */
  fit(blocks, isWanted) {
    const survey = new Survey();
    const fitting = blocks.filter(
      ({ container }) => isWanted && !this.#tight.has(container) && survey.around(container).takesLabels,
    );
    /** @type {Map<Element, {opening: Opening, spills: Map<Element, number>}>} */
    const plans = new Map();
    for (const { container, marks } of fitting) {
      if (this.#open.has(container) || plans.has(container) || marks.length === 0) continue;
      const { height } = survey.boxOf(marks[0]);
      if (height === 0) continue;
      if (isCramped(container) || holdsOtherBoxes(container)) this.#tight.add(container);
      else plans.set(container, { opening: openingFor(container, height), spills: spillsAround(container) });
    }

    for (const block of new Set(blocks).difference(new Set(fitting))) this.release(block);
    for (const [container, { opening }] of plans) {
      const animation = container.animate(opening, { fill: "forwards" });
      this.#open.set(container, { animation, blocks: new Set() });
    }
    for (const block of fitting) this.#open.get(block.container)?.blocks.add(block);
    for (const [container, { spills }] of plans)
      if ([...spills].some(([box, before]) => spillOf(box) > before + 1)) this.#tight.add(container);
    for (const [container, { blocks }] of this.#open)
      if (blocks.size === 0 || this.#tight.has(container)) this.#close(container);
    return new Set(fitting.filter(({ container }) => !this.#tight.has(container)));
  }

  /** @param {Block} block its lines stay open until the next fitting, for the block that may succeed it */
  release(block) {
    this.#open.get(block.container)?.blocks.delete(block);
  }

  forgetTightBoxes() {
    this.#tight = new WeakSet();
  }

  /** @param {boolean} isSuspended */
  suspend(isSuspended) {
    for (const container of this.#lastOnScreen()) {
      const animation = this.#open.get(container)?.animation;
      if (isSuspended) animation?.cancel();
      else animation?.finish();
    }
  }

  /** @param {() => unknown} pause */
  async closeAll(pause) {
    for (const container of this.#lastOnScreen()) {
      this.#close(container);
      await pause();
    }
  }

  /** The browser keeps the reader's place as text above it shrinks, but not while the padding there changes. */
  *#lastOnScreen() {
    const { on = [], off = [] } = Object.groupBy(this.#open.keys(), (container) => {
      const { top, bottom } = container.getBoundingClientRect();
      return bottom > 0 && top < innerHeight ? "on" : "off";
    });
    yield* off;
    document.documentElement.getBoundingClientRect();
    yield* on;
  }

  /** @param {Element} container */
  #close(container) {
    this.#open.get(container)?.animation.cancel();
    this.#open.delete(container);
  }
}

/**
 * @param {Element} container
 * @param {number} wordHeight as drawn
 * @returns {Opening}
 */
function openingFor(container, wordHeight) {
  const style = getComputedStyle(container);
  const [fontSize, padding, margin] = [style.fontSize, style.paddingTop, style.marginTop].map(parseFloat);
  const text = wordHeight / container.currentCSSZoom;
  const above = labelSize(fontSize) + CLEARANCE;
  const line = Math.max(text + above, parseFloat(style.lineHeight) || 0);
  const hasEdge =
    clips(container, style) || style.borderTopWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
  // Half of a line's extra height goes under it, so the first line needs more.
  const lacking = above - (line - text) / 2 - padding - (hasEdge ? 0 : Math.max(margin, 0));
  /** @param {string} value */
  const held = (value) => [value, value];
  return {
    lineHeight: held(String(line / fontSize)),
    ...(lacking > 0 && { paddingTop: held(`${padding + lacking}px`) }),
  };
}

/** @param {Element} container */
function isCramped(container) {
  const { fontSize, webkitLineClamp } = getComputedStyle(container);
  if (container.clientWidth < NARROWEST_EMS * parseFloat(fontSize) || webkitLineClamp !== "none") return true;
  // Nothing moves out of the way of a box that is placed by hand.
  return boxesAround(container).some(
    (box) => getComputedStyle(box).position === "absolute" && box.clientHeight < innerHeight / 2,
  );
}

/** @param {Element} container its boxes would inherit the spacing, which suits a list but not a whole page */
function holdsOtherBoxes(container) {
  return Iterator.from(container.children).some(
    (child) => !child.matches("ul, ol, dl") && layoutOf(child) === "block",
  );
}

/**
 * A container and the boxes that it must fit in, up to the first that scrolls.
 * @param {Element} container
 */
function boxesAround(container) {
  const boxes = [];
  for (const box of lineageOf(container)) {
    const style = getComputedStyle(box);
    if (/^(auto|scroll)$/.test(style.overflowY)) break;
    // A wrapper as tall as the window is meant to overflow.
    if (clips(box, style) || (box.clientHeight < 0.8 * innerHeight && !box.matches("html, body")))
      boxes.push(box);
  }
  return boxes;
}

/** @param {Element} container */
function spillsAround(container) {
  return new Map(boxesAround(container).map((box) => [box, spillOf(box)]));
}

/** @param {Element} box */
function spillOf(box) {
  return box.scrollHeight - box.clientHeight;
}
