"""Clauses that start with although, while, whereas, because, when or after."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_quantified, kind_of
from plainly.sentences.scope import (
    ends_in_short_item,
    is_habitual,
    is_negated,
    is_sound,
    may_stand_first,
    reports,
    runs_on,
)
from plainly.sentences.verbs import child, has_modal, helpers, is_event

_CONTRASTS = ("although", "though", "even though", "whereas")
_REASONS = ("because", "since", "as")
_CAUSES = (("because", "of"), ("due", "to"))
_DEGREES = ("partly", "mainly", "largely", "mostly", "primarily", "probably", "possibly")
_EARLY_DAYS = ("first", "originally", "initially")
_SHORTEST_CAUSE = 5  # tokens
_THIRD_PERSON = ("he", "she", "it", "they", "his", "her", "its", "their", "him", "them")


def _conjunction(clause: Clause, index: int) -> str:
    pair = f"{clause.word(index)} {clause.word(index + 1)}"
    return pair if pair in ("even though", "after which") else clause.word(index)


def split_leading_clause(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "Although A, B" becomes "A. But B"."""
    word = _conjunction(clause, clause.start)
    if word not in (*_CONTRASTS, "while", "because", "since", "when", "after") or clause.supplied:
        return
    start = clause.start + len(word.split())
    if clause.linked:
        return
    for comma in clause.tokens(start, clause.end - 1):
        if comma.text != ",":
            continue
        first, second = clause.statement(start, comma.i), clause.statement(comma.i + 1, clause.end)
        if first is None or second is None or not may_stand_first(first) or not is_sound(second):
            continue
        if second[second.start].pos_ == "SCONJ":
            continue  # the main clause may have come already, with its comma missing
        if second[second.start].pos_ == "DET" and second.until(second.verb.i).has(","):
            continue  # this comma may only start a description, with the main clause still to come
        link = _leading_link(word, first, second)
        if (
            link is None
            or first.start != start
            or reports(first)
            or _points_forward(first, second)
            or first.verb.dep_ != "advcl"
        ):
            continue
        rewrite = Rewrite(draft, [replace(first, leaned_on=True), replace(second, linked=True)])
        rewrite.replacements.append((clause[clause.start].idx, clause[start].idx, ""))
        rewrite.openings.append(clause[start])
        yield rewrite.break_before(clause[comma.i - 1], second[second.start], link)


def _leading_link(word: str, first: Clause, second: Clause) -> str | None:
    if second.word(second.start) in ("then", "yet", "still", "however", "so"):
        return None
    timeless = not first.is_past and first.verb.tag_ != "VBG"
    if word in _CONTRASTS or (word == "while" and timeless and not _may_be_temporary(first)):
        return "but"
    if word == "because" or (word == "since" and timeless and not second.has("has", "have")):
        return "so"
    if word == "when" and any(each.lower_ in _EARLY_DAYS for each in first.verb.children):
        return None  # "when it first opened" names a period, and not a step before the next
    once = (
        is_event(first.verb) and is_event(second.verb) and not _is_general(first) and not _is_general(second)
    )
    return "then" if word in ("when", "after") and once else None


def _may_be_temporary(clause: Clause) -> bool:
    """ "While the engine is hot, …" tells a time and not a contrast."""
    subject = clause.subject
    personal = subject is not None and subject.lower_ in ("you", "he", "she", "they", "we", "i")
    hedged = is_negated(clause) or has_modal(clause.verb) or clause.has("some", "many", "most", "has", "have")
    return personal or not hedged


def _is_general(clause: Clause) -> bool:
    quantified = clause.subject is not None and is_quantified(clause.subject)
    return quantified or is_negated(clause) or is_habitual(clause)


def _points_forward(first: Clause, second: Clause) -> bool:
    """In "Although he was ill, Tom came", a first sentence would leave "he" with nobody to mean."""
    named_later = second.subject is not None and second.subject.pos_ != "PRON"
    subject = first.subject
    if subject is not None and subject.pos_ != "PRON" and subject.left_edge.tag_ != "PRP$":
        return named_later and first.has("he", "she", "him", "his", "her")
    return named_later and first.has(*_THIRD_PERSON)


