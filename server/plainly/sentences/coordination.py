"""And, but, yet and so as joints, whether or not the second verb has a subject of its own."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut
from plainly.sentences.guards import Verdicts
from plainly.sentences.scope import is_habitual
from plainly.sentences.verbs import child, has_modal, is_finite, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

# Both from English grammar. These opening words limit neither half:
_CONNECTIVES = ("in addition", "in fact", "in contrast", "by contrast", "on the other hand", "of course")
_LINKS = {"and": "", "but": "but", "yet": "but", "so": "so"}


def conjunctions(clause: Clause) -> Iterator[Token]:
    for joint in clause.tokens(clause.start + 1, clause.end - 2):
        if joint.text in _LINKS or _starts_series(clause, joint):
            yield joint


def _starts_series(clause: Clause, comma: Token) -> bool:
    """Whether the comma is the first in "swam a mile, rode ten and ran five"."""
    verb = clause.head(comma.i + 1, clause.end) if comma.text == "," else None
    if verb is None or not is_finite(verb) or tensed_word(verb).i != comma.i + 1:
        return False
    joint = child(verb, "cc")
    return joint is not None and joint.lower_ == "and" and child(verb, "conj") is not None


def coordination_guards(cut: Cut) -> Verdicts:
    yield "punctuation", cut.clause.has(";")
    yield from cut.first_half(infinitives=not cut.has_comma)
    yield "pair", _is_half_of_pair(cut.first, cut.joint)
    yield "opening-phrase", cut.joint.text in ("and", ",") and _opening_limits_both(cut.first)


def link_for(cut: Cut) -> str:
    """The word that starts the second sentence. "And" keeps it under an opening "once the war was over"."""
    under_clause = cut.first.is_past and any(map(is_finite, fronted_words(cut.first)))
    return _LINKS.get(cut.joint.text) or ("and" if under_clause else "")


def _is_half_of_pair(first: Clause, joint: Token) -> bool:
    """ "Not only … but", "both … and", or the last step of a series: "ran, swam and rode"."""
    words = [token.lower_ for token in first.tokens()]
    not_only = any(pair in (("not", "only"), ("not", "just")) for pair in pairwise(words))
    series = any(
        verb.dep_ == "conj" and verb.pos_ in ("VERB", "AUX") and child(verb.head, "cc") in (None, joint)
        for verb in first.tokens()
    )
    return not_only or series or child(first.verb, "preconj") is not None


def fronted_words(first: Clause) -> list[Token]:
    """The words before the subject, which may be meant for both halves."""
    subject = first.subject
    return [] if subject is None else list(first.tokens(end=max(subject.left_edge.i, first.start)))


def _opening_limits_both(first: Clause) -> bool:
    fronted = fronted_words(first)
    if " ".join(word.lower_ for word in fronted if not word.is_punct) in _CONNECTIVES:
        fronted = []
    subject = first.subject
    one_person = subject is not None and (subject.lower_ in ("he", "she") or subject.ent_type_ == "PERSON")
    if first.is_past:
        if any(map(is_finite, fronted)):
            return False
        if any(word.lower_ in ("while", "whilst") for word in fronted):
            return True  # "While walking home, she…" tells when both things happened
        # "When taken alone, it lowered one and raised the other" sets a condition for both.
        return not one_person and any(word.lower_ == "when" for word in fronted)
    # What one person does next is also after the "after…".
    if one_person and fronted and fronted[0].lower_ in ("after", "following") and not first.framed:
        return any(map(is_finite, fronted)) or is_habitual(first) or has_modal(first.verb)
    # "In winter, it freezes and the road is closed" is not true of the whole year.
    return first.framed or any(word.pos_ in ("ADP", "VERB", "AUX", "SCONJ") for word in fronted)
