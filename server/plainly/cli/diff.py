"""Showing the changes in a block: in colour, or between the marks of `git diff --word-diff`."""

import os
import sys
from dataclasses import replace

from plainly.text.edits import apply_edits
from plainly.text.results import Result

_COLOURS = ("\x1b[31;9m{}\x1b[0m", "\x1b[32m{}\x1b[0m")  # struck out too, for those who cannot tell the two
_MARKS = ("[-{}-]", "{{+{}+}}")


def wants_colour(choice: str) -> bool:
    if choice != "auto":
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def marked(text: str, result: Result, colour: bool) -> str:
    if colour:
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    removed, added = _COLOURS if colour else _MARKS
    edits = [
        replace(
            edit,
            replacement=(edit.original and removed.format(edit.original))
            + (edit.replacement and added.format(edit.replacement)),
        )
        for edit in result.edits
    ]
    return apply_edits(text, edits)
