"""Applies the rules to each sentence, and again to its parts, until none makes a change."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Step, end_of
from plainly.sentences.finishing import finish
from plainly.sentences.rules import SPLITS, TURNS
from plainly.sentences.undoing import is_separable, span_in_the_way, was_undone
from plainly.text.edits import Change, Refusal, Restructuring
from plainly.text.passage import Passage
from plainly.text.spans import Spans

if TYPE_CHECKING:
    from spacy.tokens import Span

# Both by judgement of what each level reads with ease; neither was measured on readers.
LONG_ABOVE = {"A2": 12, "B1": 15, "B2": 22, "C1": 30}  # words
_TURNS_PASSIVES = ("A2", "B1")
_SPACED_STOP = re.compile(r" \.\W*$")  # as the tokenised evaluation sets end a sentence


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
        changes = finish(draft, sentence)
        wanted = [change for change in changes if not was_undone(passage, change)]
        if (obstacle := span_in_the_way(passage, wanted, kept)) is None:
            break
        kept.add(*obstacle)
    undone = (change.rewordings[0] for change in changes if change not in wanted)
    for refusal in (
        *draft.refusals,
        *(Refusal(each.start, each.end, each.rule, "protected") for each in undone),
    ):
        passage.refuse(refusal.start, refusal.end, refusal.rule, refusal.guard)
    return wanted


def _simplify(draft: Draft, clause: Clause, level: str, needs: tuple[Step, ...]) -> None:
    ranks = (SPLITS if clause.length > LONG_ABOVE[level] else ()) + (
        TURNS if level in _TURNS_PASSIVES else ()
    )
    for rank in ranks:
        found = [(rule, match) for rule in rank for match in rule.pattern(clause)]
        for rule, match in sorted(found, key=lambda each: each[1].joint.i):
            outcome = rule.apply(draft, match)
            if isinstance(outcome, str):
                draft.refusals.append(
                    Refusal(match.joint.idx, end_of(clause[clause.end - 1]), rule.name, outcome)
                )
                continue
            step = draft.accept(outcome, rule.name, needs)
            for part in outcome.parts:
                separable = is_separable(part, clause, outcome.parts)
                _simplify(draft, part, level, needs if separable else (*needs, step))
            return
