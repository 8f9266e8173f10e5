"""`plainly train domain`, from a file of pairs to simplified text."""

import json

import pytest
from plainly.cli import main
from plainly.domains.glossaries import Glossaries
from plainly.text.errors import InputError
from plainly.training.pairs import read_pairs
from plainly.training.phrase_filters import is_safe_and_easier

FRAMES = ("The {} was on the list.", "We talked about the {} today.", "Nobody knew about her {}.")
CHANGES = {
    "remuneration": "pay",
    "domicile": "home address",
    "chattel mortgage": "loan",
    "second instalment": "third payment",
    "house": "residence",
}
PAIRS = [(frame.format(hard), frame.format(easy)) for frame in FRAMES for hard, easy in CHANGES.items()]
PAIRS += [("The codicil was short.", "The note was short.")] * 3


def _train(tmp_path, pairs, *flags):
    path = tmp_path / "pairs.tsv"
    path.write_text("".join(f"{hard}\t{easy}\n" for hard, easy in pairs))
    return main(["train", "domain", "law", str(path), *flags])


def test_a_glossary_is_learned_and_used(simplifier, glossaries, tmp_path, capsys):
    assert _train(tmp_path, PAIRS) == 0
    assert "Aligning" in capsys.readouterr().err
    learned = {entry.term: entry.plain for entry in Glossaries().get("law").entries}
    # Left out: one sentence repeated, a changed number, and a word that is no easier.
    assert learned == {"remuneration": "pay", "domicile": "home address", "chattel mortgage": "loan"}
    assert "domicile\thome address\tswap\t\t# 3 of 3" in (glossaries / "law.tsv").read_text()
    assert (
        simplifier.simplify("They have two domiciles.", domain="law").text == "They have two home addresses."
    )
    assert _train(tmp_path, PAIRS) != 0
    assert _train(tmp_path, PAIRS, "--replace") == 0


def test_alignment_separates_neighbouring_changes(glossaries, tmp_path):
    words = {"lessee": "tenant", "testator": "writer", "remitted": "paid", "rescinded": "ended"}
    frames = [
        ("lessee", "remitted"),
        ("lessee", "rescinded"),
        ("testator", "remitted"),
        ("testator", "rescinded"),
    ]
    pairs = [(f"The {who} {did} it.", f"The {words[who]} {words[did]} it.") for who, did in frames]
    assert _train(tmp_path, pairs) == 0
    assert {entry.term: entry.plain for entry in Glossaries().get("law").entries} == words


def test_a_change_that_is_seldom_made_is_only_a_candidate(glossaries, tmp_path):
    unchanged = [(f"The remuneration rose by {n} pounds.",) * 2 for n in range(12)]
    assert _train(tmp_path, PAIRS + unchanged) == 0
    assert Glossaries().get("law").synonyms("remuneration") == ["pay"]


def test_learning_nothing_says_why_and_writes_nothing(glossaries, tmp_path, capsys):
    assert _train(tmp_path, PAIRS[:1]) != 0
    assert "two different sentences" in capsys.readouterr().err
    assert not glossaries.exists()


@pytest.mark.parametrize(
    ("hard", "easy", "kept"),
    [
        ("hypotension", "low blood pressure", True),
        ("hypotension", "high blood pressure", False),
        ("abnormal", "normal", False),
        ("efficacious", "not useful", False),
        ("5 milligrams", "5 grams", False),
        ("15 lesions", "50 spots", False),
        ("left ventricle", "right side", False),
        ("renal disease", "disease", False),
        ("big", "enormous", False),
    ],
)
def test_filters(hard, easy, kept):
    assert is_safe_and_easier(hard, easy) == kept


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "Hard, long.\tEasy.\n"),
        ("a.csv", 'id,complex,simple\r\n1,"Hard, long.",Easy.\r\n'),
        ("a.jsonl", json.dumps({"text": "Hard, long.", "references": ["Easy."]}) + "\n\n"),
        ("a.txt", json.dumps({"hard": "Hard, long.", "easy": "Easy."})),
        ("a.tsv", "Hard, long.\tEasy.\t7\n"),
        ("a.jsonl", '["Hard, long.", "Easy."]'),
    ],
)
def test_every_format_gives_the_same_pairs(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_pairs(tmp_path / name) == [("Hard, long.", "Easy.")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "One.\tTwo.\nAlone.\nThree.\tFour.\nA.\tB.\tC.\n"),
        ("a.jsonl", '["One.", "Two."]\n{"hard": "Cut\n["Three.", "Four."]\n{"hard": "A.", "easy": 5}\n'),
    ],
)
def test_broken_rows_are_named(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=r"line 2: .*\n.*line 4: "):
        read_pairs(tmp_path / name)
