import pytest

CHANGED = [
    (
        "Harbour Lights is a short comic film directed by two students from a college in Wales.",
        "Harbour Lights is a short comic film. It was directed by two students from a college in Wales.",
    ),
    (
        "Helen Ward is a Scottish writer who has published nine novels for young readers.",
        "Helen Ward is a Scottish writer. Ward has published nine novels for young readers.",
    ),
    (
        "Luis Ortega Campos is a Spanish runner who won the long race in Madrid twice.",
        "Luis Ortega Campos is a Spanish runner. Luis Ortega Campos won the long race in Madrid twice.",
    ),
    (
        "Insulin is a natural hormone that controls the amount of sugar in the blood.",
        "Insulin is a natural hormone. It controls the amount of sugar in the blood.",
    ),
    (
        "Dalton is a busy city in Georgia and the seat of the county government.",
        "Dalton is a busy city in Georgia. It is the seat of the county government.",
    ),
]
UNCHANGED = [
    "A square is a flat shape that has four equal sides and four right angles.",
    "The Nile is the only river that flows through the whole length of the country.",
    "Tom Reed was an army officer who served in the desert war and the son of a famous judge.",
    "Thyroxine is a hormone produced by a small gland at the front of the neck.",
    "The Ebro is a long and busy river in Spain and the south of the mountains.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
