"""A parsed block, with the spans that no rule may change."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from plainly.text.edits import Refusal
from plainly.text.options import Block
from plainly.text.spans import Spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

_DOUBLE_QUOTE = re.compile(r'["“”„«»]|``|\'\'')
_SINGLE_QUOTED = re.compile(r"(?<![\w'’])['‘](?=\w)(?:[^'‘’]|(?<=\w)['’](?=\w)){1,600}['’](?!\w)")
_CODE = re.compile(r"(?<!`)`[^`\n]{1,500}`|</?[A-Za-z][^<>\n]{0,300}>|\{[^{}\n]{1,300}\}")
_CHUNK = re.compile(r"\S+")
_ADDRESS_OR_IDENTIFIER = re.compile(
    r"://|[@_=\\]|^\W?(?:[#$~/.]|--?)[A-Za-z]|[A-Za-z]\.[a-z]{2}|\w\(\)|\w::\w|/\w+/"
)


class Passage:
    """A block's text, with its spans that stay."""

    doc: "Doc"  # only in English; it has the same offsets as `text`

    def __init__(self, block: Block) -> None:
        self.text = block.text
        self.choose = block.choose
        self.keep = Spans(block.keep)  # from the caller: never changed or moved, but may get a hint
        self.quoted = Spans(_quotations(block.text))  # with their marks: never changed, but may get a hint
        self.literal = Spans(_literals(block.text))  # addresses, code and other languages
        self.recased = Spans()  # in capitals or title case, which `doc` has in ordinary case
        self.boundaries = tuple(sorted(block.boundaries))
        self.refusals: list[Refusal] = []

    def may_change(self, start: int, end: int) -> bool:
        return not any(spans.overlaps(start, end) for spans in (self.keep, self.quoted, self.literal))

    def crosses_boundary(self, start: int, end: int) -> bool:
        """Whether emphasis starts or ends, or a footnote mark stands, strictly inside the span."""
        index = bisect_right(self.boundaries, start)
        return index < len(self.boundaries) and self.boundaries[index] < end

    def refuse(self, start: int, end: int, rule: str, guard: str) -> None:
        self.refusals.append(Refusal(start, end, rule, guard))


def _quotations(text: str) -> Iterator[tuple[int, int]]:
    """A quotation that is not closed runs to the end of the block; one not opened, from its start."""
    opened: list[int] = []
    seen_any = False
    for mark in _DOUBLE_QUOTE.finditer(text):
        before, after = text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
        starts_word = not before.strip(" \t\r\n\xa0([—–") and after.strip() != ""
        if mark[0] in ("„", "«", "``") or (starts_word and mark[0] != "”"):
            opened.append(mark.start())
        elif opened:
            yield opened.pop(), mark.end()
        elif before.isdigit():  # inches or seconds
            continue
        elif before.strip() and not after.isalpha():
            if not seen_any:
                yield 0, mark.end()
        else:
            opened.append(mark.start())
        seen_any = True
    if opened:
        yield opened[0], len(text)
    yield from (match.span() for match in _SINGLE_QUOTED.finditer(text))


def _literals(text: str) -> Iterator[tuple[int, int]]:
    yield from (match.span() for match in _CODE.finditer(text))
    for chunk in _CHUNK.finditer(text):
        if _ADDRESS_OR_IDENTIFIER.search(chunk[0]):
            yield chunk.start(), chunk.start() + len(chunk[0].rstrip(".,;:!?"))
