"""Write the browser extension: a folder to load, and a zip for each browser."""

import argparse
import json
import shutil
import zipfile
from pathlib import Path
from typing import Any

from plainly.models.home import home
from plainly.text.errors import InputError
from plainly.web.address import DEFAULT_PORT

_PACKAGE = Path(__file__).resolve().parents[1]
_MANIFEST = "manifest.json"
_PORT_MODULE = "common/port.js"
# The source's manifest serves both browsers. Each one warns about the keys that are meant for the other.
_FOREIGN_KEYS = {
    "chromium": ("browser_specific_settings", "scripts"),
    "firefox": ("minimum_chrome_version", "service_worker"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="default: `extension` in Plainly's data folder"
    )
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="the server's port, until the reader sets another"
    )


def run(arguments: argparse.Namespace) -> None:
    out = (arguments.out or home() / "extension").resolve()
    build(out, arguments.port)
    print(f"""\
Chrome, Edge, Brave: open chrome://extensions, turn on Developer mode, press "Load unpacked", and choose
  {out / "plainly-chromium"}
Firefox: open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on", and choose
  {out / "plainly-firefox.zip"}
To hand to a store or to another computer:
  {out / "plainly-chromium.zip"}
  {out / "plainly-firefox.zip"}""")


def source_folder() -> Path:
    """The extension as it is written, which both browsers can load."""
    installed = _PACKAGE / "extension_source"
    return installed if installed.is_dir() else _PACKAGE.parents[1] / "extension"


def build(out: Path, port: int = DEFAULT_PORT) -> None:
    """Write plainly-BROWSER/ and plainly-BROWSER.zip in `out`, for each browser."""
    if not 1 <= port <= 65535:
        raise InputError("--port must be a number from 1 to 65535.")
    if out.resolve().is_relative_to(source_folder()):
        raise InputError(f"{out} lies in the extension's own source. Give --out another folder.")
    folders = {browser: out / f"plainly-{browser}" for browser in _FOREIGN_KEYS}
    for folder in folders.values():
        if folder.exists() and not (folder / _PORT_MODULE).is_file():
            raise InputError(f"{folder} holds something else. Move it, or give --out another folder.")
    try:
        for browser, folder in folders.items():
            _write(_files(browser, port), folder)
    except OSError as error:
        raise InputError(f"Can't write to {out}: {error.strerror}. Give --out another folder.") from error


def _files(browser: str, port: int) -> dict[str, bytes]:
    source = source_folder()
    paths = sorted(path for path in source.rglob("[!.]*") if path.is_file())
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    manifest: dict[str, Any] = json.loads(files[_MANIFEST])
    top_key, background_key = _FOREIGN_KEYS[browser]
    del manifest[top_key], manifest["background"][background_key]
    # The port module comes first, so that a folder left half written is still known to be ours.
    return {
        _PORT_MODULE: files.pop(_PORT_MODULE).replace(b"%d" % DEFAULT_PORT, b"%d" % port),
        **files,
        _MANIFEST: json.dumps(manifest, indent=2).encode(),
    }


def _write(files: dict[str, bytes], folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    with zipfile.ZipFile(folder.with_suffix(".zip"), "w") as archive:
        for name, content in files.items():
            # A fixed date makes the same source give the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
