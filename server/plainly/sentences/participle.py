"""Participle phrases: "Built in 1900, it…", "Oslo, founded in 1040, …", "…, making it the largest"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.antecedent import candidates, may_be_person
from plainly.sentences.clause import Clause, Mention
from plainly.sentences.draft import Draft, Rewrite, capitalised
from plainly.sentences.insertion import find_insertion
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_indefinite, is_name, kind_of
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import (
    ends_cleanly,
    has_listed,
    is_conditional,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import (
    child,
    finite_form,
    has_modal,
    helpers,
    is_finite,
    is_passive,
    is_past,
    lemma_of,
    subject_of,
)

if TYPE_CHECKING:
    from spacy.tokens import Token


def _phrase(clause: Clause, start: int, end: int) -> Clause | None:
    """The stretch, if it is a participle with its own words, after one adverb at most."""
    verb = clause.head(start, end)
    if (
        verb is None
        or verb.tag_ not in ("VBG", "VBN", "VBD")
        or helpers(verb)
        or subject_of(verb) is not None
    ):
        return None
    if verb.i - start > 1 or (verb.i > start and clause[start].pos_ != "ADV") or verb.i == end - 1:
        return None
    part = clause.part(start, end, verb)
    if any(other.dep_ == "conj" for other in part.other_verbs() if other.tag_ != "VBD" or helpers(other)):
        return None
    return None if part.has(";", ":") else part


def _be(clause: Clause, phrase: Clause, plural: bool) -> str | None:
    """The "be" for a past participle: past for what happened, the main tense for how things are."""
    verbs = [phrase.verb, *(verb for verb in phrase.verb.conjuncts if phrase.start < verb.i < phrase.end)]
    if all(listed(verb.text, "event-participles") for verb in verbs):
        return finite_form("be", True, plural)
    if all(listed(verb.text, "state-participles") for verb in verbs):
        over = phrase.has(
            "formerly", "originally", "previously", "once", "initially", "then", "until", "first"
        )
        if phrase.has("now", "today", "currently"):
            return None if over else finite_form("be", False, plural)
        return finite_form("be", over or is_past(clause.verb), plural)
    return None


def split_leading_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "Born in Lyon, she studied law" becomes "She was born in Lyon. She studied law"."""
    subject = clause.subject
    if subject is None or clause.linked or not is_finite(clause.verb) or is_conditional(clause):
        return
    comma = subject.left_edge.i - 1
    phrase = _phrase(clause, clause.start, comma) if clause.word(comma) == "," else None
    main = clause.statement(comma + 1, clause.end)
    mention = main and subject_mention(draft, main)
    if phrase is None or main is None or mention is None or not is_sound(main) or not ends_cleanly(phrase):
        return
    be, first_word = _be(clause, phrase, mention.plural), clause[clause.start]
    short = subject.right_edge.i == subject.i and not is_indefinite(subject)
    words = draft.words(first_word, first_word)
    if be is None or mention.noun in (None, "I") or not short or words is None or phrase.other_verbs():
        return
    if phrase.verb.lower_ == "based" and phrase.word(phrase.verb.i + 1) != "in":
        return
    if not draft.may_capitalise(main[main.start]):
        return
    rewrite = Rewrite(draft, [replace(main, leaned_on=True)])
    rewrite.put(first_word, first_word, capitalised(f"{mention.noun} {be} {words.lower()}"))
    yield rewrite.break_before(clause[comma - 1], clause[comma + 1])


def split_inner_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    insertion = find_insertion(draft, clause)
    phrase = insertion and _phrase(clause, insertion.start, insertion.end)
    if insertion is None or phrase is None or phrase.other_verbs() or is_indefinite(insertion.subject):
        return
    be = _be(clause, phrase, insertion.mention.plural)
    if be is not None and (rewrite := insertion.split(draft, phrase, be, insertion.mention)) is not None:
        yield rewrite


