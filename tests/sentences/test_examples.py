import pytest

CHANGED = [
    (
        "The garden is home to many rare birds, including owls, herons and two kinds of duck.",
        "The garden is home to many rare birds. These include owls, herons and two kinds of duck.",
    ),
    (
        "The factory made several kinds of tools, such as saws, hammers and heavy iron chisels.",
        "The factory made several kinds of tools. These included saws, hammers and heavy iron chisels.",
    ),
]
UNCHANGED = [
    "People with a weak heart should avoid drugs such as aspirin, codeine and some cough mixtures.",
    "The shop does not sell any fresh food, including bread, milk, eggs and cheese.",
    "She gave many presents, including a clock and a vase, to the people of the town.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
