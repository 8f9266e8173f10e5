import re

import pytest
from plainly.text.errors import InputError
from plainly.training.thesaurus import thesaurus_rows


@pytest.fixture
def simplified(simplifier):
    def run(text, level="A2", **options):
        return simplifier.simplify(text, level, "rule-based", split=False, **options).text

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The club purchased two boats.", "The club bought two boats."),
        ("Numerous birds live by the lake.", "Many birds live by the lake."),
        ("The team consists of five players.", "The team is made up of five players."),
        ("He bought an automobile.", "He bought a car."),
    ],
)
def test_swaps_are_inflected_and_fitted(simplified, text, expected):
    assert simplified(text) == expected


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("Sales diminished after the war.", "grew|rose|increased"),
        ("The rule prohibits us from swimming.", "allows|forbids us from|refuses"),
        ("She sang an old ballad.", "lay"),
        ("The smaller of the two is the lowest.", "more|most"),
        ("They purchased food and acquired water and obtained fuel.", r"\b(got|bought)\b.*\b\1\b"),
    ],
)
def test_what_a_dictionary_offers_but_would_harm(simplified, text, never):
    assert not re.search(never, simplified(text))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("The dog ran to the big house.", {}),
        ("The club purchased two boats.", {"known": ["purchase"]}),
        ("The club purchased two boats.", {"keep": [(9, 18)]}),
        ("He made an error.", {"level": "C1"}),
    ],
)
def test_unchanged(simplified, text, options):
    assert simplified(text, **options) == text


def test_a_domains_synonym_is_used_only_if_it_is_commoner(simplified, tmp_path, monkeypatch):
    monkeypatch.setattr("plainly.domains.glossary_files.user_folder", lambda: tmp_path)
    text = "They sold the ketches."
    assert simplified(text) == text
    for synonym, expected in (("boat", text.replace("ketches", "boats")), ("xebec", text)):
        (tmp_path / f"{synonym}.tsv").write_text(f"ketch\t{synonym}\tsynonym\n")
        assert simplified(text, domain=synonym) == expected


def test_suggest(simplifier):
    suggestion = simplifier.suggest("The club purchased two boats.", 9, 18, engine="rule-based")
    assert suggestion.choice == suggestion.candidates[0].text == "bought"
    assert all(0 <= candidate.confidence <= 1 for candidate in suggestion.candidates)


def test_the_thesaurus_keeps_the_commoner_synonyms_of_the_first_meaning(tmp_path):
    path = tmp_path / "thesaurus.dat"
    path.write_text(
        "UTF-8\ngelid|2\n(adj)|hyperboreal|hot (antonym)\n(adj)|cold\n"
        "frigid|2\n(adj)|icy|gelid|cold (similar term)|hot (antonym)\n(adj)|distant\n"
    )
    assert list(thesaurus_rows(path)) == [("frigid", "a", "icy;cold")]
    path.write_text("UTF-8\nnot a thesaurus\n")
    with pytest.raises(InputError, match="MyThes"):
        list(thesaurus_rows(path))
