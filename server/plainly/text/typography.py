"""Ligatures and invisible marks inside words, which typesetting leaves in text and no dictionary has."""

import re
import unicodedata
from bisect import bisect_left
from dataclasses import replace
from typing import TypeVar

from plainly.text.edits import Edit, Hint, apply_edits
from plainly.text.options import Block
from plainly.text.results import Result

# Joiners spell words in other scripts, so they count only between Latin letters.
_TYPESET = re.compile("[\ufb00-\ufb06]|\u00ad|(?<=[A-Za-z])[\u200b-\u200d\u2060\ufeff]+(?=[A-Za-z])")

Marked = TypeVar("Marked", Edit, Hint)


class PlainlySpelt:
    """`block` is the written block in plain letters. Offsets go there and back."""

    def __init__(self, written: Block) -> None:
        self._written = self.block = written
        self._sources: list[int] | None = None  # for each plain letter, its offset in the written text
        if not _TYPESET.search(written.text):
            return
        letters = list(written.text)
        for found in _TYPESET.finditer(written.text):
            for offset, mark in enumerate(found[0], found.start()):
                letters[offset] = unicodedata.normalize("NFKC", mark) if mark.isalpha() else ""
        self._sources = [offset for offset, plain in enumerate(letters) for _ in plain]
        at = self.plain_offset
        chosen = [replace(choice, start=at(choice.start), end=at(choice.end)) for choice in written.choose]
        self.block = Block(
            "".join(letters),
            [(at(start), at(end)) for start, end in written.keep],
            [at(offset) for offset in written.boundaries],
            [choice for choice in chosen if choice.start < choice.end],
        )

    def plain_offset(self, offset: int) -> int:
        return offset if self._sources is None else bisect_left(self._sources, offset)

    def written_span(self, start: int, end: int) -> tuple[int, int]:
        if self._sources is None:
            return start, end
        written_end = self._sources[end - 1] + 1 if end else 0
        return self._sources[start] if start < end else written_end, written_end

    def as_written(self, result: Result) -> Result:
        if self._sources is None:
            return result
        edits = tuple(map(self._moved, result.edits))
        return Result(apply_edits(self._written.text, edits), edits, tuple(map(self._moved, result.hints)))

    def _moved(self, mark: Marked) -> Marked:
        start, end = self.written_span(mark.start, mark.end)
        return replace(mark, start=start, end=end, original=self._written.text[start:end])
