"""Each line in cases/ is a sentence, in one of three forms:

    It is wet[; the→. The] south is dry.
    A sentence. | RULE refused by GUARD
    A sentence. | RULE finds nothing: WORD RELATION HEAD, …

The last is for a shape that is rightly no pattern, and says how the parser must have read it.
"""

import re
from pathlib import Path
from typing import get_args

import pytest
from plainly import Block, Options
from plainly.sentences.guards import Guard
from plainly.sentences.rules import RULES

FOLDER = Path(__file__).parent
CHANGE = re.compile(r"\[(.*?)→(.*?)\]")
REFUSED = re.compile(r"(.+) \| (\S+) refused by (\S+)")
UNMATCHED = re.compile(r"(.+) \| (\S+) finds nothing: (.+)")
LINES = {
    f"{path.stem}-{number}": line
    for path in sorted((FOLDER / "cases").glob("*.txt"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if line and not line.startswith("#")
}
CHANGES = {name: line for name, line in LINES.items() if CHANGE.search(line)}


def cases(form):
    return [
        pytest.param(*found.groups(), id=name)
        for name, line in LINES.items()
        if (found := form.fullmatch(line))
    ]


@pytest.fixture
def explain(simplifier):
    return lambda text: simplifier.explain_blocks([Block(text)], Options("A2", words=False))[0]


def test_every_line_has_one_of_the_forms():
    assert len(CHANGES) + len(cases(REFUSED)) + len(cases(UNMATCHED)) == len(LINES)


@pytest.mark.parametrize("case", CHANGES.values(), ids=CHANGES)
def test_must_change(rewritten, case):
    assert rewritten(CHANGE.sub(r"\1", case)) == CHANGE.sub(r"\2", case)


@pytest.mark.parametrize(("text", "rule", "guard"), cases(REFUSED))
def test_the_named_guard_refuses(explain, text, rule, guard):
    explanation = explain(text)
    assert explanation.result.text == text
    assert (rule, guard) in {(refusal.rule, refusal.guard) for refusal in explanation.refusals}


@pytest.mark.parametrize(("text", "rule", "parse"), cases(UNMATCHED))
def test_no_pattern_matches_the_expected_parse(simplifier, explain, text, rule, parse):
    [passage] = simplifier.english().read([Block(text)])
    assert set(parse.split(", ")) <= {f"{word} {word.dep_} {word.head}" for word in passage.doc}
    explanation = explain(text)
    assert explanation.result.text == text
    assert RULES[rule].name not in {refusal.rule for refusal in explanation.refusals}


def test_every_rule_has_a_case_and_signs_its_edits(simplifier):
    results = (simplifier.simplify(CHANGE.sub(r"\1", case), "A2", words=False) for case in CHANGES.values())
    assert {edit.rule for result in results for edit in result.edits} == set(RULES)


def test_the_manual_names_every_rule_and_guard():
    manual = (FOLDER.parents[1] / "docs" / "sentences.md").read_text(encoding="utf-8")
    assert [name for name in (*RULES, *get_args(Guard)) if f"| `{name}` |" not in manual] == []
