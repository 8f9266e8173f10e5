import pytest

CHANGED = [
    (
        "Born in a small town near Lyon, she studied law and history in Paris.",
        "She was born in a small town near Lyon. She studied law and history in Paris.",
    ),
    (
        "After leaving school at the age of fourteen, he worked in a shoe factory.",
        "He left school at the age of fourteen. Then he worked in a shoe factory.",
    ),
    (
        "The tower, built in 1620, is the oldest building in the whole county.",
        "The tower was built in 1620. It is the oldest building in the whole county.",
    ),
    (
        "Laura Green (born 4 May 1971) is a painter of ships and harbours.",
        "Laura Green was born on 4 May 1971. Green is a painter of ships and harbours.",
    ),
    (
        "The lake covers about ninety square miles, making it the largest in the country.",
        "The lake covers about ninety square miles. This makes it the largest in the country.",
    ),
    (
        "He played for the club for nine seasons, scoring more than a hundred goals.",
        "He played for the club for nine seasons. He scored more than a hundred goals.",
    ),
    (
        "She taught at a village school for six years before moving to the capital.",
        "She taught at a village school for six years. Then she moved to the capital.",
    ),
]
UNCHANGED = [
    "The ship sank in a storm off the coast before reaching the safety of the harbour.",
    "The price of a ticket varies a great deal, depending on the time of the day.",
    "He never played for the first team again, spending his last years on the bench.",
    "At the top of the stairs I noticed several thin cracks, running across the wall.",
    "Based on these early results, the doctors changed the dose for all of the children.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
