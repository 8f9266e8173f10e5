"""Each question has one answer, so every rule that asks it agrees."""

import pytest
from plainly.english.number import is_plural
from plainly.english.spelling import spelling_key


@pytest.mark.parametrize(
    "opening",
    ["The scan doesn't show", "The scan doesn’t show", "None of them had", "Nobody had", "She denies"],
)
def test_no_degree_is_put_under_any_negation(simplifier, opening):
    assert "severe" in simplifier.simplify("The scan shows cirrhosis.", domain="medical").text
    assert "severe" not in simplifier.simplify(f"{opening} cirrhosis.", domain="medical").text


@pytest.mark.parametrize("frame", ["{} comes from the Greek.", "It is known as {}.", "{} means pain."])
@pytest.mark.parametrize(("word", "domain"), [("myalgia", "medical"), ("residence", "general")])
def test_a_mentioned_word_stays_whoever_would_swap_it(simplifier, frame, word, domain):
    text = frame.format(word).capitalize().replace("greek", "Greek")
    assert simplifier.simplify(text, domain=domain).text == text


def test_number_goes_by_the_head_of_the_phrase():
    phrases = ["blood tests", "lumps in the neck", "people", "pain in the legs", "diabetes", "virus"]
    assert [is_plural(phrase) for phrase in phrases] == [True, True, True, False, False, False]


@pytest.mark.parametrize("pair", ["oedema edema", "diarrhoea diarrhea", "tumour tumor", "analyse analyze"])
def test_british_and_american_spellings_are_one_word(pair):
    british, american = pair.split()
    assert spelling_key(british) == spelling_key(american)
