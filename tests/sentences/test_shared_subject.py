import pytest

CHANGED = [
    (
        "She studied chemistry in Leeds for three years and later taught at a school in Hull.",
        "She studied chemistry in Leeds for three years. She later taught at a school in Hull.",
    ),
    (
        "The castle was built by a local lord in 1240 and destroyed by a fire in 1511.",
        "The castle was built by a local lord in 1240. It was destroyed by a fire in 1511.",
    ),
    (
        "He was born in a small village near Turin and died in Paris at the age of ninety.",
        "He was born in a small village near Turin. He died in Paris at the age of ninety.",
    ),
    (
        "The library opened a reading room for children in 1950 and still lends books every day.",
        "The library opened a reading room for children in 1950. The library still lends books every day.",
    ),
    (
        "The team played well for most of the season but lost the final by a single goal.",
        "The team played well for most of the season. But it lost the final by a single goal.",
    ),
    (
        "Robin Taylor joined the navy at the age of sixteen and became a captain in 1931.",
        "Robin Taylor joined the navy at the age of sixteen. Robin Taylor became a captain in 1931.",
    ),
    (
        "The tenant must pay the rent on the first day of the month and keep the garden tidy.",
        "The tenant must pay the rent on the first day of the month. The tenant must keep the garden tidy.",
    ),
    (
        "A tall stranger came to the door late one evening and asked for a glass of water.",
        "A tall stranger came to the door late one evening. The tall stranger asked for a glass of water.",
    ),
]
UNCHANGED = [
    "Few of the sailors could swim well enough to reach the shore and survived the night.",
    "Nobody in the village locks a door at night and leaves the key under the mat.",
    "She wrote and directed a long film about the early years of the railway in India.",
    "You should not take the tablets in the evening and drive a car on the same day.",
    "They spent the whole summer mending broken doors and cracked windows in the old school.",
    "He met a woman who had lived in Peru for years and spoke the language well.",
    "The club was named as the new home of two young players and highly experienced Spanish keepers.",
    "We have made changes to the rules on parking, waste collection, and travel costs for staff.",
]


@pytest.mark.parametrize(("text", "expected"), CHANGED)
def test_changes(rewritten, text, expected):
    assert rewritten(text) == expected


@pytest.mark.parametrize("text", UNCHANGED)
def test_leaves_alone(rewritten, text):
    assert rewritten(text) == text
