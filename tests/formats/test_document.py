import random
import re

import pytest
from plainly.formats.document import read_document, simplify_document
from plainly.formats.rewrite import blocked_spans
from plainly.text.edits import Edit, apply_edits
from plainly.text.options import Options
from plainly.text.results import Result


def read(source, kind=None):
    return read_document(source.encode(), "input", "en", kind)


def shown(source, kind):
    """Each block's text, with its kept spans in brackets."""
    texts = []
    for block in read(source, kind).blocks:
        edits = [Edit(a, b, "", f"⟦{block.text[a:b]}⟧", "word") for a, b in block.keep]
        texts.append(apply_edits(block.text, edits))
    return texts


def edited(source, kind, pattern, replacement):
    document = read(source, kind)
    results = [
        Result(
            "",
            tuple(
                Edit(*found.span(), found[0], replacement, "word")
                for found in re.finditer(pattern, block.text)
            ),
        )
        for block in document.blocks
    ]
    if any(blocked_spans(prose, result.edits) for prose, result in zip(document.prose, results, strict=True)):
        return "blocked"
    return document.written(results).decode()


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("One sentence is\r\nwrapped  here.\r\n\r\nTwo.", ["One sentence is wrapped here.", "Two."]),
        (
            "The old bridge over the river, said\nAnna Berg, was never built.",
            ["The old bridge over the river, said Anna Berg, was never built."],
        ),
        (
            "Early history\nThe town grew around a ford in the river.",
            ["Early history", "The town grew around a ford in the river."],
        ),
        ("Title\n=====\nText", ["Title", "Text"]),
        ("Bring:\n- a map of the\n  coast\n2) some water", ["Bring:", "a map of the coast", "some water"]),
        ("> It was\n> quoted.\nMy reply.", ["It was quoted.", "My reply."]),
        ("It was conse-\nquently shut.", ["It was ⟦consequently⟧ shut."]),
        ("The war ended in\n1945. Then it rained.", ["The war ended in 1945. Then it rained."]),
    ],
)
def test_plain_text_is_read_as_sentences_not_lines(source, blocks):
    assert shown(source, "text") == blocks


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("---\ntitle: Hidden\n---\n# Head #\n\nText", ["Head", "Text"]),
        ("```\ncode here\n```\n\n    more code\n\n<div>\nraw\n</div>\n\n[ref]: /address 'Title'", []),
        ("> 1. An item that\n>    wraps **here**.", ["An item that wraps here."]),
        ("See [the `x` map](/a_(b) 'Title') or ``a ` b``.", ["See ⟦the `x` map⟧ or ⟦a ` b⟧."]),
        ("A ![picture](p.png), [ref][1], <kbd>Esc</kbd>, $x_1$.", ["A ⟦\ufffc⟧, ⟦ref⟧, ⟦Esc⟧, ⟦\ufffc⟧."]),
        ("Go to https://site.example/a_b_c.", ["Go to ⟦https://site.example/a_b_c⟧."]),
        (
            r"It costs $5 or $6 &amp; 2 * 3\* in snake_case.[^1]",
            ["It costs $5 or $6 & 2 * 3* in snake_case."],
        ),
        ("| Name | Name |\n|--|--|\n| one \\| two | three |", ["Name", "Name", "one | two", "three"]),
        ("First line  \nSecond line", ["First line", "Second line"]),
        ("# Target\n\n[Go](#target) there", ["⟦Go⟧ there"]),
    ],
)
def test_markdown_gives_up_only_its_prose(source, blocks):
    assert shown(source, "markdown") == blocks


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("<title>No</title><style>p{}</style><script>a<b</script><pre>no</pre><p title='no'>Yes", ["Yes"]),
        (
            "<p>One <b>bold\r\n  </b> word &amp; <a href=x>a <i>link</i></a>.<li>Two<br/>Three",
            ["One bold word & ⟦a link⟧.", "Two", "Three"],
        ),
        ("<p>It fell.<sup class=reference><a>[1]</a></sup> Then<!-- c --> rose", ["It fell. Then rose"]),
        ("<p translate=no>No<p>Yes<p contenteditable>No</p><nav>No</nav>", ["Yes"]),
        ("<div lang=fr>Non<p lang=en-GB>Yes, <i lang=la>ad hoc</i></p></div>", ["Yes, ⟦ad hoc⟧"]),
        ("<p>So <math><mi>x</mi></math> < 3 </i>at AT&T", ["So ⟦\ufffc⟧ < 3 at AT&T"]),
        ("<p>One <![odd]>two <![ ]>three<![CDATA[ a > b ]]>Four", ["One two three", "Four"]),
        pytest.param("<p>Yes " + "<a no " * 2000, ["Yes"], id="a tag that never ends"),
        ("<p>So <style>b{}</style><link><span class=texhtml>ab</span> holds", ["So ⟦ab⟧ holds"]),
        ("<p>It fell.<sup class=Inline-Template>[when?]</sup> It rose", ["It fell. It rose"]),
        ("<p>Yes<!-- no <p>no", ["Yes"]),
    ],
)
def test_html_gives_up_only_its_prose(source, blocks):
    assert shown(source, "html") == blocks


