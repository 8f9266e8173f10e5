"""What `./run test` does once the Python libraries are in: install the other tools, then check everything.

With arguments, it passes them to pytest and leaves out the linters.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from prerequisites import install_geckodriver, install_node_tools, install_system_packages

ROOT = Path(__file__).resolve().parent.parent
PYTHON = [sys.executable, "-m"]


def main(pytest_arguments: list[str]) -> int:
    os.chdir(ROOT)
    install_system_packages()
    install_node_tools()
    install_geckodriver()
    if subprocess.call([*PYTHON, "plainly", "models", "fetch"]):
        return 1
    npm = shutil.which("npm") or "npm"
    linters = {
        "ruff check": [*PYTHON, "ruff", "check"],
        "ruff format": [*PYTHON, "ruff", "format", "--check"],
        "mypy": [*PYTHON, "mypy"],
        "layers": [shutil.which("lint-imports") or "lint-imports", "--no-cache"],
        "npm run lint": [npm, "run", "--silent", "lint"],
        "npm run types": [npm, "run", "--silent", "types"],
    }
    checks = {**({} if pytest_arguments else linters), "pytest": [*PYTHON, "pytest", *pytest_arguments]}
    failed = [name for name, command in checks.items() if not passes(name, command)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


def passes(name: str, command: list[str]) -> bool:
    print(f"\n== {name}", flush=True)
    started = time.monotonic()
    status = subprocess.call(command)
    print(f"== {name}: {'FAILED' if status else 'passed'} in {time.monotonic() - started:.0f} s", flush=True)
    return status == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
