"""A file on its way through the simplifier: read, cut into blocks, simplified, and written back."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from w3lib.encoding import html_body_declared_encoding

from plainly.formats.glosses import hints_in_prose, with_glosses
from plainly.formats.markdown import escape_markdown, read_markdown
from plainly.formats.plain import read_lines, read_plain
from plainly.formats.prose import Prose
from plainly.formats.rewrite import blocked_spans, rewritten
from plainly.formats.subtitles import is_subtitles, read_subtitles
from plainly.formats.web_page import read_html
from plainly.formats.word_list import with_word_list
from plainly.text.options import Block, Options
from plainly.text.results import Result
from plainly.text.user_files import decode, decode_as, detect_encoding

if TYPE_CHECKING:
    from plainly.simplifier import Simplifier

_SUFFIXES = {
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd", ".mdx"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    ".txt": "text",
}
_STARTS_AS_HTML = re.compile(
    r"\s*<(?:!doctype html|!--|\?xml|(?:html|head|body|p|div|h[1-6]|ul|article)[\s>])", re.I
)
_HAS_MARKDOWN = re.compile(r"^(?:```|~~~|#{1,6} \S)|\]\(\S+\)|\*\*\w", re.MULTILINE)
_BATCH_CHARACTERS = 20_000  # a few pages
_RETRIES = 3  # an estimate; after that the block is left whole


@dataclass(frozen=True)
class Document:
    source: str
    format: str
    prose: list[Prose]
    encoding: str = "utf-8"  # in which to write it

    @property
    def blocks(self) -> list[Block]:
        return [prose.block for prose in self.prose]

    @property
    def takes_word_list(self) -> bool:
        """Other programs read subtitles and lines, and would stumble over a list."""
        return self.format != "lines" and not (self.format == "text" and is_subtitles(self.source))

    def rewritten(self, results: Sequence[Result], hints: str | None = None) -> str:
        """`hints` is "inline" for glosses in the text, or "list" for a list of hard words after it."""
        escape: Callable[[str], str] = _escape_html if self.format == "html" else str
        escape_gloss: Callable[[str], str] = escape_markdown if self.format == "markdown" else str
        pairs = list(zip(self.prose, results, strict=True))
        changed = (
            (
                prose,
                with_glosses(self.source, prose, result, escape_gloss) if hints == "inline" else result.edits,
            )
            for prose, result in pairs
        )
        text = rewritten(self.source, changed, escape)
        if hints != "list":
            return text
        found = (hint for pair in pairs for hint, _ in hints_in_prose(self.source, *pair))
        return with_word_list(text, self.format, found)

    def written(self, results: Sequence[Result]) -> bytes:
        return self.rewritten(results).encode(self.encoding, "xmlcharrefreplace")


def read_document(content: bytes, name: str, language: str, chosen_format: str | None = None) -> Document:
    """`chosen_format` is text, lines, markdown or html. Without it, the name or else the content decides."""
    kind = chosen_format or _SUFFIXES.get(PurePath(name).suffix.lower()) or _guess_format(content)
    if kind == "html":
        source, encoding = _decode_page(content, name)
        return Document(source, kind, read_html(source, language), encoding)
    source = decode(content, name)
    text_reader = read_subtitles if is_subtitles(source) else read_plain
    reader = {"text": text_reader, "lines": read_lines, "markdown": read_markdown}[kind]
    return Document(source, kind, reader(source))


def _decode_page(content: bytes, name: str) -> tuple[str, str]:
    """The source, and the encoding in which to write it so that a browser shows the same characters."""
    found = detect_encoding(content)
    # A byte order mark, or valid UTF-8, outranks a label that was left over from an older encoding.
    is_unicode = found.startswith("utf") and not content.isascii()
    declared = None if is_unicode else html_body_declared_encoding(content)
    if declared is None or declared in ("utf-8", "replacement"):
        return decode(content, name), "utf-8" if declared else found
    return decode_as(content, name, declared), declared


def shared_encoding(documents: Sequence[Document]) -> str:
    """The encoding of one output that holds them all. A byte order mark overrules pages that disagree."""
    encodings = {document.encoding for document in documents} - {"ascii"} or {"ascii"}
    return encodings.pop() if len(encodings) == 1 else "utf-8-sig"


def simplify_document(document: Document, simplifier: "Simplifier", options: Options) -> Iterator[Result]:
    """A result for each block, in order, worked out a few pages at a time."""
    for batch in _batches(document.prose):
        results = simplifier.simplify_blocks([prose.block for prose in batch], options)
        for prose, result in zip(batch, results, strict=True):
            yield _fitted(prose, result, simplifier, options)


def _fitted(prose: Prose, result: Result, simplifier: "Simplifier", options: Options) -> Result:
    """Undo the changes that markup is in the way of, by asking again, so that the grammar stays right."""
    block = prose.block
    for _ in range(_RETRIES):
        blocked = blocked_spans(prose, result.edits)
        if not blocked:
            return result
        block = replace(block, keep=[*block.keep, *blocked])
        [result] = simplifier.simplify_blocks([block], options)
    return Result(block.text, hints=result.hints) if blocked_spans(prose, result.edits) else result


def _batches(all_prose: list[Prose]) -> Iterator[list[Prose]]:
    batch, size = [], 0
    for prose in all_prose:
        batch.append(prose)
        size += len(prose.block.text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _guess_format(content: bytes) -> str:
    source = content.decode(detect_encoding(content), "replace")
    if _STARTS_AS_HTML.match(source):
        return "html"
    return "markdown" if _HAS_MARKDOWN.search(source) else "text"


def _escape_html(text: str) -> str:
    return html.escape(text, quote=False)
