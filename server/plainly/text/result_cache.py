"""Recent results, in memory only, up to a fixed amount of text."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import replace

from plainly.text.options import Block, Options
from plainly.text.results import Result

_MOST_BYTES = 16_000_000
_BYTES_AN_OBJECT = 400


class ResultCache:
    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._results: OrderedDict[tuple[Block, Hashable], Result] = OrderedDict()
        self._room = most_bytes
        self._lock = threading.Lock()

    @staticmethod
    def settings_key(options: Options, revision: Hashable) -> Hashable:
        """A long list of known words is not kept with every result."""
        return replace(options, known=()), hash(options.known), revision

    def get(self, block: Block, settings: Hashable) -> Result | None:
        with self._lock:
            if (block, settings) in self._results:
                self._results.move_to_end((block, settings))
            return self._results.get((block, settings))

    def put(self, block: Block, settings: Hashable, result: Result) -> None:
        with self._lock:
            if (block, settings) not in self._results:
                self._results[block, settings] = result
                self._room -= _size(block, result)
            while self._room < 0:
                (oldest, _), dropped = self._results.popitem(last=False)
                self._room += _size(oldest, dropped)


def _size(block: Block, result: Result) -> int:
    parts = (block.keep, block.boundaries, block.choose, result.edits, result.hints)
    texts = (block.text, result.text, *(choice.text for choice in block.choose))
    return 2 * sum(map(len, texts)) + _BYTES_AN_OBJECT * (2 + sum(map(len, parts)))
