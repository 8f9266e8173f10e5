import pytest

CHANGED = [
    (
        "Marlow is a small market town in Buckinghamshire in the south of England.",
        "Marlow is a small market town in Buckinghamshire. It is in the south of England.",
    ),
    (
        "Elm Park is a quiet village in Essex, about six miles north of Chelmsford.",
        "Elm Park is a quiet village in Essex. It is about six miles north of Chelmsford.",
    ),
    (
        "Tarbert is a small town in the west of Scotland, with a population of about 1,300.",
        "Tarbert is a small town in the west of Scotland. It has a population of about 1,300.",
    ),
]
UNCHANGED = [
    "Norwich is the largest city in Norfolk in the east of England by a long way.",
    "Tarbert was a busy fishing port in the west of Scotland in the nineteenth century.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
