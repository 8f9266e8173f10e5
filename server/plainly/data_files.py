"""Reading the word lists and tables that ship in data/."""

import lzma
from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


def read_rows(name: str | Path) -> Iterator[list[str]]:
    """The tab-separated fields of each line, without blank lines and `#` comments."""
    path = DATA / name
    content = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    for line in content.decode("utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line.split("\t")


@cache
def word_set(name: str) -> frozenset[str]:
    """A list with one entry a line, or several between tabs."""
    return frozenset(entry for row in read_rows(name) for entry in row)
