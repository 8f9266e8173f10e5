"""Fetching one file, with progress and a hash check."""

import hashlib
import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from plainly.text.errors import PlainlyError

Report = Callable[[str], None]

_CHUNK_BYTES = 1 << 20
_SECONDS_BETWEEN_REPORTS = 1.0
_CONNECT_SECONDS, _READ_SECONDS = 20, 300  # generous, for slow mirrors


def silent(line: str) -> None:
    """The report that nobody reads."""


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB" if size >= 10e6 else f"{size / 1e6:.1f} MB"


def network_error(what: str, cause: str) -> PlainlyError:
    return PlainlyError(
        f"Could not download {what}: {cause}. Plainly needs the internet once, to fetch its models. "
        "Check your connection (behind a proxy, set HTTPS_PROXY), then run the same command again.",
        "no_network",
    )


def download(url: str, sha256: str, target: Path, report: Report | None = None) -> None:
    """Afterwards `target` holds the whole, checked file. After a failure it is as it was."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".part")
    try:
        with partial.open("wb") as output:
            found = _stream(url, output, target.name, report or silent)
        if found != sha256.lower():
            raise PlainlyError(
                f"The download of {target.name} is damaged: its SHA-256 is {found}, not {sha256}. "
                "Nothing was kept. Run the same command again.",
                "bad_download",
            )
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def download_from_hub(
    name: str, revision: str, sha256: Mapping[str, str], folder: Path, report: Report | None = None
) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    for file, checksum in sha256.items():
        download(f"{hub}/{name}/resolve/{revision}/{file}", checksum, folder / file, report)


def _stream(url: str, output: BinaryIO, name: str, report: Report) -> str:
    import requests  # only a first run needs it

    digest = hashlib.sha256()
    host = urlsplit(url).hostname
    try:
        with requests.get(url, stream=True, timeout=(_CONNECT_SECONDS, _READ_SECONDS)) as reply:
            if not reply.ok:
                raise network_error(name, f"{host} answered {reply.status_code} {reply.reason}")
            total = int(reply.headers.get("Content-Length", 0))
            report(_progress(name, 0, total))
            reported = time.monotonic()
            for chunk in reply.iter_content(_CHUNK_BYTES):
                output.write(chunk)
                digest.update(chunk)
                if time.monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
                    report(_progress(name, output.tell(), total))
                    reported = time.monotonic()
    except requests.exceptions.SSLError as error:
        cause = f"the certificate of {host} is not trusted (REQUESTS_CA_BUNDLE names the ones to trust)"
        raise network_error(name, cause) from error
    except requests.RequestException as error:
        raise network_error(name, f"the connection to {host} failed") from error
    report(_progress(name, output.tell(), output.tell()))
    return digest.hexdigest()


def _progress(name: str, received: int, total: int) -> str:
    amount = f"{min(received / total, 1):.0%} of {megabytes(total)}" if total else megabytes(received)
    return f"Downloading {name}: {amount}"
