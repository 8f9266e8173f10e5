"""Finding or building KenLM's training programs, which its Python packages leave out."""

import os
import shutil
import subprocess
import sys
import tarfile
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from plainly.models import installation
from plainly.models.download import Report, silent
from plainly.text.errors import PlainlyError

_VERSION = "0.3.0"
_SHA256 = "c4628bb9fb63c8a6f9240035b8b037385cfc404cb72e933cf48878291edac1e8"
_PROGRAMS = ("lmplz", "build_binary")
_MOST_JOBS = 4  # each compiler takes about 500 MB
_BUILD_TOOLS = {
    "linux": "sudo apt install cmake make g++ zlib1g-dev libboost-program-options-dev libboost-system-dev "
    "libboost-thread-dev libboost-test-dev",
    "darwin": "xcode-select --install; brew install cmake boost",
    "win32": "install CMake and the C++ tools of Visual Studio, and Boost with BOOST_ROOT set to its folder",
}


def kenlm_program(name: str, report: Report = silent) -> Path:
    """The one on PATH, or else our own build, which is made once and kept in the model store."""
    found = shutil.which(name)
    if not found:
        folder = installation.ensure(f"kenlm-tools-{_VERSION}", partial(_build, report=report), report)
        found = shutil.which(name, path=folder)
    if not found:
        raise _failure(f"KenLM's {name} can't be run from the model store.")
    return Path(found)


def _build(folder: Path, report: Report) -> None:
    if not shutil.which("cmake"):
        raise _failure("KenLM's lmplz is missing, and so is CMake, which builds it.")
    with TemporaryDirectory(dir=folder) as name:
        work = Path(name)
        report(f"Downloading the source of KenLM {_VERSION}")
        source, build = _fetch_source(work), work / "build"
        report("Building KenLM's lmplz. This takes a minute or two, once.")
        jobs = str(min(os.cpu_count() or 1, _MOST_JOBS))
        for arguments in (
            ("-S", source, "-B", build, "-DENABLE_INTERPOLATE=OFF"),
            ("--build", build, "--config", "Release", "--parallel", jobs, "--target", *_PROGRAMS),
        ):
            if complaint := _complaint("cmake", *arguments):
                raise _failure(f"KenLM's lmplz could not be built. CMake said:\n{complaint}")
        for program in (build / "bin").rglob("*"):
            if program.stem in _PROGRAMS and program.suffix in ("", ".exe"):
                shutil.copy(program, folder)


def _fetch_source(work: Path) -> Path:
    """Through pip, which knows the user's index and proxy, and checks the hash before it runs anything."""
    pinned = work / "requirements.txt"
    pinned.write_text(f"kenlm=={_VERSION} --hash=sha256:{_SHA256}\n", encoding="utf-8")
    options = ("--no-deps", "--no-binary", "kenlm", "--require-hashes", "--no-input")
    if complaint := _complaint(sys.executable, "-m", "pip", "download", *options, "-r", pinned, "-d", work):
        raise PlainlyError(
            f"Could not download KenLM's source. pip said:\n{complaint}\nCheck your connection and run the "
            "same command again, or put KenLM's lmplz and build_binary on PATH.",
            "no_network",
        )
    with tarfile.open(work / f"kenlm-{_VERSION}.tar.gz") as archive:
        # Python before 3.11.4 has no filters; the hash has vouched for the archive.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(work)
    return work / f"kenlm-{_VERSION}"


def _complaint(*command: str | Path) -> str | None:
    """The end of a program's output, if it fails."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return ((done.stderr or done.stdout).strip()[-600:] or "nothing") if done.returncode else None


def _failure(cause: str) -> PlainlyError:
    tools = _BUILD_TOOLS.get(sys.platform, "install CMake, a C++ compiler and Boost")
    return PlainlyError(
        f"{cause}\nTo get what it needs: {tools}\nThen run the same command again. "
        "Or put your own lmplz and build_binary on PATH.",
        "no_lmplz",
    )
