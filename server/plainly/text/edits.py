"""Edits and hints, and applying edits to text. Offsets count code points in the text as sent."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

MOST_ALTERNATIVES = 3  # as many as a tooltip has room for
READER = "reader"  # the `rule` of a swap that came from `choose`

Kind = Literal["word", "phrase", "split", "voice", "grammar"]


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    original: str
    replacement: str
    kind: Kind
    group: int = 0
    confidence: float | None = None
    alternatives: tuple[str, ...] = ()
    rule: str = ""  # the name of the rule, engine or glossary that made it
    sense: str | None = None  # of a swap: the id of the sense that the original has
    # Of a split or voice edit, with offsets in `replacement`:
    hints: tuple["Hint", ...] = ()
    swaps: tuple["Edit", ...] = ()


# The edits that the reader sees, and undoes, as one change.
Change = tuple[Edit, ...]


@dataclass(frozen=True)
class Hint:
    start: int
    end: int
    original: str
    meaning: str
    gloss: str | None = None  # None if the sense is not sure enough to be put in sight
    sense: str | None = None  # its id in the lexicon


@dataclass(frozen=True)
class Swap:
    """Easier words for a span, already inflected, before capitals and a/an are put right."""

    start: int
    end: int
    text: str
    rule: str
    confidence: float = 1.0
    alternatives: tuple[str, ...] = ()
    sense: str | None = None


@dataclass(frozen=True)
class Refusal:
    """A change that `rule` could have made, and the guard that stopped it."""

    start: int
    end: int
    rule: str
    guard: str


@dataclass(frozen=True)
class Copy:
    """Characters `start` to `end` of the passage, which stand from `at` to `until` in a rewording."""

    start: int
    end: int
    at: int
    until: int
    inflected: bool = False  # a verb in another form, with its swap already made
    opens: bool = False  # it starts a sentence


@dataclass(frozen=True)
class Rewording:
    """What a sentence rule puts in place of a span, before swaps are made in the words that it copies."""

    start: int
    end: int
    text: str
    kind: Kind
    rule: str
    copies: tuple[Copy, ...] = ()

    def joined(self, following: "Rewording") -> "Rewording":
        shift = len(self.text)
        moved = (replace(copy, at=copy.at + shift, until=copy.until + shift) for copy in following.copies)
        return replace(
            self, end=following.end, text=self.text + following.text, copies=(*self.copies, *moved)
        )


@dataclass(frozen=True)
class Restructuring:
    """Rewordings that stand or fall together."""

    rewordings: tuple[Rewording, ...]
    capitals: tuple[int, ...] = ()  # where a swap now starts a sentence
    relies_on: tuple[tuple[int, int], ...] = ()  # other words whose swaps decided the wording


@dataclass(frozen=True)
class Findings:
    """What the stages have found in a passage so far."""

    changes: tuple[Change, ...] = ()
    hints: tuple[Hint, ...] = ()
    restructurings: tuple[Restructuring, ...] = ()


def number_groups(changes: Iterable[Change]) -> tuple[Edit, ...]:
    """Flatten changes into sorted edits, with groups numbered in reading order."""
    ordered = sorted(changes, key=lambda change: min((edit.start, edit.end) for edit in change))
    edits = [
        replace(edit, group=group, swaps=tuple(replace(swap, group=group) for swap in edit.swaps))
        for group, change in enumerate(ordered)
        for edit in change
    ]
    return tuple(sorted(edits, key=lambda edit: (edit.start, edit.end)))


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply sorted, disjoint edits."""
    pieces = []
    reached = 0
    for edit in edits:
        if edit.start < reached:
            raise ValueError(f"Edits overlap or are out of order at offset {edit.start}.")
        pieces += [text[reached : edit.start], edit.replacement]
        reached = edit.end
    return "".join(pieces) + text[reached:]
