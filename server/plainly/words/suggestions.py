"""Help with the one word that a reader points at."""

from dataclasses import replace

from plainly.english.capitals import match_capital
from plainly.text.edits import Hint
from plainly.text.results import MOST_CANDIDATES, Candidate, Suggestion
from plainly.words.placement import Placement


def with_hint(suggestion: Suggestion, hint: Hint | None) -> Suggestion:
    if hint is None:
        return suggestion
    return replace(
        suggestion, meaning=hint.meaning, gloss=hint.gloss, sense=hint.sense, start=hint.start, end=hint.end
    )


def with_glossary(suggestion: Suggestion, placed: Placement, start: int, end: int) -> Suggestion:
    """What a glossary has placed on the word outranks what an engine says."""
    for swap in placed.swaps:
        if (swap.start, swap.end) == (start, end):
            others = tuple(other for other in suggestion.candidates if other.text != swap.text)
            suggestion = Suggestion((Candidate(swap.text, 1.0), *others), swap.text)
        if swap.start < end and start < swap.end:
            suggestion = with_hint(suggestion, Hint(swap.start, swap.end, "", swap.text))
    return with_hint(
        suggestion, next((hint for hint in placed.hints if hint.start < end and start < hint.end), None)
    )


def only_candidates(suggestion: Suggestion) -> Suggestion:
    """For a word that must stay."""
    return replace(suggestion, choice=None, offers=())


def with_capitals(suggestion: Suggestion, text: str, start: int, end: int) -> Suggestion:
    def written(words: str) -> str:
        return match_capital(words, text, start, end)

    ranked = suggestion.candidates[:MOST_CANDIDATES]
    offers = suggestion.offers or filter(None, [suggestion.choice])
    return replace(
        suggestion,
        candidates=tuple(Candidate(written(other.text), round(other.confidence, 3)) for other in ranked),
        choice=suggestion.choice and written(suggestion.choice),
        offers=tuple(map(written, offers)),
    )
