"""Small inputs on which simplifiers are known to go wrong. They are model-labelled."""

import json
from pathlib import Path

import pytest
from plainly.evaluation.traps import holds

TRAPS = [json.loads(line) for line in (Path(__file__).parent / "traps.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["kind"])
def test_the_trap_holds(simplifier, trap):
    text = simplifier.simplify(trap["text"], **trap.get("options", {})).text
    assert holds(trap, text), text
