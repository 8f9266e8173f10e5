"""Sentences that run on past a break, and elements that are never closed."""

from pathlib import Path

import pytest
from plainly.formats.document import read_document, simplify_document
from plainly.text.options import Options

FIXTURES = Path(__file__).parent / "fixtures"
CUE = "1\n00:00:01,000 --> 00:00:03,000\n"


@pytest.fixture
def simplified(simplifier):
    def run(name, source=None):
        document = read_document(source.encode() if source else (FIXTURES / name).read_bytes(), name, "en")
        return document.written(list(simplify_document(document, simplifier, Options()))).decode()

    return run


def test_an_article_is_put_right_or_its_word_stays(simplified):
    assert simplified("article-br.html").splitlines() == [
        "<p>It was an<br>arduous task for the team.</p>",
        "<p>It was an <my-tip>arduous task for the team</my-tip>.</p>",
        "<p>It was a <b>very hard</b> task for the team.</p>",
    ]


@pytest.mark.parametrize("name", ["article-br.md", "subtitles.srt"])
def test_words_that_depend_on_the_other_side_of_a_break_stay(simplified, name):
    assert simplified(name) == (FIXTURES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.txt", "She comes from an\n\n12\n\n"),
        ("a.txt", "> She comes from an\n"),
        ("a.md", "She comes from an\\\n"),
        ("a.md", "She comes from an<br>"),
        ("a.html", "<div>She comes from an&nbsp;</div><div>"),
        ("a.html", "<p>It rained. An<hr>"),
        ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:03.000\n<i>She is from an</i>\n\nb\n00:03.000 --> 00:05.000\n"),
    ],
)
def test_only_the_word_after_the_article_stays(simplified, name, start):
    rest = "affluent family that {} a house."
    assert simplified(name, start + rest.format("purchased")) == start + rest.format("bought")


@pytest.mark.parametrize(
    ("name", "source", "kept"),
    [
        ("a.html", "<p>They left prior<br>to the war.", ["prior", "to"]),
        ("a.md", "They left prior  \nto the war.", ["prior", "to"]),
        ("a.txt", "They carried\n\nout the plan.", ["carried", "out"]),
        ("a.txt", "- to commence\n- to purchase", []),
        ("a.html", "<li>to commence<li>to purchase", []),
        ("a.html", "<h2>Appendix A</h2><p>Numerous ships sank.", []),
    ],
)
def test_half_a_phrase_is_kept_but_lists_and_headings_are_free(name, source, kept):
    blocks = read_document(source.encode(), name, "en").blocks
    assert [block.text[start:end] for block in blocks for start, end in block.keep] == kept


def test_only_the_speech_in_subtitles_is_prose(simplified):
    source = CUE + "{\\an8}She comes from an\n<i>affluent</i> family.\n\n" + CUE + "- Who?\n- Her.\n"
    blocks = read_document(source.encode(), "a.srt", "en").blocks
    assert [block.text for block in blocks] == ["She comes from an affluent family.", "Who?", "Her."]
    assert simplified("a.srt", source) == source.replace("an\n<i>affluent", "a\n<i>rich")


def test_an_anchor_that_is_never_closed_hides_nothing(simplified):
    assert simplified("unclosed-anchor.html").count("They bought many ships before the war.") == 3


@pytest.mark.parametrize(
    "start",
    [
        "<a id=top>",
        "<p><a href=x>Link<p>",
        "<ul><li><code><b>x<li>",
        "<table><tr><td><a href=x>Link<td>",
        "<a href=x>One <a href=y>two</a><p>",
        "<p translate=no><b>Name<p>",
        "<html lang=de><body lang=DE><p>",
        "<html translate=no><body class=notranslate><p>",
    ],
)
def test_nothing_left_open_hides_the_rest_of_a_page(simplified, start):
    assert simplified("a.html", f"{start}They purchased a house.") == f"{start}They bought a house."


def test_a_link_around_whole_paragraphs_stays(simplified):
    card = "<ul><li><a href=x><h2>News</h2><p>They purchased a house.</p></a></ul>"
    assert simplified("a.html", card) == card
