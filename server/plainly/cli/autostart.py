"""Start the server whenever you log in, so that you need a terminal only once."""

import argparse
import os
import plistlib
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from plainly.cli import serve
from plainly.models.home import home
from plainly.text.terminal import own_command

_LABEL = "org.plainly.server"
_SETTINGS = ("PLAINLY_HOME", "PLAINLY_VECTORS", "PLAINLY_MASKED_LM")


@dataclass(frozen=True)
class Launch:
    command: list[str]
    environment: dict[str, str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("state", nargs="?", choices=("on", "off", "status"), default="status")
    serve.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    path = entry_path(sys.platform)
    if arguments.state == "on":
        content = entry(sys.platform, _launch(arguments))
        home().mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(f"Plainly will start whenever you log in ({path}).")
        print(f"To use it before then, run `{own_command()} serve`.")
    elif arguments.state == "off":
        path.unlink(missing_ok=True)
        print("Plainly will not start when you log in. A server that is running now goes on running.")
    else:
        print(f"Autostart is on ({path})." if path.exists() else "Autostart is off.")


def _launch(arguments: argparse.Namespace) -> Launch:
    python = Path(sys.executable)
    windowless = python.with_name("pythonw.exe")
    command = [str(windowless if windowless.exists() else python), "-m", "plainly", "serve"]
    command += ["--port", str(arguments.port), *["--lite"] * arguments.lite]
    command += [f"--allow-origin={origin}" for origin in arguments.allow_origin]
    # The server will start in another folder, so relative paths would no longer hold.
    settings = {name: os.environ[name] for name in _SETTINGS if os.environ.get(name)}
    paths = {name: Path(value).expanduser() for name, value in settings.items()}
    settings |= {name: str(path.absolute()) for name, path in paths.items() if path.exists()}
    return Launch(command, settings)


def entry_path(platform: str) -> Path:
    if platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"
    if platform == "win32":
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
        return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / "Startup" / "Plainly.cmd"
    return (
        Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "autostart" / "plainly.desktop"
    )


def entry(platform: str, launch: Launch) -> bytes:
    return {"darwin": _launch_agent, "win32": _batch_file}.get(platform, _desktop_entry)(launch)


def _launch_agent(launch: Launch) -> bytes:
    return plistlib.dumps(
        {
            "Label": _LABEL,
            "ProgramArguments": launch.command,
            "EnvironmentVariables": launch.environment,
            "RunAtLoad": True,
            "StandardErrorPath": str(home() / "server.log"),
        }
    )


def _batch_file(launch: Launch) -> bytes:
    lines = ["@echo off", "chcp 65001 >nul"]  # so that the paths below are read as UTF-8
    lines += [f'set "{name}={value}"' for name, value in launch.environment.items()]
    lines.append(f'start "" "{launch.command[0]}" {subprocess.list2cmdline(launch.command[1:])}')
    return "".join(f"{line}\r\n" for line in lines).replace("%", "%%").encode()


def _desktop_entry(launch: Launch) -> bytes:
    settings = [f"{name}={value}" for name, value in launch.environment.items()]
    # The specification escapes twice: once inside a quoted argument, and once more in any value.
    quoted = ['"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in [*settings, *launch.command]]
    line = " ".join(["env", *quoted]).replace("\\", "\\\\").replace("%", "%%")
    return (
        "[Desktop Entry]\nType=Application\nName=Plainly\nComment=Rewrites hard English in your browser\n"
        f"Exec={line}\nTerminal=false\n"
    ).encode()
