import pytest

CHANGED = [
    (
        "The north of the island is covered in forest; the south is mostly bare rock and sand.",
        "The north of the island is covered in forest. The south is mostly bare rock and sand.",
    ),
    (
        "The plan seemed sound to the engineers; however, the bank refused to lend the money.",
        "The plan seemed sound to the engineers. However, the bank refused to lend the money.",
    ),
    (
        "The village had one serious problem that year: the well had run dry in the spring.",
        "The village had one serious problem that year. The well had run dry in the spring.",
    ),
    (
        "The function is even on the whole line, that is, its graph is the same on both sides.",
        "The function is even on the whole line. That is, its graph is the same on both sides.",
    ),
]
UNCHANGED = [
    "The guests came from three towns: Bath, in the west; York, in the north; and Dover.",
    "Some of the children chose to learn the violin; others, the flute or the drum.",
    "The pressure was normal in both of the arms; i.e., the first reading was a mistake.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
