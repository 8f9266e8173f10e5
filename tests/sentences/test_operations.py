"""Each file in cases/ holds one operation's sentences, with every expected change written [old→new]."""

import re
from pathlib import Path

import pytest

CHANGE = re.compile(r"\[(.*?)→(.*?)\]")
CASES = [
    pytest.param(line, id=f"{path.stem}-{number}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.txt"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if line and not line.startswith("#")
]


@pytest.mark.parametrize("case", CASES)
def test_operation(rewritten, case):
    assert rewritten(CHANGE.sub(r"\1", case)) == CHANGE.sub(r"\2", case)
