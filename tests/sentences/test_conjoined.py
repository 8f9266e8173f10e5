import pytest

CHANGED = [
    (
        "The orchard gives a good crop of apples in most years, but the pears are often killed by frost.",
        "The orchard gives a good crop of apples in most years. But the pears are often killed by frost.",
    ),
    (
        "The council closed the old swimming pool in 2009, and the school built a new one two years later.",
        "The council closed the old swimming pool in 2009. The school built a new one two years later.",
    ),
    (
        "The tunnel was flooded for most of the winter, so the trains took the long way round the hill.",
        "The tunnel was flooded for most of the winter. So the trains took the long way round the hill.",
    ),
    (
        "The recipe looks easy enough on paper, yet very few cooks get it right the first time.",
        "The recipe looks easy enough on paper. But very few cooks get it right the first time.",
    ),
    (
        "The ferry left the harbour early in the morning, and, by noon, it had reached the island.",
        "The ferry left the harbour early in the morning. By noon, it had reached the island.",
    ),
    (
        "Once the war was over, the mill closed its gates, and the workers moved to the city.",
        "Once the war was over, the mill closed its gates. And the workers moved to the city.",
    ),
]
UNCHANGED = [
    "If the alarm rings in the night and the guard is asleep, the police will come at once.",
    "The report says that the roof is weak and the walls have begun to lean towards the road.",
    "You must renew the permit before the end of May, or the council will tow the car away.",
    "In winter, the lake freezes from shore to shore and the road over the pass is closed.",
    "She not only wrote the music for the play, but she also painted all of the scenery.",
    "Is the shop on the corner open on Sundays, and does it sell stamps and envelopes?",
    "He left the gate open all through the night, so the sheep could reach the river.",
    "The schools in the valley were closed and many of the teachers sent home early.",
    'The mayor wrote, "The bridge is safe for now, and we will repair it in the spring."',
    "She dreamed she was flying over the city, and the streets below were full of water.",
    "I will never forget the cold winter morning Anna and I first met at the station.",
    "According to the owner, the dog ran into the road and the driver had no time to stop.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