@pytest.mark.parametrize(
    ("kind", "source", "pattern", "replacement", "expected"),
    [
        ("text", "It fell,\r\nand it rose.", ", and it", ". It", "It fell.\r\nIt rose."),
        ("text", "Go prior\nto noon today", "prior to", "before", "Go before\nnoon today"),
        ("markdown", "> Go prior\n> to - noon", "prior to", "before", "> Go before -\n> noon"),
        ("markdown", "An **ancient** map", "ancient", "very old", "An **very old** map"),
        ("markdown", "Oslo, *which lies* north", ", which", "", "blocked"),
        ("markdown", "It is *located* here", "located", "", "blocked"),
        ("markdown", "*It fell,* and it rose", ",", ".", "*It fell.* and it rose"),
        ("markdown", "See [Oslo](o) now", r"(?<=Oslo)", ". Go", "See [Oslo](o). Go now"),
        ("html", "<p><i>Oslo</i><b>lies</b>", r"(?<=Oslo)", ". It ", "<p><i>Oslo</i>. It <b>lies</b>"),
        ("html", "<p>R&amp;D&nbsp;won it", "R&D\xa0won it", "It had\xa0R&D <", "<p>It had&nbsp;R&amp;D &lt;"),
        ("html", "<p>Go prior <b>to</b> noon", "prior to", "before", "blocked"),
    ],
)
def test_edits_are_written_around_markup_and_line_ends(kind, source, pattern, replacement, expected):
    assert edited(source, kind, pattern, replacement) == expected


@pytest.mark.parametrize("kind", ["text", "lines", "markdown", "html"])
def test_whatever_the_file_holds_an_edit_changes_only_its_own_word(kind):
    pieces = [
        *"\n\n\r  *_`[]()<>&\\|#-$!\t😀",
        "\r\n",
        "<p>",
        "</b>",
        "<b>",
        "<a>",
        "</a>",
        "&amp;",
        "<!--",
        "-->",
        "a-",
        "> ",
    ]
    chance = random.Random(1)
    changed = 0
    for _ in range(1000):
        source = "".join(chance.choices([*pieces, *[" word "] * 8], k=25))
        output = edited(source, kind, r"(?<=\bw)or(?=d\b)", "OR") if not _is_kept(source, kind) else source
        assert output.replace("OR", "or") == source
        changed += output != source
    assert changed > 300


def _is_kept(source, kind):
    return any("or" in block.text[a:b] for block in read(source, kind).blocks for a, b in block.keep)


@pytest.mark.parametrize(
    ("name", "source", "kind"),
    [
        ("page.HTM", "Text", "html"),
        ("notes.txt", "# Text", "text"),
        ("input", "<!DOCTYPE html>", "html"),
        ("input", "Text\n```\ncode\n```", "markdown"),
        ("input", "Just text.", "text"),
    ],
)
def test_the_name_or_else_the_content_gives_the_format(name, source, kind):
    assert read_document(source.encode(), name, "en").format == kind


def test_a_page_is_written_in_the_encoding_that_it_declares():
    content = "<meta charset=windows-1250><p>Łódź’s café".encode("cp1250")
    document = read_document(content, "page.html", "en")
    assert document.blocks[0].text == "Łódź’s café"
    assert document.written([Result("")]) == content


def test_a_paragraph_without_end_is_cut_between_sentences():
    blocks = read("The river runs to the sea. " * 2000, "text").blocks
    assert len(blocks) > 1
    assert all(block.text.endswith("sea.") for block in blocks)


def test_a_change_that_markup_is_in_the_way_of_is_undone_and_the_rest_stay(simplifier):
    document = read("<p>They purchased it prior <b>to</b> the war.</p>")
    results = list(simplify_document(document, simplifier, Options()))
    assert document.written(results) == b"<p>They bought it prior <b>to</b> the war.</p>"
