"""What a caller asks for: blocks of text, and how to simplify them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from plainly.text.errors import InputError

LEVELS = ("A2", "B1", "B2", "C1")
ENGINES = ("context", "light-ls", "rule-based")
GENERAL_DOMAIN = "general"
ENGLISH = "en"
MOST_ABOUT = 500  # characters


@dataclass(frozen=True)
class Options:
    level: str = "B1"
    engine: str = "context"
    domain: str = GENERAL_DOMAIN
    language: str = ENGLISH
    words: bool = True
    split: bool = True
    known: Collection[str] = frozenset()
    about: str = ""  # the page's title and headings, as evidence of its field

    def __post_init__(self) -> None:
        for name, value, allowed in (("level", self.level, LEVELS), ("engine", self.engine, ENGINES)):
            if value not in allowed:
                raise InputError(f"`{name}` must be one of {', '.join(allowed)}.")
        if isinstance(self.known, str):
            raise InputError("`known` must be a list of words, not one string.")
        if len(self.about) > MOST_ABOUT:
            raise InputError(f"`about` has {len(self.about):,} characters. Cut it to at most {MOST_ABOUT}.")
        object.__setattr__(self, "known", frozenset(word.strip().lower() for word in self.known))


@dataclass(frozen=True)
class Choice:
    """A word that the reader picked for a span."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Block:
    """A paragraph, list item, cell or heading. Offsets count code points."""

    text: str
    keep: Sequence[tuple[int, int]] = ()
    boundaries: Sequence[int] = ()
    choose: Sequence[Choice] = ()

    def __post_init__(self) -> None:
        # Tuples make a block hashable, so it can be a cache key.
        object.__setattr__(self, "keep", tuple((start, end) for start, end in self.keep))
        object.__setattr__(self, "boundaries", tuple(self.boundaries))
        object.__setattr__(self, "choose", tuple(sorted(self.choose, key=lambda choice: choice.start)))
        size = len(self.text)
        if not all(0 <= start <= end <= size for start, end in self.keep):
            raise InputError(f"Each `keep` span needs 0 <= start <= end <= {size}, the length of the text.")
        if not all(0 <= offset <= size for offset in self.boundaries):
            raise InputError(f"Each of `boundaries` must lie from 0 to {size}, the length of the text.")
        reached = 0
        for choice in self.choose:
            if not reached <= choice.start < choice.end <= size:
                raise InputError(f"`choose` spans need 0 <= start < end <= {size}, and must not overlap.")
            if not choice.text.strip():
                raise InputError("Each of `choose` needs a `text` that is not empty.")
            reached = choice.end
