"""The JSON that the API answers with, and that `plainly simplify --json` prints."""

from collections.abc import Sequence
from typing import Any

from plainly.english import readability
from plainly.text.edits import Edit
from plainly.text.options import Block
from plainly.text.results import Result


def simplified(blocks: Sequence[Block], results: Sequence[Result]) -> dict[str, Any]:
    before = [readability.count(block.text) for block in blocks]
    after = [readability.count(result.text) for result in results]
    return {
        "blocks": [
            {
                "text": result.text,
                "edits": [_edit(edit) for edit in result.edits],
                "hints": [vars(hint) for hint in result.hints],
                "counts": {"before": old._asdict(), "after": new._asdict()},
            }
            for result, old, new in zip(results, before, after, strict=True)
        ],
        "grade": {"before": readability.grade(before), "after": readability.grade(after)},
    }


def error(code: str, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message}}


def _edit(edit: Edit) -> dict[str, Any]:
    members = vars(edit).copy()
    if edit.confidence is None:
        del members["confidence"], members["alternatives"], members["sense"]
    else:
        members["confidence"] = round(float(edit.confidence), 3)
    del members["hints"], members["swaps"]
    if edit.kind in ("split", "voice"):
        members |= {
            "hints": [vars(hint) for hint in edit.hints],
            "swaps": [_edit(swap) for swap in edit.swaps],
        }
    return members
