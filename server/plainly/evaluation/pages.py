"""The paragraphs of the Wikipedia pages, as the extension would send them."""

import re
from html.parser import HTMLParser

from plainly.text.options import Block
from plainly.training.datasets import dataset_path

_KEPT = frozenset({"a", "code", "kbd", "samp", "var", "cite", "sub", "sup"})
_EMPHASIS = frozenset({"b", "strong", "i", "em"})
_VOID = frozenset({"br", "img", "wbr", "hr", "input", "link", "meta"})
_FORMULA = "\ufffc"  # stands for a picture of a formula


def page_blocks() -> list[Block]:
    pages = sorted(dataset_path("pages").glob("*.html"))
    return [block for page in pages for block in paragraphs(page.read_text(encoding="utf-8"))]


def paragraphs(html: str) -> list[Block]:
    """Links, code and formulas become `keep` spans. Emphasis and footnote marks become boundaries."""
    reader = _ParagraphReader()
    reader.feed(html)
    return reader.blocks


def _role(tag: str, classes: list[str]) -> str:
    if tag in ("style", "script") or {"reference", "Inline-Template"} & set(classes):
        return "footnote"
    if tag == "math" or "mwe-math-element" in classes:
        return "formula"
    if tag in _KEPT or "texhtml" in classes:
        return "kept"
    return "emphasis" if tag in _EMPHASIS else "plain"


class _ParagraphReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._open: list[tuple[str, int]] = []  # the role and start of each open element, from the <p> down
        self._text = ""
        self._keep: list[tuple[int, int]] = []
        self._boundaries: set[int] = set()

    def _is_visible(self) -> bool:
        return bool(self._open) and not any(role in ("footnote", "formula") for role, _ in self._open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _VOID and (self._open or tag == "p"):
            self._open.append((_role(tag, (dict(attrs).get("class") or "").split()), len(self._text)))

    def handle_data(self, data: str) -> None:
        if self._is_visible():
            data = re.sub(r"[ \t\r\n]+", " ", data)
            self._text += data.lstrip(" ") if self._text[-1:] in ("", " ") else data

    def handle_endtag(self, tag: str) -> None:
        if tag in _VOID or not self._open:
            return
        role, start = self._open.pop()
        if not self._open:
            self._end_paragraph()
        elif self._is_visible():
            if role == "formula":
                self._text += _FORMULA
            if role in ("formula", "kept"):
                self._keep.append((start, len(self._text)))
            elif role != "plain":
                self._boundaries |= {start, len(self._text)}

    def _end_paragraph(self) -> None:
        text = self._text.rstrip()
        size = len(text)
        if any(character.isalpha() for character in text):
            keep = sorted((start, min(end, size)) for start, end in self._keep if start < size)
            self.blocks.append(Block(text, keep, sorted(at for at in self._boundaries if at <= size)))
        self._text, self._keep, self._boundaries = "", [], set()
