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
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft
from plainly.sentences.guards import Verdicts
from plainly.sentences.insertion import Insertion, insertions
from plainly.sentences.lists import listed
from plainly.sentences.nouns import YEAR, is_indefinite, is_quantified, kind_of
from plainly.sentences.reference import captures_next_pronoun, noun_again, subject_mention
from plainly.sentences.relative_subject import is_name_for, person_meant, thing_meant
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import is_negated, is_sound, runs_on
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

# All chosen by reading output.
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


def _who_or_which(clause: Clause, start: int, end: int) -> Clause | None:
    return relative_clause(clause, start, end) if clause.word(start) in ("who", "which") else None


@rule("inner-relative", 'Puts a "who" or "which" clause about the subject first.', insertions(_who_or_which))
def inner_relative(draft: Draft, insertion: Insertion) -> Attempt:
    description = insertion.description
    yield from insertion.guards()
    yield "unsound-first", not is_sound(description)
    yield "runs-on", runs_on(description)
    mention = subject_mention(draft, insertion.clause)
    if mention is None:
        return "unclear-subject"
    yield "agreement", needs_plural(description.verb) not in (None, mention.plural)
    if not mention.plural:
        is_thing = insertion.joint.nbor().lower_ == "which"
        mention = replace(mention, pronoun="it" if is_thing else None, is_person=not is_thing)
    return (yield from insertion.split(draft, "", mention))


def _closing(
    first_words: tuple[str, ...], read: Callable[[Clause, int, int], Clause | None]
) -> Callable[[Clause], Iterator[Cut]]:
    """The pattern for a closing clause that starts with one of the words, and that `read` finds."""

    def pattern(clause: Clause) -> Iterator[Cut]:
        for token in clause.where(first_words, clause.start + 3, clause.end - 2):
            yield from cut_before(clause, token, read(clause, token.i, clause.end))

    return pattern


def _closing_guards(cut: Cut, second: Clause) -> Verdicts:
    yield from cut.first_half()
    yield "quantified", cut.first.has("every", "each", "any")
    yield "restrictive", not cut.has_comma and not _ends_in_bare_name(cut.first, cut.joint)
    yield "unsound-second", not is_sound(second)
    yield "runs-on", runs_on(cut.second) or _returns_to_main(cut.clause, cut.joint)


def _returns_to_main(clause: Clause, pronoun: Token) -> bool:
    """As in "she led Tom, who was ill, into the hall"."""
    return any(
        word.pos_ in ("ADP", "PART") and clause.word(word.i - 1) == "," and word.lower_ in _DIRECTIONS
        for word in clause.tokens(pronoun.i + 3)
    )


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


def _nouns(first: Clause) -> list[Token]:
    return [noun for noun in candidates(first) if kind_of(noun) != "time"]


@rule(
    "closing-relative",
    'Gives a closing "who" or "which" clause a subject of its own.',
    _closing(("who", "which"), relative_clause),
)
def closing_relative(draft: Draft, cut: Cut) -> Attempt:
    first, second = cut.first, cut.second
    yield from _closing_guards(cut, second)
    # In "was made at a fair, which was held in May and paid for by…", which was paid for?
    yield "runs-on", is_passive(first.verb) and is_passive(second.verb) and _has_bare_participle(second.verb)
    if cut.joint.lower_ == "who":
        mention = person_meant(draft, first, needs_plural(second.verb))
    else:
        mention = thing_meant(draft, first, second)
    if mention is None or mention.noun is None:
        return "unclear-noun"
    yield "agreement", needs_plural(second.verb) not in (None, mention.plural)
    yield "pronoun", captures_next_pronoun(second, mention) and child(first.verb, "attr") is None
    return cut.split(draft, [cut.leaned_on, replace(second, supplied=mention)], mention.noun)


def _has_bare_participle(verb: Token) -> bool:
    return any(other.i > verb.i and other.tag_ == "VBN" and not helpers(other) for other in verb.conjuncts)


def _which_as_object(clause: Clause, start: int, end: int) -> Clause | None:
    verb, which = clause.head(start, end), clause[start]
    if verb is None or which.dep_ != "dobj" or which.head != verb or not is_finite(verb):
        return None
    second = clause.part(start + 1, end, verb)
    return None if second.subject is None or relative_clause(clause, start, end) else second


@rule(
    "object-relative",
    'Makes "…, which she wrote in Rome" into "She wrote this in Rome".',
    _closing(("which",), _which_as_object),
)
def object_relative(draft: Draft, cut: Cut) -> Attempt:
    second, verb, nouns = cut.second, cut.second.verb, _nouns(cut.first)
    numbers = {takes_plural_verb(noun) for noun in nouns}
    yield from _closing_guards(cut, second)
    yield "restrictive", not cut.has_comma
    yield "runs-on", bool(second.other_verbs())
    # The gap must come straight after the verb, and not after "to buy" or "about".
    gap_elsewhere = any(
        word.tag_ in ("TO", "VBG") or (word.pos_ == "ADP" and not word.n_rights) for word in second.tokens()
    )
    objects = sum(word.dep_ in ("dobj", "dative", "ccomp") for word in verb.children)
    yield "gapped", gap_elsewhere or objects > 1 or is_passive(verb)
    yield "unclear-noun", len(numbers) != 1
    yield "list", any(map(is_in_list, nouns))
    yield "protected", not draft.is_free(verb)
    rewrite = cut.split(draft, [cut.leaned_on, second])
    return rewrite.put(verb, verb, f"{draft.copy(verb)} {'these' if any(numbers) else 'this'}")


