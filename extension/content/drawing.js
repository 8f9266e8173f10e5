// Makes the page show a block's help, and takes it away again.

import { byPosition, groupsOf, overlaps } from "../common/spans.js";
import { paint, unpaint } from "./highlights.js";
import { changeMark, hintMark } from "./marks.js";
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
  const byPiece = Map.groupBy(block.splices, (splice) => splice.piece);
  for (const piece of passage.pieces) {
    const splices = (byPiece.get(piece) ?? []).map(({ from, to, text }) => ({ from, to, text }));
    write(piece.node, splices, block);
  }
  block.marks = [
    ...changes.map(({ group }) => changeMark(block, group, true)),
    ...groupsOf(help.offers).map((group) => changeMark(block, group, false)),
    ...help.hints.filter((hint) => mayHint(block, hint)).map((hint) => hintMark(block, hint)),
  ]
    .filter((mark) => mark.ranges.length > 0)
    .sort(byPosition);
  paint(block.marks);
}

/** @param {Block} block */
export function undraw(block) {
  unpaint(block.marks);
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
