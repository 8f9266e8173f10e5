"""`plainly domains`, and a user's glossary at work."""

from pathlib import Path

import pytest
from plainly.cli import main
from plainly.domains.glossaries import Glossaries
from plainly.domains.glossary_files import domain_names
from plainly.text.errors import InputError
from plainly.text.options import ENGINES

LAW = "tort\twrongful act\nindemnify\trepay\nforce majeure\tevents beyond control\nforce\tpower\n"


@pytest.fixture
def add(glossaries, tmp_path):
    def run(content, *flags, name="law", encoding="utf-8"):
        path = tmp_path / "terms.csv"
        path.write_bytes(content.encode(encoding))
        return main(["domains", "add", name, str(path), *flags])

    return run


@pytest.mark.parametrize("engine", ENGINES)
def test_terms_are_inflected_and_the_longest_wins(simplifier, add, engine):
    assert add(LAW) == 0
    text = "Torts are rare. We indemnified them for an old tort, but not for force majeure."
    result = simplifier.simplify(text, domain="law", engine=engine, level="C1", split=False)
    assert result.text == (
        "Wrongful acts are rare. We repaid them for an old wrongful act, but not for events beyond control."
    )


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ('tort,"wrong, in law"\nlien,café claim\n', "utf-8"),
        ("My terms;\r\n\r\nTerm;Meaning\r\ntort;wrong, in law\r\n;\r\nlien;café claim\r\n", "cp1252"),
        ("tort;wrong, in law;checked\nlien;café claim;new\n", "utf-8-sig"),
        ("hard\teasy\ntort\twrong, in law\n# a remark\nlien\tcafé claim", "utf-16"),
    ],
)
def test_tables_are_read_as_spreadsheets_save_them(add, content, encoding):
    assert add(content, encoding=encoding) == 0
    entries = Glossaries().get("law").entries
    assert [(entry.term, entry.plain) for entry in entries] == [
        ("tort", "wrong, in law"),
        ("lien", "café claim"),
    ]


def test_kinds_and_contexts(simplifier, add):
    add("bar\tlawyers\tswap\tafter: the; not-near: drink*\nlien\ta legal claim\thint\npurchase\t\tkeep\n")
    result = simplifier.simplify("The bar purchased a lien.", domain="law")
    assert result.text == "The lawyers purchased a lien."
    assert "a legal claim" in [hint.meaning for hint in result.hints]
    assert simplifier.simplify("The bar sells drinks.", domain="law").text == "The bar sells drinks."


@pytest.mark.parametrize(
    ("content", "complaints"),
    [
        (
            "tort\twrong\nlien\n\nwrit\torder\tnoun\tbeside: x\nplea\tanswer\todd\n",
            ["line 2", "line 4", "line 5"],
        ),
        ("tort\twrong\ntort\tharm\n", ["line 2", "line 1"]),
        ("", ["no terms"]),
        ("# plainly glossary, version 2\ntort\twrong\n", ["version 2", "Update"]),
    ],
)
def test_a_broken_file_is_reported_and_nothing_is_written(add, glossaries, capsys, content, complaints):
    assert add(content) != 0
    message = capsys.readouterr().err
    assert all(complaint in message for complaint in complaints)
    assert not glossaries.exists()


@pytest.mark.parametrize("name", ["general", "../law", "Law", "a b"])
def test_unusable_names_are_refused(add, glossaries, name):
    assert add(LAW, name=name) != 0
    assert not glossaries.exists()


def test_nothing_of_the_users_is_lost(add, glossaries, capsys):
    add(LAW)
    first = (glossaries / "law.tsv").read_text()
    assert add("lien\tclaim\n") != 0
    assert "--replace" in capsys.readouterr().err
    assert (glossaries / "law.tsv").read_text() == first
    assert add("lien\tclaim\n", "--replace") == 0
    assert main(["domains", "remove", "law"]) == 0
    assert "law" not in domain_names()
    assert (glossaries / "law.1.bak").read_text() == first
    assert "lien" in (glossaries / "law.2.bak").read_text()


