"""The programs that the tests need besides Python: browsers, their drivers, Node tools and a C++ build."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from plainly.models.conda import CHANNEL
from plainly.models.download import download
from rattler import Gateway, Subdir
from rattler.package_streaming import extract


@dataclass(frozen=True)
class Need:
    """`signs` are names of programs, or absolute paths. One of them must be there."""

    signs: tuple[str, ...]
    apt: str
    brew: str = ""
    winget: str = ""

    def is_met(self) -> bool:
        return any(
            shutil.which(sign) or (Path(sign).is_absolute() and Path(sign).exists()) for sign in self.signs
        )


def _header(name: str) -> tuple[str, ...]:
    return tuple(f"{prefix}/include/{name}" for prefix in ("/usr", "/usr/local", "/opt/homebrew"))


def _boost(library: str) -> Need:
    # Debian puts every header in one package and each compiled library in its own.
    name = {"test": "unit_test_framework"}.get(library, library.replace("-", "_"))
    found = [
        path for folder in ("lib*", "lib/*") for path in Path("/usr").glob(f"{folder}/libboost_{name}.so")
    ]
    signs = tuple(map(str, found)) if sys.platform == "linux" else _header("boost")
    return Need(signs, f"libboost-{library}-dev", "boost")


def needs() -> list[Need]:
    chromium = ("chromium", "chromium-browser", "google-chrome", "/Applications/Chromium.app")
    return [
        Need(("git",), "git", "git", "Git.Git"),
        Need(("npm",), "npm", "node", "OpenJS.NodeJS.LTS"),
        Need(chromium, "chromium", "chromium", "Hibbiki.Chromium"),
        Need(
            ("firefox-esr", "firefox", "/Applications/Firefox.app"),
            "firefox-esr",
            "firefox",
            "Mozilla.Firefox",
        ),
        Need(("Xvfb",), "xvfb"),
        Need(("xdotool",), "xdotool"),
        # To build KenLM's lmplz, which trains a language pack's n-grams.
        Need(("cmake",), "cmake", "cmake", "Kitware.CMake"),
        Need(("make",), "make"),
        Need(("c++",), "g++"),
        Need(_header("zlib.h"), "zlib1g-dev"),
        *map(_boost, ("program-options", "system", "thread", "test")),
    ]


def install_system_packages() -> None:
    missing = [need for need in needs() if not need.is_met()]
    manager = {"darwin": "brew", "win32": "winget"}.get(sys.platform, "apt")
    packages = [name for name in dict.fromkeys(getattr(need, manager) for need in missing) if name]
    if not packages:
        return
    command = f"{manager} install {' '.join(packages)}"
    if manager == "apt":
        if _apt_install(packages):
            return
        command = f"sudo apt-get update && sudo apt-get install -y {' '.join(packages)}"
    sys.exit(
        f"The tests need system packages that could not be installed. Run this, then try again:\n\n{command}"
    )


def _apt_install(packages: list[str]) -> bool:
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if not all(map(shutil.which, ["apt-get", *sudo[:1]])):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    print(f"Installing {', '.join(packages)}", flush=True)
    subprocess.call([*apt, "update"])  # one stale source need not stop the install
    return subprocess.call([*apt, "install", "-y", "--no-install-recommends", *packages]) == 0


def install_node_tools() -> None:
    stamp = Path("node_modules/installed-package-lock")
    wanted = hashlib.sha256(Path("package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    if subprocess.call([shutil.which("npm") or "npm", "ci"]):
        sys.exit("`npm ci` failed. It needs the internet once, and Node 20 or later.")
    stamp.write_text(wanted, encoding="utf-8")


def install_geckodriver() -> None:
    """Debian has none, so it comes from conda-forge, and goes beside the environment's Python."""
    name = "geckodriver.exe" if sys.platform == "win32" else "geckodriver"
    target = Path(sys.executable).with_name(name)
    if target.is_file():
        return
    with TemporaryDirectory(dir=target.parent) as temporary:
        work = Path(temporary)
        query = Gateway(cache_dir=work).query([CHANNEL], [Subdir.current()], ["geckodriver"], recursive=False)
        records = [record for records in asyncio.run(query) for record in records]
        newest = max(records, key=lambda record: (record.version, record.build_number))
        download(newest.url, (newest.sha256 or b"").hex(), work / newest.file_name, print)
        extract(work / newest.file_name, work / "files")
        next((work / "files").rglob(f"bin/{name}")).replace(target)
