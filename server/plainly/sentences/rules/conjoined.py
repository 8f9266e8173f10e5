"""Clauses joined by and, but, yet or so."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from plainly.english.voice import is_passive
from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_quantified
from plainly.sentences.rules.shared_subject import repeat_subject
from plainly.sentences.scope import (
    ends_in_short_item,
    ends_with_source,
    has_open_clause,
    is_habitual,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import can_be, child, has_modal, helpers, is_finite, needs_plural, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

_CONNECTIVES = ("in addition", "in fact", "in contrast", "by contrast", "on the other hand", "of course")
_LINKS = {"and": "", "but": "but", "yet": "but", "so": "so"}


def split_conjoined(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if clause.has(";"):
        return
    for joint in clause.tokens(clause.start + 1, clause.end - 2):
        if joint.text not in _LINKS and not _starts_series(clause, joint):
            continue
        first = clause.opening(clause.before_comma(joint.i))
        if first is None or not may_stand_first(first) or _is_half_of_pair(first, joint):
            continue
        link = _link(first, "and" if joint.text == "," else joint.text)
        if link is None or reports(first, infinitives=first.end == joint.i):
            continue
        second = clause.statement(joint.i + 1, clause.end)
        if second is not None:
            rewrite = _with_own_subject(draft, first, joint, second, link)
        else:
            rest = clause.part(joint.i + 1, clause.end, joint)
            rewrite = None if link == "so" else repeat_subject(draft, first, joint, rest, link)
        if rewrite is not None:
            yield rewrite


def _starts_series(clause: Clause, comma: Token) -> bool:
    """Whether the comma is the first in "swam a mile, rode ten and ran five"."""
    verb = clause.head(comma.i + 1, clause.end) if comma.text == "," else None
    if verb is None or not is_finite(verb) or tensed_word(verb).i != comma.i + 1:
        return False
    joint = child(verb, "cc")
    return joint is not None and joint.lower_ == "and" and child(verb, "conj") is not None


def _is_half_of_pair(first: Clause, joint: Token) -> bool:
    """ "Not only … but", "both … and", or the last step of a series: "ran, swam and rode"."""
    words = [token.lower_ for token in first.tokens()]
    not_only = any(pair in (("not", "only"), ("not", "just")) for pair in pairwise(words))
    series = any(
        verb.dep_ == "conj" and verb.pos_ in ("VERB", "AUX") and child(verb.head, "cc") in (None, joint)
        for verb in first.tokens()
    )
    return not_only or series or child(first.verb, "preconj") is not None


def _fronted(first: Clause) -> list[Token]:
    """The words before the subject, which may be meant for both halves."""
    subject = first.subject
    return [] if subject is None else list(first.tokens(end=max(subject.left_edge.i, first.start)))


def _link(first: Clause, joint: str) -> str | None:
    """The word that starts the second sentence, or None if the halves must stay together."""
    if joint != "and":
        return _LINKS[joint]
    fronted = _fronted(first)
    if " ".join(word.lower_ for word in fronted if not word.is_punct) in _CONNECTIVES:
        fronted = []
    subject = first.subject
    one_person = subject is not None and (subject.lower_ in ("he", "she") or subject.ent_type_ == "PERSON")
    if first.is_past:
        if any(map(is_finite, fronted)):
            return "and"
        if any(word.lower_ in ("while", "whilst") for word in fronted):
            return None  # "While walking home, she…" tells when both things happened
        # "When taken alone, it lowered one and raised the other" sets a condition for both.
        return None if not one_person and any(word.lower_ == "when" for word in fronted) else ""
    # What one person does next is also after the "after…".
    if one_person and fronted and fronted[0].lower_ in ("after", "following") and not first.framed:
        return None if any(map(is_finite, fronted)) or is_habitual(first) or has_modal(first.verb) else ""
    # "In winter, it freezes and the road is closed" is not true of the whole year.
    return (
        None if first.framed or any(word.pos_ in ("ADP", "VERB", "AUX", "SCONJ") for word in fronted) else ""
    )


def _with_own_subject(draft: Draft, first: Clause, joint: Token, second: Clause, link: str) -> Rewrite | None:
    has_comma = first.end < joint.i
    if not is_sound(second) or ends_with_source(second) or _is_gapped(first, second, has_comma):
        return None
    if not has_comma and (has_open_clause(first) or link == "so" or _may_be_list(second)):
        return None
    if (joint.text == "and" and _continues_list(first, second)) or (
        link == "so" and _is_purpose(joint, first, second)
    ):
        return None
    if first.subject is not None and is_quantified(first.subject) and second.has("they", "their"):
        return None
    opening = second[second.start]
    link = link or ("" if draft.may_capitalise(opening) else "and")
    rewrite = Rewrite(draft, [first, replace(second, linked=bool(link))])
    return rewrite.break_before(first[first.end - 1], opening, link)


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
    fronted = _fronted(second)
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
