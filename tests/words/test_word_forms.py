import pytest
from plainly.english.articles import indefinite_article
from plainly.english.detection import is_english
from plainly.english.inflection import inflect
from plainly.english.spelling import spelling_key
from plainly.lexicon.levels import is_hard, word_level


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("buy", "VBD", "bought"),
        ("begin", "VBN", "begun"),
        ("show", "VBN", "shown"),
        ("take part in", "VBZ", "takes part in"),
        ("officially approve", "VBN", "officially approved"),
        ("first appear", "VBD", "first appeared"),
        ("zorbify", "VBZ", "zorbifies"),
        ("go down", "VBG", "going down"),
        ("small piece", "NNS", "small pieces"),
        ("piece of land", "NNS", "pieces of land"),
        ("person", "NNS", "people"),
        ("area", "NNS", "areas"),
        ("fish", "NNS", "fish"),
        ("fast", "JJR", "faster"),
        ("important", "JJS", "most important"),
    ],
)
def test_inflect(lemma, tag, form):
    assert inflect(lemma, tag) == form


@pytest.mark.parametrize(
    "phrase",
    [
        "an hour",
        "a house",
        "a useful",
        "an unusual",
        "a one-time",
        "an MRI",
        "a CT",
        "an 82-year-old",
        "a 180",
    ],
)
def test_the_article_follows_the_sound(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article


def test_levels_rise_with_difficulty():
    levels = [word_level(word) for word in ("dog", "approximately", "immense", "perfidious")]
    assert levels == sorted(set(levels))


def test_an_inflection_has_the_level_of_its_lemma():
    assert word_level("Bought") == word_level("buy") == 1
    assert word_level("purchasing") == word_level("purchase")


def test_an_unknown_word_is_hard():
    assert is_hard("zxqvorple", "C1")


@pytest.mark.parametrize(
    "pair", ["organise organize", "colour color", "centre center", "defence defense", "fulfil fulfill"]
)
def test_both_spellings_have_one_key(pair):
    assert len(set(map(spelling_key, pair.split()))) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Subsequent history",
        "Sharp pain, non-radiating, pleuritic in nature.",
        "pt c/o SOB, hx of HTN",
        "He met Juan de la Cruz in La Paz.",
    ],
)
def test_english(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text", ["Il commence un immense projet.", "Это очень большой город.", "Het is een immense stad."]
)
def test_not_english(text):
    assert not is_english(text)
