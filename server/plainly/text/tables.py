"""Reading the word lists and tables that ship in data/."""

import lzma
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"


def read_lines(name: str | Path) -> Iterator[str]:
    """Without blank lines and `#` comments."""
    lines = _content(DATA / name).decode("utf-8").splitlines()
    return (line for line in lines if line and not line.startswith("#"))


def read_rows(name: str | Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in read_lines(name))


@cache
def word_set(name: str) -> frozenset[str]:
    """A list with one entry a line, or several between tabs."""
    return frozenset(entry for row in read_rows(name) for entry in row)


class SortedTable:
    """A big table, sorted by its first field. Only the rows that are asked for get parsed."""

    def __init__(self, name: str | Path) -> None:
        lines = _content(DATA / name).splitlines()
        self._lines = lines[next(at for at, line in enumerate(lines) if not line.startswith(b"#")) :]

    def rows(self, key: str) -> list[list[str]]:
        """The fields after the first, of each row that starts with `key`."""
        prefix = key.encode("utf-8", "replace") + b"\t"
        first, last = bisect_left(self._lines, prefix), bisect_left(self._lines, prefix + b"\xff")
        return [line.decode().split("\t")[1:] for line in self._lines[first:last]]

    def has_prefix(self, prefix: str) -> bool:
        encoded = prefix.encode("utf-8", "replace")
        index = bisect_left(self._lines, encoded)
        return index < len(self._lines) and self._lines[index].startswith(encoded)


sorted_table = cache(SortedTable)


def _content(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


@cache
def named_list(table: str, name: str) -> frozenset[str]:
    """One row of a table whose rows are a name, then words between spaces."""
    return frozenset(next(words for label, words in read_rows(table) if label == name).split())
