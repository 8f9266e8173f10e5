"""A block of prose that remembers where each of its characters stands in the file."""

import re
from array import array
from dataclasses import dataclass, field, replace

from plainly.formats.breaks import words_to_keep
from plainly.text.options import Block

PLACEHOLDER = "\ufffc"  # stands for a picture or a formula
_SPACES_OR_WORD = re.compile(r"([ \t\r\n\f]+)|[^ \t\r\n\f]+")
# A very long paragraph is cut at the end of a sentence, or failing that at any space.
_LONG_BLOCK, _LONGEST_BLOCK = 10_000, 40_000


@dataclass
class Prose:
    """Character `i` of the block is written `source[starts[i]:ends[i]]`. Between characters lies markup."""

    block: Block
    starts: "array[int]"
    ends: "array[int]"
    # For an offset with markup at it: the place in the source after what closes and before what opens.
    seams: dict[int, int]


@dataclass
class _Draft:
    characters: list[str] = field(default_factory=list)
    starts: "array[int]" = field(default_factory=lambda: array("q"))
    ends: "array[int]" = field(default_factory=lambda: array("q"))
    seams: dict[int, int] = field(default_factory=dict)
    keep: list[tuple[int, int]] = field(default_factory=list)


class ProseBuilder:
    """A format's reader reports the pieces of the source in order. What it leaves out is never changed."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._finished: list[Prose] = []
        self._draft = _Draft()
        self._may_run_on = False  # from the last finished block into the draft

    def text(self, start: int, end: int) -> None:
        """Ordinary text. A run of white space reads as one space."""
        for piece in _SPACES_OR_WORD.finditer(self._source, start, end):
            if piece[1]:
                self.space(*piece.span())
            else:
                self.verbatim(*piece.span())

    def verbatim(self, start: int, end: int) -> None:
        self._draft.characters += self._source[start:end]
        self._draft.starts.extend(range(start, end))
        self._draft.ends.extend(range(start + 1, end + 1))

    def space(self, start: int, end: int) -> None:
        """White space, with the indentation and quote marks that follow a line end."""
        draft = self._draft
        size = len(draft.characters)
        if size > _LONGEST_BLOCK or (size > _LONG_BLOCK and draft.characters[-1] in ".!?"):
            self.end_block(may_run_on=True)
        elif size and draft.characters[-1] != " ":
            self.spelled(" ", start, end)
        elif size and draft.ends[-1] == start:
            draft.ends[-1] = end

    def spelled(self, text: str, start: int, end: int) -> None:
        """Text that the source writes another way, such as `&amp;`. Its first character owns the span."""
        for index, character in enumerate(text):
            self._draft.characters.append(character)
            self._draft.starts.append(end if index else start)
            self._draft.ends.append(end)

    def kept(self, text: str, start: int, end: int) -> None:
        """A link, code or a picture: `text` is context for its sentence, and the span never changes."""
        first = len(self._draft.characters)
        self.spelled(re.sub(r"[ \t\r\n]+", " ", text) or PLACEHOLDER, start, end)
        self._draft.keep.append((first, len(self._draft.characters)))

    def markup(self, start: int, end: int, opens: bool) -> None:
        """Emphasis that starts or ends, or a footnote mark."""
        draft = self._draft
        offset = len(draft.characters)
        if opens:
            draft.seams.setdefault(offset, start)
        else:
            draft.seams[offset] = end

    def end_block(self, may_run_on: bool = False) -> None:
        """`may_run_on` is for a break that can fall inside a sentence, such as a line's or a subtitle's."""
        draft, self._draft = self._draft, _Draft()
        text = "".join(draft.characters).rstrip(" ")
        if not any(map(str.isalpha, text)):
            self._may_run_on &= may_run_on
            return
        if self._finished:
            previous = self._finished[-1]
            ending, opening = words_to_keep(previous.block.text, text, self._may_run_on)
            previous.block = replace(previous.block, keep=[*previous.block.keep, *ending])
            draft.keep[:0] = opening
        self._finished.append(_prose(text, draft))
        self._may_run_on = may_run_on

    def end_line(self) -> None:
        """End a block that must be there even if it is empty, exactly as it stands."""
        draft, self._draft = self._draft, _Draft()
        self._finished.append(_prose("".join(draft.characters), draft))

    def finish(self) -> list[Prose]:
        self.end_block()
        return self._finished


def _prose(text: str, draft: _Draft) -> Prose:
    keep = [(min(start, len(text)), min(end, len(text))) for start, end in draft.keep]
    boundaries = sorted(offset for offset in draft.seams if offset <= len(text))
    return Prose(Block(text, keep, boundaries), draft.starts, draft.ends, draft.seams)
