"""The glossaries that one simplifier has read."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from plainly.domains.clinical_patterns import clinical_patterns
from plainly.domains.domain import Domain
from plainly.domains.glossary import Entry, NumberedRow, parse_glossary
from plainly.domains.glossary_files import SHIPPED, domain_names, glossary_path, shipped_names
from plainly.text.errors import InputError
from plainly.text.options import GENERAL_DOMAIN
from plainly.text.tables import DATA, read_rows, word_set
from plainly.text.user_files import read_text

_PATTERNS = {"medical": clinical_patterns}


class Glossaries:
    """The shipped ones, and those in `folder`, which by default is the user's."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._read = lru_cache(maxsize=8)(_read)

    def names(self) -> list[str]:
        return domain_names(self._folder)

    def get(self, name: str) -> Domain:
        """The user's glossary is read again when it changes. Its rows outrank a shipped domain's."""
        if name == GENERAL_DOMAIN:
            return self._read(name, None, ())
        if name not in self.names():
            raise InputError(f"`domain` must be one of {', '.join(self.names())}.")
        path = glossary_path(name, self._folder)
        try:
            status = path.stat()
        except FileNotFoundError:
            return self._read(name, None, ())
        return self._read(name, path, (status.st_mtime_ns, status.st_size, status.st_ino))


def _read(name: str, path: Path | None, stamp: tuple[int, ...]) -> Domain:
    entries = parse_glossary(_rows(read_text(path)), path) if path else []
    if name in shipped_names():
        entries += _shipped_entries(name)
    return Domain(name, entries, (str(path), stamp), _PATTERNS.get(name), _free_words(name))


def _free_words(name: str) -> frozenset[str] | None:
    listed = f"domains/{name}/free-words.txt"
    return word_set(listed) if (DATA / listed).exists() else None


@cache
def _shipped_entries(name: str) -> list[Entry]:
    folder = SHIPPED / name
    groups = {f"@{group}": words.split() for group, words in read_rows(folder / "groups.txt")}
    entries = [
        entry
        for path in sorted(folder.glob("*.tsv"))
        for entry in parse_glossary(_rows(path.read_text(encoding="utf-8")), path, groups)
    ]
    # A term may stand in several files. Its special cases come first, and a plain hint last.
    return sorted(entries, key=lambda entry: (not entry.context, entry.kind in ("hint", "keep")))


def _rows(text: str) -> Iterator[NumberedRow]:
    """A spreadsheet that saves the file puts quotation marks around some cells."""
    for number, line in enumerate(text.splitlines(), 1):
        cells = line.split("\t")
        yield (
            number,
            [cell[1:-1].replace('""', '"') if re.fullmatch('".*"', cell) else cell for cell in cells],
        )
