"""Parsing any text safely, from any thread, in bounded memory."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from plainly.models.download import Report
from plainly.models.parser import load_parser

if TYPE_CHECKING:
    from spacy.tokens import Doc

# spaCy remembers every string that it meets, so a parser is replaced once it has met this many.
_MOST_NEW_STRINGS = 60_000
_UNPARSABLE = re.compile("[\ud800-\udfff\x00]")
_ODD_SPACE = re.compile(r"\n\s*\n|[^\S ]")
# The tokenizer takes quadratic time on a long run with no space, which is never a word anyway.
_LONG_RUN = re.compile(r"\S{120,}")


_CHARACTERS_A_SECOND = 2000  # how fast waiting moves a long text up the queue


class Turns:
    """One thread at a time. A short text overtakes long ones, but not for ever."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[float] = []
        self._is_taken = False

    @contextmanager
    def take(self, characters: int) -> Iterator[None]:
        place = time.monotonic() + characters / _CHARACTERS_A_SECOND
        with self._changed:
            self._waiting.append(place)
            try:
                self._changed.wait_for(lambda: not self._is_taken and place == min(self._waiting))
            finally:
                self._waiting.remove(place)
            self._is_taken = True
        try:
            yield
        finally:
            with self._changed:
                self._is_taken = False
                self._changed.notify_all()


class SharedParser:
    def __init__(self, report: Report | None = None) -> None:
        self._turns = Turns()
        self._pipeline = load_parser(report)
        # Kept in memory, so that a fresh pipeline never needs the disk, or a download.
        self._unused = self._pipeline.to_bytes()
        self._string_limit = len(self._pipeline.vocab.strings) + _MOST_NEW_STRINGS

    def parse(self, texts: Sequence[str]) -> list["Doc"]:
        """Each document has the offsets of its text."""
        with self._turns.take(sum(map(len, texts))):
            if len(self._pipeline.vocab.strings) > self._string_limit:
                self._pipeline = self._pipeline.from_config(self._pipeline.config).from_bytes(self._unused)
            return list(self._pipeline.pipe(map(_parsable, texts)))


def _parsable(text: str) -> str:
    text = _UNPARSABLE.sub("\ufffd", text)
    text = _ODD_SPACE.sub(lambda space: space[0] if len(space[0]) > 1 else " ", text)
    return _LONG_RUN.sub(lambda run: "0" * (len(run[0]) - 1) + run[0][-1], text)
