"""Relative clauses that add a fact: who, which, whose and where, after a comma."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.english.voice import is_passive
from plainly.sentences.antecedent import candidates, ends_with, is_in_list
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.insertion import find_insertion
from plainly.sentences.lists import listed
from plainly.sentences.nouns import YEAR, is_indefinite, is_quantified, kind_of
from plainly.sentences.reference import captures_next_pronoun, noun_again
from plainly.sentences.relative_subject import is_name_for, person_meant, thing_meant
from plainly.sentences.scope import is_negated, is_sound, may_stand_first, reports, runs_on
from plainly.sentences.verbs import (
    child,
    helpers,
    is_adverb,
    is_finite,
    needs_plural,
    subject_of,
    tensed_word,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

_AFTER_PREPOSITION = {"for": "for this,", "during": "during this time,", "in": "in it,"}
_DIRECTIONS = ("into", "onto", "to", "from", "against", "out")
_PARTS = ("some", "many", "most", "all", "both", "each", "none", "several", "one", "two", "three", "half")


def relative_clause(clause: Clause, pronoun: int, end: int) -> Clause | None:
    """The clause after "who" or "which", if the pronoun is its subject."""
    verb = clause.head(pronoun, end)
    if verb is None or not is_finite(verb) or subject_of(verb) != clause[pronoun]:
        return None
    if not all(map(is_adverb, clause.tokens(pronoun + 1, tensed_word(verb).i))):
        return None
    return clause.part(pronoun + 1, end, verb, Mention(None, None, False))


def split_inner_relative(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    if insertion is None or clause.word(insertion.start) not in ("who", "which"):
        return
    description = relative_clause(clause, insertion.start, insertion.end)
    if description is None or not is_sound(description) or runs_on(description):
        return
    mention = insertion.mention
    if needs_plural(description.verb) not in (None, mention.plural):
        return
    if not mention.plural:
        is_thing = clause.word(insertion.start) == "which"
        mention = replace(mention, pronoun="it" if is_thing else None, is_person=not is_thing)
    if (rewrite := insertion.split(draft, description, "", mention)) is not None:
        yield rewrite


def split_closing_relative(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    for token in clause.tokens(clause.start + 3, clause.end - 2):
        operation = _operation_for(clause, token.i)
        first = clause.opening(clause.before_comma(token.i)) if operation else None
        if operation is None or first is None or not may_stand_first(first) or reports(first):
            continue
        if first.has("every", "each", "any") or (
            first.end == token.i and not _ends_in_bare_name(first, token)
        ):
            continue
        rewrite = operation(draft, replace(first, leaned_on=True), clause.part(token.i, clause.end, token))
        if rewrite is None or _returns_to_main(clause, token):
            continue
        if all(is_sound(part) and not runs_on(part) for part in rewrite.parts[1:]):
            yield rewrite


def _returns_to_main(clause: Clause, pronoun: Token) -> bool:
    """As in "she led Tom, who was ill, into the hall"."""
    return any(
        word.pos_ in ("ADP", "PART") and clause.word(word.i - 1) == "," and word.lower_ in _DIRECTIONS
        for word in clause.tokens(pronoun.i + 3)
    )


def _operation_for(clause: Clause, index: int) -> Callable[[Draft, Clause, Clause], Rewrite | None] | None:
    word, following = clause.word(index), clause.word(index + 1)
    if word in _PARTS and following == "of" and clause.word(index + 2) in ("which", "whom"):
        return _some_of_which
    if word in _AFTER_PREPOSITION and following == "which":
        return _preposition_and_which
    return {"who": _who_or_which, "which": _who_or_which, "whose": _whose, "where": _where}.get(word)


def _ends_in_bare_name(first: Clause, pronoun: Token) -> bool:
    """A name needs no narrowing, so a clause after it adds a fact even where its comma is missing."""
    nouns = [noun for noun in candidates(first) if not YEAR.fullmatch(noun.text)]
    if pronoun.lower_ not in ("who", "which", "where") or not nouns or is_negated(first):
        return False
    name = nouns[-1]
    if name.dep_ == "attr" or (first.verb.lemma_ == "be" and first.has("it")):  # "it was in Rome where…"
        return False
    dated = (
        pronoun.lower_ == "where"
        and kind_of(name) == "place"
        and bool(YEAR.fullmatch(first.word(first.end - 1)))
        and ends_with(first.until(first.end - 2), name)
    )
    if (
        not is_proper_noun(name)
        or takes_plural_verb(name)
        or not (dated or ends_with(first, name))
        or is_indefinite(name)
    ):
        return False
    return len(nouns) == 1 or (len(nouns) == 2 and is_name_for(first, name, nouns[0]))


def _who_or_which(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    second = relative_clause(rest, rest.start, rest.end)
    if second is None:
        return _which_as_object(draft, first, rest)
    if is_passive(first.verb) and is_passive(second.verb) and _has_bare_participle(second.verb):
        return None  # in "was made at a fair, which was held in May and paid for by…", which was paid for?
    if rest.word(rest.start) == "who":
        mention = person_meant(draft, first, needs_plural(second.verb))
    else:
        mention = thing_meant(draft, first, second)
    if mention is None or mention.noun is None or needs_plural(second.verb) not in (None, mention.plural):
        return None
    if captures_next_pronoun(rest, mention) and child(first.verb, "attr") is None:
        return None
    rewrite = Rewrite(draft, [first, replace(second, supplied=mention)])
    return rewrite.break_before(first[first.end - 1], second[second.start], mention.noun)


def _has_bare_participle(verb: Token) -> bool:
    return any(other.i > verb.i and other.tag_ == "VBN" and not helpers(other) for other in verb.conjuncts)


def _which_as_object(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    """ "…a song, which she wrote in Rome" becomes "She wrote this in Rome"."""
    verb, which = rest.head(rest.start, rest.end), rest[rest.start]
    if (
        verb is None
        or which.lower_ != "which"
        or which.dep_ != "dobj"
        or which.head != verb
        or first.end == which.i
    ):
        return None
    second = rest.part(which.i + 1, rest.end, verb)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    numbers = {takes_plural_verb(noun) for noun in nouns}
    if (
        second.subject is None
        or not is_finite(verb)
        or is_passive(verb)
        or second.other_verbs()
        or len(numbers) != 1
    ):
        return None
    # The gap must come straight after the verb, and not after "to buy" or "about".
    gap_elsewhere = any(
        word.tag_ in ("TO", "VBG") or (word.pos_ == "ADP" and not word.n_rights) for word in second.tokens()
    )
    if (
        gap_elsewhere
        or child(verb, "dative", "ccomp")
        or sum(word.dep_ == "dobj" for word in verb.children) > 1
    ):
        return None
    if any(map(is_in_list, nouns)) or not draft.is_free(verb):
        return None
    rewrite = Rewrite(draft, [first, second]).break_before(first[first.end - 1], second[second.start])
    return rewrite.put(verb, verb, f"{draft.copy(verb)} {'these' if numbers.pop() else 'this'}")


def _where(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    second = rest.statement(rest.start + 1, rest.end)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time" and noun.pos_ != "NUM"]
    if second is None or not nouns or second.has("there", ";") or is_negated(first):
        return None
    place = nouns[-1]
    named_place = (
        is_proper_noun(place) and place.ent_type_ not in ("WORK_OF_ART", "LAW") and place.head.lower_ != "as"
    )
    holds_people = kind_of(place) == "place" or listed(place.lemma_, "venue-nouns")
    if not (named_place or holds_people) or "\ufffc" in place.sent.text:
        return None
    lead = "there" if second[second.start].tag_ == "PRP" else "there,"
    rewrite = Rewrite(draft, [first, replace(second, linked=True, framed=True)])
    return rewrite.break_before(first[first.end - 1], second[second.start], lead)


def _preposition_and_which(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    second, word = rest.statement(rest.start + 2, rest.end), rest.word(rest.start)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if second is None or not nouns or takes_plural_verb(nouns[-1]) or second[second.start].pos_ == "NOUN":
        return None
    if word == "in" and (len(nouns) > 1 or second.has("it") or is_negated(first)):
        return None
    if word == "for" and second.verb.lemma_ not in ("win", "receive", "earn", "award", "nominate"):
        return None
    rewrite = Rewrite(draft, [first, replace(second, linked=True, framed=True)])
    return rewrite.break_before(first[first.end - 1], second[second.start], _AFTER_PREPOSITION[word])


def _whose(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    second = rest.statement(rest.start, rest.end)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if second is None or second.subject != rest[rest.start].head or len(nouns) != 1:
        return None
    owner = nouns[0]
    words = None if is_quantified(owner) or owner.dep_ == "attr" else noun_again(draft, first, owner, "this")
    second = replace(second, start=rest.start + 1)
    if (
        words is None
        or " of " in words + draft.as_read(owner, owner)
        or is_negated(first)
        or runs_on(second)
        or not is_sound(second)
    ):
        return None
    mark = "’" if "’" in owner.sent.text else "'"
    lead = (
        words + mark + ("" if takes_plural_verb(owner) and draft.as_read(owner, owner).endswith("s") else "s")
    )
    return Rewrite(draft, [first]).break_before(first[first.end - 1], second[second.start], lead)


def _some_of_which(draft: Draft, first: Clause, rest: Clause) -> Rewrite | None:
    second, part, which = rest.statement(rest.start, rest.end), rest[rest.start], rest[rest.start + 2]
    if second is None or second.subject != part or not any(map(takes_plural_verb, candidates(first))):
        return None
    if runs_on(second) or not is_sound(replace(second, start=which.i + 1)):
        return None
    if needs_plural(second.verb) is False and part.lower_ not in ("one", "each", "none"):
        return None
    rewrite = Rewrite(draft, [first]).break_before(first[first.end - 1], part)
    return rewrite.put(which, which, "them" if which.lower_ == "whom" else "these")
