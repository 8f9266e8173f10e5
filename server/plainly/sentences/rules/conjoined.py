"""Clauses joined by and, but, yet or so."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.voice import is_passive
from plainly.sentences.clause import Clause
from plainly.sentences.coordination import conjunctions, coordination_guards, fronted_words, link_for
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import (
    ends_in_short_item,
    ends_with_source,
    has_open_clause,
    has_quantified_subject,
    is_negated,
    is_sound,
)
from plainly.sentences.verbs import can_be, child, has_modal, helpers, needs_plural

if TYPE_CHECKING:
    from spacy.tokens import Token


def _two_clauses(clause: Clause) -> Iterator[Cut]:
    for joint in conjunctions(clause):
        yield from cut_before(clause, joint, clause.statement(joint.i + 1, clause.end))


@rule("conjoined", "Splits two whole clauses at and, but, yet or so.", _two_clauses)
def conjoined(draft: Draft, cut: Cut) -> Attempt:
    first, second, link = cut.first, cut.second, link_for(cut)
    yield from coordination_guards(cut)
    yield "unsound-second", not is_sound(second)
    yield "closing-source", ends_with_source(second)
    yield "gapped", _is_gapped(first, second, cut.has_comma)
    yield "inner-clause", not cut.has_comma and has_open_clause(first)
    yield "purpose", link == "so" and (not cut.has_comma or _is_purpose(cut.joint, first, second))
    yield "may-be-noun", not cut.has_comma and _may_be_list(second)
    yield "list", cut.joint.text == "and" and _continues_list(first, second)
    yield "quantified", has_quantified_subject(first) and second.has("they", "their")
    link = link or ("" if draft.may_capitalise(second[second.start]) else "and")
    return cut.split(draft, [first, replace(second, linked=bool(link))], link)


def _is_purpose(so: Token, first: Clause, second: Clause) -> bool:
    """Whether "so" means "so that", or is the "so" of "so many"."""
    aim = has_modal(second.verb) and (first.is_past or second.has("you", "we", "they"))
    return aim or so.head.pos_ in ("ADJ", "ADV")


def _is_gapped(first: Clause, second: Clause, has_comma: bool) -> bool:
    """Whether the second half borrows words: "schools were closed and staff sent home"."""
    verb = second.verb
    if is_passive(first.verb) and not helpers(verb) and can_be(verb, "VBN") and child(verb, "dobj") is None:
        return not listed(verb.lemma_, "active-verbs")
    if not has_comma and first.verb.i == first.end - 1 and not is_passive(first.verb) and child(verb, "dobj"):
        return True  # "one drug lowered and the other raised the dose"
    if not has_comma and second.word(second.start) == "i" and first[first.end - 1].pos_ == "PROPN":
        return True  # "the day Anna and I met"
    subject = second.subject
    if subject is not None and subject.tag_ == "VBG" and child(subject, "dobj") is None:
        return True  # "he fell ill and, suffering from fever, was sent home", with its commas missing
    if subject is not None and subject.tag_ == "NNS" and needs_plural(verb) is False:
        return True
    # "Not in the cost but in the gain it brings" joins two phrases.
    fronted = fronted_words(second)
    set_off = any(word.text == "," or word.ent_type_ == "DATE" for word in fronted)
    in_doubt = is_negated(first) or not has_comma or _may_be_list(second)
    return bool(fronted) and fronted[0].pos_ in ("ADP", "SCONJ") and not set_off and in_doubt


def _may_be_list(second: Clause) -> bool:
    """In "sells bread and cakes baked here", the "and" joins two nouns and not two clauses."""
    subject, verb = second.subject, second.verb
    if subject is None or child(subject, "conj") is not None:
        return True
    surely_finite = subject.pos_ == "PRON" or helpers(verb) or verb.pos_ == "AUX"
    surely_finite = surely_finite or (verb.tag_ == "VBD" and not can_be(verb, "VBN"))
    return not surely_finite and child(verb, "dobj", "ccomp", "xcomp") is None


def _continues_list(first: Clause, second: Clause) -> bool:
    """Whether the half ends in a list that still waits for its "and"."""
    waiting = any(
        word.dep_ == "conj"
        and first.word(word.left_edge.i - 1) == ","
        and child(word.head, "cc") is None
        and child(word, "cc", "conj") is None
        for word in first.tokens(first.verb.i)
    )
    # In "5 fell in March, 7 in April, and 9 in May…", the last two items start alike.
    commas = [word.i for word in first.tokens(first.verb.i) if word.text == ","]
    alike = bool(commas) and first[commas[-1] + 1].like_num and second[second.start].like_num
    return waiting or alike or (ends_in_short_item(first) and _may_be_list(second))
