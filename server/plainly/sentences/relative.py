"""Relative clauses that add a fact: who, which, whose and where, after a comma."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.antecedent import candidates, ends_with, is_in_list, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.insertion import find_insertion
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_indefinite, is_name, is_plural, is_quantified, kind_of
from plainly.sentences.reference import choose, noun_again, subject_mention
from plainly.sentences.scope import is_conditional, is_negated, is_sound, may_stand_first, reports, runs_on
from plainly.sentences.verbs import (
    child,
    has_modal,
    is_finite,
    is_passive,
    needs_plural,
    subject_of,
    tensed_word,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

_PARTS = ("some", "many", "most", "all", "both", "each", "none", "several", "one", "two", "three", "half")


def _described(clause: Clause, pronoun: int, end: int) -> Clause | None:
    """The clause after "who" or "which", if the pronoun is its subject."""
    verb = clause.head(pronoun, end)
    if verb is None or not is_finite(verb) or subject_of(verb) != clause[pronoun]:
        return None
    if not all(word.pos_ == "ADV" for word in clause.tokens(pronoun + 1, tensed_word(verb).i)):
        return None
    # In "which experts say is rare", the tagger can miss the true subject.
    return clause.part(pronoun + 1, end, verb, Mention(None, None, False))


def split_inner_relative(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    if insertion is None or clause.word(insertion.start) not in ("who", "which"):
        return
    description = _described(clause, insertion.start, insertion.end)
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
    if is_conditional(clause):
        return
    for comma in clause.tokens(clause.start + 2, clause.end - 3):
        word = clause.word(comma.i + 1)
        of_which = word in _PARTS and clause.word(comma.i + 2) == "of"
        of_which = of_which and clause.word(comma.i + 3) in ("which", "whom")
        if comma.text != "," or not (of_which or word in ("who", "which", "whose", "where")):
            continue
        first = clause.opening(comma.i)
        if first is None or not may_stand_first(first) or _is_hearsay(first):
            continue
        first = replace(first, leaned_on=True)
        if of_which:
            rewrite = _some_of_which(draft, clause, first)
        elif word == "where":
            rewrite = _where(draft, clause, first)
        elif word == "whose":
            rewrite = _whose(draft, clause, first)
        else:
            rewrite = _who_or_which(draft, clause, first)
        if rewrite is not None and all(is_sound(part) and not runs_on(part) for part in rewrite.parts[1:]):
            yield rewrite


def _is_hearsay(first: Clause) -> bool:
    return reports(first)


def _who_or_which(draft: Draft, clause: Clause, first: Clause) -> Rewrite | None:
    second = _described(clause, first.end + 1, clause.end)
    if second is None:
        return None
    if clause.word(first.end + 1) == "who":
        mention = _person(draft, first, needs_plural(second.verb))
    else:
        mention = _thing(draft, first, second)
    if mention is None or mention.noun is None:
        return None
    rewrite = Rewrite(draft, [first, replace(second, supplied=mention)])
    return rewrite.break_before(first[first.end - 1], second[second.start], mention.noun)


def _as_subject(draft: Draft, first: Clause, noun: Token) -> Mention | None:
    """In "Oslo is a port, which…" the noun is only another name for the subject."""
    if noun.dep_ != "attr" or noun.head != first.verb or is_negated(first):
        return None
    mention = subject_mention(draft, first)
    return mention and replace(mention, noun=choose(mention, first))


def _person(draft: Draft, first: Clause, plural: bool | None) -> Mention | None:
    nouns = candidates(first)
    people = [noun for noun in nouns if may_be_person(noun)]
    if len(people) == 2 and people[1].dep_ == "appos" and is_name(people[1]) and people[1].head == people[0]:
        people, listed_too = people[1:], child(people[1], "conj") is not None
    else:
        listed_too = any(map(is_in_list, people))
    if len(people) != 1 or listed_too or plural not in (None, is_plural(people[0])):
        return None
    noun = people[0]
    if is_quantified(noun) or (not is_name(noun) and (is_negated(first) or has_modal(first.verb))):
        return None
    if noun.dep_ == "attr":
        return _as_subject(draft, first, noun)
    words = noun_again(draft, first, noun, "this")
    return Mention(words, "they" if is_plural(noun) else None, is_plural(noun), is_person=True)


def _thing(draft: Draft, first: Clause, second: Clause) -> Mention | None:
    """Where the noun is in doubt, "this" or "these" leaves the reader the same choice that "which" did."""
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time" and noun.pos_ != "NUM"]
    plural = needs_plural(second.verb)
    comments = listed(second.verb.lemma_, "comment-verbs") and not is_passive(second.verb)
    comments = comments or (
        second.verb.lemma_ == "be" and child(second.verb, "acomp", "advcl", "ccomp") is not None
    )
    if plural is None and not comments and nouns:
        numbers = {is_plural(noun) for noun in nouns}
        plural = numbers.pop() if len(numbers) == 1 else None
        if plural is None:
            return None
    fitting = [noun for noun in nouns if is_plural(noun) == bool(plural)]
    if comments and not plural:
        return Mention("this", "this", False)
    if not fitting:
        return None
    if len(fitting) == 1 and not is_in_list(fitting[0]) and not is_quantified(fitting[0]):
        noun = fitting[0]
        if (mention := _as_subject(draft, first, noun)) is not None:
            return mention
        pronoun = "they" if plural else "it"
        if not _subject_competes(draft, first, bool(plural)) and is_indefinite(noun):
            return Mention(pronoun, pronoun, bool(plural))
        if ends_with(first, noun) or not is_name(noun):
            if (words := noun_again(draft, first, noun, "this")) is not None:
                return Mention(words, pronoun, bool(plural))
    return Mention("these", "they", True) if plural else Mention("this", "it", False)


def _subject_competes(draft: Draft, first: Clause, plural: bool) -> bool:
    mention = subject_mention(draft, first)
    return mention is None or (mention.plural == plural and (plural or not mention.is_person))


def _where(draft: Draft, clause: Clause, first: Clause) -> Rewrite | None:
    second = clause.statement(first.end + 2, clause.end)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time" and noun.pos_ != "NUM"]
    if second is None or not nouns or second.has("there") or is_negated(first):
        return None
    place = nouns[-1]
    named_place = is_name(place) and place.ent_type_ not in ("EVENT", "WORK_OF_ART", "LAW")
    if not (named_place or kind_of(place) == "place") or "\ufffc" in first[first.end - 1].sent.text:
        return None
    subject = second.subject
    lead = (
        "there" if subject is not None and subject.pos_ == "PRON" and subject.i == second.start else "there,"
    )
    rewrite = Rewrite(draft, [first, replace(second, linked=True, framed=True)])
    return rewrite.break_before(first[first.end - 1], second[second.start], lead)


def _whose(draft: Draft, clause: Clause, first: Clause) -> Rewrite | None:
    second = clause.statement(first.end + 1, clause.end)
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if second is None or second.subject != clause[first.end + 1].head or len(nouns) != 1:
        return None
    owner = nouns[0]
    words = None if is_quantified(owner) or owner.dep_ == "attr" else noun_again(draft, first, owner, "this")
    if words is None or " of " in words or is_negated(first):
        return None
    mark = "’" if "’" in clause[first.end].sent.text else "'"
    lead = words + mark + ("" if is_plural(owner) and words.endswith("s") else "s")
    if runs_on(second) or not is_sound(second):
        return None
    return Rewrite(draft, [first]).break_before(first[first.end - 1], clause[first.end + 2], lead)


def _some_of_which(draft: Draft, clause: Clause, first: Clause) -> Rewrite | None:
    second = clause.statement(first.end + 1, clause.end)
    nouns = candidates(first)
    if second is None or second.subject != clause[first.end + 1] or not any(map(is_plural, nouns)):
        return None
    if runs_on(second) or not is_sound(second) or not draft.may_capitalise(second[second.start]):
        return None
    if needs_plural(second.verb) is False and clause.word(second.start) not in ("one", "each", "none"):
        return None
    which = clause[first.end + 3]
    rewrite = Rewrite(draft, [first]).break_before(first[first.end - 1], second[second.start])
    return rewrite.put(which, which, "them" if which.lower_ == "whom" else "these")
