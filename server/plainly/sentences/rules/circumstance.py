"""How, why or after what one thing was done: "by merging…", "in order to…", "after losing…"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from plainly.english.voice import is_passive
from plainly.sentences.clause import Clause
from plainly.sentences.draft import Draft, Rewrite
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_quantified, kind_of
from plainly.sentences.scope import is_habitual, is_negated, may_stand_first, reports, resumes
from plainly.sentences.verbs import child, is_event

_SHORTEST_HALF = 5  # words
_PURPOSES = ("in order to", "in an attempt to", "in an effort to", "so as to")
_DEGREES = ("only", "just", "even", "first", "last", "most", "more", "too")


def split_circumstance(draft: Draft, clause: Clause) -> Iterator[Rewrite]:
    if not is_event(clause.verb) or clause.borrowed or clause.framed:
        return
    for token in clause.tokens(clause.verb.i + 2, clause.end - _SHORTEST_HALF):
        if clause.word(token.i) not in ("by", "in", "so", "after"):
            continue
        rest = clause.part(token.i, clause.end, token)
        lead = _lead(clause, rest)
        first = clause.opening(clause.before_comma(token.i)) if lead else None
        if lead is None or first is None or not _is_one_deed(first) or not _ends_the_sentence(rest):
            continue
        rewrite = Rewrite(draft, [replace(first, leaned_on=True)])
        yield rewrite.break_before(first[first.end - 1], token, lead)


def _lead(clause: Clause, rest: Clause) -> str | None:
    words = " ".join(rest.word(index) for index in range(rest.start, rest.start + 5))
    word, following = rest.word(rest.start), rest[rest.start + 1]
    if words.startswith(_PURPOSES):
        return "this was done" if is_passive(clause.verb) or child(clause.verb, "dobj") else "this was"
    acts = following.tag_ == "VBG" and following.dep_ == "pcomp"
    if word == "by":
        return "this was done" if acts and listed(clause.verb.lemma_, "making-verbs") else None
    if word != "after" or rest.verb.head != clause.verb:
        return None
    # In "named after a king" and "two days after the fire", the word belongs with the one before it.
    before = clause[rest.start - 1]
    attached = before.pos_ == "ADV" or (before.pos_ == "NOUN" and kind_of(before) == "time")
    dated = before.text == "," or before.like_num
    if attached or clause.verb.lemma_ in ("name", "rename", "call", "model") or not (acts or dated):
        return None
    return "this was"


def _is_one_deed(first: Clause) -> bool:
    """Whether the half tells of a single thing that happened, so that "this" can mean nothing else."""
    if first.length < _SHORTEST_HALF or not may_stand_first(first) or reports(first) or first.has(*_DEGREES):
        return False
    general = first.subject is not None and is_quantified(first.subject)
    other_verb = any(word.pos_ in ("VERB", "AUX") for word in first.tokens(first.verb.i + 1))
    hedged = general or is_negated(first) or is_habitual(first) or first[first.end - 1].pos_ == "ADV"
    return is_event(first.verb) and not (hedged or other_verb or first.other_verbs())


def _ends_the_sentence(rest: Clause) -> bool:
    """Whether all the remaining words belong to the phrase."""
    return not (rest.has(",", ";", ":", "but") or rest.other_verbs() or resumes(rest))
