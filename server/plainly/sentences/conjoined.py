"""Clauses joined by and, but, yet, so or a semicolon, and two verbs that share a subject."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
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
    if not marks or clause.has(":") or marks[-1] + 2 >= clause.end or clause.framed:
        return
    first = clause.opening(marks[0])
    starts = [mark + 1 + (clause.word(mark + 1) in ("and", "but")) for mark in marks]
    rest = [clause.statement(start, end) for start, end in zip(starts, [*marks[1:], clause.end], strict=True)]
    if first is None or not may_stand_first(first) or reports(first) or is_conditional(first):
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
        if first is None or not may_stand_first(first) or _is_half_of_pair(first, joint):
            continue
        if reports(first, infinitives=first.end == joint.i):
            continue
        if joint.text == ",":
            rewrite = _next_in_series(draft, clause, first)
        elif (
            second := clause.statement(joint.i + 1 + (clause.word(joint.i + 1) == ","), clause.end)
        ) is not None:
            rewrite = _with_own_subject(draft, first, joint, second)
        else:
            rewrite = _with_shared_subject(draft, clause, first, joint)
        if rewrite is not None:
            yield rewrite


def _is_half_of_pair(first: Clause, joint: Token) -> bool:
    """ "Not only … but", "both … and", or the last step of a series: "ran, swam and rode"."""
    words = [token.lower_ for token in first.tokens()]
    not_only = any(pair in (("not", "only"), ("not", "just")) for pair in pairwise(words))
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
    if joint != "and":
        return _LINKS[joint]
    fronted = _fronted(first)
    if is_past(first.verb):
        return "and" if any(is_finite(word) for word in fronted) else ""
    # "In winter, it freezes and the road is closed" is not true of the whole year.
    return (
        None if first.framed or any(word.pos_ in ("ADP", "VERB", "AUX", "SCONJ") for word in fronted) else ""
    )


def _has_open_clause(first: Clause) -> bool:
    """Whether the half ends inside a smaller clause, which the next words may continue."""
    later = [verb for verb in first.other_verbs() if verb.i > first.verb.i and verb.head != first.verb]
    later += [verb for verb in first.other_verbs() if verb.i > first.verb.i and verb.dep_ != "conj"]
    return bool(later)


def _may_continue_inner(first: Clause, joint: Token, verb: Token) -> bool:
    """Whether the verb could share the subject of a smaller clause. A comma and a change of tense say no."""
    inner = [other for other in first.other_verbs() if other.i > first.verb.i]
    back_in_tense = all(is_past(other) != is_past(verb) for other in inner) and is_past(verb) == is_past(
        first.verb
    )
    return _has_open_clause(first) and not (first.end < joint.i and back_in_tense and is_finite(verb))


def _with_own_subject(draft: Draft, first: Clause, joint: Token, second: Clause) -> Rewrite | None:
    link = _link(first, joint.text)
    has_comma = first.end < joint.i
    if link is None or not is_sound(second) or _ends_with_source(second):
        return None
    if not has_comma and (_has_open_clause(first) or joint.text == "so" or _may_be_list(second)):
        return None
    if has_comma and joint.text == "and" and _continues_list(first, second):
        return None
    purpose = has_modal(second.verb) and (
        is_past(first.verb) or not has_comma or second.has("you", "we", "they")
    )
    if joint.text == "so" and (
        purpose or (first.subject is None and first.supplied is None) or joint.head.pos_ in ("ADJ", "ADV")
    ):
        return None
    if first.subject is not None and is_quantified(first.subject) and second.has("they", "their"):
        return None
    if _is_gapped(first, second, has_comma):
        return None
    opening = second[second.start]
    if not link and not draft.may_capitalise(opening):
        link = "and"
    rewrite = Rewrite(draft, [first, replace(second, linked=link in ("but", "so"))])
    return rewrite.break_before(first[first.end - 1], opening, link)


def _is_gapped(first: Clause, second: Clause, has_comma: bool) -> bool:
    """Whether the second half borrows words: "schools were closed and staff sent home"."""
    verb = second.verb
    if is_passive(first.verb) and not helpers(verb) and can_be(verb, "VBN") and child(verb, "dobj") is None:
        return not listed(verb.lemma_, "active-verbs")
    # "Not in the cost but in the gain it brings" joins two phrases.
    fronted = _fronted(second)
    set_off = any(word.text == "," or word.ent_type_ == "DATE" for word in fronted)
    return bool(fronted) and fronted[0].pos_ == "ADP" and not set_off and (is_negated(first) or not has_comma)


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


def _may_be_list(second: Clause) -> bool:
    """In "sells bread and cakes baked here", the "and" joins two nouns and not two clauses."""
    subject, verb = second.subject, second.verb
    if subject is None or child(subject, "conj") is not None:
        return True
    surely_finite = subject.pos_ == "PRON" or helpers(verb) or verb.pos_ == "AUX"
    surely_finite = surely_finite or (verb.tag_ == "VBD" and not can_be(verb, "VBN"))
    return not surely_finite and child(verb, "dobj", "ccomp", "xcomp") is None


def _continues_list(first: Clause, second: Clause) -> bool:
    """Whether the half ends in a list that still waits for its "and"."""
    waiting = any(
        word.dep_ == "conj"
        and first.word(word.left_edge.i - 1) == ","
        and child(word.head, "cc") is None
        and child(word, "cc", "conj") is None
        for word in first.tokens(first.verb.i)
    )
    short_item = any(word.text == "," for word in first.tokens(max(first.end - 5, first.verb.i)))
    return waiting or (short_item and _may_be_list(second))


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
    if joint.text == "so" or first.verb.i == first.end - 1 or _may_continue_inner(first, joint, verb):
        return None
    before_verb = list(clause.tokens(start + leading, tensed_word(verb).i))
    if not all(word.pos_ == "ADV" for word in before_verb) or child(verb, "nsubj", "nsubjpass") is not None:
        return None
    shared = _shared_helpers(first, verb)
    mention = subject_mention(draft, first)
    subject = mention and choose(mention, first)
    if shared is None or mention is None or subject is None or _reaches_over(first, verb, link, bool(shared)):
        return None
    if not shared and needs_plural(verb) not in (None, mention.plural) and subject != "I":
        return None
    if leading:
        link, start = f"{link} {clause.word(start)}".strip(), start + 1
    second = replace(clause.part(start, clause.end, verb, mention), linked=bool(link))
    if shared:
        second = replace(second, borrowed=tuple(shared))
    if not is_sound(second) or _ends_with_source(second) or _shares_object(first, second):
        return None
    if first.end == joint.i and _may_be_adjective(first, verb):
        return None
    if shared and len(before_verb) == 1 and before_verb[0].lower_ in ("not", "never"):
        return None
    lead = " ".join(filter(None, [link, subject, *shared]))
    return Rewrite(draft, [replace(first, leaned_on=True), second]).break_before(
        first[first.end - 1], clause[start], lead
    )


def _may_be_adjective(first: Clause, verb: Token) -> bool:
    """As in "mending broken doors and cracked windows"."""
    before_bare_noun = verb.i + 1 < len(verb.doc) and verb.nbor().pos_ in ("NOUN", "ADJ")
    last = first[first.end - 1]
    like_last = last.tag_ == "NNS" and child(last, "amod") is not None and child(last, "det", "poss") is None
    return before_bare_noun and like_last and can_be(verb, "VBN")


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
    quoted = any(index in first.asides for index in range(first.verb.i, first.end))
    return (bare and not quoted) or second.verb.i == second.end - 1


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
    if verb.tag_ == "VBZ":
        return []
    if verb.tag_ in ("VB", "VBP") or own != verb:
        in_infinitive = any(word.tag_ == "TO" for word in first.tokens(first.verb.i))
        if has_modal(first.verb):
            return lent if len(lent) == 1 and own == verb and not in_infinitive else None
        if first.borrowed:
            return None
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
        dated = any(word.ent_type_ == "DATE" for word in verb.subtree)
        return lent if active and first.verb.lemma_ != "be" and not dated else None
    if lent and lent != ["did"] and first.verb.tag_ != "VBG":
        return None
    if first.verb.lemma_ == "be" or not is_past(first.verb):
        return [] if active else None
    return None if by_agent or not can_be(verb, "VBD") or (passive and child(verb, "dobj") is None) else []
