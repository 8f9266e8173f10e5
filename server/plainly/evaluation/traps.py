"""Small inputs on which simplifiers are known to go wrong."""

import re
from argparse import ArgumentParser, Namespace
from typing import Any

from plainly.simplifier import Simplifier
from plainly.text.edits import Edit, Hint
from plainly.text.errors import PlainlyError
from plainly.training.datasets import read_dataset


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lite", action="store_true", help="without the masked language model")


def run(arguments: Namespace) -> None:
    simplifier = Simplifier(arguments.lite)
    failed = 0
    for name, judge in (("traps.jsonl", sentence_fault), ("senses/traps.jsonl", sense_fault)):
        traps = read_dataset(name)
        faults = [(trap, fault) for trap in traps if (fault := judge(simplifier, trap))]
        for trap, fault in faults:
            print(f"Failed ({trap['kind']}): {trap['text']}\n  -> {fault}")
        print(f"{name}: {len(traps) - len(faults)} of {len(traps)} hold")
        failed += len(faults)
    if failed:
        raise PlainlyError(f"{failed} traps failed. Each is printed above with its output.")


def sentence_fault(simplifier: Simplifier, trap: dict[str, Any]) -> str | None:
    """The output, if the trap does not hold."""
    text = simplifier.simplify(trap["text"], **trap.get("options", {})).text
    return None if _holds(trap, text) else text


def sense_fault(simplifier: Simplifier, trap: dict[str, Any]) -> str | None:
    """The help that touches the trap's span, if the trap does not hold."""
    result = simplifier.simplify(trap["text"])

    def touches(mark: Edit | Hint) -> bool:
        return mark.start < trap["end"] and trap["start"] < mark.end

    edits = list(filter(touches, result.edits))
    hints = [*filter(touches, result.hints), *(hint for edit in edits for hint in edit.hints)]
    shown = [edit.replacement for edit in edits] + [
        words for hint in hints for words in (hint.gloss, hint.meaning) if words
    ]
    lacks = "means" in trap and not any(re.search(trap["means"], words, re.I) for words in shown)
    misleads = "never" in trap and any(re.search(trap["never"], words, re.I) for words in shown)
    return (" | ".join(shown) or "no help") if lacks or misleads else None


def _holds(trap: dict[str, Any], text: str) -> bool:
    return (
        all(re.search(pattern, text) for pattern in trap.get("must", ()))
        and not any(re.search(pattern, text) for pattern in trap.get("never", ()))
        and len(re.findall(r"[.!?](?: [A-Z]|$)", text)) >= trap.get("sentences", 0)
    )
