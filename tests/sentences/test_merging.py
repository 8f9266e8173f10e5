"""Swaps, choices and hints in text that a sentence rule touches."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plainly import Block
from plainly.text.edits import apply_edits
from plainly.text.options import Choice

WALL = "An enormous wall was constructed by the inhabitants."
CLINIC = "The physician opened a clinic in the village in 1950 and later trained many nurses."
ROAD = "Although the road is narrow and steep in places, buses use it every day of the year."
SEVERAL = f"{ROAD} {WALL} {CLINIC}"


def choice(text, part, replacement):
    return Choice(text.index(part), text.index(part) + len(part), replacement)


def inner_hints(result):
    return [edit.replacement[hint.start : hint.end] for edit in result.edits for hint in edit.hints]


def test_moved_text_lists_its_swaps(simplifier):
    swaps = {"enormous": "huge", "constructed": "built", "inhabitants": "people"}
    result = simplifier.simplify(WALL, words=False, choose=[choice(WALL, *swap) for swap in swaps.items()])
    assert result.text == "The people built a huge wall."
    assert {(edit.kind, edit.group) for edit in result.edits} == {("voice", 0)}
    inner = [(swap, edit.replacement[swap.start : swap.end]) for edit in result.edits for swap in edit.swaps]
    assert {swap.original: words for swap, words in inner} == swaps
    assert all(swap.replacement == words for swap, words in inner)


def test_a_swap_in_a_repeated_subject_is_made_twice_as_one_change(simplifier):
    result = simplifier.simplify(CLINIC, "A2", words=False, choose=[choice(CLINIC, "physician", "doctor")])
    expected = "The doctor opened a clinic in the village in 1950. The doctor later trained many nurses."
    assert result.text == expected
    assert [(edit.kind, edit.group, len(edit.swaps)) for edit in result.edits] == [
        ("word", 0, 0),
        ("split", 0, 1),
    ]


def test_a_swap_that_takes_a_splits_capital_is_one_change_with_it(simplifier):
    text = "The town lies on a wide bay in the north, and numerous ships use the harbour."
    result = simplifier.simplify(text, words=False, choose=[choice(text, "numerous", "many")])
    assert result.text == "The town lies on a wide bay in the north. Many ships use the harbour."
    assert [(edit.kind, edit.group) for edit in result.edits] == [("split", 0), ("word", 0)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (
            "The young plants grow well in the sun, and photosynthesis gives them all their food.",
            "Photosynthesis",
        ),
        ("The estuary was painted by the children.", "estuary"),
        ("The compiler reads the file in the first step and later writes a program to the disk.", "compiler"),
    ],
)
def test_a_hint_goes_with_its_word(simplifier, text, word):
    result = simplifier.simplify(text, "A2")
    assert word in inner_hints(result)
    assert all(
        hint.original == edit.replacement[hint.start : hint.end]
        for edit in result.edits
        for hint in edit.hints
    )


def test_a_term_keeps_its_hint_when_a_split_takes_its_first_word(simplifier):
    text = "The first tests were all done in the spring, and bone marrow was taken a year later."
    assert "Bone marrow" in inner_hints(simplifier.simplify(text, "A2", domain="medical"))


def test_a_choice_outranks_a_split_that_would_remove_its_word(simplifier):
    block = Block(ROAD, choose=[choice(ROAD, "Although", "Though")])
    [explanation] = simplifier.explain_blocks([block])
    assert explanation.result.text == ROAD.replace("Although", "Though")
    assert "choice" in {refusal.guard for refusal in explanation.refusals}


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(0, len(SEVERAL)), min_size=2, max_size=6, unique=True))
def test_any_choice_is_made_and_nothing_overlaps(simplifier, offsets):
    offsets.sort()
    spans = zip(offsets[::2], offsets[1::2], strict=False)
    choices = [Choice(start, end, f"zq{start}x") for start, end in spans]
    result = simplifier.simplify(SEVERAL, "A2", words=False, choose=choices)
    assert apply_edits(SEVERAL, result.edits) == result.text
    assert all(each.text in result.text.lower() for each in choices)


def test_a_term_that_a_split_cannot_take_whole_keeps_its_hint(simplifier):
    text = "The first tests were all done in the spring, and bone marrow was taken a year later."
    result = simplifier.simplify(text, "A2", domain="medical", boundaries=[text.index("marrow")])
    assert ". Bone marrow" in result.text
    assert "marrow" in [hint.original for hint in result.hints]
