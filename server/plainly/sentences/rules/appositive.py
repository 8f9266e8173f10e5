"""A noun phrase that describes the noun before it: "Ada Lovelace, an English mathematician"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.names import is_proper_noun
from plainly.english.number import takes_plural_verb
from plainly.english.voice import is_passive
from plainly.sentences.antecedent import candidates, ends_with, is_in_list, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.insertion import find_insertion
from plainly.sentences.lists import listed
from plainly.sentences.nouns import common_kind, determiner, is_indefinite, kind_of
from plainly.sentences.reference import by_surname, is_described_by, noun_again
from plainly.sentences.scope import is_negated, may_stand_first, reports
from plainly.sentences.verbs import child, finite_form, has_modal, is_finite, is_past

if TYPE_CHECKING:
    from spacy.tokens import Token


def _description(clause: Clause, start: int, end: int) -> Clause | None:
    """The stretch, if it is one noun phrase and no part of a list."""
    noun = clause.head(start, end)
    if (
        noun is None
        or not (noun.dep_ == "appos" or _sums_up(clause, noun, start))
        or (noun.pos_ != "NOUN" and noun.lower_ != "one" and not _is_job(noun))
    ):
        return None
    part = clause.part(start, end, noun)
    if clause[start].pos_ in ("ADV", "ADP", "SCONJ") or part.has(";", ":", "or", "no", "another", "future"):
        return None
    if not all(_is_inner_comma(part, word) for word in part.tokens() if word.text == ","):
        return None
    other = child(noun, "conj")
    if other is not None and (kind_of(noun) != "person" or kind_of(other) != "person" or determiner(other)):
        return None
    return None if noun.tag_ == "NNS" else part


def _sums_up(clause: Clause, noun: Token, start: int) -> bool:
    """As in "he became mayor, a post he held for years"."""
    return clause.word(start) in ("a", "an") and noun.dep_ == "npadvmod" and child(noun, "relcl") is not None


def _is_inner_comma(description: Clause, comma: Token) -> bool:
    """A comma between adjectives, or in a list of names, does not end the description."""
    if comma.i + 1 >= description.end:
        return False
    following = (
        comma.nbor(2) if comma.nbor().lower_ == "and" and comma.i + 2 < description.end else comma.nbor()
    )
    if comma.i < description.verb.i:
        return comma.nbor(-1).pos_ == following.pos_ == "ADJ"
    return comma.nbor(-1).ent_type_ == following.ent_type_ == "GPE"


def _is_job(noun: Token) -> bool:
    """A title with capitals: "the Minister of Transport"."""
    return (
        determiner(noun) == "the" and common_kind(noun.text) == "person" and child(noun, "prep") is not None
    )


def _kind(role: Token) -> str | None:
    if role.lower_ == "one":
        among = child(role, "prep")
        members = None if among is None else child(among, "pobj")
        return None if members is None else kind_of(members)
    return common_kind(role.lemma_) if is_described_by(role) else None


def _be(clause: Clause, role: Token) -> str | None:
    """The tense is the main verb's for what passes with time, and the present for what lasts."""
    kind, past = _kind(role), clause.is_past
    if not is_described_by(role):
        return finite_form("be", past, plural=False)
    if kind in ("time", "measure", None):
        return None
    if kind == "person":
        remembered = is_passive(clause.verb) and not past
        return (
            None
            if remembered or (past and clause.verb.lemma_ in ("say", "tell", "add"))
            else finite_form("be", past, False)
        )
    if not past or listed(role.lemma_, "lasting-nouns"):
        return "is"
    if (described := child(role, "relcl")) is not None:
        return "was" if is_past(described) else "is"
    if kind == "substance" or (kind == "place" and is_indefinite(role)):
        return "is"
    return "was" if kind in ("animal", "place") else None


def _is_introduced(role: Token) -> bool:
    """A bare noun describes only as a job does: "Kim Lee, head of the school"."""
    bare_job = kind_of(role) == "person" and child(role, "prep") is not None
    return bool(determiner(role)) or child(role, "poss") is not None or role.lower_ == "one" or bare_job


