"""Finding KenLM's training programs, which its Python packages leave out."""

import shutil
from pathlib import Path

from plainly.errors import PlainlyError


def kenlm_program(name: str) -> Path:
    found = shutil.which(name)
    if not found:
        raise PlainlyError(f"KenLM's {name} is missing. Build KenLM with CMake and put its bin folder on PATH.")
    return Path(found)
