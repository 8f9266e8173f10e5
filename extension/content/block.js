// One passage of the page: what the reader asked for in it, what the server said, and what is drawn.

import { byPosition, contains, gaps, groupsOf, moved, overlaps } from "../common/spans.js";
import { isWrittenBy, originalOf } from "./writing.js";

/** @import { BlockReply, BlockRequest, Choice, Edit, Span } from "../common/types.js" */
/** @import { Note } from "./glosses/inline.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Passage } from "./passages.js" */
/** @import { PlacedSplice } from "./splices.js" */

/**
 * `edits` go into the text. `offers` are only shown on pointing.
 * @typedef {BlockReply & {offers: Edit[]}} Help
 */

/**
 * A word that the reader picked `among` others, which may be easier ones or only similar.
 * @typedef {Choice & {among: string[], areSimilar: boolean}} Pick
 */

// A page that puts its text back as fast as we change it is left alone after a few rounds.
const MOST_ROUNDS = 4;
const ROUND_MS = 1000;

export class Block {
  /** @type {Span[]} the parts that the reader asked to have simplified */
  wanted = [];
  /** @type {Span[]} */
  undone = [];
  /** @type {Pick[]} */
  choices = [];
  /** @type {Help} */
  help = { edits: [], offers: [], hints: [] };
  /** @type {Mark[]} */
  marks = [];
  /** @type {PlacedSplice[]} */
  splices = [];
  /** @type {Mark[]} those whose gloss is to stand in the text */
  noted = [];
  /** @type {(Note | null)[]} for each of them, that gloss, if it found a place */
  notes = [];
  isDrawn = false;
  /** Whether `help` answers the block as it now stands. */
  isAnswered = false;
  /** Whether this text has yet to get its first answer. */
  isFresh = true;
  isRetired = false;
  /** @type {Block | null} the block that took over from this one */
  #successor = null;
  #rounds = 0;
  #madeAt = performance.now();

  /**
   * @param {Element} container
   * @param {Passage} passage
   */
  constructor(container, passage) {
    this.container = container;
    this.passage = passage;
    /** The passage's declared language, unless its text has turned out to be English. */
    this.language = passage.language;
  }

  get firstNode() {
    return this.passage.pieces[0].node;
  }

  get whole() {
    return { start: 0, end: this.passage.text.length };
  }

  get isContested() {
    return this.#rounds >= MOST_ROUNDS;
  }

  /** Whether every node still holds the text that was read from it. */
  isIntact() {
    return this.passage.pieces.every(
      ({ node, original }) => node.isConnected && originalOf(node) === original,
    );
  }

  /**
   * Whether a fresh reading of the page found this block unchanged.
   * @param {Passage} passage
   */
  matches(passage) {
    const { pieces } = this.passage;
    const hasSameNodes =
      pieces.length === passage.pieces.length &&
      pieces.every(({ node }, at) => node === passage.pieces[at].node);
    return hasSameNodes && this.isAsDrawn() && this.#readsAs(passage);
  }

  /** Whether our words and marks are where we put them. A node that is written anew, or moved, loses its marks. */
  isAsDrawn() {
    return (
      this.splices.every(({ piece }) => isWrittenBy(piece.node, this)) &&
      this.marks.every(({ ranges }) => ranges.every((range) => !range.collapsed)) &&
      this.isIntact()
    );
  }

  /** @param {Passage} passage */
  #readsAs(passage) {
    /** @param {Passage} read */
    const essence = ({ text, keep, boundaries, language }) =>
      JSON.stringify([text, keep, boundaries, language]);
    return essence(this.passage) === essence(passage);
  }

  /**
   * @param {Span} span
   * @returns {boolean} whether this asks for anything new
   */
  want(span) {
    if (this.wanted.some((other) => contains(other, span))) return false;
    this.wanted.push(span);
    return true;
  }

  /** @param {Span[]} spans */
  undo(spans) {
    this.unchoose(spans);
    this.undone.push(...spans);
    /** @param {Edit} edit */
    const isUndone = (edit) => spans.some((span) => byPosition(span, edit) === 0 || overlaps(span, edit));
    const edits = groupsOf(this.help.edits).filter((group) => !group.some(isUndone));
    this.help = { ...this.help, edits: edits.flat() };
  }

  /** @param {Span[]} spans */
  unchoose(spans) {
    this.choices = this.choices.filter((choice) => !spans.some((span) => overlaps(span, choice)));
  }

  /**
   * @param {Pick} choice
   * @param {Span} reach the word with its article, which may have to follow it
   */
  choose(choice, reach) {
    this.unchoose([choice]);
    this.choices.push(choice);
    this.undone = this.undone.filter((span) => !overlaps(span, reach));
    this.want(reach);
  }

  /** @returns {BlockRequest} */
  request() {
    const { text, keep, boundaries } = this.passage;
    const unwanted = gaps(this.wanted, text.length);
    return { text, keep: [...keep, ...unwanted, ...this.undone], boundaries, choose: this.choices };
  }

  /**
   * Takes over from the block that stood here before the page changed. Whatever lies in the unchanged
   * start or end of the text carries over, so a paragraph with a ticking number in it doesn't flicker.
   * @param {Block} old
   */
  inherit(old) {
    const carry = carrier(old.passage.text, this.passage.text);
    /** @param {Edit[]} edits */
    const carryGroups = (edits) =>
      groupsOf(edits).flatMap((group) =>
        group.flatMap(carry).length === group.length ? group.flatMap(carry) : [],
      );
    old.#successor = this;
    this.isFresh = false;
    this.wanted = old.wanted.flatMap(carry);
    this.undone = old.undone.flatMap(carry);
    this.choices = old.choices.flatMap(carry);
    if (old.passage.language !== this.passage.language) return;

    const { edits, offers, hints, counts } = old.help;
    this.help = {
      edits: carryGroups(edits),
      offers: carryGroups(offers),
      hints: hints.flatMap(carry),
      counts,
    };
    if (!old.#readsAs(this.passage)) return;
    this.isAnswered = old.isAnswered;
    this.language = old.language;
    if (old.isContested || this.#madeAt - old.#madeAt < ROUND_MS) this.#rounds = old.#rounds + 1;
  }

  /**
   * Where a span of this block's text has got to, however often the page has drawn it since.
   * @param {Span} span
   * @returns {Span & {block: Block}}
   */
  placeNow({ start, end }) {
    const next = this.#successor;
    if (!next) return { block: this, start, end };
    const [carried] = carrier(this.passage.text, next.passage.text)({ start, end });
    return next.placeNow(carried ?? { start, end });
  }
}

/**
 * Moves a span from an old text to a new one, or drops it if the change came near it.
 * @param {string} before
 * @param {string} after
 * @returns {<T extends Span>(span: T) => T[]}
 */
function carrier(before, after) {
  if (before === after) return (span) => [span];
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return (span) => {
    if (span.end < head) return [span];
    return span.start > before.length - tail ? [moved(span, after.length - before.length)] : [];
  };
}
