"""What the simplifier returns."""

from dataclasses import dataclass

from plainly.text.edits import Edit, Hint, Refusal

MOST_CANDIDATES = 10  # as the API promises


@dataclass(frozen=True)
class Result:
    """One simplified block. `edits`, applied to the input, give `text`."""

    text: str
    edits: tuple[Edit, ...] = ()
    hints: tuple[Hint, ...] = ()


@dataclass(frozen=True)
class Candidate:
    text: str
    confidence: float


@dataclass(frozen=True)
class Suggestion:
    """Help with one word. `candidates` may change the meaning, so only `offers` are for a reader's eyes."""

    candidates: tuple[Candidate, ...] = ()
    choice: str | None = None
    meaning: str | None = None
    offers: tuple[str, ...] = ()
    gloss: str | None = None
    sense: str | None = None
    start: int | None = None  # of what `meaning` explains, which may be a whole idiom
    end: int | None = None


@dataclass(frozen=True)
class Explanation:
    """A result, with the changes that were considered and not made."""

    result: Result
    refusals: tuple[Refusal, ...]
