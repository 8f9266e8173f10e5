"""Whole clauses joined by a semicolon, a colon, a dash, a bare comma or "that is"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_at
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import (
    ends_with_source,
    is_conditional,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import helpers

_SHORTEST_HALF = 4  # tokens; chosen by reading output


def _after_semicolons(clause: Clause) -> list[Clause | None]:
    marks = [token.i for token in clause.tokens() if token.text == ";"]
    if not marks or marks[-1] + 2 >= clause.end:
        return []
    starts = [mark + 1 + (clause.word(mark + 1) in ("and", "but")) for mark in marks]
    return [clause.statement(start, end) for start, end in zip(starts, [*marks[1:], clause.end], strict=True)]


def _first_semicolon(clause: Clause) -> Iterator[Cut]:
    if later := _after_semicolons(clause):
        yield from cut_at(clause, next(token for token in clause.tokens() if token.text == ";"), later[0])


# A condition reaches only to the next semicolon.
@rule("semicolon", "Splits whole clauses at a semicolon.", _first_semicolon, safe_in_conditions=True)
def semicolon(draft: Draft, cut: Cut) -> Attempt:
    clause, opening = cut.clause, cut.joint.nbor()
    yield "punctuation", clause.has(":")
    yield "opening-phrase", clause.framed
    yield from cut.first_half()
    yield "condition", is_conditional(cut.first)
    yield "unsound-second", not all(part and is_sound(part) for part in _after_semicolons(clause))
    second = replace(cut.second, end=clause.end, linked=cut.second.start != opening.i)
    return Rewrite(draft, [cut.first, second]).break_before(cut.last, opening)


def _first_colon(clause: Clause) -> Iterator[Cut]:
    mark = next((token for token in clause.tokens(end=clause.end - 2) if token.text == ":"), None)
    if mark is not None and mark.nbor().is_lower:
        yield from cut_at(clause, mark, clause.statement(mark.i + 1, clause.end))


@rule("colon", "Splits two whole clauses at a colon.", _first_colon)
def colon(draft: Draft, cut: Cut) -> Attempt:
    first = cut.first
    yield "punctuation", cut.clause.has(";")
    yield "unsound-first", not may_stand_first(first)
    yield "unsound-second", not is_sound(cut.second)
    yield "reported", any(listed(word.lemma_, "reporting-verbs") for word in first.tokens())
    yield "announces", first.has("following", "follows", "this") or cut.last.pos_ in ("VERB", "AUX")
    return Rewrite(draft, [first, cut.second]).break_before(cut.last, cut.joint.nbor())


def _that_is(clause: Clause) -> Iterator[Cut]:
    for mark in clause.tokens(clause.start + 2, clause.end - 5):
        if mark.text in (",", "—", "–") and clause.reads(mark.i + 1, "that", "is", ","):
            yield from cut_at(clause, mark, clause.statement(mark.i + 4, clause.end))


@rule("restatement", 'Starts a sentence at "that is".', _that_is)
def restatement(draft: Draft, cut: Cut) -> Attempt:
    yield from cut.first_half()
    yield "unsound-second", not is_sound(cut.second)
    return Rewrite(draft, [cut.leaned_on]).break_before(cut.last, cut.joint.nbor())


def _bare_marks(clause: Clause) -> Iterator[Cut]:
    if len(clause.other_verbs()) != 1:
        return
    for mark in clause.where(
        (",", "—", "–", "--"), clause.start + _SHORTEST_HALF, clause.end - _SHORTEST_HALF
    ):
        if mark.nbor().pos_ in ("DET", "PRON", "ADJ", "ADV") and mark.nbor().lower_ not in ("who", "which"):
            yield from cut_at(clause, mark, clause.statement(mark.i + 1, clause.end))


@rule("comma-or-dash", "Splits two whole clauses that have no word to join them.", _bare_marks)
def comma_or_dash(draft: Draft, cut: Cut) -> Attempt:
    clause, first, second = cut.clause, cut.first, cut.second
    yield "punctuation", clause.has(";", ":")
    yield "opening-phrase", clause.framed
    yield "negated", is_negated(clause)
    yield "reported", _says(first)
    yield "closing-source", _says(second) or ends_with_source(second)
    yield (
        "unsound-first",
        not (may_stand_first(first) and _stands_alone(first)) or _starts_second_clause(first),
    )
    yield "unsound-second", not (is_sound(second) and _stands_alone(second))
    return Rewrite(draft, [first, second]).break_before(cut.last, cut.joint.nbor())


def _says(half: Clause) -> bool:
    return listed(half.verb.lemma_, "reporting-verbs") or reports(half)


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
    if verb.i == half.end - 1:
        return False
    if half.until(verb.i).has(",", "more", "less", "which", "whose", "whom", "that", "what"):
        return False
    return (
        bool(helpers(verb))
        or verb.pos_ == "AUX"
        or subject.pos_ == "PRON"
        or listed(verb.lemma_, "active-verbs")
    )
