import pytest

CHANGED = [
    (
        "The old mill, which stands beside the river, is now a museum of country life.",
        "The old mill stands beside the river. It is now a museum of country life.",
    ),
    (
        "Grace Hopper, who taught mathematics before the war, joined the navy in 1943.",
        "Grace Hopper taught mathematics before the war. Hopper joined the navy in 1943.",
    ),
    (
        "In the spring they moved the whole business to Glasgow, which had a much larger port.",
        "In the spring they moved the whole business to Glasgow. It had a much larger port.",
    ),
    (
        "The prize for that year went to Sam Carter, who had never published a book before.",
        "The prize for that year went to Sam Carter. Sam Carter had never published a book before.",
    ),
    (
        "The river froze for six weeks that winter, which made the crossing easy for the army.",
        "The river froze for six weeks that winter. This made the crossing easy for the army.",
    ),
    (
        "She spent the next ten years in Lisbon, where she worked as a nurse.",
        "She spent the next ten years in Lisbon. There she worked as a nurse.",
    ),
    (
        "In the evenings he writes short stories for young children, which he sends to magazines.",
        "In the evenings he writes short stories for young children. He sends these to magazines.",
    ),
    (
        "He now lives in Boston, where, in addition to painting, he teaches at a school.",
        "He now lives in Boston. There, in addition to painting, he teaches at a school.",
    ),
    (
        "The letter was sent to the baker, whose shop had burned down the week before.",
        "The letter was sent to the baker. The baker's shop had burned down the week before.",
    ),
    (
        "The museum owns about forty old maps, some of which are too fragile to show.",
        "The museum owns about forty old maps. Some of these are too fragile to show.",
    ),
    (
        "In 1921, Anna Berg, who had trained as a doctor, opened a clinic for the poor.",
        "Anna Berg had trained as a doctor. In 1921, Berg opened a clinic for the poor.",
    ),
]
UNCHANGED = [
    "Drivers who park on the yellow lines outside the school will have to pay a fine.",
    "The committee did not find a single plan that would work in all of the towns.",
    "It was Maria Lopez who first noticed the crack in the wall of the dam.",
    "She sent the parcel to the sister of her teacher, who lived alone in the hills.",
    "He wants to marry a rich widow, who will pay all of his debts within a year.",
    "Every student has a personal tutor, who meets them once a week during the term.",
    "The rule fails in a few rare cases, where the two numbers are exactly equal.",
    "He believes that the painting came from Venice, which was then at war with the Turks.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
