"""Applies the operations to each sentence, and again to its parts, until no clue is left."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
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
from plainly.text.edits import Change
from plainly.text.passage import Passage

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


def restructure(passage: Passage, level: str, word_changes: list[Change]) -> list[Change]:
    """All the block's changes: the word changes, less those folded into moved text, and the new ones."""
    sentences = list(passage.doc.sents)
    if not sentences:
        return word_changes
    starts = [sentence.start_char for sentence in sentences]
    by_sentence: list[list[Change]] = [[] for _ in sentences]
    for change in word_changes:
        by_sentence[bisect_right(starts, change[-1].start) - 1].append(change)
    changes: list[Change] = []
    for sentence, swaps in zip(sentences, by_sentence, strict=True):
        clause = Clause.of(passage, sentence)
        if clause is None or passage.recased.overlaps(sentence.start_char, sentence.end_char):
            changes += swaps
            continue
        draft = Draft(passage, swaps, spaced_stops=bool(_SPACED_STOP.search(sentence.text)))
        _simplify(draft, clause, level)
        changes += draft.finish(sentence)
    return changes


def _simplify(draft: Draft, clause: Clause, level: str) -> None:
    operations: tuple[Operation, ...] = ()
    if clause.length > LONG_ABOVE[level]:
        # A condition reaches to the next semicolon.
        operations = (punctuation.split_at_semicolon,) if is_conditional(clause) else _SPLITS
    if level in _TURNS_PASSIVES:
        operations += (passive.turn_passive,)
    for operation in operations:
        for rewrite in operation(draft, clause):
            if draft.accept(rewrite):
                parts = rewrite.parts
            elif draft.was_undone(rewrite):
                parts = _still_separable(clause, rewrite.parts)
            else:
                continue
            for part in parts:
                _simplify(draft, part, level)
            return


def _still_separable(clause: Clause, parts: list[Clause]) -> list[Clause]:
    """The parts of an undone split that can keep their own changes."""
    tail = [replace(part, linked=True) for part in parts if part.end == clause.end]
    # A new sentence in the first half would take over a second verb that has no subject of its own.
    independent = any(part.supplied is None for part in tail)
    return [part for part in parts if independent and part.start == clause.start] + tail
