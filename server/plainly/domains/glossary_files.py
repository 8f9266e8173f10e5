"""Where glossaries live: shipped ones in data/domains/NAME/, and the user's in their Plainly folder."""

import os
import re
import tempfile
from functools import cache
from pathlib import Path

from plainly.models.home import home
from plainly.text.errors import InputError, PlainlyError
from plainly.text.options import GENERAL_DOMAIN
from plainly.text.tables import DATA

SHIPPED = DATA / "domains"
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def user_folder() -> Path:
    return home() / "domains"


def domain_names(folder: Path | None = None) -> list[str]:
    return [GENERAL_DOMAIN, *sorted({*shipped_names(), *user_names(folder)})]


@cache
def shipped_names() -> list[str]:
    return sorted(folder.name for folder in SHIPPED.iterdir() if folder.is_dir())


def user_names(folder: Path | None = None) -> list[str]:
    names = (path.stem for path in (folder or user_folder()).glob("*.tsv"))
    return sorted(name for name in names if _NAME.fullmatch(name) and name != GENERAL_DOMAIN)


def glossary_path(name: str, folder: Path | None = None) -> Path:
    """The user's glossary of this name, which need not exist."""
    if name == GENERAL_DOMAIN:
        raise InputError(f"`{GENERAL_DOMAIN}` means no glossary. Choose another name.")
    if not _NAME.fullmatch(name):
        raise InputError("A domain's name has 1 to 40 lower-case letters, digits, - or _, such as `tax-law`.")
    return (folder or user_folder()) / f"{name}.tsv"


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
