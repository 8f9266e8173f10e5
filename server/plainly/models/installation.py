"""The model store: folders that are built once, land whole, and are rebuilt if they are damaged.

Everything here lies under `models/` in the home folder and can be fetched again. The reader's own
domains and language packs lie beside that folder, and nothing here touches them.
"""

import errno
import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from plainly.models.download import Report, megabytes, silent
from plainly.models.home import home
from plainly.text.errors import InputError, PlainlyError

_FORMAT = 1
_MANIFEST = "plainly-manifest.json"
# A larger file is read again only if its time stamp has moved, so that start-up stays quick.
_ALWAYS_READ_BYTES = 16 << 20


def store_folder() -> Path:
    return home() / "models"


def ensure(name: str, build: Callable[[Path], None], report: Report | None = None) -> Path:
    """The folder of a model. If it is missing or damaged, `build` fills an empty one that takes its place."""
    report = report or silent
    folder = store_folder() / name
    if is_intact(folder):
        return folder
    with _locked(name, report):
        if is_intact(folder):  # another process has just built it
            return folder
        if folder.exists():
            report(f"The model {name} is damaged, so it is fetched again.")
        staging = folder.with_name(f".{name}.building")
        shutil.rmtree(staging, ignore_errors=True)  # left by a run that was killed
        staging.mkdir()
        try:
            build(staging)
            _write_manifest(staging)
            if folder.exists():
                shutil.rmtree(folder)
            staging.rename(folder)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return folder


def is_intact(folder: Path, thorough: bool = False) -> bool:
    """Whether every file is as it was built. `thorough` reads even the large files that look untouched."""
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] > _FORMAT:
            raise PlainlyError(
                f"{folder} was made by a newer Plainly. Update Plainly, or set PLAINLY_HOME elsewhere.",
                "newer_format",
            )
        for name, (size, modified, checksum) in manifest["files"].items():
            status = (folder / name).stat()
            trusted = not thorough and size > _ALWAYS_READ_BYTES and status.st_mtime_ns == modified
            if status.st_size != size or not (trusted or _checksum(folder / name) == checksum):
                return False
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False
    return True


def installed() -> list[Path]:
    return sorted(path for path in store_folder().glob("[!.]*") if path.is_dir())


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def remove(name: str) -> None:
    names = [folder.name for folder in installed()]
    if name not in names:
        raise InputError(f"No model is called {name}. Installed: {', '.join(names) or 'none'}.")
    with _locked(name, silent):
        shutil.rmtree(store_folder() / name)


@contextmanager
def _locked(name: str, report: Report) -> Iterator[None]:
    """Sole use of a model's folder. The system frees the lock if its holder is killed."""
    try:
        store_folder().mkdir(parents=True, exist_ok=True)
        lock = FileLock(store_folder() / f".{name}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            report(f"Waiting for another Plainly process, which is preparing {name}.")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise _disk_error(name, error) from error


def _disk_error(name: str, error: OSError) -> PlainlyError:
    place = store_folder()
    # Libraries that write files do not all pass the error number on.
    if error.errno == errno.ENOSPC or "no space left" in str(error).lower():
        free = f" ({megabytes(shutil.disk_usage(place).free)} free)" if place.exists() else ""
        return PlainlyError(
            f"The disk that holds {place} is too full for the model {name}{free}. "
            "Make 1.5 GB of room, or set PLAINLY_HOME to a folder on another disk.",
            "disk_full",
        )
    return PlainlyError(
        f"Could not write the model {name} in {place}: {error.strerror or error}. "
        "Check that the disk has 1.5 GB free, or set PLAINLY_HOME to a folder that you can write to.",
        "cannot_write",
    )


def _write_manifest(folder: Path) -> None:
    files = {
        path.relative_to(folder).as_posix(): (path.stat().st_size, path.stat().st_mtime_ns, _checksum(path))
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    (folder / _MANIFEST).write_text(json.dumps({"format": _FORMAT, "files": files}), encoding="utf-8")


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
