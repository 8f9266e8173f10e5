"""Where a place is and how big it is, at the end of the sentence that introduces it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.english.names import is_proper_noun
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import heads_phrase, kind_of
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.rules.predicate import is_particular
from plainly.sentences.scope import is_negated, may_stand_first
from plainly.sentences.verbs import child, finite_form, has_modal

_SHORTEST_PHRASE = 3  # words
# With these, the words that follow may be needed: "the only town in Kent", "between Hull and York".
_NARROWING = ("between", "from", "to", "first", "only", "last", "main", "one", "few", "both")


def split_place(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if not _introduces_place(clause):
        return
    for token in clause.tokens(clause.verb.i + 2, clause.end - 2):
        if token.lower_ != "with" and not (listed(token.text, "place-words") or token.like_num):
            continue
        first = clause.opening(clause.before_comma(token.i))
        rest = clause.part(token.i, clause.end, clause.verb)
        if (
            first is None
            or first.verb != clause.verb
            or not may_stand_first(first)
            or not _is_complete(first)
        ):
            continue
        mention = subject_mention(draft, first)
        subject = choose(mention, first) if mention else None
        verb = _verb_for(first, rest)
        if mention is None or subject is None or verb is None:
            continue
        lead = f"{subject} {finite_form(verb, first.is_past, mention.plural)}"
        rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
        yield rewrite.break_before(first[first.end - 1], token.nbor() if verb == "have" else token, lead)


def _introduces_place(clause: Clause) -> bool:
    verb, role = clause.verb, child(clause.verb, "attr")
    is_place = verb.lemma_ == "be" and role is not None and kind_of(role) == "place"
    if not (is_place or verb.lower_ in ("located", "situated", "lies")) or has_modal(verb):
        return False
    return is_particular(clause) and not (is_negated(clause) or clause.framed)


def _is_complete(first: Clause) -> bool:
    ranked = any(word.tag_ in ("JJS", "RBS", "JJR") or word.ent_type_ == "ORDINAL" for word in first.tokens())
    other_verb = any(word.pos_ == "VERB" for word in first.tokens(first.verb.i + 1))
    nouns = candidates(first)
    return (
        bool(nouns)
        and any(map(is_proper_noun, nouns))
        and not (ranked or other_verb or first.has(*_NARROWING))
    )


def _verb_for(first: Clause, rest: Clause) -> str | None:
    """ "have" for a size and "be" for a position, if the phrase is surely one of the two."""
    nouns = [word for word in rest.tokens() if heads_phrase(word)]
    if (
        not nouns
        or rest.length < _SHORTEST_PHRASE
        or any(word.pos_ in ("VERB", "AUX") for word in rest.tokens())
    ):
        return None
    if rest.word(rest.start) == "with":
        return "have" if listed(nouns[0].lemma_, "size-nouns") and not rest.has(",", "and") else None
    if (
        any(kind_of(noun) == "time" for noun in nouns)
        or not any(map(is_proper_noun, nouns))
        or rest.has(";", "with", "but")
    ):
        return None
    if first.end < rest.start:
        return None if rest[rest.start].like_num and kind_of(nouns[0]) != "measure" else "be"
    # With no comma, only a wider place: what lies in a part of Kent lies in England too.
    nested = rest.word(rest.start) == "in" and not first.has("near", "on", "at", "by", "and", "with")
    return (
        "be"
        if nested and all(is_proper_noun(noun) or kind_of(noun) in ("place", "group") for noun in nouns)
        else None
    )
