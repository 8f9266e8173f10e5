import re

import pytest
from plainly.lexicon.entries import MOST_MEANING_WORDS


def hints(simplifier, text, **options):
    return {hint.original: hint.meaning for hint in simplifier.simplify(text, split=False, **options).hints}


@pytest.mark.parametrize(
    ("text", "word", "pattern"),
    [
        ("Seals swim up the estuary.", "estuary", "river .* sea"),
        ("Open the web page in a browser.", "browser", "program"),
        ("Multiply the matrix by a vector to get its rows and columns.", "matrix", "numbers"),
        ("The Earth's crust lies above the mantle, a layer of hot rock.", "crust", "Earth|planet"),
        ("Bake the pie until the crust is brown.", "crust", "bread|pie"),
        ("Plants make sugar by photosynthesis.", "photosynthesis", "light"),
        ("The greenhouse effect warms the planet.", "greenhouse effect", "heat|warm"),
    ],
)
def test_a_hint_gives_the_sense_that_fits(simplifier, text, word, pattern):
    meaning = hints(simplifier, text, level="A2")[word]
    assert re.search(pattern, meaning)
    assert len(meaning.split()) <= MOST_MEANING_WORDS


def test_a_kept_or_quoted_word_gets_a_hint_and_no_swap(simplifier):
    assert "commenced" in hints(simplifier, "They commenced it.", keep=[(5, 14)])
    assert "commenced" in hints(simplifier, 'He said "they commenced it" twice.')


@pytest.mark.parametrize(
    "text", ["They purchased it.", "Mr Estuary lives here.", "Open estuary.example.org now."]
)
def test_no_hint_for_a_swapped_word_a_name_or_an_address(simplifier, text):
    assert hints(simplifier, text) == {}


def test_a_known_word_gets_no_hint_in_any_form(simplifier):
    assert hints(simplifier, "Estuaries are wide.", known=["ESTUARY"]) == {}
    assert hints(simplifier, "The estuary is wide.", known=["estuaries"]) == {}


def test_no_hint_for_half_of_a_word_that_is_spelled_with_a_hyphen(simplifier):
    assert "ordinate" not in hints(simplifier, "They met to co-ordinate the work.")
    assert hints(simplifier, "It is a mid-estuary island.") == {}
