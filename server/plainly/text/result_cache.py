"""Recent results, in memory only, up to a fixed amount of text."""

import threading
from collections.abc import Hashable
from dataclasses import replace

from cachetools import LRUCache

from plainly.text.options import Block, Options
from plainly.text.results import Result

_MOST_BYTES = 16_000_000  # some hundreds of pages
_BYTES_AN_OBJECT = 400  # a small dataclass with its dictionary and short strings


class ResultCache:
    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._results: LRUCache[Hashable, tuple[Block, Result]] = LRUCache(
            most_bytes, lambda kept: _size(*kept)
        )
        self._lock = threading.Lock()

    @staticmethod
    def settings_key(options: Options, revision: Hashable) -> Hashable:
        """A long list of known words is not kept with every result."""
        return replace(options, known=()), hash(options.known), revision

    def get(self, block: Block, settings: Hashable) -> Result | None:
        with self._lock:
            kept = self._results.get((block, settings))
        return kept[1] if kept else None

    def put(self, block: Block, settings: Hashable, result: Result) -> None:
        if _size(block, result) <= self._results.maxsize:
            with self._lock:
                self._results[block, settings] = block, result


def _size(block: Block, result: Result) -> int:
    parts = (block.keep, block.boundaries, block.choose, result.edits, result.hints)
    texts = (block.text, result.text, *(choice.text for choice in block.choose))
    return 2 * sum(map(len, texts)) + _BYTES_AN_OBJECT * (2 + sum(map(len, parts)))
