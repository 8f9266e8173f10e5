import pytest

CHANGED = [
    (
        "Mary Anning, a poor collector of fossils, found the skeleton on the beach in 1811.",
        "Mary Anning was a poor collector of fossils. Anning found the skeleton on the beach in 1811.",
    ),
    (
        "The okapi, a shy animal of the forest, eats leaves and fruit from low branches.",
        "The okapi is a shy animal of the forest. It eats leaves and fruit from low branches.",
    ),
    (
        "Peter Walsh, head of the village school, wants a safer road for the children.",
        "Peter Walsh is the head of the village school. Walsh wants a safer road for the children.",
    ),
    (
        "In the autumn of that year she married Tom Baker, a farmer from the next valley.",
        "In the autumn of that year she married Tom Baker. Tom Baker was a farmer from the next valley.",
    ),
    (
        "For the rest of his life he lived in Whitby, a small town on the coast.",
        "For the rest of his life he lived in Whitby. Whitby is a small town on the coast.",
    ),
]
UNCHANGED = [
    "For the journey she packed a coat, a blanket, a lamp and a box of matches.",
    "The family lived in Austin, Texas, for most of the years between the two wars.",
    "The treaty was signed on Monday, 4 May, in the great hall of the old palace.",
    "He was born in the spring of that year in Leeds, the son of a weaver.",
    "However, Jane Smith, a lawyer from Boston, refused to sign the letter to the judge.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
