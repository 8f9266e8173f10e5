"""A file is read as it was saved, and a browser reads the output as it read the input."""

from pathlib import Path

import pytest
from plainly.formats.document import read_document, simplify_document
from plainly.text.edits import Edit
from plainly.text.errors import InputError
from plainly.text.options import Options
from plainly.text.results import Result

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize(
    ("name", "encoding", "accented"),
    [
        ("bom-meta-1252.html", "utf-8-sig", "café"),
        ("bom-no-meta.html", "utf-8-sig", "It’s a café"),
        ("utf16-meta-1252.html", "utf-16", "It’s a café"),
        ("cp1252-no-meta.html", "cp1252", "It’s a café"),
        ("latin1-xml-decl.xhtml", "latin-1", "café"),
        ("shift-jis.html", "shift_jis", "東京、日本"),
        ("cp1251.html", "cp1251", "Москва"),
    ],
)
def test_a_page_keeps_its_encoding_and_its_byte_order_mark(simplifier, name, encoding, accented):
    content = (FIXTURES / name).read_bytes()
    document = read_document(content, name, "en")
    assert accented in document.blocks[0].text
    output = document.written(list(simplify_document(document, simplifier, Options())))
    assert output[:3] == content[:3]
    assert "They bought" in output.decode(encoding)
    assert accented in output.decode(encoding)


@pytest.mark.parametrize(
    ("head", "saved_in", "written_in"),
    [
        ("<meta charset=utf-8>", "cp1252", "utf-8"),
        ("<meta charset=iso-8859-1>", "utf-8", "utf-8"),
        ("<meta charset=latin1>", "cp1252", "cp1252"),
        ("<meta charset=macintosh>", "mac-roman", "mac-roman"),
        ("<meta charset=no-such-thing>", "utf-8", "utf-8"),
        ("<!-- <meta charset=koi8-r> -->", "cp1252", "cp1252"),
    ],
)
def test_a_label_counts_as_it_does_in_a_browser_unless_the_bytes_refute_it(head, saved_in, written_in):
    page = f"{head}<p>A “café”"
    document = read_document(page.encode(saved_in), "page.html", "en")
    assert document.blocks[0].text == "A “café”"
    assert document.written([Result("")]) == page.encode(written_in)


def test_a_page_that_needed_no_declaration_still_needs_none():
    document = read_document(b"<p>A bistro", "page.html", "en")
    edit = Edit(2, 8, "bistro", "café", "word")
    assert document.written([Result("", (edit,))]) == b"<p>A caf&#233;"


def test_a_page_on_standard_input_is_read_as_it_declares():
    content = b"<!DOCTYPE html>" + (FIXTURES / "shift-jis.html").read_bytes()
    assert "東京" in read_document(content, "The input", "en").blocks[0].text


def test_a_page_with_a_byte_that_its_encoding_lacks_is_refused():
    with pytest.raises(InputError, match=r"line 2.*cp1253.*UTF-8"):
        read_document(b"<meta charset=windows-1253>\n<p>One \xd2 two", "page.html", "en")


@pytest.mark.parametrize("padding", [b"", b"A line of plain text.\n" * 20_000], ids=["short", "long"])
def test_one_stray_byte_is_refused_with_its_line(padding):
    line = 2 + padding.count(b"\n")
    with pytest.raises(InputError, match=f"line {line}: .*mixes UTF-8 with another encoding"):
        read_document(padding + (FIXTURES / "one-stray-byte.txt").read_bytes(), "note.txt", "en")
