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
from plainly.sentences.cut import Cut, cut_at
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Verdicts
from plainly.sentences.insertion import Insertion, insertions
from plainly.sentences.lists import listed
from plainly.sentences.nouns import common_kind, determiner, is_indefinite, kind_of
from plainly.sentences.reference import by_surname, is_described_by, noun_again, subject_mention
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import is_negated
from plainly.sentences.verbs import child, finite_form, has_modal, is_finite, is_past

if TYPE_CHECKING:
    from spacy.tokens import Token


def _description(clause: Clause, start: int, end: int) -> Clause | None:
    """The stretch, if it is a noun phrase set beside another."""
    noun = clause.head(start, end)
    if noun is None or not (noun.dep_ == "appos" or _sums_up(clause, noun, start)):
        return None
    is_role = noun.pos_ == "NOUN" or noun.lower_ == "one" or _is_job(noun)
    return clause.part(start, end, noun) if is_role else None


def _description_guards(description: Clause) -> Verdicts:
    noun, other = description.verb, child(description.verb, "conj")
    yield "qualified", description[description.start].pos_ in ("ADV", "ADP", "SCONJ")
    yield "punctuation", description.has(";", ":")
    yield "negated", description.has("no")
    yield "unclear-tense", description.has("future")
    two_jobs = other is not None and kind_of(noun) == kind_of(other) == "person" and not determiner(other)
    ends_item = not all(_is_inner_comma(description, comma) for comma in description.where((",",)))
    yield "list", ends_item or description.has("or", "another") or (other is not None and not two_jobs)
    yield "agreement", noun.tag_ == "NNS"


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


@rule("inner-appositive", "Says first what a noun phrase says of the subject.", insertions(_description))
def inner_appositive(draft: Draft, insertion: Insertion) -> Attempt:
    description, subject = insertion.description, insertion.subject
    role, opening, kind = description.verb, description[description.start], _kind(description.verb)
    yield from insertion.guards()
    yield from _description_guards(description)
    yield "general-subject", is_indefinite(subject)
    yield "unsuitable-noun", not _is_introduced(role)
    may_have_job = is_proper_noun(subject) or kind_of(subject) in ("person", "animal")
    yield "unclear-noun", kind == "person" and not may_have_job
    mention, be = subject_mention(draft, insertion.clause), _be(insertion.clause, role)
    if mention is None:
        return "unclear-subject"
    yield "agreement", mention.plural
    if be is None:
        return "unclear-tense"
    if not determiner(role) and child(role, "poss") is None and role.lower_ != "one":
        if (article := _article(draft, role, opening)) is None:
            return "unclear-article"
        be += f" {article}"
    is_thing = kind not in ("person", "person-or-thing", None) and kind_of(subject) != "person"
    mention = replace(mention, pronoun="it" if is_thing else None, is_person=kind == "person")
    outcome = yield from insertion.split(draft, be, mention)
    if isinstance(outcome, Rewrite) and be.endswith((" a", " an")):
        outcome.relies_on.append(opening)
    return outcome


def _article(draft: Draft, role: Token, opening: Token) -> str | None:
    """None if the spelling does not tell "a" from "an"."""
    if listed(role.lemma_, "sole-roles"):
        return "the"
    word = draft.words(opening, opening) and draft.as_read(opening, opening)
    if not word or word[0] in "hu" or not word.islower():
        return None
    return "an" if word[0] in "aeio" else "a"


def _closing_descriptions(clause: Clause) -> Iterator[Cut]:
    for comma in clause.where((",",), clause.verb.i + 1, clause.end - 3):
        if comma.nbor().text in ("a", "an", "the", "one"):
            yield from cut_at(clause, comma, _description(clause, comma.i + 1, clause.end))


@rule("closing-appositive", "Gives a closing description of a noun its own sentence.", _closing_descriptions)
def closing_appositive(draft: Draft, cut: Cut) -> Attempt:
    first, description = cut.first, cut.second
    yield from cut.first_half()
    yield from _description_guards(description)
    yield "negated", is_negated(first)
    main_verb = any(is_finite(word) and word.dep_ != "relcl" for word in description.tokens())
    yield "runs-on", main_verb or _may_go_on(description)
    commas = first.where((",",), first.verb.i)
    yield "list", any(comma.ent_type_ != "DATE" for comma in commas) and not is_indefinite(description.verb)
    lead = _subject_and_be(draft, first, description)
    return "unclear-noun" if lead is None else cut.split(draft, [cut.leaned_on], lead)


def _may_go_on(description: Clause) -> bool:
    """Whether the description may end in words of the main clause."""
    verbs = [word.i for word in description.tokens() if word.pos_ in ("VERB", "AUX") and word.dep_ != "amod"]
    phrase = description.until(min(verbs, default=description.end))
    after_noun = list(phrase.tokens(description.verb.i + 1))
    dated = any(word.like_num or word.ent_type_ == "DATE" or word.lower_ == "with" for word in after_noun)
    return dated or any(
        word.lower_ == "and" and word.head != description.verb and word.nbor().pos_ not in ("NOUN", "ADJ")
        for word in after_noun[:-1]
    )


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
