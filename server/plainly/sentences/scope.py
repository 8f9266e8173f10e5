"""Signs that one half of a sentence governs the other, so that a split would make it false."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plainly.english.negation import has_negation
from plainly.sentences.clause import Clause
from plainly.sentences.lists import listed
from plainly.sentences.nouns import is_quantified
from plainly.sentences.verbs import child, is_finite, needs_plural, tensed_word

if TYPE_CHECKING:
    from spacy.tokens import Token

# From English grammar, in the parser's labels.
_CANNOT_END = ("DT", "CC", "TO", "IN", "PRP$", "MD", "WDT", "WP", "WRB", "HYPH", ",", ":")
_SUBORDINATE = ("relcl", "advcl", "ccomp", "conj", "pcomp", "acl", "csubj")
# The rest were chosen by reading output.
_SHORTEST = 3  # words
_LONGEST_ITEM = 4  # tokens
_CHOICES = ("or", "nor", "either", "neither", "otherwise")
_PROVISOS = (
    "as long as",
    "so long as",
    "provided that",
    "providing that",
    "in case",
    "in the event",
    "which case",
)
_PAIRS = {"either": "or", "neither": "nor", "between": "and"}
_HEARSAY = ("say", "claim", "believe", "allege", "tell")


def has_listed(clause: Clause, name: str) -> bool:
    return any(listed(token.text, name) for token in clause.tokens())


def is_conditional(clause: Clause) -> bool:
    """Whether the clause states a condition, or a choice between its main verbs."""
    inverted = clause.supplied is None and clause.word(clause.start) in ("had", "should", "were")
    verbs = (clause.verb, *clause.verb.conjuncts)
    choice = any(word.lower_ in _CHOICES and word.head in verbs for word in clause.tokens())
    text = clause.text.lower()
    return inverted or choice or has_listed(clause, "conditions") or any(each in text for each in _PROVISOS)


def is_habitual(clause: Clause) -> bool:
    return any(listed(word.text, "frequency-adverbs") for word in clause.verb.children)


def has_quantified_subject(clause: Clause) -> bool:
    return clause.subject is not None and is_quantified(clause.subject)


def is_negated(clause: Clause) -> bool:
    return has_negation(clause.tokens())


def reports(clause: Clause, infinitives: bool = True) -> bool:
    """Whether the clause gives what someone says or believes, which may run on past its end.

    A second finite verb can't continue "is thought to be…", so its callers pass `infinitives=False`.
    """
    for token in clause.tokens():
        if listed(token.text, "attributions") or (token.dep_ == "mark" and token.lower_ == "that"):
            return True
        if token.dep_ == "ccomp" and token.i > token.head.i >= clause.start and is_finite(token):
            return True
        if token.pos_ == "VERB" and listed(token.lemma_, "reporting-verbs"):
            if token.lower_ == "known" and clause.word(token.i + 1) in ("as", "for"):
                continue
            if token.lemma_ in _HEARSAY or (infinitives and child(token, "ccomp", "xcomp")):
                return True
            if any(_may_be_reported(word) for word in clause.tokens(token.i + 1)):
                return True
    return False


def _may_be_reported(verb: Token) -> bool:
    describes = verb.dep_ == "relcl" and verb.left_edge.lower_ in ("who", "which")
    return is_finite(verb) and verb.dep_ != "conj" and not describes


def ends_cleanly(clause: Clause) -> bool:
    """Whether a full stop can follow."""
    last = clause[clause.end - 1]
    quoted_stop = last.is_quote and clause.word(clause.end - 2) in (",", ".", "!", "?")
    dangling = (
        (last.tag_ in _CANNOT_END or last.lower_ == "being") and last.i not in clause.asides and last.is_lower
    )
    dashes = sum(token.text in ("—", "–", "--", "-") and token.tag_ == ":" for token in clause.tokens())
    return not (quoted_stop or dangling or last.is_space or last.text in ",;:-–—" or dashes % 2)


def is_sound(clause: Clause) -> bool:
    """Whether the parse accounts for every verb, and the clause is long enough to stand alone."""
    others = clause.other_verbs()
    strays = any(verb.dep_ not in _SUBORDINATE or _lacks_conjunction(verb) for verb in others)
    # A clause before the main verb is a run-on, or what "…, she said" reports.
    spliced = any(
        verb.dep_ == "ccomp" and verb.i < clause.verb.i and verb.head == clause.verb for verb in others
    )
    # An "although" just outside the stretch may be what ties its two verbs together.
    spliced = spliced or any(
        word.dep_ == "mark" and word.i == clause.start - 1
        for verb in others
        if verb.i < clause.verb.i
        for word in verb.lefts
    )
    return clause.length >= _SHORTEST and not (strays or spliced or _is_subordinate(clause, others))


def _lacks_conjunction(verb: Token) -> bool:
    """Whether a clause with its own subject is tied on by nothing but a comma."""
    if verb.dep_ not in ("advcl", "conj") or child(verb, "nsubj", "nsubjpass") is None:
        return False
    edge = verb.left_edge
    before = verb.doc[max(edge.i - 2, 0) : edge.i]
    introduced = any(word.dep_ == "mark" or word.tag_ in ("WRB", "WDT", "WP") for word in verb.lefts)
    return not introduced and not any(word.pos_ in ("CCONJ", "SCONJ") for word in before)


def _is_subordinate(clause: Clause, others: list[Token]) -> bool:
    """Whether a "that" or a "which" before the verb has no other verb to go with."""
    openers = [
        word
        for word in clause.tokens(end=clause.verb.i)
        if word.tag_ in ("WDT", "WP", "WP$") or (word.head == clause.verb and word.tag_ in ("WRB", "TO"))
    ]
    marked = any(word.dep_ == "mark" and word.i >= clause.start for word in clause.verb.lefts)
    marked = marked or any(
        word.lower_ in ("so", ":") for word in clause.tokens(clause.start + 1, clause.verb.i)
    )
    # The parser can hang an opening "when" from the subject.
    opens_with_when = clause.word(clause.start) in ("when", "whenever", "where", "wherever")
    marked = marked or (opens_with_when and not others and not clause.until(clause.verb.i).has(","))
    return marked or len(openers) > sum(verb.i < clause.verb.i for verb in others)


def may_stand_first(clause: Clause) -> bool:
    return (
        is_sound(clause) and ends_cleanly(clause) and not clause.has(":", ";") and not _is_half_said(clause)
    )


def _is_half_said(clause: Clause) -> bool:
    """Whether an "either" still waits for its "or", or a "between" for its "and"."""
    for word in clause.tokens(end=clause.end - 1):
        partner = _PAIRS.get(word.lower_)
        waits = partner is not None and word.nbor().lower_ not in (
            "them",
            "the",
            "two",
            "of",
            "these",
            "way",
            "side",
        )
        if waits and not any(other.lower_ == partner for other in clause.tokens(word.i)):
            return True
    return False


def resumes(clause: Clause) -> bool:
    """Whether an "and which…" or an ", or into…" takes up the sentence around this clause again."""
    for word in clause.tokens(clause.verb.i, clause.end - 2):
        if word.pos_ != "CCONJ":
            continue
        following = word.nbor()
        relative = any(
            clause.word(word.i + step) in ("which", "who", "whom", "whose", "where") for step in (1, 2)
        )
        if (
            relative
            or following.lower_ == "that"
            or (following.pos_ == "ADP" and clause.word(word.i - 1) == ",")
        ):
            return True
    return False


def runs_on(clause: Clause) -> bool:
    """Whether a later verb, after a comma, may belong to the sentence around this clause."""
    if resumes(clause):
        return True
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


def has_open_clause(first: Clause) -> bool:
    """Whether the half ends inside a smaller clause, which the next words may continue."""
    later = [verb for verb in first.other_verbs() if verb.i > first.verb.i]
    # A "noun" with a subject is a verb that the tagger missed: "where a player charges".
    later += [word for word in first.tokens(first.verb.i + 1) if word.pos_ == "NOUN" and child(word, "nsubj")]
    return any(verb.dep_ != "conj" or verb.head != first.verb for verb in later)


def ends_in_short_item(first: Clause) -> bool:
    """Whether a comma shortly before the end may be a list's."""
    return any(word.text == "," for word in first.tokens(max(first.end - _LONGEST_ITEM - 1, first.verb.i)))


def ends_with_source(second: Clause) -> bool:
    """A closing ", she said" or "according to…" is the source of both halves."""
    for word in second.tokens(second.verb.i):
        says = word.pos_ == "VERB" and listed(word.lemma_, "reporting-verbs")
        if word.lower_ == "according" or (says and any(other.dep_ == "ccomp" for other in word.lefts)):
            return True
    return False
