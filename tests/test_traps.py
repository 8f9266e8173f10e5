"""Small inputs on which simplifiers are known to go wrong. They are model-labelled."""

import json
from pathlib import Path

import pytest
from plainly.evaluation.traps import sense_fault, sentence_fault


def each_trap(name):
    traps = map(json.loads, (Path(__file__).parent / name).read_bytes().splitlines())
    return pytest.mark.parametrize("trap", list(traps), ids=lambda trap: trap["kind"])


@each_trap("traps.jsonl")
def test_the_output_is_safe(simplifier, trap):
    assert sentence_fault(simplifier, trap) is None


@each_trap("sense-traps.jsonl")
def test_the_right_sense_is_shown(simplifier, trap):
    assert sense_fault(simplifier, trap) is None
