"""Clauses joined by and, but, yet, so or a semicolon, and two verbs that share a subject."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_quantified
from plainly.sentences.reference import choose, subject_mention
from plainly.sentences.scope import (
    has_listed,
    is_conditional,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
)
from plainly.sentences.verbs import (
    can_be,
    child,
    has_modal,
    helpers,
    is_finite,
    is_passive,
    is_past,
    needs_plural,
    tensed_word,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

_LINKS = {"and": "", "but": "but", "yet": "but", "so": "so"}
_LEADING_ADVERBS = ("then", "thus", "therefore", "hence", "so", "consequently")


def split_at_semicolon(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    marks = [token.i for token in clause.tokens() if token.text == ";"]
    if not marks or clause.has(":") or marks[0] + 1 == clause.end:
        return
    first = clause.opening(marks[0])
    starts = [mark + 1 + (clause.word(mark + 1) in ("and", "but")) for mark in marks]
    rest = [clause.statement(start, end) for start, end in zip(starts, [*marks[1:], clause.end], strict=True)]
    if first is None or not may_stand_first(first) or reports(first):
        return
    second = rest[0]
    if second is None or not all(part and is_sound(part) for part in rest):
        return
    opening = clause[marks[0] + 1]
    if draft.may_capitalise(opening):
        second = replace(second, end=clause.end, linked=second.start != opening.i)
        yield Rewrite(draft, [first, second]).break_before(clause[marks[0] - 1], opening)


def split_conjoined(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if is_conditional(clause) or clause.has(";"):
        return
    for joint in clause.tokens(clause.start + 1, clause.end - 2):
        if joint.text not in _LINKS and joint.text != ",":
            continue
        first = clause.opening(clause.before_comma(joint.i))
        if first is None or not may_stand_first(first) or reports(first) or _is_half_of_pair(first, joint):
            continue
        if joint.text == ",":
            rewrite = _next_in_series(draft, clause, first)
        elif (second := clause.statement(joint.i + 1, clause.end)) is not None:
            rewrite = _with_own_subject(draft, first, joint, second)
        else:
            rewrite = _with_shared_subject(draft, clause, first, joint)
        if rewrite is not None:
            yield rewrite


def _is_half_of_pair(first: Clause, joint: Token) -> bool:
    """ "Not only … but", "both … and", or the last step of a series: "ran, swam and rode"."""
    words = [token.lower_ for token in first.tokens()]
    not_only = any(pair in (("not", "only"), ("not", "just")) for pair in zip(words, words[1:], strict=False))
    series = any(
        verb.dep_ == "conj" and verb.pos_ in ("VERB", "AUX") and child(verb.head, "cc") in (None, joint)
        for verb in first.tokens()
    )
    return not_only or series or child(first.verb, "preconj") is not None


def _fronted(first: Clause) -> list[Token]:
    """The words before the subject, which may be meant for both halves."""
    subject = first.subject
    return [] if subject is None else list(first.tokens(end=max(subject.left_edge.i, first.start)))


def _link(first: Clause, joint: str) -> str | None:
    """The word that starts the second sentence, or None if the halves must stay together."""
    fronted = _fronted(first)
    if joint != "and":
        return _LINKS[joint]
    if any(word.pos_ in ("VERB", "AUX") and word.tag_ != "VBN" for word in fronted):
        return None
    if any(word.pos_ == "ADP" for word in fronted) and not is_past(first.verb):
        return None
    return ""


def _has_open_clause(first: Clause) -> bool:
    """Whether the half ends inside a smaller clause, which the next words may continue."""
    later = [verb for verb in first.other_verbs() if verb.i > first.verb.i and verb.head != first.verb]
    later += [verb for verb in first.other_verbs() if verb.i > first.verb.i and verb.dep_ != "conj"]
    return bool(later)


def _with_own_subject(draft: Draft, first: Clause, joint: Token, second: Clause) -> Rewrite | None:
    link = _link(first, joint.text)
    has_comma = first.end < joint.i
    if link is None or not is_sound(second) or _ends_with_source(second):
        return None
    if not has_comma and (
        _has_open_clause(first) or joint.text == "so" or _may_be_list(first, joint, second)
    ):
        return None
    if has_comma and joint.text == "and" and _continues_list(first, second):
        return None
    if joint.text == "so" and (has_modal(second.verb) or joint.head.pos_ in ("ADJ", "ADV")):
        return None
    if first.subject is not None and is_quantified(first.subject) and second.has("they", "their"):
        return None
    opening = second[second.start]
    if not link and not draft.may_capitalise(opening):
        link = "and"
    rewrite = Rewrite(draft, [first, replace(second, linked=link in ("but", "so"))])
    return rewrite.break_before(first[first.end - 1], opening, link)


def _ends_with_source(second: Clause) -> bool:
    """A closing ", she said" or "according to…" is the source of both halves."""
    said_last = any(
        token.pos_ == "VERB"
        and listed(token.lemma_, "reporting-verbs")
        and child(token, "ccomp") is not None
        and any(word.dep_ == "ccomp" for word in token.lefts)
        for token in second.tokens()
    )
    return said_last or any(token.lower_ == "according" for token in second.tokens(second.verb.i))


def _may_be_list(first: Clause, joint: Token, second: Clause) -> bool:
    """In "sells bread and cakes made here", the "and" joins two nouns and not two clauses."""
    subject = second.subject
    if subject is None or subject.pos_ == "PRON" or helpers(second.verb) or second.verb.pos_ == "AUX":
        return child(subject, "conj") is not None if subject is not None else False
    return child(second.verb, "dobj", "ccomp", "xcomp") is None


def _continues_list(first: Clause, second: Clause) -> bool:
    """Whether the half ends in a list that still waits for its "and"."""
    return any(
        token.dep_ in ("conj", "appos")
        and first.word(token.left_edge.i - 1) == ","
        and token.dep_ == "conj"
        and child(token.head, "cc") is None
        and child(token, "cc") is None
        and child(token, "conj") is None
        for token in first.tokens(first.verb.i)
    )


def _next_in_series(draft: Draft, clause: Clause, first: Clause) -> Rewrite | None:
    verb = clause.head(first.end + 1, clause.end)
    if verb is None or child(verb, "cc") is None or child(verb, "conj") is None or not is_finite(verb):
        return None
    joint = child(verb, "cc")
    if joint is None or joint.lower_ != "and" or tensed_word(verb).i != first.end + 1:
        return None
    return _with_shared_subject(draft, clause, first, clause[first.end])


def _with_shared_subject(draft: Draft, clause: Clause, first: Clause, joint: Token) -> Rewrite | None:
    start = joint.i + 1
    link = _link(first, "and" if joint.text == "," else joint.text)
    leading = clause.word(start) in _LEADING_ADVERBS
    verb = clause.head(start + leading, clause.end)
    if link is None or verb is None or verb.dep_ != "conj" or verb.pos_ not in ("VERB", "AUX"):
        return None
    if verb.head != first.verb and verb.head not in first.verb.conjuncts:
        return None
    if joint.text == "so" or _has_open_clause(first) or first.verb.i == first.end - 1:
        return None
    before_verb = list(clause.tokens(start + leading, tensed_word(verb).i))
    if not all(word.pos_ == "ADV" for word in before_verb) or child(verb, "nsubj", "nsubjpass") is not None:
        return None
    shared = _shared_helpers(first, verb)
    mention = subject_mention(draft, first)
    subject = mention and choose(mention, first)
    if shared is None or mention is None or subject is None or _reaches_over(first, verb, link, bool(shared)):
        return None
    if needs_plural(verb) not in (None, mention.plural) and subject != "I":
        return None
    if leading:
        link, start = f"{link} {clause.word(start)}".strip(), start + 1
    second = replace(clause.part(start, clause.end, verb, mention), linked=bool(link))
    if shared:
        second = replace(second, tense=tensed_word(first.verb).tag_, borrowed=tuple(shared))
    if not is_sound(second) or _ends_with_source(second) or _shares_object(first, second):
        return None
    if shared and len(before_verb) == 1 and before_verb[0].lower_ in ("not", "never"):
        return None
    lead = " ".join(filter(None, [link, subject, *shared]))
    return Rewrite(draft, [replace(first, leaned_on=True), second]).break_before(
        first[first.end - 1], clause[start], lead
    )


def _reaches_over(first: Clause, verb: Token, link: str, shares_helper: bool) -> bool:
    """Whether a "not", an "often" or a "may" in the first half may be meant for the second verb too."""
    if link == "but" and not shares_helper:
        return False
    head = first.until(first.verb.i + 1)
    own_tense = bool(helpers(verb)) or verb.pos_ == "AUX"
    if is_negated(head) or has_listed(head, "frequency-adverbs"):
        return not own_tense or shares_helper
    return False


def _shares_object(first: Clause, second: Clause) -> bool:
    """ "Designed in Italy and built the car" is rare; "picked up and carried the box" is not."""
    bare = all(word.pos_ in ("ADV", "ADP", "PART") for word in first.tokens(first.verb.i + 1))
    return (bare and not first.asides) or second.verb.i == second.end - 1


def _shared_helpers(first: Clause, verb: Token) -> list[str] | None:
    """The helper verbs that the second verb borrows from the first. None if that is not clear."""
    lent = [helper.lower_ for helper in helpers(first.verb)] or list(first.borrowed)
    if any(not word.isalpha() for word in lent):
        return None
    own = tensed_word(verb)
    if own.lower_ in ("is", "are", "was", "were", "has", "had", "does", "did") or own.tag_ == "MD":
        return []
    if own != verb and own.lower_ not in ("have", "do"):
        return None
    if first.tense is not None and not first.borrowed:
        return None
    if verb.tag_ == "VBZ":
        return []
    if verb.tag_ in ("VB", "VBP") or own != verb:
        if has_modal(first.verb):
            return None
        in_infinitive = any(word.tag_ == "TO" for word in first.tokens(first.verb.i))
        return [] if needs_plural(first.verb) and not in_infinitive else None
    if verb.tag_ not in ("VBD", "VBN"):
        return None
    return _helpers_for_past_form(first, verb, lent)


def _helpers_for_past_form(first: Clause, verb: Token, lent: list[str]) -> list[str] | None:
    if not can_be(verb, "VBN"):
        return []
    has_object = child(verb, "dobj", "ccomp") is not None and not listed(verb.lemma_, "two-object-verbs")
    by_agent = child(verb, "agent") is not None
    active = can_be(verb, "VBD") and not by_agent and (has_object or listed(verb.lemma_, "active-verbs"))
    passive = (
        not has_object
        and not active
        and (by_agent or not can_be(verb, "VBD") or listed(verb.lemma_, "passive-verbs"))
    )
    if (
        any(word.tag_ == "VBN" and word.dep_ != "amod" for word in first.tokens(first.verb.i + 1))
        and not active
    ):
        return None
    if is_passive(first.verb) or first.borrowed[-1:] in (("was",), ("were",), ("is",), ("are",)):
        if len(lent) > 1:
            return lent if passive and not has_modal(first.verb) else None
        if first.verb.lower_ == "born" and lent[0] in ("is", "are"):
            return None
        present = lent[0] in ("is", "are")
        if passive and present and listed(verb.text, "event-participles"):
            return None
        return lent if passive else [] if active else None
    if lent in (["has"], ["have"], ["had"]):
        return lent if active and first.verb.lemma_ != "be" else None
    if lent and lent != ["did"] and first.verb.tag_ != "VBG":
        return None
    if first.verb.lemma_ == "be" or not is_past(first.verb):
        return [] if active else None
    return None if by_agent or not can_be(verb, "VBD") or (passive and child(verb, "dobj") is None) else []
