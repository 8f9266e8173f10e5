"""More said of a named subject after "X is a Y": "that…", "built in…", "and the seat of…".

The clause narrows Y, but both halves are still true of X, so this is the one place where a clause with no
comma is split off. A definition ("A square is a shape that…") needs its clause, and is left whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.sentences.antecedent import candidates
from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.guards import Verdicts
from plainly.sentences.lists import listed
from plainly.sentences.nouns import common_kind, determiner, is_indefinite, is_sort, kind_of
from plainly.sentences.participle_phrase import be_for, give_tense, participle_phrase, phrase_runs_on
from plainly.sentences.reference import subject_again
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.rules.relative import relative_clause
from plainly.sentences.scope import is_negated, is_sound, resumes, runs_on
from plainly.sentences.verbs import child, finite_form, helpers, needs_plural

if TYPE_CHECKING:
    from spacy.tokens import Token

_SHORTEST_FEATURE = 4  # words; chosen by reading output


@dataclass(frozen=True)
class Predicate(Cut):
    role: Token  # the Y of "X is a Y"


def _after_role(read: Callable[[Clause, Token], Clause | None]) -> Callable[[Clause], Iterator[Predicate]]:
    """The pattern for "X is a Y" and then something that `read` finds."""

    def pattern(clause: Clause) -> Iterator[Predicate]:
        verb, role = clause.verb, child(clause.verb, "attr")
        if role is None or verb.lemma_ != "be" or helpers(verb) or role.pos_ != "NOUN" or role.i < verb.i:
            return
        for token in clause.tokens(role.i + 1, clause.end - 2):
            for cut in cut_before(clause, token, read(clause, token)):
                if cut.first.verb == verb:
                    yield Predicate(clause, token, cut.first, cut.second, role)

    return pattern


def _predicate_guards(cut: Predicate) -> Verdicts:
    yield "general-subject", not is_particular(cut.clause)
    yield from cut.first_half()
    yield "qualified", cut.last.pos_ in ("ADV", "ADJ")  # the "best" of "best known"
    yield "negated", is_negated(cut.first)
    yield "inner-clause", bool(cut.first.other_verbs())
    yield "opening-phrase", cut.first.framed


def is_particular(clause: Clause) -> bool:
    """Whether the subject is one known thing, and no words before it limit what is said."""
    subject = clause.subject
    if subject is None:
        return clause.supplied is not None and clause.supplied.noun not in ("this", "these")
    if any(word.pos_ in ("ADP", "VERB") for word in clause.tokens(end=subject.left_edge.i)):
        return False
    known = determiner(subject) == "the" or (not determiner(subject) and subject.tag_ == "NN")
    return known or subject.pos_ == "PROPN" or subject.lower_ in ("he", "she", "it", "they")


def _description_guards(cut: Predicate) -> Verdicts:
    nouns = [noun for noun in candidates(cut.first) if noun.i >= cut.role.i]
    yield from _predicate_guards(cut)
    yield "restrictive", _needs_description(cut.first, cut.role, nouns)
    yield "unclear-noun", not _describes_role(cut.first, cut.role, cut.joint, nouns)


def _needs_description(first: Clause, role: Token, nouns: list[Token]) -> bool:
    """Whether `role` says too little, or too much, without the words that follow."""
    if not (is_indefinite(role) or (takes_plural_verb(role) and not determiner(role))):
        return True
    if listed(role.lemma_, "vague-roles") or listed(role.lemma_, "empty-roles"):
        return True
    if first.has("more", "less", "so", "such", "too", "only", "same", "first", "last", "few", "rare"):
        return True
    # "It is a pity that…" and "it was a storm that…" have no thing that "it" stands for.
    unnamed = first.subject is None or first.subject.lower_ == "it"
    return unnamed and len(nouns) == 1 and role.n_lefts < 2


def _describes_role(first: Clause, role: Token, token: Token, nouns: list[Token]) -> bool:
    """Whether what starts at `token` can describe none of the nouns but `role`."""
    if not nouns or nouns[0] != role:
        return False
    between = [word for word in first.tokens(role.i + 1) if word.pos_ == "VERB" and word.dep_ != "amod"]
    if between and not (token.lower_ in ("that", "which") and len(between) == 1 and between[0].head == role):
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


def _relative(clause: Clause, token: Token) -> Clause | None:
    return relative_clause(clause, token.i, clause.end) if token.lower_ in ("that", "which", "who") else None


@rule("predicate-relative", 'Makes "X is a Y that…" into "X is a Y. It…".', _after_role(_relative))
def predicate_relative(draft: Draft, cut: Predicate) -> Attempt:
    second, word = cut.second, cut.joint.lower_
    yield from _description_guards(cut)
    yield "unsound-second", not is_sound(second)
    only_joined = all(verb.dep_ == "conj" for verb in second.other_verbs())
    # In "an officer who served in Spain and the son of a judge", the last words are not the clause's.
    another_role = word == "who" and any(map(_is_second_person, second.tokens()))
    yield "runs-on", resumes(second) or (runs_on(second) and not only_joined) or another_role
    yield "unclear-noun", cut.has_comma and word == "which" and listed(second.verb.lemma_, "comment-verbs")
    if (named := subject_again(draft, cut.first)) is None:
        return "unclear-subject"
    subject, mention = named
    yield "agreement", needs_plural(second.verb) not in (None, mention.plural)
    yield "pronoun", word == "who" and subject == "it"
    return cut.split(draft, [cut.leaned_on, replace(second, supplied=mention)], subject)


def _is_second_person(noun: Token) -> bool:
    joined = noun.dep_ == "conj" and noun.pos_ == "NOUN" and bool(determiner(noun))
    return joined and kind_of(noun) == "person" and kind_of(noun.head) != "person"


def _participle(clause: Clause, token: Token) -> Clause | None:
    return participle_phrase(clause, token.i, clause.end) if token.pos_ in ("VERB", "ADV") else None


@rule(
    "predicate-participle",
    'Makes "X is a Y built…" into "X is a Y. It was built…".',
    _after_role(_participle),
)
def predicate_participle(draft: Draft, cut: Predicate) -> Attempt:
    first, phrase, verb = cut.first, cut.second, cut.second.verb
    yield from _description_guards(cut)
    # In "a car built by Lotus fitted with…", the second participle is the car's too.
    another = any(word.dep_ == "acl" and word.tag_ in ("VBN", "VBG") for word in phrase.tokens(verb.i + 1))
    yield "runs-on", phrase_runs_on(phrase) or bool(phrase.other_verbs()) or another
    if (named := subject_again(draft, first)) is None:
        return "unclear-subject"
    subject, mention = named
    if listed(verb.text, "describing-participles") and first.verb.lower_ != "was":
        return give_tense(draft, cut, subject, mention.plural)
    yield "unsuitable-verb", verb.lower_ in ("called", "nicknamed") or phrase.word(verb.i + 1) == "as"
    if (be := be_for(first, phrase, mention.plural)) is None:
        return "unclear-tense"
    return cut.split(
        draft, [cut.leaned_on, replace(phrase, supplied=mention, borrowed=(be,))], f"{subject} {be}"
    )


def _noun_after_with(clause: Clause, token: Token) -> Clause | None:
    noun = clause.head(token.i + 1, clause.end) if token.lower_ == "with" else None
    return clause.part(token.i + 1, clause.end, noun) if noun is not None and noun.pos_ == "NOUN" else None


@rule("predicate-feature", 'Makes "X is a Y with…" into "X is a Y. It has…".', _after_role(_noun_after_with))
def predicate_feature(draft: Draft, cut: Predicate) -> Attempt:
    role, rest = cut.role, cut.second
    yield from _description_guards(cut)
    has_parts = kind_of(role) in ("place", "artifact", "substance", "animal")
    yield "unsuitable-noun", not has_parts or kind_of(rest.verb) in ("person", "group", "time")
    yield "unclear-noun", role != cut.last
    yield "length", rest.length < _SHORTEST_FEATURE or role.n_lefts < 2
    has_verb = any(word.pos_ in ("VERB", "AUX") and word.dep_ != "amod" for word in rest.tokens())
    yield "runs-on", has_verb or rest.has(",", ";", "but", "as")
    if (named := subject_again(draft, cut.first)) is None:
        return "unclear-subject"
    subject, mention = named
    return cut.split(
        draft, [cut.leaned_on], f"{subject} {finite_form('have', cut.first.is_past, mention.plural)}"
    )


def _noun_after_and(clause: Clause, token: Token) -> Clause | None:
    noun = clause.head(token.i + 1, clause.end) if token.lower_ == "and" else None
    return clause.part(token.i + 1, clause.end, noun) if noun is not None and noun.dep_ == "conj" else None


@rule(
    "second-role",
    'Makes "X is a Y and the Z of…" into "X is a Y. It is the Z of…".',
    _after_role(_noun_after_and),
)
def second_role(draft: Draft, cut: Predicate) -> Attempt:
    first, other = cut.first, cut.second.verb
    yield from _predicate_guards(cut)
    introduced = determiner(other) in ("a", "an", "the") or other.lower_ == "one"
    yield "gapped", not (introduced or _needs_no_article(first, other)) or child(other, "prep") is None
    yield "runs-on", bool(cut.second.other_verbs())
    yield "list", first.has(",")
    yield "pair", first.has("between", "both")
    yield "hedged", child(first.verb, "advmod") is not None
    yield "unclear-noun", not _is_subjects_role(first, cut.role, other)
    if (named := subject_again(draft, first)) is None:
        return "unclear-subject"
    subject, mention = named
    yield "agreement", mention.plural or takes_plural_verb(other)
    return cut.split(draft, [cut.leaned_on], f"{subject} {first.verb.lower_}")


def _is_subjects_role(first: Clause, role: Token, other: Token) -> bool:
    """ "X is a port and the capital of Y", but not "X is a river in Spain and the south of France"."""
    nouns = candidates(first)
    people = kind_of(role) == common_kind(other.lemma_) == "person" and other.head == role
    people = people and not any(kind_of(noun) == "person" and noun.dep_ == "pobj" for noun in nouns)
    ranked = other.head == role and kind_of(role) == kind_of(other) == "place" and _is_ranked(other)
    placed = all(is_proper_noun(noun) or kind_of(noun) == "place" for noun in nouns[1:])
    return people or ((ranked or listed(other.lemma_, "second-roles")) and placed)


def _needs_no_article(first: Clause, role: Token) -> bool:
    """ "And mayor of Hull" can stand after "was", unless a "former" in the first half is meant for it too."""
    if first.has("former", "retired", "ex", "late", "future", "current", "first", "last") or role.n_lefts > 1:
        return False
    return listed(role.text, "sole-roles") or role.lower_ in ("home", "part")


def _is_ranked(noun: Token) -> bool:
    return any(word.tag_ == "JJS" for word in noun.lefts)
