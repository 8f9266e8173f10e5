"""Signs that one half of a sentence governs the other, so that a split would make it false."""

from __future__ import annotations

from plainly.sentences.clause import Clause
from plainly.sentences.lists import listed
from plainly.sentences.verbs import child, is_finite, needs_plural, tensed_word

_SHORTEST = 4  # words
_CANNOT_END = ("DT", "CC", "TO", "IN", "PRP$", "MD", "WDT", "WP", "WRB", "HYPH", ",", ":")
_SUBORDINATE = ("relcl", "advcl", "ccomp", "conj", "pcomp", "acl", "csubj")


def has_listed(clause: Clause, name: str) -> bool:
    return any(listed(token.text, name) for token in clause.tokens())


def is_conditional(clause: Clause) -> bool:
    inverted = clause.supplied is None and clause.word(clause.start) in ("had", "should", "were")
    text = clause.passage.doc[clause.start : clause.end].text.lower()
    phrases = ("as long as", "so long as", "provided that", "providing that", "in case", "in the event")
    return inverted or has_listed(clause, "conditions") or any(phrase in text for phrase in phrases)


def is_negated(clause: Clause) -> bool:
    return has_listed(clause, "negations")


def reports(clause: Clause) -> bool:
    """Whether the clause gives what someone says or believes, which may run on past its end."""
    return (
        has_listed(clause, "attributions")
        or any(
            token.pos_ == "VERB"
            and listed(token.lemma_, "reporting-verbs")
            and (_takes_clause(clause, token.i) or token.lemma_ in ("say", "claim", "believe", "allege"))
            for token in clause.tokens()
        )
        or any(token.dep_ == "mark" and token.lower_ == "that" for token in clause.tokens())
    )


def _takes_clause(clause: Clause, index: int) -> bool:
    later_verb = any(is_finite(token) and token.dep_ != "conj" for token in clause.tokens(index + 1))
    return later_verb or child(clause[index], "ccomp", "xcomp") is not None


def ends_cleanly(clause: Clause) -> bool:
    """Whether a full stop can follow."""
    last = clause[clause.end - 1]
    quoted_stop = last.is_quote and clause.word(clause.end - 2) in (",", ".", "!", "?")
    dangling = last.tag_ in _CANNOT_END and last.i not in clause.asides and last.is_lower
    dashes = sum(token.text in ("—", "–", "--", "-") and token.tag_ == ":" for token in clause.tokens())
    return not (quoted_stop or dangling or last.is_space or last.text in ",;:-–—" or dashes % 2)


def is_sound(clause: Clause) -> bool:
    """Whether the parse accounts for every verb, and the clause is long enough to stand alone."""
    strays = [verb for verb in clause.other_verbs() if verb.dep_ not in _SUBORDINATE]
    return clause.length >= _SHORTEST and not strays and not _is_subordinate(clause)


def _is_subordinate(clause: Clause) -> bool:
    return any(
        word.i >= clause.start and (word.dep_ == "mark" or word.tag_ in ("WDT", "WP", "WRB", "TO"))
        for word in clause.verb.lefts
    )


def may_stand_first(clause: Clause) -> bool:
    return is_sound(clause) and ends_cleanly(clause) and not clause.has(":")


def runs_on(clause: Clause) -> bool:
    """Whether a later verb, after a comma, may belong to the sentence around this clause."""
    for verb in clause.other_verbs():
        if verb.i < clause.verb.i or verb.dep_ != "conj":
            continue
        joint = next((t for t in reversed(list(clause.tokens(end=verb.i))) if t.dep_ == "cc"), None)
        if joint is None or clause.word(joint.i - 1) == ",":
            return True
        numbers = {needs_plural(verb), needs_plural(clause.verb)}
        if numbers == {True, False} or (tensed_word(verb).tag_ == "VBZ") != (
            tensed_word(clause.verb).tag_ == "VBZ"
        ):
            return True
    return False
