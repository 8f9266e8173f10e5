"""More said of a named subject after "X is a Y": "that…", "built in…", "and the seat of…".

The clause narrows Y, but both halves are still true of X, so this is the one place where a clause with no
comma is split off. A definition ("A square is a shape that…") needs its clause, and is left whole.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import common_kind, determiner, is_indefinite, is_sort, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.rules.relative import relative_clause
from plainly.sentences.scope import (
    is_negated,
    is_sound,
    may_stand_first,
    reports,
    resumes,
    runs_on,
)
from plainly.sentences.verbs import child, finite_form, helpers, needs_plural

if TYPE_CHECKING:
    from spacy.tokens import Token


_SHORTEST_FEATURE = 4  # words


def split_predicate(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    role = child(clause.verb, "attr")
    if role is None or clause.verb.lemma_ != "be" or helpers(clause.verb) or role.pos_ != "NOUN":
        return
    if not is_particular(clause) or role.i < clause.verb.i:
        return
    for token in clause.tokens(role.i + 1, clause.end - 2):
        if token.lower_ not in ("that", "which", "who", "and", "with") and token.pos_ not in ("VERB", "ADV"):
            continue
        first = clause.opening(clause.before_comma(token.i))
        if first is None or first.verb != clause.verb or not may_stand_first(first):
            continue
        if first[first.end - 1].pos_ in ("ADV", "ADJ"):  # the "best" of "best known"
            continue
        mention = subject_mention(draft, first)
        if mention is None or is_negated(first) or reports(first) or first.other_verbs() or first.framed:
            continue
        first = replace(first, leaned_on=True)
        if token.lower_ == "and":
            rewrite = _second_role(draft, clause, first, role, token, mention)
        elif not _describes_subject(first, role, token):
            continue
        elif token.lower_ == "with":
            rewrite = _feature(draft, first, role, clause.part(token.i + 1, clause.end, token), mention)
        else:
            rewrite = _description(draft, clause, first, token, mention)
        if rewrite is not None:
            yield rewrite


def is_particular(clause: Clause) -> bool:
    """Whether the subject is one known thing, and no words before it limit what is said."""
    subject = clause.subject
    if subject is None:
        return clause.supplied is not None and clause.supplied.noun not in ("this", "these")
    if any(word.pos_ in ("ADP", "VERB") for word in clause.tokens(end=subject.left_edge.i)):
        return False
    known = determiner(subject) == "the" or (not determiner(subject) and subject.tag_ == "NN")
    return known or subject.pos_ == "PROPN" or subject.lower_ in ("he", "she", "it", "they")


def _describes_subject(first: Clause, role: Token, token: Token) -> bool:
    """Whether what starts at `token` can only describe `role`, and `role` says enough without it."""
    nouns = [noun for noun in candidates(first) if noun.i >= role.i]
    if (
        not nouns
        or nouns[0] != role
        or not (is_indefinite(role) or (takes_plural_verb(role) and not determiner(role)))
    ):
        return False
    if listed(role.lemma_, "vague-roles") or listed(role.lemma_, "empty-roles"):
        return False
    if first.has("more", "less", "so", "such", "too", "only", "same", "first", "last", "few", "rare"):
        return False
    between = [word for word in first.tokens(role.i + 1) if word.pos_ == "VERB" and word.dep_ != "amod"]
    if between and not (token.lower_ in ("that", "which") and len(between) == 1 and between[0].head == role):
        return False
    # "It is a pity that…" and "it was a storm that…" have no thing that "it" stands for.
    unnamed = first.subject is None or first.subject.lower_ == "it"
    if unnamed and len(nouns) == 1 and role.n_lefts < 2:
        return False
    for noun in nouns[1:]:
        same = (
            noun.dep_ == "conj"
            and noun.head in nouns
            and noun.head.dep_ != "pobj"
            and not is_proper_noun(noun)
        ) or (is_sort(role) and noun.head.lower_ == "of" and noun.head.head == role)
        rival = (
            token.lower_ in ("who", "known", "born", "called", "best", "also") and kind_of(noun) != "place"
        )
        unrivalled = (
            is_proper_noun(noun)
            and not rival
            and (noun.head.lower_ in ("in", "by", "from") or noun.dep_ != "pobj")
        )
        idiom = noun.head.lower_ == "in" and noun.tag_ == "NN" and not noun.n_lefts  # "in use"
        if not (same or unrivalled or idiom or _disagrees(noun, role, token)):
            return False
    return True


def _disagrees(noun: Token, role: Token, pronoun: Token) -> bool:
    """In "a group of islands that lies…", the verb's number rules the islands out."""
    if pronoun.tag_ not in ("WDT", "WP"):
        return False
    return noun.tag_ == "NNS" and not takes_plural_verb(role) and needs_plural(pronoun.head) is False


