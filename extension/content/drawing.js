// Makes the page show a block's help, and takes it away again.

import { byPosition, groupsOf, overlaps } from "../common/spans.js";
import { forgetNotes } from "./glosses/inline.js";
import { paint, unpaint } from "./highlights.js";
import { changeMark, hintMark, meets } from "./marks.js";
import { marksWithin } from "./moved-words.js";
import { placeEdit } from "./splices.js";
import { erase, write } from "./writing.js";

/** @import { Span } from "../common/types.js" */
/** @import { Block } from "./block.js" */

/** @param {Block} block */
export function draw(block) {
  if (block.isContested) return undraw(block);
  const { passage, help } = block;
  // A change is made whole or not at all.
  const changes = groupsOf(help.edits).flatMap((group) => {
    const placed = group.map((edit) => placeEdit(passage, edit));
    return placed.every((splices) => splices !== null) ? [{ group, splices: placed.flat() }] : [];
  });
  block.splices = changes.flatMap(({ splices }) => splices).sort((a, b) => byPosition(a.edit, b.edit));

  unpaint(block.marks);
  forgetNotes(block);
  const byPiece = Map.groupBy(block.splices, (splice) => splice.piece);
  for (const piece of passage.pieces) {
    const splices = (byPiece.get(piece) ?? []).map(({ from, to, text }) => ({ from, to, text }));
    write(piece.node, splices, block);
  }
  const inner = changes.flatMap(({ group }) => marksWithin(block, group));
  const hints = help.hints.filter((hint) => mayHint(block, hint)).map((hint) => hintMark(block, hint));
  // A reader who has taken back an easier word doesn't want it again as a gloss.
  for (const hint of hints) if (block.undone.some((span) => byPosition(span, hint) === 0)) hint.gloss = null;
  block.marks = [
    ...changes.map(({ group }) => changeMark(block, group, true)),
    ...inner,
    ...groupsOf(help.offers).map((group) => changeMark(block, group, false)),
    ...hints.filter((hint) => !inner.some((mark) => meets(mark, hint.ranges))),
  ]
    .filter((mark) => mark.ranges.length > 0)
    .sort(byPosition);
  block.isDrawn = true;
  paint(block.marks);
}

/** @param {Block} block */
export function undraw(block) {
  unpaint(block.marks);
  forgetNotes(block);
  block.isDrawn = false;
  block.marks = [];
  block.splices = [];
  for (const { node } of block.passage.pieces) erase(node, block);
}

/**
 * @param {Block} block
 * @param {Span} hint
 */
function mayHint({ passage, wanted }, hint) {
  const isSealed = passage.pieces.some((piece) => piece.guard === "sealed" && overlaps(piece, hint));
  return !isSealed && wanted.some((span) => overlaps(span, hint));
}
