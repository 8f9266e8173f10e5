"""Plainly rewrites hard English in place."""

import os
from typing import TYPE_CHECKING, Any

from plainly.text.edits import Edit, Hint
from plainly.text.errors import InputError, PlainlyError
from plainly.text.options import Block, Choice, Options
from plainly.text.results import Candidate, Result, Suggestion

if TYPE_CHECKING:
    from plainly.simplifier import Simplifier

# ONNX Runtime sends telemetry unless this is set when it is imported. Its own switch does not stop that.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = [
    "Block",
    "Candidate",
    "Choice",
    "Edit",
    "Hint",
    "InputError",
    "Options",
    "PlainlyError",
    "Result",
    "Simplifier",
    "Suggestion",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that commands that need no model start at once.
    if name == "Simplifier":
        from plainly.simplifier import Simplifier

        return Simplifier
    raise AttributeError(f"module 'plainly' has no attribute {name!r}")