def test_a_failed_write_leaves_the_old_glossary(add, glossaries, monkeypatch, capsys):
    add(LAW)

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert add("lien\tclaim\n", "--replace") != 0
    assert "No space left" in capsys.readouterr().err
    assert list(map(Path, glossaries.iterdir())) == [glossaries / "law.tsv"]
    assert Glossaries().get("law").entries[0].term == "tort"


def test_an_edit_applies_at_once(simplifier, add, glossaries):
    add(LAW)
    assert simplifier.simplify("It is a tort.", domain="law").text == "It is a wrongful act."
    path = glossaries / "law.tsv"
    path.write_text(path.read_text().replace("wrongful act", "injury"))
    assert simplifier.simplify("It is a tort.", domain="law").text == "It is an injury."


def test_a_newer_glossary_is_refused_and_still_listed(add, glossaries, capsys):
    add(LAW)
    path = glossaries / "law.tsv"
    path.write_text(path.read_text().replace("version 1", "version 9"))
    with pytest.raises(InputError, match="version 9"):
        Glossaries().get("law")
    assert main(["domains"]) == 0
    assert "can't be used" in capsys.readouterr().out


def test_the_users_rows_outrank_the_built_in_ones(simplifier, add):
    add("MS\tmultiple sclerosis\nHTN\t\tkeep\n", name="medical")
    text = simplifier.simplify("She has MS, HTN and pruritus.", domain="medical").text
    assert text == "She has multiple sclerosis, HTN and itching."


def test_unknown_and_built_in_domains(glossaries, capsys):
    with pytest.raises(InputError, match="general, medical"):
        Glossaries().get("../medical")
    assert main(["domains", "remove", "medical"]) != 0
    assert "comes with Plainly" in capsys.readouterr().err


def stored():
    return [(entry.term, entry.plain) for entry in Glossaries().get("law").entries]


@pytest.mark.parametrize(
    "header",
    [
        "Plain English,Legal term",
        "Plain English,Legalese",
        "plain english,legalese",
        "Meaning,Latin",
        "Everyday words,Term of art",
        "What it means,Legal term",
        "Definition (plain):,Term:",
    ],
)
def test_columns_are_taken_by_their_names(add, header):
    rows = (Path(__file__).parent / "fixtures/glossary-reversed.csv").read_text().partition("\n")[2]
    assert add(f"{header}\n{rows}") == 0
    assert stored() == [("tort", "wrongful act"), ("lessee", "tenant")]


def test_a_first_row_that_may_name_reversed_columns_is_refused(add, glossaries, capsys):
    assert add("Meaning,Latin\nIn good faith,Bona fide\n") == 2
    assert "line 1" in capsys.readouterr().err
    assert not glossaries.exists()


@pytest.mark.parametrize(
    "content",
    [
        "explanation,reason\ntort,wrong",
        "Elementary,Simple\nTort,Wrong",
        "tort,wrong\nsource,reference\nlien,claim",
        "tort,wrong\nlien,claim\ntechnical term,plain word\nwrit,order",
    ],
)
def test_entries_that_look_like_column_names_are_kept(add, content):
    assert add(content) == 0
    assert stored() == [tuple(line.split(",")) for line in content.splitlines()]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("context,kind,plain,term\nafter: the,noun,lawyers,bar\n,,wrong,tort\n", "noun"),
        ("id,term,plain,kind,context,by\n1,bar,lawyers,noun,after: the,Al\n2,tort,wrong,,,Jo\n", "noun"),
        ("bar,lawyers,,after: the\ntort,wrong,,not-near: cake\n", "swap"),
    ],
)
def test_kinds_and_contexts_are_found_in_any_column(add, content, kind):
    assert add(content) == 0
    bar = Glossaries().get("law").entries[0]
    assert (bar.term, bar.kind, [condition.place for condition in bar.context]) == ("bar", kind, ["after"])
