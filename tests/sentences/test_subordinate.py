import pytest

CHANGED = [
    (
        "Although the road is narrow and steep in places, buses use it every day of the year.",
        "The road is narrow and steep in places. But buses use it every day of the year.",
    ),
    (
        "Because the soil is too poor for wheat, the farmers keep sheep and goats on the hills.",
        "The soil is too poor for wheat. So the farmers keep sheep and goats on the hills.",
    ),
    (
        "When the king died in the autumn of 1422, his brother took control of the army.",
        "The king died in the autumn of 1422. Then his brother took control of the army.",
    ),
    (
        "The house still has its first roof, although the windows were replaced in the last century.",
        "The house still has its first roof. But the windows were replaced in the last century.",
    ),
    (
        "The males have bright blue feathers, whereas the females are a dull shade of brown.",
        "The males have bright blue feathers. But the females are a dull shade of brown.",
    ),
    (
        "The match was moved to another ground because the pitch was under water that morning.",
        "The match was moved to another ground. This was because the pitch was under water that morning.",
    ),
    (
        "She ran the family shop until 1961, when she sold it to a cousin from Cork.",
        "She ran the family shop until 1961. Then she sold it to a cousin from Cork.",
    ),
    (
        "The harvest failed in three of the next five years, partly because of a long drought in the south.",
        "The harvest failed in three of the next five years. This was partly because of a long drought in"
        " the south.",
    ),
]
UNCHANGED = [
    "He did not leave the firm because he was unhappy with the pay or the hours.",
    "Although he was still very weak from the fever, Martin walked to the next village.",
    "When the water boils in the lower tank, the valve at the top opens by itself.",
    "While the engine is still hot from a journey, the cap must stay on the tank.",
    "The bridge fell down only two days after the engineers finished their last inspection of it.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
