"""Where a place is and how big it is, at the end of the sentence that introduces it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import heads_phrase, kind_of
from plainly.sentences.reference import subject_again
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.rules.predicate import is_particular
from plainly.sentences.scope import is_negated, may_stand_first
from plainly.sentences.verbs import child, finite_form, has_modal

if TYPE_CHECKING:
    from spacy.tokens import Token

# Both chosen by reading output.
_SHORTEST_PHRASE = 3  # words
# With these, the words that follow may be needed: "the only town in Kent", "between Hull and York".
_NARROWING = ("between", "from", "to", "first", "only", "last", "main", "one", "few", "both")


def _phrases_about_a_place(clause: Clause) -> Iterator[Cut]:
    verb, role = clause.verb, child(clause.verb, "attr")
    is_place = verb.lemma_ == "be" and role is not None and kind_of(role) == "place"
    if not (is_place or verb.lower_ in ("located", "situated", "lies")):
        return
    for token in clause.tokens(verb.i + 2, clause.end - 2):
        if token.lower_ == "with" or listed(token.text, "place-words") or token.like_num:
            cuts = cut_before(clause, token, clause.part(token.i, clause.end, verb))
            yield from (cut for cut in cuts if cut.first.verb == verb)


@rule("location", "Gives the position or size of a place its own sentence.", _phrases_about_a_place)
def location(draft: Draft, cut: Cut) -> Attempt:
    clause, first, rest, is_size = cut.clause, cut.first, cut.second, cut.joint.lower_ == "with"
    yield "hedged", has_modal(clause.verb)
    yield "general-subject", not is_particular(clause)
    yield "negated", is_negated(clause)
    yield "opening-phrase", clause.framed
    yield "unsound-first", not may_stand_first(first)
    yield "restrictive", _needs_the_rest(first)
    yield "inner-clause", any(word.pos_ == "VERB" for word in first.tokens(first.verb.i + 1))
    yield "length", rest.length < _SHORTEST_PHRASE
    has_verb = any(word.pos_ in ("VERB", "AUX") for word in rest.tokens())
    yield "runs-on", has_verb or (rest.has(",", "and") if is_size else rest.has(";", "with", "but"))
    nouns = [word for word in rest.tokens() if heads_phrase(word)]
    fits = bool(nouns) and (listed(nouns[0].lemma_, "size-nouns") if is_size else _is_position(cut, nouns))
    yield "unsuitable-noun", not fits
    if (named := subject_again(draft, first)) is None:
        return "unclear-subject"
    subject, mention = named
    lead = f"{subject} {finite_form('have' if is_size else 'be', first.is_past, mention.plural)}"
    return Rewrite(draft, [cut.leaned_on]).break_before(
        cut.last, cut.joint.nbor() if is_size else cut.joint, lead
    )


def _needs_the_rest(first: Clause) -> bool:
    ranked = any(word.tag_ in ("JJS", "RBS", "JJR") or word.ent_type_ == "ORDINAL" for word in first.tokens())
    return ranked or first.has(*_NARROWING) or not any(map(is_proper_noun, candidates(first)))


def _is_position(cut: Cut, nouns: list[Token]) -> bool:
    if any(kind_of(noun) == "time" for noun in nouns) or not any(map(is_proper_noun, nouns)):
        return False
    if cut.has_comma:
        return not cut.joint.like_num or kind_of(nouns[0]) == "measure"
    # With no comma, only a wider place: what lies in a part of Kent lies in England too.
    nested = cut.joint.lower_ == "in" and not cut.first.has("near", "on", "at", "by", "and", "with")
    return nested and all(is_proper_noun(noun) or kind_of(noun) in ("place", "group") for noun in nouns)
