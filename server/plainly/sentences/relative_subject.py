"""The subject that takes the place of "who" or "which" in a new sentence."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.english.voice import is_passive
from plainly.sentences.antecedent import candidates, ends_with, is_in_list, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft
from plainly.sentences.lists import listed
from plainly.sentences.nouns import determiner, is_indefinite, is_quantified, is_sort, kind_of
from plainly.sentences.reference import by_surname, choose, noun_again, subject_mention
from plainly.sentences.scope import is_negated
from plainly.sentences.verbs import child, has_modal, is_event, needs_plural

if TYPE_CHECKING:
    from spacy.tokens import Token


def _as_subject(draft: Draft, first: Clause, noun: Token) -> Mention | None:
    """In "Oslo is a port, which…" the noun is only another name for the subject."""
    if noun.dep_ != "attr" or noun.head != first.verb or is_negated(first):
        return None
    mention = subject_mention(draft, first)
    return replace(mention, noun=choose(mention, first)) if mention else None


def person_meant(draft: Draft, first: Clause, plural: bool | None) -> Mention | None:
    nouns = candidates(first)
    people = [noun for noun in nouns if may_be_person(noun)]
    if len(people) == 2 and is_proper_noun(people[1]) and is_name_for(first, people[1], people[0]):
        people, listed_too = people[1:], child(people[1], "conj") is not None
    else:
        listed_too = any(map(is_in_list, people))
    if len(people) != 1 or listed_too or plural not in (None, takes_plural_verb(people[0])):
        return None
    noun = people[0]
    if is_quantified(noun) or (not is_proper_noun(noun) and (is_negated(first) or has_modal(first.verb))):
        return None
    if noun.dep_ != "pobj" and child(first.verb, "attr") not in (None, noun):
        return None
    if (noun.dep_ == "attr" and first.has("it")) or (kind_of(noun) == "group" and not is_proper_noun(noun)):
        return None  # "it was Tom who…"; "a group, who" is its members
    if noun.dep_ == "attr" and not is_proper_noun(noun):
        return _as_subject(draft, first, noun)
    words = noun_again(draft, first, noun, "this")
    return by_surname(
        Mention(words, "they" if takes_plural_verb(noun) else None, takes_plural_verb(noun), True), noun
    )


def is_name_for(clause: Clause, name: Token, noun: Token) -> bool:
    """As in "his friend, Tom", "a friend named Tom" and "the town of Ware"."""
    called = clause.word(name.left_edge.i - 1) in ("called", "named")
    settlement = (
        noun.lower_ in ("city", "town", "village") and determiner(noun) == "the" and noun.n_lefts == 1
    )
    if settlement and name.head.lower_ == "of" and name.head.head == noun and not determiner(name):
        return True
    return called or (name.dep_ == "appos" and name.head == noun and not is_proper_noun(noun))


def thing_meant(draft: Draft, first: Clause, second: Clause) -> Mention | None:
    """Where the noun is in doubt, "this" or "these" leaves the reader the same choice that "which" did."""
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time" and noun.pos_ != "NUM"]
    plural = needs_plural(second.verb)
    comments = listed(second.verb.lemma_, "comment-verbs") and not is_passive(second.verb)
    comments = comments or (
        second.verb.lemma_ == "be" and child(second.verb, "acomp", "advcl", "ccomp") is not None
    )
    if (
        comments
        and plural is None
        and nouns
        and takes_plural_verb(nouns[-1])
        and not _surely_comments(second.verb)
    ):
        return None  # "the new houses, which made no room for cars"
    if plural is None and not comments and nouns:
        numbers = {takes_plural_verb(noun) for noun in nouns}
        plural = numbers.pop() if len(numbers) == 1 else None
        if plural is None:
            return None
    fitting = [noun for noun in nouns if takes_plural_verb(noun) == bool(plural)]
    if comments and not plural:
        return Mention("this", "this", False)
    if not fitting:
        return Mention("this", "this", False) if plural is False and not nouns else None
    # In "a revolt against the king, which opened the way", the doer may be the event.
    acts = is_event(first.verb) and is_event(second.verb) and child(second.verb, "dobj") is not None
    if acts and not plural and not is_proper_noun(fitting[-1]) and fitting[-1].head.dep_ == "prep":
        return Mention("this", "this", False)
    return _one_of(draft, first, fitting, bool(plural))


def _surely_comments(verb: Token) -> bool:
    completed = child(verb, "ccomp", "acomp", "dative") is not None
    return completed or (verb.lemma_ != "make" and (listed(verb.lemma_, "result-verbs") or has_modal(verb)))


def _one_of(draft: Draft, first: Clause, nouns: list[Token], plural: bool) -> Mention | None:
    pronoun = "they" if plural else "it"
    named = len(nouns) == 2 and is_proper_noun(nouns[1]) and is_name_for(first, nouns[1], nouns[0])
    noun = nouns[-1]
    sure = named or (len(nouns) == 1 and not is_in_list(noun) and not is_quantified(noun))
    # After "by sharing the work", the clause may be about the sharing.
    nested = any(word.pos_ == "VERB" and word.dep_ != "amod" for word in first.tokens(first.verb.i + 1))
    sure = sure and not (nested and not is_proper_noun(noun))
    if sure and (mention := _as_subject(draft, first, noun)) is not None:
        return mention
    of_any = first.subject is not None and is_indefinite(first.subject) and not first.is_past
    if sure and of_any and is_indefinite(noun) and is_negated(first):
        return None  # "a frog is not the same as a toad, which…" is about no toad in particular
    # After "X is a Y", the subject is one of the nouns that "which" could mean.
    is_role = nouns[0].dep_ == "attr" and nouns[0].head == first.verb and not first.has("there")
    if is_role and not plural and len(nouns) > 1 and nouns[1].head.lower_ == "of" and not is_sort(nouns[0]):
        return Mention("this", pronoun, plural)  # "part of a trilogy, which": "it" would mean the part
    concrete = sure or plural or is_proper_noun(noun) or kind_of(noun) in ("artifact", "place", "group")
    pronoun_fits = is_role or (concrete and not _subject_competes(draft, first, plural))
    if (
        sure
        and not (pronoun_fits and is_indefinite(noun))
        and (ends_with(first, noun) or not is_proper_noun(noun))
    ):
        words = noun_again(draft, first, noun, "this")
        if words is not None:
            return Mention(words, pronoun, plural)
    return Mention(pronoun if pronoun_fits else "these" if plural else "this", pronoun, plural)


def _subject_competes(draft: Draft, first: Clause, plural: bool) -> bool:
    mention = subject_mention(draft, first)
    return mention is None or (mention.plural == plural and (plural or not mention.is_person))
