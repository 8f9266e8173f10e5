"""Where glossaries live: shipped ones in data/domains/NAME/, and the user's in their Plainly folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from uuid import uuid4

from plainly.domains.clinical_patterns import clinical_patterns
from plainly.domains.domain import Domain
from plainly.domains.glossary import Entry, NumberedRow, parse_glossary
from plainly.models.home import home
from plainly.text.errors import InputError, PlainlyError
from plainly.text.options import GENERAL_DOMAIN
from plainly.text.tables import DATA, read_rows, word_set
from plainly.text.user_files import read_text

_SHIPPED = DATA / "domains"
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_PATTERNS = {"medical": clinical_patterns}
_trials: dict[str, Domain] = {}


def domain_names() -> list[str]:
    return [GENERAL_DOMAIN, *sorted({*shipped_names(), *user_names()})]


@cache
def shipped_names() -> list[str]:
    return sorted(folder.name for folder in _SHIPPED.iterdir() if folder.is_dir())


def user_names() -> list[str]:
    names = (path.stem for path in (home() / "domains").glob("*.tsv"))
    return sorted(name for name in names if _NAME.fullmatch(name) and name != GENERAL_DOMAIN)


def glossary_path(name: str) -> Path:
    """The user's glossary of this name, which need not exist."""
    if name == GENERAL_DOMAIN:
        raise InputError(f"`{GENERAL_DOMAIN}` means no glossary. Choose another name.")
    if not _NAME.fullmatch(name):
        raise InputError("A domain's name has 1 to 40 lower-case letters, digits, - or _, such as `tax-law`.")
    return home() / "domains" / f"{name}.tsv"


def load_domain(name: str) -> Domain:
    """The user's glossary is read again when it changes. Its rows outrank a shipped domain's."""
    if name == GENERAL_DOMAIN:
        return _load(name, None, ())
    if name in _trials:
        return _trials[name]
    if name not in domain_names():
        raise InputError(f"`domain` must be one of {', '.join(domain_names())}.")
    path = glossary_path(name)
    try:
        status = path.stat()
    except FileNotFoundError:
        return _load(name, None, ())
    return _load(name, path, (status.st_mtime_ns, status.st_size, status.st_ino))


@contextmanager
def trial_domain(entries: list[Entry]) -> Iterator[str]:
    """The name of a domain that lives only in memory, for measuring a glossary without installing it."""
    name = f"trial {uuid4()}"
    _trials[name] = Domain(name, entries)
    try:
        yield name
    finally:
        del _trials[name]


def check_free(name: str, replace: bool) -> Path:
    path = glossary_path(name)
    if path.exists() and not replace:
        raise InputError(f"You already have a glossary at {path}. Choose another name, or add --replace.")
    return path


def save_glossary(name: str, content: str, size: int, replace: bool = False) -> str:
    """The file appears whole or not at all, and one that it replaces is kept. Returns what was done."""
    path = check_free(name, replace)
    done = f"Wrote {size:,} {'entry' if size == 1 else 'entries'} to {path}"
    if name in shipped_names():
        done += f"\nThey add to the built-in `{name}` domain, and outrank it."
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                backup = _backup_path(path)
                backup.write_bytes(path.read_bytes())
                done += f"\nThe glossary that was there is kept at {backup}"
            draft.replace(path)
    except OSError as error:
        raise PlainlyError(f"Could not write {path}: {error.strerror}. Nothing was changed.") from error
    return done


def remove_glossary(name: str) -> Path:
    """Returns where the glossary is kept, since it may hold the user's own work."""
    path = glossary_path(name)
    if not path.exists():
        reason = "comes with Plainly and can't be removed" if name in shipped_names() else "does not exist"
        raise InputError(f"The domain `{name}` {reason}. `plainly domains list` shows yours.")
    return path.replace(_backup_path(path))


def _backup_path(path: Path) -> Path:
    number = 1
    while (backup := path.with_suffix(f".{number}.bak")).exists():
        number += 1
    return backup


@lru_cache(maxsize=8)
def _load(name: str, path: Path | None, stamp: tuple[int, ...]) -> Domain:
    entries = parse_glossary(_rows(read_text(path)), path) if path else []
    if name in shipped_names():
        entries += _shipped_entries(name)
    return Domain(name, entries, (str(path), stamp), _PATTERNS.get(name), _free_words(name))


def _free_words(name: str) -> frozenset[str] | None:
    listed = f"domains/{name}/free-words.txt"
    return word_set(listed) if (DATA / listed).exists() else None


@cache
def _shipped_entries(name: str) -> list[Entry]:
    folder = _SHIPPED / name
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
