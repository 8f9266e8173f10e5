"""Clauses that start with although, while, whereas, because, when or after."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from plainly.sentences.clause import Clause
from plainly.sentences.cut import Cut, cut_before
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.guards import Verdicts
from plainly.sentences.lists import listed
from plainly.sentences.nouns import kind_of
from plainly.sentences.rule import Attempt, rule
from plainly.sentences.scope import (
    ends_in_short_item,
    has_quantified_subject,
    is_habitual,
    is_negated,
    is_sound,
    runs_on,
)
from plainly.sentences.verbs import child, has_modal, helpers, is_event

# From English grammar.
_CONTRASTS = ("although", "though", "even though", "whereas")
_LEADING_LINKS = {
    **dict.fromkeys((*_CONTRASTS, "while"), "but"),
    **dict.fromkeys(("because", "since"), "so"),
    **dict.fromkeys(("when", "after"), "then"),
}
_CAUSES = (("because", "of"), ("due", "to"))
_THIRD_PERSON = ("he", "she", "it", "they", "his", "her", "its", "their", "him", "them")
# Chosen by reading output.
_DEGREES = ("partly", "mainly", "largely", "mostly", "primarily", "probably", "possibly")
_EARLY_DAYS = ("first", "originally", "initially")
_SHORTEST_CAUSE = 5  # tokens


def _conjunction(clause: Clause, index: int) -> str:
    pair = f"{clause.word(index)} {clause.word(index + 1)}"
    return pair if pair in ("even though", "after which") else clause.word(index)


def _leading_clauses(clause: Clause) -> Iterator[Cut]:
    word = _conjunction(clause, clause.start)
    if word not in _LEADING_LINKS or clause.supplied:
        return
    start = clause.start + len(word.split())
    for comma in (token for token in clause.tokens(start, clause.end - 1) if token.text == ","):
        first, second = clause.statement(start, comma.i), clause.statement(comma.i + 1, clause.end)
        if first and second and first.start == start and first.verb.dep_ == "advcl":
            yield Cut(clause, comma, first, second)


@rule(
    "leading-clause", 'Makes "Although A, B" into "A. But B", and so for reasons and times.', _leading_clauses
)
def leading_clause(draft: Draft, cut: Cut) -> Attempt:
    clause, first, second = cut.clause, cut.first, cut.second
    word, opening = _conjunction(clause, clause.start), second[second.start]
    yield "already-linked", clause.linked or opening.lower_ in ("then", "yet", "still", "however", "so")
    yield from cut.first_half()
    yield "unsound-second", not is_sound(second)
    # The main clause may have come already, with its comma missing, or be still to come after a description.
    yield (
        "punctuation",
        opening.pos_ == "SCONJ" or (opening.pos_ == "DET" and second.until(second.verb.i).has(",")),
    )
    yield "pronoun", _points_forward(first, second)
    timeless = not first.is_past and first.verb.tag_ != "VBG"
    if word == "while":
        yield "may-be-time", not timeless or _may_be_temporary(first)
    elif word == "since":
        yield "may-be-time", not timeless or second.has("has", "have")
    elif word in ("when", "after"):
        # "When it first opened" names a period, and not a step before the next.
        period = word == "when" and any(each.lower_ in _EARLY_DAYS for each in first.verb.children)
        yield "not-one-event", period or not _happened_once(first, second)
    rewrite = Rewrite(draft, [cut.leaned_on, replace(second, linked=True)])
    rewrite.replacements.append((clause[clause.start].idx, first[first.start].idx, ""))
    rewrite.openings.append(first[first.start])
    return rewrite.break_before(cut.last, opening, _LEADING_LINKS[word])


def _may_be_temporary(clause: Clause) -> bool:
    """ "While the engine is hot, …" tells a time and not a contrast."""
    subject = clause.subject
    personal = subject is not None and subject.lower_ in ("you", "he", "she", "they", "we", "i")
    hedged = is_negated(clause) or has_modal(clause.verb) or clause.has("some", "many", "most", "has", "have")
    return personal or not hedged


def _is_general(clause: Clause) -> bool:
    return has_quantified_subject(clause) or is_negated(clause) or is_habitual(clause)


def _happened_once(*halves: Clause) -> bool:
    return all(is_event(half.verb) and not _is_general(half) for half in halves)


def _points_forward(first: Clause, second: Clause) -> bool:
    """In "Although he was ill, Tom came", a first sentence would leave "he" with nobody to mean."""
    named_later = second.subject is not None and second.subject.pos_ != "PRON"
    subject = first.subject
    if subject is not None and subject.pos_ != "PRON" and subject.left_edge.tag_ != "PRP$":
        return named_later and first.has("he", "she", "him", "his", "her")
    return named_later and first.has(*_THIRD_PERSON)


def _clauses_after(*conjunctions: str) -> Callable[[Clause], Iterator[Cut]]:
    first_words = {each.split()[0] for each in conjunctions}

    def pattern(clause: Clause) -> Iterator[Cut]:
        for token in clause.where(first_words, clause.start + 2, clause.end - 2):
            if (word := _conjunction(clause, token.i)) in conjunctions:
                yield from cut_before(
                    clause, token, clause.statement(token.i + len(word.split()), clause.end)
                )

    return pattern


def _trailing_guards(cut: Cut) -> Verdicts:
    yield from cut.first_half(infinitives=not cut.has_comma)
    yield "unsound-second", not is_sound(cut.second)
    yield "runs-on", runs_on(cut.second)
    yield "qualified", _conjunction(cut.clause, cut.joint.i) not in _CONTRASTS and _ends_in_qualifier(cut)


def _ends_in_qualifier(cut: Cut) -> bool:
    """Whether the last words belong with the conjunction: "in part because", "mainly when"."""
    qualifies = listed(cut.last.text, "clause-qualifiers") or cut.last.lower_ in _DEGREES
    if cut.has_comma:  # ", in part, because"
        return qualifies and ends_in_short_item(cut.first)
    return qualifies or cut.last.pos_ == "ADV"


def _linked(draft: Draft, cut: Cut, link: str) -> Rewrite:
    return cut.split(draft, [cut.leaned_on, replace(cut.second, linked=True)], link)


@rule("contrast-clause", 'Makes "A, although B" into "A. But B".', _clauses_after(*_CONTRASTS))
def contrast_clause(draft: Draft, cut: Cut) -> Attempt:
    yield from _trailing_guards(cut)
    yield "inner-clause", not cut.has_comma and bool(cut.first.other_verbs())
    return _linked(draft, cut, "but")


@rule("while-clause", 'Makes "A, while B" into "A. Meanwhile, B".', _clauses_after("while", "whilst"))
def while_clause(draft: Draft, cut: Cut) -> Attempt:
    second = cut.second
    yield from _trailing_guards(cut)
    yield "negated", is_negated(cut.first)
    same_subject = second.subject is not None and second.subject.pos_ == "PRON"
    yield "may-be-time", not cut.has_comma or same_subject or second.verb.tag_ == "VBG"
    return _linked(draft, cut, "meanwhile,")


@rule(
    "reason-clause",
    'Makes "A because B" into "A. This is because B".',
    _clauses_after("because", "since", "as"),
)
def reason_clause(draft: Draft, cut: Cut) -> Attempt:
    yield from _trailing_guards(cut)
    is_reason = cut.joint.lower_ == "because" or (cut.has_comma and _gives_reason(cut.first, cut.second))
    yield "may-be-time", not is_reason
    yield from _reason_guards(cut, cut.second.start)
    return cut.split(draft, [cut.leaned_on], "this was because" if cut.first.is_past else "this is because")


def _gives_reason(first: Clause, second: Clause) -> bool:
    """ "As" and "since" also tell a time or a manner, but not before a state, a denial or an earlier deed."""
    verb = second.verb
    complete = child(verb, "dobj", "attr", "acomp", "xcomp", "ccomp") is not None
    earlier = second.has("previously", "already") or any(helper.lemma_ == "have" for helper in helpers(verb))
    state = listed(verb.lemma_, "state-verbs") and verb.tag_ != "VBG"
    since_then = any(helper.lemma_ == "have" for helper in helpers(first.verb))
    return complete and not since_then and (earlier or state or is_negated(second) or has_modal(verb))


def _reason_guards(cut: Cut, reason_start: int) -> Verdicts:
    first = cut.first
    if not cut.has_comma:
        # "He did not leave because he was ill" may give the very reason that is denied.
        yield "negated", is_negated(first)
        yield "quantified", has_quantified_subject(first)
        yield "hedged", is_habitual(first) or has_modal(first.verb) or first.has("only", "just")
        yield "purpose", any(word.tag_ == "TO" for word in first.tokens())
        yield "pronoun", first.has("it", "this")
        yield "punctuation", first.has(",")
        yield "qualified", cut.last.pos_ in ("ADV", "AUX")  # "partly because"
    yield "inner-clause", bool(first.other_verbs())
    yield "runs-on", replace(cut.second, start=reason_start + 1).has("but", "says", "said", "because")


@rule("next-clause", 'Makes "A, before B" into "A. Then B".', _clauses_after("before", "after which"))
def next_clause(draft: Draft, cut: Cut) -> Attempt:
    first = cut.first
    yield from _trailing_guards(cut)
    if cut.joint.lower_ == "after":
        return _linked(draft, cut, "after that,")
    # With no comma it may never have happened: "they stopped the fire before it spread".
    yield (
        "not-one-event",
        not (cut.has_comma and _happened_once(first, cut.second)) or first.verb.lemma_ == "die",
    )
    yield "qualified", cut.last.pos_ == "ADV" or first.has("only", "just")
    yield "inner-clause", bool(first.other_verbs())
    return _linked(draft, cut, "then")


@rule("time-clause", 'Makes "A when B" into "A. This happened when B".', _clauses_after("when", "after"))
def time_clause(draft: Draft, cut: Cut) -> Attempt:
    first, second, word, last = cut.first, cut.second, cut.joint.lower_, cut.last
    yield from _trailing_guards(cut)
    yield "not-one-event", not first.is_past or not second.is_past or first.has("since", "time")
    # "After a fall and Tom left" has no clause after "after".
    yield "unsound-second", word == "after" and second.until(second.verb.i).has("and", ",")
    if word == "when" and last.ent_type_ == "DATE" and (cut.has_comma or last.like_num):
        # "She was 37 when…" gives an age, and no time to point back to.
        yield "unclear-link", not cut.has_comma and last.head == first.verb
        ends_period = first.has("until") or (first.has("from") and first.word(last.i - 1) == "to")
        return _linked(draft, cut, "then" if ends_period and is_event(second.verb) else "at that time,")
    yield "not-one-event", not _happened_once(first, second)
    # In "two days after" and "the day when", the word belongs with the one before it.
    attached = last.pos_ == "ADV" or (last.pos_ == "NOUN" and kind_of(last) == "time")
    yield "qualified", attached or first.has("only")
    other_verb = any(other.pos_ == "VERB" and other != first.verb for other in first.tokens())
    yield "inner-clause", other_verb or second.verb.dep_ != "advcl"
    yield "runs-on", bool(second.other_verbs())
    return cut.split(draft, [cut.leaned_on], f"this happened {word}")


def _causes(clause: Clause) -> Iterator[Cut]:
    for token in clause.where((*_DEGREES, "because", "due"), clause.verb.i + 2, clause.end - _SHORTEST_CAUSE):
        start = token.i + (token.lower_ in _DEGREES)
        words = (clause.word(start), clause.word(start + 1))
        if words in _CAUSES or (words[0] == "because" and start > token.i):
            yield from cut_before(clause, token, clause.part(token.i, clause.end, clause.verb))


@rule("cause", 'Makes "A, partly because of B" into "A. This was partly because of B".', _causes)
def cause(draft: Draft, cut: Cut) -> Attempt:
    first, rest = cut.first, cut.second
    start = rest.start + (cut.joint.lower_ in _DEGREES)
    yield from cut.first_half()
    yield "qualified", cut.last.pos_ in ("ADV", "AUX") or _ends_in_qualifier(cut)
    yield "runs-on", rest.has(",", ";", "but")
    yield "pronoun", first.has("it")
    yield "unclear-link", first.has("due")
    if (rest.word(start), rest.word(start + 1)) in _CAUSES:
        yield "runs-on", bool(rest.other_verbs())
        yield "inner-clause", rest[start].head != first.verb
    yield (
        "restrictive",
        not cut.has_comma and (not is_event(first.verb) or first.has("as")),
    )  # "damage due to rain"
    yield from _reason_guards(cut, start)
    return cut.split(draft, [cut.leaned_on], "this was" if first.is_past else "this is")
