"""HTML. The source is never parsed into a tree and written out again, so every byte of markup stays."""

import html
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from plainly.formats.prose import Prose, ProseBuilder

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_EMPHASIS = {"b", "strong", "i", "em", "u", "s", "span", "mark", "small", "big", "font", "ins", "del", "wbr"}
_EMPHASIS |= {"label", "bdi", "bdo", "nobr", "strike"}
_KEPT = {"a", "code", "kbd", "samp", "var", "tt", "cite", "q", "abbr", "dfn", "time", "data", "sub", "sup"}
_PICTURES = {"img", "math", "svg", "input", "button", "select"}
_UNSEEN = {"script", "style", "template", "link", "meta"}
_SKIPPED = {"title", "pre", "xmp", "textarea", "nav", "noscript", "iframe"}
_BLOCKS = {
    "p",
    "div",
    "ul",
    "ol",
    "dl",
    "table",
    "section",
    "blockquote",
    "pre",
    *(f"h{n}" for n in "123456"),
}
# Any other tag that ends a block, such as <br> or one of the page's own, may stand inside a sentence.
_STRUCTURE = _BLOCKS | {"li", "dt", "dd", "tr", "td", "th", "option", "caption", "figcaption", "summary"}
# The start tags that end an element whose own end tag may be left out.
_ENDED_BY = {"p": _STRUCTURE - {"option"}, "a": {"a"}, "li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}}
_ENDED_BY |= {cell: {"td", "th", "tr"} for cell in ("td", "th")}
_NOTE_CLASSES = {"reference", "footnote-ref", "Inline-Template"}  # the last is Wikipedia's [citation needed]
_DEEPEST = 512  # browsers nest no deeper, and tags that are never closed would slow every search
_ENTITY = re.compile(r"&#?\w{1,32};?")


def read_html(source: str, language: str) -> list[Prose]:
    reader = _Reader(source, language)
    reader.feed(source)
    reader.close()
    return reader.builder.finish()


@dataclass
class _Element:
    tag: str
    role: str
    start: int
    is_foreign: bool
    shown: list[str] = field(default_factory=list)


class _Reader(HTMLParser):
    def __init__(self, source: str, language: str) -> None:
        super().__init__()
        self.builder = ProseBuilder(source)
        self._source = source
        self._language = language.lower().partition("-")[0]
        self._line_starts = [0, *(line_end.end() for line_end in re.finditer("\n", source))]
        self._open: list[_Element] = []
        self._sealed: _Element | None = None  # the outermost open element whose content must not change
        self._text_from: int | None = None

    def _position(self) -> int:
        """Where the current piece starts, which is also where any text before it ends."""
        line, column = self.getpos()
        position = self._line_starts[line - 1] + column
        if self._text_from is not None:
            self._add_text(self._text_from, position)
            self._text_from = None
        return position

    def _add_text(self, start: int, end: int) -> None:
        for entity in _ENTITY.finditer(self._source, start, end):
            meaning = html.unescape(entity[0])
            if meaning != entity[0]:
                self.builder.text(start, entity.start())
                self.builder.spelled(meaning, *entity.span())
                start = entity.end()
        self.builder.text(start, end)

    def handle_data(self, data: str) -> None:
        position = self._position()
        if self._sealed:
            self._sealed.shown.append(data)
        elif not (self._open and self._open[-1].is_foreign):
            self._text_from = position

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._position()
        end = start + len(self.get_starttag_text() or "")
        self._close_those_ended_by(tag, start)
        # What a page declares as a whole is often wrong, and the reader has asked for this one.
        attributes = {} if tag in ("html", "body") else {name: value or "" for name, value in attrs}
        is_foreign = bool(self._open) and self._open[-1].is_foreign
        if attributes.get("lang"):
            is_foreign = attributes["lang"].lower().partition("-")[0] != self._language
        element = _Element(tag, _role(tag, attributes, is_foreign), start, is_foreign)
        if not self._sealed:
            if element.role in ("block", "skipped"):
                self.builder.end_block(may_run_on=tag not in _STRUCTURE)
            if element.role == "emphasis":
                self.builder.markup(start, end, opens=True)
            elif element.role != "block":
                self._sealed = element
        self._open.append(element)
        if tag in _VOID:
            self._close(end, end)

    def _close_those_ended_by(self, tag: str, position: int) -> None:
        """Close each element whose end tag was left out, with the inline ones that are open inside it."""
        for depth in reversed(range(max(len(self._open) - _DEEPEST, 0), len(self._open))):
            open_tag = self._open[depth].tag
            if tag in _ENDED_BY.get(open_tag, ()):
                while len(self._open) > depth:
                    self._close(position, position)
            elif open_tag not in _EMPHASIS and open_tag not in _KEPT:
                return

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            end = self._position() + len(self.get_starttag_text() or "")
            self._close(end, end)

    def handle_endtag(self, tag: str) -> None:
        start = self._position()
        end = self._source.find(">", start) + 1 or len(self._source)
        if not any(element.tag == tag for element in self._open[-_DEEPEST:]):
            self._add_invisible(start, end)
            return
        while self._open[-1].tag != tag:
            self._close(start, start)
        self._close(start, end)

    def handle_comment(self, data: str) -> None:
        start = self._position()
        self._add_invisible(start, self._source.find(">", start + 2 + len(data)) + 1 or len(self._source))

    def handle_decl(self, decl: str) -> None:
        self._position()
        self.builder.end_block()

    handle_pi = unknown_decl = handle_decl  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """A browser reads "<![…>" as a comment. The parser of older Pythons fails on most of them."""
        if self.rawdata.startswith("<![CDATA[", i):
            return super().parse_marked_section(i, report)
        return self.parse_bogus_comment(i, report)

    def close(self) -> None:
        # As in a browser, a tag that never ends takes the rest of the file. The parser of older Pythons
        # would search that rest again from every "<" in it.
        if not self.rawdata.startswith("<"):
            super().close()
        self._position()

    def _add_invisible(self, start: int, end: int) -> None:
        if not self._sealed:
            self.builder.markup(start, end, opens=False)

    def _close(self, start: int, end: int) -> None:
        element = self._open.pop()
        if element is self._sealed:
            self._sealed = None
        if self._sealed:
            return
        if element.role == "kept":
            self.builder.kept("".join(element.shown), element.start, end)
        elif element.role == "picture":
            self.builder.kept("", element.start, end)
        elif element.role in ("emphasis", "aside"):
            self.builder.markup(start, end, opens=False)
        else:
            self.builder.end_block(may_run_on=element.tag not in _STRUCTURE)


def _role(tag: str, attributes: dict[str, str], is_foreign: bool) -> str:
    classes = set(attributes.get("class", "").split())
    is_inline = tag in _EMPHASIS or tag in _KEPT
    is_left_alone = (
        attributes.get("translate", "").lower() == "no"
        or bool(classes & {"notranslate", "texhtml"})
        or attributes.get("contenteditable", "false") != "false"
    )
    is_note = bool(classes & _NOTE_CLASSES) or attributes.get("role") == "doc-noteref"
    if tag in _UNSEEN or (is_inline and is_note):
        return "aside"
    if tag in _PICTURES or (is_inline and classes & {"mwe-math-element", "katex"}):
        return "picture"
    if is_inline:
        is_anchor = tag == "a" and "href" not in attributes and bool(attributes.keys() & {"name", "id"})
        return "kept" if (tag in _KEPT and not is_anchor) or is_left_alone or is_foreign else "emphasis"
    return "skipped" if tag in _SKIPPED or is_left_alone else "block"
