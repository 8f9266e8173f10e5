"""The paragraphs of the Wikipedia pages, as `plainly simplify` reads them."""

import re

from plainly.formats.document import Document, read_document
from plainly.text.options import ENGLISH, Block
from plainly.training.datasets import dataset_path

_PARAGRAPH = re.compile(r"<p[\s>].*?</p>", re.DOTALL)


def page_blocks() -> list[Block]:
    pages = sorted(dataset_path("pages").glob("*.html"))
    documents = [read_document(page.read_bytes(), page.name, ENGLISH) for page in pages]
    return [block for document in documents for block in paragraphs(document)]


def paragraphs(page: Document) -> list[Block]:
    """Menus, headings and lists of references are not running prose, and would blur the figures."""
    spans = [range(*found.span()) for found in _PARAGRAPH.finditer(page.source)]
    return [prose.block for prose in page.prose if any(prose.starts[0] in span for span in spans)]
