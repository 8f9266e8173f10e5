"""What a source of help hands to the shared path. A source decides nothing about the text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from plainly.text.edits import Hint, Swap
from plainly.text.spans import Spans


class Wording(NamedTuple):
    kind: str  # as docs/domains.md names them
    plain: str
    inflection: str  # how the text inflects the term: "", "s" or "verb"


@dataclass(frozen=True)
class Term:
    """A glossary's term. The first wording that fits is put in; failing that, `meaning` is its hint."""

    start: int
    end: int
    rule: str
    wordings: tuple[Wording, ...]
    meaning: str


@dataclass(frozen=True)
class Supply:
    """Each sequence is in reading order."""

    swaps: Sequence[Swap] = ()
    terms: Sequence[Term] = ()
    hints: Sequence[Hint] = ()
    reserved: Sequence[tuple[int, int]] = ()  # no later source may swap here
    technical: Spans = field(default_factory=Spans)  # words that may be half of a fixed name
