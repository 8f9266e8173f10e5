import unicodedata

import pytest
from plainly import Simplifier
from plainly.languages.script import sentences_of
from plainly.text.options import ENGINES, Choice

HOUSE = "La familia vive en una vivienda con jardín y balcón."
EASY_HOUSE = HOUSE.replace("vivienda", "casa")
START, END = 23, 31

pytestmark = pytest.mark.usefixtures("spanish")


def simplified(text, **options):
    return Simplifier().simplify(text, language="es", **options).text


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_means_light_ls(engine):
    assert simplified(HOUSE, engine=engine) == EASY_HOUSE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Numerosos niños juegan en la plaza.", "Muchos niños juegan en la plaza."),
        (f"🙂 {HOUSE}", f"🙂 {EASY_HOUSE}"),
        (unicodedata.normalize("NFD", "Mi abuelo conduce su automóvil."), "Mi abuelo conduce su coche."),
        (f"{HOUSE} {HOUSE} We saw that vivienda.", f"{EASY_HOUSE} {EASY_HOUSE} We saw that vivienda."),
    ],
)
def test_changes(text, expected):
    assert simplified(text) == expected


@pytest.mark.parametrize(
    "word",
    [
        "Vivienda",
        "VIVIENDA",
        '"vivienda"',
        "«vivienda»",
        "„vivienda“",
        "「vivienda」",
        "`vivienda`",
        "vivienda@example.org",
        "https://example.org/vivienda",
        "vivienda-taller",
        "vivienda/jardín",
        "vivienda2",
        "25 vivienda",
    ],
)
def test_names_quotations_addresses_compounds_and_units_stay(word):
    text = f"{HOUSE.replace('vivienda', word)} {HOUSE}"
    assert simplified(text) == text.removesuffix(HOUSE) + EASY_HOUSE


@pytest.mark.parametrize(
    "options",
    [
        {"keep": [(START, END)]},
        {"boundaries": [START + 3]},
        {"known": ["Vivienda"]},
        {"known": ["viviendas"]},
        {"words": False},
    ],
)
def test_options_keep_the_word(options):
    assert simplified(HOUSE, **options) == HOUSE


def test_a_reader_at_a_higher_level_gets_fewer_swaps():
    text = " ".join([HOUSE, "Ayer vimos un árbol muy enorme junto al río."])
    counts = [len(Simplifier().simplify(text, level, language="es").edits) for level in ("B1", "C1")]
    assert counts == [2, 1]


def test_the_readers_choice_wins():
    assert simplified(HOUSE, choose=[Choice(START, END, "morada")]) == HOUSE.replace("vivienda", "morada")


@pytest.mark.parametrize(
    "text", ["Anyone can see that this is English.", "Я вижу can у реки.", "", " \ud800"]
)
def test_another_language_comes_back_unchanged(text):
    assert simplified(text) == text


def test_suggest_dares_only_where_simplify_would():
    suggestion = Simplifier().suggest(HOUSE, START, END, language="es")
    assert suggestion.choice == suggestion.candidates[0].text == "casa"
    quoted = Simplifier().suggest(f"«{HOUSE}»", START + 1, END + 1, language="es")
    assert (quoted.candidates[0].text, quoted.choice) == ("casa", None)
    assert Simplifier().suggest(EASY_HOUSE, START, START + 4, language="es").choice != "vivienda"


def test_a_script_without_spaces_is_cut_into_the_corpus_words():
    costs = {"我们": 1.0, "购买": 3.0, "买": 2.0, "面包": 2.0, "面": 2.0, "包": 2.0}
    found = [[token.key for token in words] for words in sentences_of("我们购买新面包。买", costs.get)]
    assert found == [["我们", "购买", "新", "面包", "。"], ["买"]]
