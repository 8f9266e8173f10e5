from plainly.evaluation.pages import paragraphs
from plainly.formats.document import read_document
from plainly.text.options import Block


def test_only_paragraphs_are_measured():
    page = b"<h2>History</h2><p class=lead>See <a href=x>Oslo</a>.</p><ol><li>A reference</ol>"
    assert paragraphs(read_document(page, "page.html", "en")) == [Block("See Oslo.", [(4, 8)])]