def _after_where(clause: Clause, start: int, end: int) -> Clause | None:
    return clause.statement(start + 1, end)


@rule(
    "where-relative",
    'Makes "…, where she worked" into "There she worked".',
    _closing(("where",), _after_where),
)
def where_relative(draft: Draft, cut: Cut) -> Attempt:
    second, nouns = cut.second, [noun for noun in _nouns(cut.first) if noun.pos_ != "NUM"]
    yield from _closing_guards(cut, second)
    yield "negated", is_negated(cut.first)
    yield "already-linked", second.has("there")
    yield "punctuation", second.has(";")
    # After a formula, "where" defines a symbol.
    yield "unsuitable-noun", not (nouns and _is_place(nouns[-1])) or "\ufffc" in nouns[-1].sent.text
    lead = "there" if second[second.start].tag_ == "PRP" else "there,"
    return cut.split(draft, [cut.leaned_on, replace(second, linked=True, framed=True)], lead)


def _is_place(noun: Token) -> bool:
    named = is_proper_noun(noun) and noun.ent_type_ not in ("WORK_OF_ART", "LAW") and noun.head.lower_ != "as"
    return named or kind_of(noun) == "place" or listed(noun.lemma_, "venue-nouns")


def _after_which(clause: Clause, start: int, end: int) -> Clause | None:
    return clause.statement(start + 2, end) if clause.word(start + 1) == "which" else None


@rule(
    "preposition-relative",
    'Makes "…, for which she won a prize" into "For this, she won a prize".',
    _closing(tuple(_AFTER_PREPOSITION), _after_which),
)
def preposition_relative(draft: Draft, cut: Cut) -> Attempt:
    second, word, nouns = cut.second, cut.joint.lower_, _nouns(cut.first)
    yield from _closing_guards(cut, second)
    yield "unclear-noun", not nouns or takes_plural_verb(nouns[-1]) or (word == "in" and len(nouns) > 1)
    yield "may-be-noun", second[second.start].pos_ == "NOUN"  # "during which time"
    if word == "in":
        yield "pronoun", second.has("it")
        yield "negated", is_negated(cut.first)
    elif word == "for":
        yield "unsuitable-verb", second.verb.lemma_ not in ("win", "receive", "earn", "award", "nominate")
    return cut.split(
        draft, [cut.leaned_on, replace(second, linked=True, framed=True)], _AFTER_PREPOSITION[word]
    )


def _after_whose(clause: Clause, start: int, end: int) -> Clause | None:
    second = clause.statement(start, end)
    return replace(second, start=start + 1) if second and second.subject == clause[start].head else None


@rule("whose-relative", 'Names the owner again in place of "whose".', _closing(("whose",), _after_whose))
def whose_relative(draft: Draft, cut: Cut) -> Attempt:
    nouns = _nouns(cut.first)
    yield from _closing_guards(cut, cut.second)
    yield "negated", is_negated(cut.first)
    yield "quantified", any(map(is_quantified, nouns))
    if len(nouns) != 1 or nouns[0].dep_ == "attr":
        return "unclear-noun"
    owner = nouns[0]
    words, noun = noun_again(draft, cut.first, owner, "this"), draft.as_read(owner, owner)
    if words is None or " of " in words or " of " in noun:
        return "unclear-subject"
    mark = "’" if "’" in owner.sent.text else "'"
    ending = mark if takes_plural_verb(owner) and noun.endswith("s") else f"{mark}s"
    return cut.split(draft, [cut.leaned_on], words + ending)


def _part_of_which(clause: Clause, start: int, end: int) -> Clause | None:
    is_part = clause.word(start + 1) == "of" and clause.word(start + 2) in ("which", "whom")
    second = clause.statement(start, end) if is_part else None
    return second if second and second.subject == clause[start] else None


@rule("part-relative", 'Makes "…, some of which" into "Some of these".', _closing(_PARTS, _part_of_which))
def part_relative(draft: Draft, cut: Cut) -> Attempt:
    second, which = cut.second, cut.joint.nbor(2)
    yield from _closing_guards(cut, replace(second, start=which.i + 1))
    yield "unclear-noun", not any(map(takes_plural_verb, candidates(cut.first)))
    yield "agreement", needs_plural(second.verb) is False and cut.joint.lower_ not in ("one", "each", "none")
    return cut.split(draft, [cut.leaned_on]).put(which, which, "them" if which.lower_ == "whom" else "these")
