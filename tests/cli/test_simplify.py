import io
import json
import os
import sys

import pytest
from plainly.cli import main

HARD, EASY = "They purchased a café’s chairs.", "They bought a café’s chairs."


@pytest.fixture
def simplify(capsysbinary, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*words, given="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        assert main(["simplify", *words]) == status
        output, errors = capsysbinary.readouterr()
        return (errors if status else output).decode()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_encoding_gives_the_same_result(simplify, tmp_path, encoding):
    (tmp_path / "note.txt").write_bytes(f"{HARD}\r\n".encode(encoding))
    assert simplify("note.txt") == f"{EASY}\r\n"


def test_each_line_in_gives_one_line_out(simplify):
    lines = f"{HARD}\n\n  \r\n12\nodd\u2028\x0cspaces\n{HARD}"
    assert simplify("--lines", given=lines) == lines.replace(HARD, EASY)
    assert len(simplify("--lines", "--json", given=lines).splitlines()) == 6


def test_a_wrapped_sentence_is_split_as_one(simplify):
    sentence = "The old town stands on a hill above the river, and it has a market that opens every day."
    whole = simplify("--no-words", given=sentence)
    assert whole.count(".") == 2
    wrapped = simplify("--no-words", given=sentence.replace("and it", "and\nit").replace("a hill", "a\nhill"))
    assert (wrapped.split(), wrapped.count("\n")) == (whole.split(), 2)


@pytest.mark.parametrize(
    ("name", "template"),
    [
        (
            "a.md",
            "- We *{}* a [purchased](purchased.md) `purchased` car.\r\n\r\n```\r\nWe purchased it.\r\n```",
        ),
        (
            "a.html",
            "<P CLASS=purchased>We <i>{}</i> a <a href='#'>purchased</a> car&#46;<pre>We purchased it.",
        ),
    ],
)
def test_markup_code_and_links_stay(simplify, tmp_path, name, template):
    (tmp_path / name).write_bytes(template.format("purchased").encode())
    assert simplify(name) == template.format("bought")


def test_options_reach_the_simplifier(simplify):
    assert simplify("--no-words", given=HARD) == HARD
    assert simplify("--known", "port, purchase", given=HARD) == HARD
    assert "domain" in simplify("--domain", "astrology", given=HARD, status=2)


def test_json_is_the_reply_of_the_api(simplify):
    [block] = json.loads(simplify("--json", given=HARD))["blocks"]
    assert (block["text"], block["edits"][0]["original"]) == (EASY, "purchased")


def test_a_diff_shows_the_changed_paragraphs(simplify):
    text = f"It is a day.\n\n{HARD}"
    assert (
        simplify("--diff", "--color=never", given=text) == "They [-purchased-]{+bought+} a café’s chairs.\n"
    )
    assert "\x1b[32mbought\x1b[0m" in simplify("--diff", "--color=always", given=text)


def test_several_files_do_not_run_into_each_other(simplify, tmp_path):
    (tmp_path / "a.txt").write_text(HARD, encoding="utf-8")
    assert simplify("a.txt", "-", "-o", "out.txt", given="Second.") == ""
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == f"{EASY}\nSecond."


def test_a_wrong_file_stops_the_job_before_anything_is_written(simplify, tmp_path):
    (tmp_path / "a.txt").write_text(HARD, encoding="utf-8")
    (tmp_path / "b.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "b.png is a binary file" in simplify("a.txt", "b.png", "-o", "out.txt", status=2)
    assert not (tmp_path / "out.txt").exists()
    assert "original would be lost" in simplify("a.txt", "-o", "a.txt", status=2)


def test_a_long_job_shows_progress_on_a_terminal_only(capsys, monkeypatch, tmp_path):
    (tmp_path / "long.txt").write_text("The cat sat on the mat.\n\n" * 1000)
    main(["simplify", str(tmp_path / "long.txt")])
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simplify", str(tmp_path / "long.txt")])
    assert "long.txt: 50%" in capsys.readouterr().err


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_not_overwritten_under_another_name(simplify, tmp_path, link):
    (tmp_path / "a.txt").write_text(HARD, encoding="utf-8")
    link("a.txt", "b.txt")
    assert "original would be lost" in simplify("a.txt", "-o", "b.txt", status=2)
    assert (tmp_path / "a.txt").read_text(encoding="utf-8") == HARD


def test_a_file_on_standard_input_is_not_overwritten(monkeypatch, tmp_path):
    path = tmp_path / "a.txt"
    path.write_text(HARD, encoding="utf-8")
    with path.open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert main(["simplify", "-o", str(path)]) == 2
    assert path.read_text(encoding="utf-8") == HARD


@pytest.mark.parametrize("output", [".", "x" * 300, "absent/out.txt"], ids=["folder", "too long", "nowhere"])
def test_a_place_that_cannot_be_written_is_reported_before_the_work(simplify, output):
    # The work would stop at the unknown domain.
    assert "Give --output" in simplify("--domain", "astrology", "-o", output, given=HARD, status=2)


def test_a_job_that_fails_leaves_the_output_as_it_was(simplify, tmp_path):
    (tmp_path / "old.txt").write_text("Old")
    for output in ("old.txt", "new.txt"):
        simplify("--domain", "astrology", "-o", output, given=HARD, status=2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "Old"}


def test_pages_in_different_encodings_are_joined_in_one(simplify, tmp_path):
    (tmp_path / "a.html").write_bytes(f"<meta charset=latin1><p>{HARD}".encode("cp1252"))
    (tmp_path / "b.html").write_bytes(f"<p>{HARD}".encode("utf-16"))
    assert simplify("a.html", "b.html") == f"\ufeff<meta charset=latin1><p>{EASY}\n<p>{EASY}"


def test_hints_go_into_the_text_or_into_a_list(simplify):
    given, easy = "They purchased a house on the estuary.\n", "They bought a house on the estuary"
    [hint] = json.loads(simplify("--json", given=given))["blocks"][0]["hints"]
    assert simplify("--hints", "inline", given=given) == f"{easy} ({hint['gloss']}).\n"
    listed = f"{easy}.\n\nHard words\n\nestuary ({hint['gloss']}): {hint['meaning']}\n"
    assert simplify("--hints", "list", given=given) == listed
    assert "--hints inline" in simplify("--hints", "list", "--lines", given=given, status=2)


def test_explain_names_each_rule_and_guard(simplify):
    text = (
        "They purchased a house on the hill above the town, but the roof fell in during the first winter. "
        'She wrote "we purchased it". The parcel was delivered by noon.'
    )
    simplified, *notes = simplify("--explain", given=text).strip().splitlines()
    assert simplified == text.replace("purchased", "bought", 1).replace(", but", ". But")
    assert {
        (text.index("purchased"), "made by context: “purchased” → “bought”"),
        (text.index(", but"), "made by conjoined: “, but ” → “. But ”"),
        (text.rindex("purchased"), "context refused by quotation: “purchased”"),
        (text.index("was delivered"), "passive refused by not-a-doer: “was delivered by noon”"),
    } <= {(int(offset), note) for offset, note in (line.split(maxsplit=1) for line in notes)}
