"""Small inputs on which simplifiers are known to go wrong."""

import re
from argparse import ArgumentParser, Namespace
from typing import Any

from plainly.simplifier import Simplifier
from plainly.text.errors import PlainlyError
from plainly.training.datasets import read_dataset


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lite", action="store_true", help="without the masked language model")


def run(arguments: Namespace) -> None:
    simplifier, traps = Simplifier(arguments.lite), read_dataset("traps.jsonl")
    failed = 0
    for trap in traps:
        text = simplifier.simplify(trap["text"], **trap.get("options", {})).text
        if not holds(trap, text):
            failed += 1
            print(f"Failed ({trap['kind']}): {trap['text']}\n  -> {text}")
    print(f"Traps: {len(traps) - failed} of {len(traps)} hold")
    if failed:
        raise PlainlyError(f"{failed} traps failed. Each is printed above with its output.")


def holds(trap: dict[str, Any], text: str) -> bool:
    return (
        all(re.search(pattern, text) for pattern in trap.get("must", ()))
        and not any(re.search(pattern, text) for pattern in trap.get("never", ()))
        and len(re.findall(r"[.!?](?: [A-Z]|$)", text)) >= trap.get("sentences", 0)
    )
