"""Glosses in a file's text, and the list of words after it."""

import re

import pytest
from plainly.formats.document import read_document
from plainly.text.edits import Edit, Hint
from plainly.text.results import Result

GLOSSES = {"estuary": "river mouth", "tenant": "renter", "oboe": None, "glob": "<*> & co"}


def hints_in(text):
    return tuple(
        Hint(*found.span(), found[0], f"what {found[0]} means", GLOSSES[found[0]], found[0])
        for found in re.finditer("|".join(GLOSSES), text)
    )


def written(source, kind, hints):
    document = read_document(source.encode(), "input", "en", kind)
    return document.rewritten([Result("", hints=hints_in(block.text)) for block in document.blocks], hints)


@pytest.mark.parametrize(
    ("kind", "source", "expected"),
    [
        ("text", "An estuary, an estuary.\n\nAn estuary", "An estuary @, an estuary.\n\nAn estuary @"),
        ("text", "The tenant's oboe.", "The tenant's (renter) oboe."),
        ("text", "A wide estu-\nary is here.", "A wide estu-\nary @ is here."),
        (
            "text",
            "1\n00:01,0 --> 00:02,0\nAn <i>estuary</i>.\n",
            "1\n00:01,0 --> 00:02,0\nAn <i>estuary</i> @.\n",
        ),
        ("markdown", "An **estuary**, yes.", "An **estuary** @, yes."),
        ("markdown", "An [estuary](estuary.md).", "An [estuary](estuary.md) @."),
        ("markdown", "An [estuary walk][1].", "An [estuary walk][1] (estuary: river mouth)."),
        ("markdown", "Run `estuary` at the estuary.", "Run `estuary` at the estuary @."),
        ("markdown", "See https://x.org/estuary or <https://x.org/tenant>.", None),
        ("markdown", "A glob.", r"A glob (\<\*\> \& co)."),
        ("html", '<p>An <a href="estuary">estuary</a></p>', '<p>An <a href="estuary">estuary</a> @</p>'),
        ("html", "<p>An estuary<b>, yes</b></p>", "<p>An estuary @<b>, yes</b></p>"),
        ("html", '<p>Run <code>estuary</code> or <a href="/"><code>tenant</code></a>.</p>', None),
        ("html", "<p>A glob.</p>", "<p>A glob (&lt;*&gt; &amp; co).</p>"),
    ],
)
def test_a_gloss_follows_its_first_use_and_leaves_markup_whole(kind, source, expected):
    assert written(source, kind, "inline") == (expected or source).replace("@", "(river mouth)")


def test_a_gloss_goes_with_a_word_that_a_sentence_edit_has_moved():
    source, turned = "The estuary was seen by the tenant.", "The tenant saw the estuary"
    edit = Edit(0, len(source) - 1, source[:-1], turned, "voice", hints=hints_in(turned))
    document = read_document(source.encode(), "input", "en", "text")
    result = Result(f"{turned}.", (edit,), hints_in(source))
    assert document.rewritten([result], "inline") == "The tenant (renter) saw the estuary (river mouth)."


@pytest.mark.parametrize(
    ("kind", "source", "expected"),
    [
        (
            "text",
            "An oboe, an estuary.\r\nAn estuary.",
            "An oboe, an estuary.\r\nAn estuary.\r\n\r\nHard words\r\n\r\n"
            "estuary (river mouth): what estuary means\r\noboe: what oboe means\r\n",
        ),
        (
            "markdown",
            "A glob, `oboe`.\n",
            "A glob, `oboe`.\n\n## Hard words\n\n- **glob** (\\<\\*\\> \\& co): what glob means\n",
        ),
        (
            "html",
            "<body><p>A glob.</p><script>'</body>'</script></BODY>\n</html><!-- end -->\n",
            "<body><p>A glob.</p><script>'</body>'</script><section>\n<h2>Hard words</h2>\n<dl>\n"
            "<dt>glob (&lt;*&gt; &amp; co)</dt><dd>what glob means</dd>\n</dl>\n</section>\n"
            "</BODY>\n</html><!-- end -->\n",
        ),
        ("text", "A cat.", "A cat."),
    ],
)
def test_the_list_follows_the_text_in_its_format(kind, source, expected):
    assert written(source, kind, "list") == expected