def split_closing_participle(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if is_conditional(clause):
        return
    for comma in clause.tokens(clause.verb.i + 1, clause.end - 3):
        phrase = _phrase(clause, comma.i + 1, clause.end) if comma.text == "," else None
        first = phrase and clause.opening(comma.i)
        if phrase is None or first is None or not may_stand_first(first) or reports(first):
            continue
        if is_negated(first) or has_modal(first.verb) or first.other_verbs() or first.framed:
            continue
        operation = _with_tense if phrase.verb.tag_ == "VBG" else _with_be
        if (rewrite := operation(draft, replace(first, leaned_on=True), phrase)) is not None:
            yield rewrite


def _with_be(draft: Draft, first: Clause, phrase: Clause) -> Rewrite | None:
    """Only after "X is a Y", where the phrase is true of X whichever of the two it describes."""
    role = child(first.verb, "attr")
    nouns = candidates(first)
    mention = subject_mention(draft, first)
    if role is None or mention is None or not nouns or nouns[0] != role or first.verb.lemma_ != "be":
        return None
    if not all(is_name(noun) and kind_of(noun) in ("place", "person") for noun in nouns[1:]):
        return None
    be, subject = _be(first, phrase, mention.plural), choose(mention, first)
    if (
        be is None
        or subject is None
        or (len(nouns) > 1 and phrase.verb.lower_ in ("known", "called", "born"))
    ):
        return None
    return Rewrite(draft, [first]).break_before(first[first.end - 1], phrase[phrase.start], f"{subject} {be}")


def _with_tense(draft: Draft, first: Clause, phrase: Clause) -> Rewrite | None:
    verb = phrase.verb
    if (
        verb.dep_ != "advcl"
        or listed(verb.lemma_, "preposition-participles")
        or verb.lemma_ in ("be", "have")
    ):
        return None
    if first.tense is not None or has_listed(first, "frequency-adverbs") or first.verb.tag_ == "VBG":
        return None
    if any(helper.lemma_ == "have" for helper in helpers(first.verb)):
        return None
    mention = _doer(draft, first, verb)
    subject = mention and choose(mention, first)
    if mention is None or subject is None:
        return None
    rewrite = Rewrite(draft, [first])
    adverb = phrase.word(phrase.start) if verb.i > phrase.start else ""
    if adverb in ("thus", "thereby", "hence", "then"):
        return None
    rewrite.break_before(first[first.end - 1], phrase[phrase.start], subject, point=verb.i > phrase.start)
    for each in phrase.tokens(verb.i):
        joined = each.tag_ == "VBG" and phrase.word(each.i - 1 - (each.nbor(-1).pos_ == "ADV")) in (
            "and",
            "or",
            "but",
            ",",
            "while",
        )
        if each != verb and not joined:
            if each.dep_ == "conj" and each.pos_ == "VERB":
                return None
            continue
        if each != verb and (each.head != verb or each.dep_ != "conj" or phrase.has("by", "before", "after")):
            return None
        words = draft.words(each, each)
        lemma = words and lemma_of(words)
        if not lemma:
            return None
        rewrite.put(each, each, finite_form(lemma, is_past(first.verb), mention.plural or subject == "I"))
    return rewrite


def _doer(draft: Draft, first: Clause, verb: Token) -> Mention | None:
    """Who does what the -ing word says: the subject, or the whole of the clause before."""
    mention = subject_mention(draft, first)
    if listed(verb.lemma_, "result-verbs"):
        by_person = mention is not None and mention.is_person
        sure = verb.lemma_ in ("result", "cause", "allow", "enable", "prompt") or (
            verb.lemma_ == "make" and child(verb, "ccomp", "oprd") is not None
        )
        return (
            Mention("this", "this", False)
            if sure or not (by_person or mention is None or mention.plural)
            else None
        )
    if mention is None or any(
        word.pos_ == "VERB" and word.dep_ != "amod" for word in first.tokens(first.verb.i + 1)
    ):
        return None
    nouns = [noun for noun in candidates(first) if kind_of(noun) != "time"]
    if mention.is_person:
        return None if is_passive(first.verb) and any(map(may_be_person, nouns)) else mention
    return None if is_passive(first.verb) or child(first.verb, "dobj") is not None else mention
