"""Start the server on 127.0.0.1. It fetches its models on the first run, and works offline after that."""

import argparse
import re
import time

from plainly.cli.extension import source_folder
from plainly.text.terminal import Progress, own_command, say
from plainly.web.address import DEFAULT_PORT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="default %(default)s; 0 picks a free one"
    )
    parser.add_argument(
        "--lite",
        action="store_true",
        help="run without the masked language model: a smaller download, less memory and fewer swaps",
    )
    parser.add_argument(
        "--allow-origin",
        action="append",
        type=_origin,
        default=[],
        metavar="ORIGIN",
        help="let a web page call the API, such as http://localhost:3000; may be repeated",
    )


def run(arguments: argparse.Namespace) -> None:
    from plainly.web.app import Backend, create_app
    from plainly.web.server import listening

    backend = Backend()
    with listening(create_app(backend, arguments.allow_origin), arguments.port) as address:
        print(f"Plainly is starting at {address}", flush=True)
        with Progress() as progress:
            backend.load(arguments.lite, progress)
        print(_welcome(address), flush=True)
        try:
            while True:
                time.sleep(3600)  # unlike waiting on a thread, Ctrl+C ends this on Windows too
        except KeyboardInterrupt:
            say("\nPlainly has stopped.")


def _welcome(address: str) -> str:
    folder = source_folder()
    other_port = f"\n  Then put {address} in the extension's options." * (
        not address.endswith(f":{DEFAULT_PORT}")
    )
    return f"""\
Plainly is ready. Try it at {address}

To load the browser extension:
  Chrome, Edge, Brave: open chrome://extensions, turn on Developer mode, press "Load unpacked", and choose
    {folder}
  Firefox: open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on", and choose
    {folder / "manifest.json"}{other_port}

Press Ctrl+C to stop. `{own_command()} autostart on` starts Plainly whenever you log in."""


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def _origin(text: str) -> str:
    origin = text.lower().removesuffix("/")
    if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/\s*?#@]+", origin):
        raise argparse.ArgumentTypeError("give a scheme and a host with no path, like http://localhost:3000")
    # A browser leaves the default port out of the Origin header.
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
