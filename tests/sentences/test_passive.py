import pytest

CHANGED = [
    (
        "The fence was painted by the children.",
        "The children painted the fence.",
    ),
    (
        "The gates are locked by a guard.",
        "A guard locks the gates.",
    ),
    (
        "The letter has been signed by the two sisters.",
        "The two sisters have signed the letter.",
    ),
    (
        "The road had been blocked by a landslide.",
        "A landslide had blocked the road.",
    ),
    (
        "The roof is being repaired by the owners.",
        "The owners are repairing the roof.",
    ),
    (
        "The form must be signed by a doctor.",
        "A doctor must sign the form.",
    ),
    (
        "The prize will be presented by the mayor.",
        "The mayor will present the prize.",
    ),
    (
        "The vase may have been stolen by a visitor.",
        "A visitor may have stolen the vase.",
    ),
    (
        "She was not seen by him.",
        "He did not see her.",
    ),
    (
        "We were helped by them.",
        "They helped us.",
    ),
    (
        "I am often visited by my aunt.",
        "My aunt often visits me.",
    ),
    (
        "The song was written by Paul Simon in 1969.",
        "Paul Simon wrote the song in 1969.",
    ),
    (
        "The school was founded in 1880 by two nuns.",
        "Two nuns founded the school in 1880.",
    ),
]
UNCHANGED = [
    "The parcel was delivered by noon.",
    "The goods were sent by train.",
    "The price was raised by ten percent.",
    "The hut was built by the river.",
    "The total is divided by the number of players.",
    "Two languages are spoken by every child in the class.",
    "Nobody was hurt by the falling tree.",
    "The boy was praised by his teacher.",
    "She was elected president by the members.",
    "The cake was eaten by Tom and me.",
    "Her picture was sold by the teacher.",
    "The window was broken.",
    "Was the fence painted by the children?",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
