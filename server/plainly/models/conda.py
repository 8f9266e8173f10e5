"""Packages from conda-forge, found by channel name and unpacked without conda."""

import asyncio
import errno
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from plainly.models.download import Report, download, network_error
from plainly.text.errors import PlainlyError

CHANNEL = "conda-forge"
_ROOM_FOR_INDEX = 200_000_000  # bytes; an estimate of the channel's index


@contextmanager
def unpacked(name: str, version: str, sha256: str, beside: Path, report: Report) -> Iterator[Path]:
    """The files of a platform-independent package, in a temporary folder inside `beside`."""
    from rattler.package_streaming import extract

    with TemporaryDirectory(dir=beside) as temporary:
        work = Path(temporary)
        archive = work / f"{name}.conda"
        download(_find_url(name, version, sha256, work / "index"), sha256, archive, report)
        report(f"Unpacking {name}")
        try:
            extract(archive, work / "files")
        except Exception as error:  # The archive passed its hash check, so the disk is at fault.
            raise OSError(f"could not unpack {name}: {error}") from error
        archive.unlink()
        yield work / "files"


def _find_url(name: str, version: str, sha256: str, cache: Path) -> str:
    from rattler import Gateway
    from rattler.exceptions import GatewayError

    query = Gateway(cache_dir=cache).query([CHANNEL], ["noarch"], [f"{name} =={version}"], recursive=False)
    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
            found = thread.submit(asyncio.run, query).result()
    except GatewayError as error:
        # A full disk gives the same error as a lost connection.
        if shutil.disk_usage(cache.parent).free < _ROOM_FOR_INDEX:
            raise OSError(errno.ENOSPC, "No space left on device") from error
        raise network_error(name, f"{CHANNEL} could not be reached") from error
    for record in (record for records in found for record in records):
        if record.sha256 and record.sha256.hex() == sha256:
            return record.url
    raise PlainlyError(f"{CHANNEL} no longer lists {name} {version}. Update Plainly.", "bad_download")
