"""How, why or after what one thing was done: "by merging…", "in order to…", "after losing…"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainly.english.voice import is_passive
from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.nouns import kind_of
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import has_quantified_subject, is_habitual, is_negated, resumes
from plainly.sentences.verbs import child, is_event

if TYPE_CHECKING:
    from spacy.tokens import Token

# All chosen by reading output.
_SHORTEST_HALF = 5  # words
_PURPOSES = ("in order to", "in an attempt to", "in an effort to", "so as to")
_DEGREES = ("only", "just", "even", "first", "last", "most", "more", "too")


def _closing_phrases(clause: Clause) -> Iterator[Cut]:
    for token in clause.tokens(clause.verb.i + 2, clause.end - _SHORTEST_HALF):
        if token.lower_ in ("by", "in", "so", "after") and _starts_circumstance(clause, token):
            yield from cut_before(clause, token, clause.part(token.i, clause.end, token))


def _starts_circumstance(clause: Clause, token: Token) -> bool:
    before, following = token.nbor(-1), token.nbor()
    acts = following.tag_ == "VBG" and following.dep_ == "pcomp"
    if token.lower_ == "after":
        return token.head == clause.verb and (acts or before.text == "," or before.like_num)
    if token.lower_ == "by":
        return acts
    return " ".join(clause.word(token.i + step) for step in range(_SHORTEST_HALF)).startswith(_PURPOSES)


@rule("circumstance", "Gives how, why or after what a thing was done its own sentence.", _closing_phrases)
def circumstance(draft: Draft, cut: Cut) -> Attempt:
    clause, first, rest, word = cut.clause, cut.first, cut.second, cut.joint.lower_
    verb, before = clause.verb, cut.joint.nbor(-1)
    yield from cut.first_half()
    yield "negated", is_negated(first)
    yield "quantified", has_quantified_subject(first)
    yield "hedged", is_habitual(first) or first.has(*_DEGREES)
    yield "opening-phrase", clause.framed
    # "This" must have just one deed to mean.
    yield "not-one-event", not (is_event(verb) and is_event(first.verb)) or bool(clause.borrowed)
    later_verb = any(each.pos_ in ("VERB", "AUX") for each in first.tokens(first.verb.i + 1))
    yield "inner-clause", later_verb or bool(first.other_verbs())
    # In "named after a king" and "two days after the fire", the word belongs with the one before it.
    attached = before.pos_ == "ADV" or (before.pos_ == "NOUN" and kind_of(before) == "time")
    yield "qualified", cut.last.pos_ == "ADV" or (word == "after" and attached)
    yield "unsuitable-verb", word == "after" and verb.lemma_ in ("name", "rename", "call", "model")
    yield "unsuitable-verb", word == "by" and not listed(verb.lemma_, "making-verbs")
    yield "length", first.length < _SHORTEST_HALF
    yield "runs-on", rest.has(",", ";", ":", "but") or bool(rest.other_verbs()) or resumes(rest)
    done = word == "by" or (word != "after" and (is_passive(verb) or child(verb, "dobj") is not None))
    return cut.split(draft, [cut.leaned_on], "this was done" if done else "this was")
