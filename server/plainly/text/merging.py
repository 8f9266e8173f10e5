"""Merging what the stages found into one result, whose edits never overlap.

The reader's choices outrank everything. Other swaps, and hints, travel with the text that a sentence rule
moves or repeats. Changes that can't be undone apart become one group.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from plainly.text.edits import (
    READER,
    Change,
    Edit,
    Findings,
    Restructuring,
    Rewording,
    apply_edits,
    number_groups,
)
from plainly.text.folding import carries, folded, hints_outside, widened
from plainly.text.passage import Passage
from plainly.text.results import Result
from plainly.text.spans import Spans, overlapping


def merge(passage: Passage, found: Findings) -> Result:
    changes = list(_disjoint(passage, found.changes))
    swaps = sorted((edit for change in changes for edit in change), key=_position)
    hints = sorted(found.hints, key=lambda hint: hint.start)
    restructurings = list(_possible(passage, found.restructurings, swaps))
    rewordings = [rewording for each in restructurings for rewording in each.rewordings]
    edited = Spans([*map(_position, swaps), *map(_position, rewordings)])

    groups = {edit: change for change in changes for edit in change}
    rewritten: dict[Edit, Edit | None] = {}  # what becomes of a swap that a sentence rule touches
    for restructuring in restructurings:
        group: list[Edit] = []
        for rewording in restructuring.rewordings:
            whole = widened(passage, rewording, hints, edited)
            edited.add(whole.start, whole.end)
            group.append(folded(passage.text, whole, swaps, hints))
            rewritten |= dict.fromkeys(overlapping(swaps, rewording.start, rewording.end))
        for offset in restructuring.capitals:
            rewritten |= {swap: _with_capital(swap) for swap in overlapping(swaps, offset, offset + 1)}
        group += (edit for swap in _relied_on(restructuring, swaps) for edit in groups[swap])
        groups |= dict.fromkeys(group, tuple(dict.fromkeys(group)))

    edits = number_groups(
        tuple(made for edit in change if (made := rewritten.get(edit, edit)))
        for change in set(groups.values())
    )
    return Result(apply_edits(passage.text, edits), edits, tuple(hints_outside(passage.text, hints, edits)))


def _disjoint(passage: Passage, changes: Iterable[Change]) -> Iterator[Change]:
    taken = Spans()
    chosen = Spans((choice.start, choice.end) for choice in passage.choose)
    for change in sorted(changes, key=lambda change: change[-1].rule != READER):
        # A choice stands even where the article before it is part of another choice.
        wanted = tuple(e for e in change if e.kind != "grammar" or not chosen.overlaps(e.start, e.end))
        if any(taken.overlaps(edit.start, edit.end) for edit in wanted):
            passage.refuse(change[-1].start, change[-1].end, change[-1].rule, "overlap")
        elif wanted:
            for edit in wanted:
                taken.add(edit.start, edit.end)
            yield wanted


def _possible(
    passage: Passage, restructurings: Iterable[Restructuring], swaps: Sequence[Edit]
) -> Iterator[Restructuring]:
    taken = Spans()
    for restructuring in restructurings:
        clashes = [(each, _clash(each, restructuring, swaps, taken)) for each in restructuring.rewordings]
        for rewording, guard in clashes:
            if guard:
                passage.refuse(rewording.start, rewording.end, rewording.rule, guard)
        if not any(guard for _, guard in clashes):
            for rewording in restructuring.rewordings:
                taken.add(rewording.start, rewording.end)
            yield restructuring


def _clash(rewording: Rewording, whole: Restructuring, swaps: Sequence[Edit], taken: Spans) -> str | None:
    for swap in overlapping(swaps, rewording.start, rewording.end):
        if swap.start < rewording.start or rewording.end < swap.end:
            return "overlap"
        if swap.rule == READER and not any(carries(each, swap) for each in whole.rewordings):
            return "choice"
    return "overlap" if taken.overlaps(rewording.start, rewording.end) else None


def _relied_on(restructuring: Restructuring, swaps: Sequence[Edit]) -> Iterator[Edit]:
    """The swaps without which the restructuring would read otherwise."""
    spans = [*restructuring.relies_on, *((offset, offset + 1) for offset in restructuring.capitals)]
    for rewording in restructuring.rewordings:
        spans += [_position(rewording), *((copy.start, copy.end) for copy in rewording.copies)]
    return (swap for span in spans for swap in overlapping(swaps, *span))


def _with_capital(swap: Edit) -> Edit:
    replacement, *alternatives = (
        each[:1].upper() + each[1:] for each in (swap.replacement, *swap.alternatives)
    )
    return replace(swap, replacement=replacement, alternatives=tuple(alternatives))


def _position(edit: Edit | Rewording) -> tuple[int, int]:
    return edit.start, edit.end
