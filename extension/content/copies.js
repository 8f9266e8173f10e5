// A page may read our words and write them back as its own: a translator that is undone, a "read more"
// button, a highlighter that splits text nodes. Such a copy is known again here, and gets its original back.

import { holdsOurWords, SHORTEST_TELLING_TEXT, takeOut } from "./writing.js";

/** @import { Block } from "./block.js" */
/** @import { Passage } from "./passages.js" */
/** @import { Splice } from "./writing.js" */

/**
 * What we left in one text node, and the splices that lead from there back to the original.
 * @typedef {{written: string, back: Splice[]}} Part
 */

const MOST_IMPRINTS = 500;
// In another place, the page could say what we said by chance. So there it takes a whole, longer passage.
const SHORTEST_COPY_ELSEWHERE = 40;
const LEAST_SHARE = 0.8;

export class Copies {
  /** @type {{home: WeakRef<Element>, parts: Part[]}[]} of the blocks whose changed nodes we have lost */
  #imprints = [];

  /** @param {Block} block one that the page may have changed, before it is undrawn */
  noteLoss(block) {
    if (block.splices.every(({ piece: { node } }) => node.isConnected && holdsOurWords(node))) return;
    this.#imprints.push({ home: new WeakRef(block.container), parts: partsOf(block) });
    if (this.#imprints.length > MOST_IMPRINTS) this.#imprints.shift();
  }

  /**
   * @param {Element} container
   * @param {Passage} passage
   * @returns {boolean} whether the passage was a copy, and must be read again
   */
  restore(container, { pieces }) {
    if (this.#imprints.length === 0) return false;
    const nodes = pieces.map(({ node }) => node);
    const text = nodes.map(({ data }) => data).join("");
    const elsewhere = Math.max(SHORTEST_COPY_ELSEWHERE, LEAST_SHARE * text.length);
    for (const [at, { home, parts }] of this.#imprints.entries()) {
      const back = wayBack(parts, text, home.deref() === container ? SHORTEST_TELLING_TEXT : elsewhere);
      if (!back || !takeOut(nodes, back)) continue;
      this.#imprints.splice(at, 1);
      return true;
    }
    return false;
  }

  /**
   * Whether a text holds words that we wrote.
   * @param {string} text
   * @param {Block[]} blocks those still on the page
   */
  isCopiedIn(text, blocks) {
    /** @param {string} words */
    const fold = (words) => words.replace(/\s+/g, " ").trim();
    const folded = fold(text);
    /** @param {string} written */
    const isThere = (written) => written.length >= SHORTEST_TELLING_TEXT && folded.includes(fold(written));
    return [...this.#imprints.map(({ parts }) => parts), ...blocks.map(partsOf)].some((parts) => {
      const changed = parts.filter(({ back }) => back.length > 0).map(({ written }) => written);
      return changed.length > 0 && [...changed, parts.map(({ written }) => written).join("")].some(isThere);
    });
  }
}

/**
 * @param {Block} block
 * @returns {Part[]}
 */
function partsOf({ passage, splices }) {
  return passage.pieces.map((piece) => {
    const back = [];
    let written = "";
    let reached = 0;
    for (const { from, to, text } of splices.filter((splice) => splice.piece === piece)) {
      written += piece.original.slice(reached, from);
      back.push({
        from: written.length,
        to: written.length + text.length,
        text: piece.original.slice(from, to),
      });
      written += text;
      reached = to;
    }
    const rest = piece.original.slice(reached);
    // "Read more" takes the dots off the end.
    return {
      written: written + (piece === passage.pieces.at(-1) ? rest.replace(/[\s.…]+$/, "") : rest),
      back,
    };
  });
}

/**
 * The splices that undo our changes in a text, if all of the changed parts stand in it, in order.
 * @param {Part[]} parts
 * @param {string} text
 * @param {number} least how many characters must be found
 * @returns {Splice[] | null}
 */
function wayBack(parts, text, least) {
  const splices = [];
  let [reached, found, missing] = [0, 0, 0];
  for (const { written, back } of parts) {
    const at = text.indexOf(written, reached);
    if (at < 0 && back.length > 0) return null;
    if (at < 0) {
      missing += written.length;
      continue;
    }
    splices.push(...back.map((splice) => ({ ...splice, from: at + splice.from, to: at + splice.to })));
    reached = at + written.length;
    found += written.length;
  }
  return found >= Math.max(least, LEAST_SHARE * (found + missing)) ? splices : null;
}
