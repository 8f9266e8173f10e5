"""Finding the programs that the tests drive, and waiting for them."""

import os
import shutil
import sys
import time
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
NODE_MODULES = REPOSITORY / "node_modules"
FIXTURES = REPOSITORY / "tests" / "browser" / "fixtures"
# Only a failing test waits this long, so it is generous enough for a loaded machine.
PATIENCE = 45
_POLL = 0.02


def program(*names):
    folders = os.pathsep.join(
        [str(Path(sys.executable).parent), str(NODE_MODULES / ".bin"), *os.get_exec_path()]
    )
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    raise FileNotFoundError(f"{names[0]} is missing. `./run test` installs it, or says how to.")


def until(condition, patience=PATIENCE):
    """Return `condition()` as soon as it is true."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still {value!r} after {patience} s.")
        time.sleep(_POLL)
    return value
