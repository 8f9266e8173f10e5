"""Whole clauses joined by a semicolon, a colon, a dash, a bare comma or "that is"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.scope import (
    ends_with_source,
    is_conditional,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import helpers

_SHORTEST_HALF = 4  # tokens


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
        if token.text not in (",", "—", "–"):
            continue
        if [clause.word(token.i + offset) for offset in (1, 2, 3)] != ["that", "is", ","]:
            continue
        first, second = clause.opening(token.i), clause.statement(token.i + 4, clause.end)
        if first is None or second is None or reports(first):
            continue
        if may_stand_first(first) and is_sound(second):
            yield Rewrite(draft, [replace(first, leaned_on=True)]).break_before(token.nbor(-1), token.nbor())


def split_at_comma_or_dash(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """Two whole clauses with no word to join them."""
    if len(clause.other_verbs()) != 1 or clause.has(";", ":") or clause.framed or is_negated(clause):
        return
    for mark in clause.tokens(clause.start + _SHORTEST_HALF, clause.end - _SHORTEST_HALF):
        if mark.text not in (",", "—", "–", "--") or mark.nbor().pos_ not in ("DET", "PRON", "ADJ", "ADV"):
            continue
        first, second = clause.opening(mark.i), clause.statement(mark.i + 1, clause.end)
        if first is None or second is None or not may_stand_first(first) or not is_sound(second):
            continue
        if (
            not _starts_second_clause(first)
            and _stands_alone(first)
            and _stands_alone(second)
            and not ends_with_source(second)
        ):
            yield Rewrite(draft, [first, second]).break_before(mark.nbor(-1), mark.nbor())


def _starts_second_clause(first: Clause) -> bool:
    """Whether the half's last words may be the second's: "…, however", "…and in 1990", "…where, at night"."""
    for word in first.tokens(first.verb.i + 1, first.end - 1):
        opens = word.pos_ == "CCONJ" and word.nbor().pos_ in ("ADP", "ADV", "PUNCT", "SCONJ", "VERB")
        if opens or word.pos_ == "SCONJ" or word.tag_ in ("WRB", "WDT", "WP") or word.lower_ == "but":
            return True
    return first[first.end - 1].pos_ == "ADV"


def _stands_alone(half: Clause) -> bool:
    """With no conjunction as a clue, the half must start with its subject and have a verb beyond doubt."""
    verb, subject = half.verb, half.subject
    if subject is None or any(word.lower_ != "then" for word in half.tokens(end=subject.left_edge.i)):
        return False
    if listed(verb.lemma_, "reporting-verbs") or reports(half) or verb.i == half.end - 1:
        return False
    if half.until(verb.i).has(",", "more", "less", "which", "whose", "whom", "that", "what"):
        return False
    return (
        bool(helpers(verb))
        or verb.pos_ == "AUX"
        or subject.pos_ == "PRON"
        or listed(verb.lemma_, "active-verbs")
    )
