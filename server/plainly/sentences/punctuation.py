"""Whole clauses joined by a semicolon, a colon or "that is"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.scope import (
    is_conditional,
    is_sound,
    may_stand_first,
    reports,
)

if TYPE_CHECKING:
    pass


def split_at_semicolon(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    marks = [token.i for token in clause.tokens() if token.text == ";"]
    if not marks or clause.has(":") or marks[-1] + 2 >= clause.end or clause.framed:
        return
    first = clause.opening(marks[0])
    starts = [mark + 1 + (clause.word(mark + 1) in ("and", "but")) for mark in marks]
    rest = [clause.statement(start, end) for start, end in zip(starts, [*marks[1:], clause.end], strict=True)]
    if first is None or not may_stand_first(first) or reports(first) or is_conditional(first):
        return
    second = rest[0]
    if second is None or not all(part and is_sound(part) for part in rest):
        return
    opening = clause[marks[0] + 1]
    second = replace(second, end=clause.end, linked=second.start != opening.i)
    yield Rewrite(draft, [first, second]).break_before(clause[marks[0] - 1], opening)


def split_at_colon(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    colon = next((token for token in clause.tokens(end=clause.end - 2) if token.text == ":"), None)
    if colon is None or not colon.nbor().is_lower or clause.has(";"):
        return
    first, second = clause.opening(colon.i), clause.statement(colon.i + 1, clause.end)
    if first is None or second is None or not may_stand_first(first) or not is_sound(second):
        return
    announces = first.has("following", "follows", "this") or any(
        listed(word.lemma_, "reporting-verbs") for word in first.tokens()
    )
    if not announces and first[colon.i - 1].pos_ not in ("VERB", "AUX"):
        yield Rewrite(draft, [first, second]).break_before(colon.nbor(-1), colon.nbor())


def split_restatement(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    for token in clause.tokens(clause.start + 2, clause.end - 5):
        words = [clause.word(token.i + offset) for offset in range(4)]
        if words[0] not in (",", "—", "–") or words[1:] != ["that", "is", ","]:
            continue
        first, second = clause.opening(token.i), clause.statement(token.i + 4, clause.end)
        if first is None or second is None or reports(first):
            continue
        if may_stand_first(first) and is_sound(second):
            yield Rewrite(draft, [replace(first, leaned_on=True)]).break_before(token.nbor(-1), token.nbor())