def split_trailing_clause(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "A, although B" becomes "A. But B"."""
    for token in clause.tokens(clause.start + 2, clause.end - 2):
        word = _conjunction(clause, token.i)
        if word not in (
            *_CONTRASTS,
            "while",
            "whilst",
            "because",
            "since",
            "as",
            "when",
            "after",
            "after which",
            "before",
        ):
            continue
        first = clause.opening(clause.before_comma(token.i))
        second = clause.statement(token.i + len(word.split()), clause.end)
        if first is None or second is None or not may_stand_first(first) or not is_sound(second):
            continue
        if reports(first, infinitives=first.end == token.i) or runs_on(second):
            continue
        if word not in _CONTRASTS and _ends_in_qualifier(first, has_comma=first.end < token.i):
            continue
        link = _trailing_link(word, first, second, has_comma=first.end < token.i)
        if link is not None:
            parts = [replace(first, leaned_on=True), replace(second, linked=True)]
            if link.startswith("this"):  # the rest still hangs from its conjunction
                parts.pop()
            yield Rewrite(draft, parts).break_before(first[first.end - 1], second[second.start], link)


def _ends_in_qualifier(first: Clause, has_comma: bool) -> bool:
    """Whether the last words belong with the conjunction: "in part because", "mainly when"."""
    last = first[first.end - 1]
    qualifies = listed(last.text, "clause-qualifiers") or last.lower_ in _DEGREES
    if has_comma:  # ", in part, because"
        return qualifies and ends_in_short_item(first)
    return qualifies or last.pos_ == "ADV"


def _gives_reason(first: Clause, second: Clause) -> bool:
    """ "As" and "since" also tell a time or a manner, but not before a state, a denial or an earlier deed."""
    verb = second.verb
    complete = child(verb, "dobj", "attr", "acomp", "xcomp", "ccomp") is not None
    earlier = second.has("previously", "already") or any(helper.lemma_ == "have" for helper in helpers(verb))
    state = listed(verb.lemma_, "state-verbs") and verb.tag_ != "VBG"
    since_then = any(helper.lemma_ == "have" for helper in helpers(first.verb))
    return complete and not since_then and (earlier or state or is_negated(second) or has_modal(verb))


def _trailing_link(word: str, first: Clause, second: Clause, has_comma: bool) -> str | None:
    if word in _CONTRASTS:
        return "but" if has_comma or not first.other_verbs() else None
    if word in _REASONS:
        return _reason_link(word, first, second, has_comma)
    if word in ("when", "after"):
        return _time_link(word, first, second, has_comma)
    if word == "after which":
        return "after that,"
    if word == "before":
        # With no comma it may never have happened: "they stopped the fire before it spread".
        once = (
            is_event(first.verb) and is_event(second.verb) and not (_is_general(first) or _is_general(second))
        )
        attached = (
            first[first.end - 1].pos_ == "ADV" or first.verb.lemma_ == "die" or first.has("only", "just")
        )
        return "then" if has_comma and once and not attached and not first.other_verbs() else None
    same_subject = second.subject is not None and second.subject.pos_ == "PRON"
    at_once = same_subject or is_negated(first) or second.verb.tag_ == "VBG"
    return "meanwhile," if has_comma and not at_once else None


def _reason_link(word: str, first: Clause, second: Clause, has_comma: bool) -> str | None:
    if word != "because" and not (has_comma and _gives_reason(first, second)):
        return None
    # "He did not leave because he was ill" may give the very reason that is denied.
    aims = any(word.tag_ == "TO" for word in first.tokens()) or first.has("only", "just", "it", "this", ",")
    in_doubt = aims or _is_general(first) or has_modal(first.verb)
    if (
        (in_doubt and not has_comma)
        or first.other_verbs()
        or replace(second, start=second.start + 1).has("but", "says", "said", "because")
    ):
        return None
    last = first[first.end - 1]
    if last.pos_ in ("ADV", "AUX") and not has_comma:  # "partly because"
        return None
    return "this was because" if first.is_past else "this is because"


def _time_link(word: str, first: Clause, second: Clause, has_comma: bool) -> str | None:
    last = first[first.end - 1]
    if not first.is_past or not second.is_past or first.has("since", "time"):
        return None
    if word == "after" and second.until(second.verb.i).has("and", ","):  # "after a fall and Tom left"
        return None
    if word == "when" and last.ent_type_ == "DATE" and (has_comma or last.like_num):
        if not has_comma and last.head == first.verb:
            return None  # "she was 37 when…" gives an age, and no time to point back to
        ends_period = first.has("until") or (first.has("from") and first.word(last.i - 1) == "to")
        return "then" if ends_period and is_event(second.verb) else "at that time,"
    one_verb = not any(other.pos_ == "VERB" and other != first.verb for other in first.tokens())
    once = (
        is_event(first.verb) and is_event(second.verb) and not _is_general(first) and not _is_general(second)
    )
    # In "two days after" and "the day when", the word belongs with the one before it.
    attached = last.pos_ == "ADV" or (last.pos_ == "NOUN" and kind_of(last) == "time") or first.has("only")
    if not (one_verb and once) or attached or second.verb.dep_ != "advcl" or second.other_verbs():
        return None
    return f"this happened {word}"


def split_cause(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    """ "A, partly because of B" becomes "A. This was partly because of B"."""
    for token in clause.tokens(clause.verb.i + 2, clause.end - _SHORTEST_CAUSE):
        start = token.i + (token.lower_ in _DEGREES)
        words = (clause.word(start), clause.word(start + 1))
        if words not in _CAUSES and not (words[0] == "because" and start > token.i):
            continue
        first, rest = (
            clause.opening(clause.before_comma(token.i)),
            clause.part(start, clause.end, clause.verb),
        )
        if first is None or not may_stand_first(first) or reports(first):
            continue
        if first[first.end - 1].pos_ in ("ADV", "AUX") or rest.has(",", ";", "but") or first.has("due", "it"):
            continue
        if _ends_in_qualifier(first, has_comma=first.end < token.i):
            continue
        if words in _CAUSES and (rest.other_verbs() or clause[start].head != first.verb):
            continue
        if first.end == token.i and (not is_event(first.verb) or first.has("as")):  # "the damage due to rain"
            continue
        if (link := _reason_link("because", first, rest, has_comma=first.end < token.i)) is not None:
            rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
            yield rewrite.break_before(first[first.end - 1], token, link.removesuffix(" because"))
