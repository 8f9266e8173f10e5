"""Applies the operations to each sentence, and again to its parts, until no clue is left."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite, Step
from plainly.sentences.finishing import finish
from plainly.sentences.rules import (
    appositive,
    circumstance,
    closing_participle,
    conjoined,
    early_participle,
    examples,
    location,
    passive,
    predicate,
    punctuation,
    relative,
    reported,
    subordinate,
)
from plainly.sentences.scope import is_conditional
from plainly.sentences.undoing import is_separable, span_in_the_way, was_undone
from plainly.text.edits import Change, Restructuring
from plainly.text.passage import Passage
from plainly.text.spans import Spans

if TYPE_CHECKING:
    from spacy.tokens import Span

Operation = Callable[[Draft, Clause], Iterator[Rewrite]]

LONG_ABOVE = {"A2": 12, "B1": 15, "B2": 22, "C1": 30}
_SPACED_STOP = re.compile(r" \.\W*$")
_TURNS_PASSIVES = ("A2", "B1")
# The loosest joints first.
_SPLITS: tuple[Operation, ...] = (
    punctuation.split_at_semicolon,
    punctuation.split_at_colon,
    punctuation.split_restatement,
    subordinate.split_leading_clause,
    early_participle.split_leading_participle,
    conjoined.split_conjoined,
    punctuation.split_at_comma_or_dash,
    subordinate.split_trailing_clause,
    relative.split_inner_relative,
    appositive.split_inner_appositive,
    early_participle.split_inner_participle,
    early_participle.split_birth,
    predicate.split_predicate,
    relative.split_closing_relative,
    closing_participle.split_closing_participle,
    appositive.split_closing_appositive,
    subordinate.split_cause,
    circumstance.split_circumstance,
    location.split_place,
    examples.split_examples,
    examples.split_further_object,
    reported.split_reported,
)


def restructure(passage: Passage, level: str, word_changes: Sequence[Change]) -> Iterator[Restructuring]:
    changes = sorted(word_changes, key=lambda change: change[0].start)
    for sentence in passage.doc.sents:
        start, end = sentence.start_char, sentence.end_char
        clause = Clause.of(passage, sentence)
        if clause is not None and not passage.recased.overlaps(start, end):
            first = bisect_right(changes, start, key=lambda change: change[-1].end)
            last = bisect_left(changes, end, key=lambda change: change[0].start)
            yield from _around_kept_text(sentence, clause, level, changes[first:last])


def _around_kept_text(
    sentence: Span, clause: Clause, level: str, swaps: Sequence[Change]
) -> list[Restructuring]:
    """`keep` holds links, which the rules must work around, and undone changes, which must not sway them.

    So the rules first run without it. A change that lies wholly in `keep` is one that was undone, and is left
    out. A span that only gets in a change's way is shown to the rules, and they run again.
    """
    passage, kept = clause.passage, Spans()
    while True:
        draft = Draft(passage, swaps, bool(_SPACED_STOP.search(sentence.text)), kept)
        _simplify(draft, clause, level, ())
        wanted = [each for each in finish(draft, sentence) if not was_undone(passage, each)]
        obstacle = span_in_the_way(passage, wanted, kept)
        if obstacle is None:
            return wanted
        kept.add(*obstacle)


def _simplify(draft: Draft, clause: Clause, level: str, needs: tuple[Step, ...]) -> None:
    operations: tuple[Operation, ...] = ()
    if clause.length > LONG_ABOVE[level]:
        # A condition reaches to the next semicolon.
        operations = (punctuation.split_at_semicolon,) if is_conditional(clause) else _SPLITS
    if level in _TURNS_PASSIVES:
        operations += (passive.turn_passive,)
    for operation in operations:
        for rewrite in operation(draft, clause):
            if draft.obstacle(rewrite) is None:
                step = draft.accept(rewrite, operation.__name__, needs)
                for part in rewrite.parts:
                    separable = is_separable(part, clause, rewrite.parts)
                    _simplify(draft, part, level, needs if separable else (*needs, step))
                return
