"""Undoing one group leaves every other group exactly as it was."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from plainly import Block, Options

PROSE = Path(__file__).parents[1] / "snapshot" / "prose"
PARAGRAPHS = 3  # of each genre; all of them take two minutes


def groups_of(result):
    """Each group's edits, without what renumbering changes."""
    groups = {}
    for edit in result.edits:
        swaps = tuple(replace(swap, group=0) for swap in edit.swaps)
        groups.setdefault(edit.group, []).append(replace(edit, group=0, swaps=swaps))
    return list(groups.values())


def undo_each(simplifier, block, options):
    """For each group, the others before and after it is undone."""
    groups = groups_of(simplifier.simplify_blocks([block], options)[0])
    for group in groups:
        undone = replace(block, keep=[*block.keep, *((edit.start, edit.end) for edit in group)])
        [result] = simplifier.simplify_blocks([undone], options)
        yield [other for other in groups if other != group], groups_of(result)


@pytest.mark.parametrize("path", sorted(PROSE.glob("*.txt")), ids=lambda path: path.stem)
def test_undoing_a_group_of_real_prose(simplifier, path):
    options = Options("A2", domain="medical" if path.stem == "medical" else "general")
    texts = random.Random(path.stem).sample(path.read_text(encoding="utf-8").splitlines(), PARAGRAPHS)
    tries = [pair for text in texts for pair in undo_each(simplifier, Block(text), options)]
    assert tries
    for before, after in tries:
        assert after == before


@pytest.mark.parametrize(
    ("text", "link", "splits", "groups"),
    [
        # Either split reads well without the other.
        (
            "The mill closed after the war, but the council bought the building in 1990 "
            "and now uses it as a museum.",
            "",
            2,
            2,
        ),
        # The second needs the first one's capital.
        (
            "The north has forests; although the soil is poor, the farmers have grown wheat for many years.",
            "",
            2,
            1,
        ),
        # Alone, the inner split would leave "Although the road is steep." as a sentence.
        (
            "Although the road is very steep in many places, and the old bridge is too narrow for lorries, "
            "buses use it every day.",
            "",
            2,
            1,
        ),
        ("The town lies on a wide bay in the north, and the harbour is busy in summer.", "the harbour", 1, 1),
    ],
)
def test_splits_are_one_group_only_if_one_needs_the_other(simplifier, text, link, splits, groups):
    block = Block(text, keep=[(text.index(link), text.index(link) + len(link))])
    options = Options("A2", words=False)
    [result] = simplifier.simplify_blocks([block], options)
    assert (result.text.count(". "), len(groups_of(result))) == (splits, groups)
    for before, after in undo_each(simplifier, block, options):
        assert after == before