def split_inner_appositive(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    description = _description(clause, insertion.start, insertion.end) if insertion else None
    if insertion is None or description is None or insertion.mention.plural:
        return
    role, subject = description.verb, insertion.subject
    be, opening = _be(clause, role), description[description.start]
    if be is None or not _is_introduced(role) or is_indefinite(subject):
        return
    if (
        _kind(role) == "person"
        and not is_proper_noun(subject)
        and kind_of(subject) not in ("person", "animal")
    ):
        return
    if not determiner(role) and child(role, "poss") is None and role.lower_ != "one":
        first_word = draft.as_read(opening, opening) if draft.words(opening, opening) else "h"
        if not listed(role.lemma_, "sole-roles") and (first_word[0] in "hu" or not first_word.islower()):
            return  # the spelling does not tell "a" from "an"
        be += " the" if listed(role.lemma_, "sole-roles") else " an" if first_word[0] in "aeio" else " a"
    is_thing = _kind(role) not in ("person", "person-or-thing", None) and kind_of(subject) != "person"
    mention = replace(
        insertion.mention, pronoun="it" if is_thing else None, is_person=_kind(role) == "person"
    )
    if (rewrite := insertion.split(draft, description, be, mention)) is not None:
        yield rewrite


def split_closing_appositive(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    for comma in clause.tokens(clause.verb.i + 1, clause.end - 3):
        if comma.text != "," or comma.nbor().text not in ("a", "an", "the", "one"):
            continue
        first, description = clause.opening(comma.i), _description(clause, comma.i + 1, clause.end)
        if first is None or description is None or not may_stand_first(first) or reports(first):
            continue
        if any(is_finite(word) and word.dep_ != "relcl" for word in description.tokens()):
            continue
        if _may_go_on(first, description):
            continue
        if not is_negated(first) and (lead := _subject_and_be(draft, first, description)) is not None:
            rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
            yield rewrite.break_before(clause[comma.i - 1], clause[comma.i + 1], lead)


def _may_go_on(first: Clause, description: Clause) -> bool:
    """Whether the description may be a list's next item, or may end in words of the main clause."""
    verbs = [word.i for word in description.tokens() if word.pos_ in ("VERB", "AUX") and word.dep_ != "amod"]
    phrase = description.until(min(verbs, default=description.end))
    after_noun = list(phrase.tokens(description.verb.i + 1))
    dated = any(word.like_num or word.ent_type_ == "DATE" or word.lower_ == "with" for word in after_noun)
    commas = (word for word in first.tokens(first.verb.i) if word.text == ",")
    in_list = any(comma.ent_type_ != "DATE" for comma in commas) and not is_indefinite(description.verb)
    joined = any(
        word.lower_ == "and" and word.head != description.verb and word.nbor().pos_ not in ("NOUN", "ADJ")
        for word in after_noun[:-1]
    )
    return dated or in_list or joined


def _subject_and_be(draft: Draft, first: Clause, description: Clause) -> str | None:
    """The name if it is clear which noun is described. If not, "this" leaves the reader the same choice."""
    role, nouns = description.verb, candidates(first)
    kind, be = _kind(role), _be(first, role)
    if listed(role.lemma_, "summing-nouns") and is_indefinite(role) and child(role, "relcl") is not None:
        return f"this {finite_form('be', is_past(child(role, 'relcl') or role), plural=False)}"
    if not nouns or kind in ("time", "measure", "person-or-thing") or takes_plural_verb(nouns[-1]):
        return None
    if role.dep_ != "appos" or (kind is None and any(kind_of(noun) == "person" for noun in nouns)):
        return None
    name = _name_described(first, role)
    words = None if name is None else noun_again(draft, first, name)
    if kind == "person":
        if name is None or words is None or be != "was":
            return None
        return f"{by_surname(Mention(words, None, False, is_person=True), name).noun} was"
    if first.verb.lemma_ == "be" and role.head == nouns[0] and role.head.dep_ == "attr":
        return _subject_again(draft, first, role, nouns)
    # "A book, a pen and a lamp" and "a boy, a shy boy" name nothing that needs explaining.
    if is_indefinite(nouns[-1]) or (is_in_list(nouns[-1]) and nouns[-1].dep_ == "conj"):
        return None
    if role.head.i < first.verb.i or role.head.pos_ not in ("NOUN", "PROPN", "NUM"):
        return None
    if first.verb.lemma_ == "be" and role.head.dep_ == "attr":
        return None
    return f"{words or 'this'} {be or finite_form('be', first.is_past, plural=False)}"


def _subject_again(draft: Draft, first: Clause, role: Token, nouns: list[Token]) -> str | None:
    """In "The capital is Oslo, a port", the subject and both nouns are one thing."""
    if len(nouns) > 1 or first.has("there", "are", "were") or has_modal(first.verb) or role.lower_ == "one":
        return None
    if is_proper_noun(nouns[0]) and kind_of(nouns[0]) == "person":
        return None
    return f"it {finite_form('be', first.is_past, plural=False)}" if is_proper_noun(nouns[0]) else None


def _name_described(first: Clause, role: Token) -> Token | None:
    """The name before the comma, if no other noun could be the one described."""
    nouns = candidates(first)
    if (
        not nouns
        or not is_proper_noun(name := nouns[-1])
        or not ends_with(first, name)
        or takes_plural_verb(name)
    ):
        return None
    if role.head != name or (name.dep_ in ("conj", "appos") and is_in_list(name)):
        return None
    kind = _kind(role)
    if kind == "person":
        alone = not any(map(may_be_person, nouns[:-1]))
        return name if alone and kind_of(name) in ("person", None) and first.verb.lower_ != "born" else None
    if kind == "place":
        alone = not any(kind_of(noun) in ("place", "artifact") or is_proper_noun(noun) for noun in nouns[:-1])
        return name if alone and name.dep_ == "pobj" and first.verb.lemma_ != "be" else None
    return name if len(nouns) == 1 and first.verb.lemma_ != "be" and kind != "abstract" else None