def _description(
    draft: Draft, clause: Clause, first: Clause, token: Token, mention: Mention
) -> Rewrite | None:
    subject, last = choose(mention, first), first[first.end - 1]
    if subject is None:
        return None
    if token.lower_ in ("that", "which", "who"):
        second = relative_clause(clause, token.i, clause.end)
        if second is None or not is_sound(second) or needs_plural(second.verb) not in (None, mention.plural):
            return None
        if resumes(second) or (runs_on(second) and any(verb.dep_ != "conj" for verb in second.other_verbs())):
            return None
        # In "an officer who served in Spain and the son of a judge", the last words are not the clause's.
        if token.lower_ == "who" and any(_is_second_person(word) for word in second.tokens()):
            return None
        comments = (
            first.end < token.i and listed(second.verb.lemma_, "comment-verbs") and token.lower_ == "which"
        )
        if comments or (token.lower_ == "who" and subject == "it"):
            return None
        rewrite = Rewrite(draft, [first, replace(second, supplied=mention)])
        return rewrite.break_before(last, second[second.start], subject)
    phrase = participle_phrase(clause, token.i, clause.end)
    if phrase is None or phrase.other_verbs():
        return None
    # In "a car built by Lotus fitted with…", the second participle is the car's too.
    if any(word.dep_ == "acl" and word.tag_ in ("VBN", "VBG") for word in phrase.tokens(phrase.verb.i + 1)):
        return None
    if listed(phrase.verb.text, "describing-participles") and first.verb.lower_ != "was":
        return give_tense(Rewrite(draft, [first]), first, phrase, subject, mention.plural)
    be = be_for(first, phrase, mention.plural)
    if be is None or phrase.verb.lower_ in ("called", "nicknamed") or phrase.word(phrase.verb.i + 1) == "as":
        return None
    second = replace(phrase, supplied=mention, borrowed=(be,))
    return Rewrite(draft, [first, second]).break_before(last, token, f"{subject} {be}")


def _is_second_person(noun: Token) -> bool:
    joined = noun.dep_ == "conj" and noun.pos_ == "NOUN" and bool(determiner(noun))
    return joined and kind_of(noun) == "person" and kind_of(noun.head) != "person"


def _needs_no_article(first: Clause, role: Token) -> bool:
    """ "And mayor of Hull" can stand after "was", unless a "former" in the first half is meant for it too."""
    if first.has("former", "retired", "ex", "late", "future", "current", "first", "last") or role.n_lefts > 1:
        return False
    return listed(role.text, "sole-roles") or role.lower_ in ("home", "part")


def _is_ranked(noun: Token) -> bool:
    return any(word.tag_ == "JJS" for word in noun.lefts)


def _feature(draft: Draft, first: Clause, role: Token, rest: Clause, mention: Mention) -> Rewrite | None:
    """ "X is a bird with a red beak" becomes "X is a bird. It has a red beak"."""
    feature, subject = rest.head(rest.start, rest.end), choose(mention, first)
    if feature is None or subject is None or feature.pos_ != "NOUN" or rest.length < _SHORTEST_FEATURE:
        return None
    if kind_of(role) not in ("place", "artifact", "substance", "animal") or role.i != first.end - 1:
        return None
    if kind_of(feature) in ("person", "group", "time") or rest.has(",", ";", "but", "as"):
        return None
    if role.n_lefts < 2 or any(
        word.pos_ in ("VERB", "AUX") and word.dep_ != "amod" for word in rest.tokens()
    ):
        return None
    lead = f"{subject} {finite_form('have', first.is_past, mention.plural)}"
    return Rewrite(draft, [first]).break_before(role, rest[rest.start], lead)


def _second_role(
    draft: Draft, clause: Clause, first: Clause, role: Token, joint: Token, mention: Mention
) -> Rewrite | None:
    """ "X is a port and the capital of Y", but not "X is a river in Spain and the south of France"."""
    other = clause.head(joint.i + 1, clause.end)
    subject = choose(mention, first)
    if other is None or subject is None or other.dep_ != "conj" or mention.plural or takes_plural_verb(other):
        return None
    second = clause.part(joint.i + 1, clause.end, other)
    introduced = determiner(other) in ("a", "an", "the") or other.lower_ == "one"
    introduced = introduced or _needs_no_article(first, other)
    if not introduced or child(other, "prep") is None or second.other_verbs():
        return None
    if first.has(",", "between", "both") or child(first.verb, "advmod") is not None:
        return None
    nouns = candidates(first)
    people = kind_of(role) == common_kind(other.lemma_) == "person" and other.head == role
    people = people and not any(kind_of(noun) == "person" and noun.dep_ == "pobj" for noun in nouns)
    ranked = other.head == role and kind_of(role) == kind_of(other) == "place" and _is_ranked(other)
    placed = all(is_proper_noun(noun) or kind_of(noun) == "place" for noun in nouns[1:])
    if not people and not ((ranked or listed(other.lemma_, "second-roles")) and placed):
        return None
    lead = f"{subject} {first.verb.lower_}"
    return Rewrite(draft, [first]).break_before(first[first.end - 1], second[second.start], lead)
