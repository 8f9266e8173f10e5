import pytest

CHANGED = [
    (
        "The coach said that the pitch was too wet for play and that the match would start late.",
        "The coach said that the pitch was too wet for play. The coach also said that the match would "
        "start late.",
    ),
]
UNCHANGED = [
    "The coach did not say that the pitch was too wet and that the match would start late.",
    "The judge said that he doubted that the lock was broken and that the alarm had failed.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
