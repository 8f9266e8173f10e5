"""Where language packs live: languages/CODE/ in the user's Plainly folder.

`pack.json` names the subfolder that holds the data. Replacing that one file is what installs a pack, so
a failure leaves the old pack whole, and a running server can go on reading it.
"""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from plainly.languages.pack import Pack
from plainly.models.home import home
from plainly.text.errors import InputError, PlainlyError
from plainly.text.options import ENGLISH

FORMAT = 1

_MANIFEST = "pack.json"
_CODE = re.compile(r"(?=.{2,35}$)[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_DATA_FOLDER = re.compile(r"[0-9a-f]{32}")


def pack_codes() -> list[str]:
    codes = (manifest.parent.name for manifest in _packs_folder().glob(f"*/{_MANIFEST}"))
    return sorted(code for code in codes if _CODE.fullmatch(code) and code != ENGLISH)


def canonical(code: str) -> str:
    return code.lower().replace("_", "-")


def pack_folder(code: str) -> Path:
    """It need not exist."""
    if canonical(code) == ENGLISH:
        raise InputError(
            f"`{ENGLISH}` is the built-in English. A pack needs another code, such as en-simple."
        )
    if not _CODE.fullmatch(canonical(code)):
        raise InputError("A pack's code is a language tag, as web pages give it: es, hi or pt-BR, say.")
    return _packs_folder() / canonical(code)


class Packs:
    """The packs that one simplifier has read."""

    def __init__(self) -> None:
        self._read = lru_cache(maxsize=4)(Pack)

    def get(self, code: str) -> Pack:
        """A pack that was trained again is a new object."""
        if canonical(code) not in pack_codes():
            raise InputError(
                f"`language` must be one of {', '.join([ENGLISH, *pack_codes()])}. "
                "Add another with `plainly train language`."
            )
        folder = pack_folder(code)
        data = _data_folder(folder)
        try:
            return self._read(data)
        except (OSError, EOFError, ValueError, LookupError, TypeError, PlainlyError) as error:
            if _data_folder(folder) != data:  # replaced while it was read
                return self.get(code)
            raise _damaged(folder) from error


@contextmanager
def new_pack(code: str) -> Iterator[Path]:
    """An empty folder to fill. It becomes the pack if the block ends without an error."""
    folder = pack_folder(code)
    with _locked(folder):
        try:
            _data_folder(folder)
        except PlainlyError as error:
            if error.code == "newer_format":
                raise
        staging = folder.with_name(f".{folder.name}.building")
        shutil.rmtree(staging, ignore_errors=True)  # left by a run that was killed
        data = staging / uuid4().hex
        data.mkdir(parents=True)
        try:
            yield data
            manifest = json.dumps({"format": FORMAT, "data": data.name})
            (staging / _MANIFEST).write_text(manifest, encoding="utf-8")
            folder.mkdir(exist_ok=True)
            data.rename(folder / data.name)
            (staging / _MANIFEST).replace(folder / _MANIFEST)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        for old in folder.iterdir():
            if old.name != data.name and _DATA_FOLDER.fullmatch(old.name):
                shutil.rmtree(old, ignore_errors=True)  # Windows keeps what a server has open


def remove_pack(code: str) -> None:
    folder = pack_folder(code)
    if folder.name not in pack_codes():
        raise InputError(f"There is no pack for `{code}`. Installed: {', '.join(pack_codes()) or 'none'}.")
    with _locked(folder):
        (folder / _MANIFEST).unlink()
        shutil.rmtree(folder, ignore_errors=True)


def _packs_folder() -> Path:
    return home() / "languages"


def _data_folder(folder: Path) -> Path:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] > FORMAT:
            raise PlainlyError(
                f"The language pack `{folder.name}` was made by a newer Plainly. Update Plainly, "
                f"or remove the pack with `plainly languages remove {folder.name}`.",
                "newer_format",
            )
        if not _DATA_FOLDER.fullmatch(manifest["data"]):
            raise _damaged(folder)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise _damaged(folder) from error
    return folder / manifest["data"]


def _damaged(folder: Path) -> PlainlyError:
    return PlainlyError(
        f"The language pack `{folder.name}` is damaged. Run `plainly train language {folder.name} CORPUS`.",
        "damaged_pack",
    )


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock"), timeout=0):
            yield
    except Timeout as error:
        raise PlainlyError(f"Another Plainly is training `{folder.name}`. Wait until it is done.") from error
    except OSError as error:
        raise PlainlyError(
            f"Could not write in {folder.parent}: {error.strerror or error}. No pack was changed. "
            "Make room on the disk, or set PLAINLY_HOME to a folder that you can write to.",
            "cannot_write",
        ) from error
