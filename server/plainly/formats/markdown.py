"""Markdown. markdown-it finds the blocks; it gives no offsets within them, so inline markup is found here."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from plainly.formats.plain import LINE
from plainly.formats.prose import Prose, ProseBuilder

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*[\r\n]+(?=[\w#\"'\[]).*?[\r\n]\1[ \t]*(?=[\r\n]|\Z)", re.DOTALL
)
_LABEL = r"\[(?P<label>(?:[^\[\]\\`]|\\.|`[^`]{0,999}`|`|\[[^\[\]]{0,999}\]){0,999}+)\]"
_TARGET = r"(?:\((?:[^()\\]|\\.|\([^()]{0,999}\)){0,9999}+\)|\[[^\[\]]{0,999}\])?"
_INLINE = re.compile(
    "|".join(
        [
            r"(?P<hard_break>(?:\\|(?<! ) {2,}+)(?:\r\n?|\n)[ \t>]*|(?i:<br\s*/?>))",
            r"(?P<soft_break>(?:\r\n?|\n)[ \t>]*)",
            r"\\(?P<escaped>[!-/:-@\[-`{-~])",
            r"(?<!`)(?P<ticks>`++)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)",
            r"(?P<formula>\$\$.+?\$\$|\$(?=\S)[^$]{1,500}(?<=\S)\$(?!\d)|\{\{.{0,500}?\}\}|\{%.{0,500}?%\})",
            r"(?P<footnote>\[\^[^\]\s]{1,99}\]:?|<!--.{0,2000}?-->|\{#[\w-]+\})",
            rf"(?P<image>!)?{_LABEL}{_TARGET}",
            r"<(?P<element>a|code|kbd|samp|var|tt|cite|sub|sup)\b[^<>]*>(?P<content>.{0,999}?)</(?P=element)>",
            r"(?P<address><[A-Za-z][^\s<>]*[:@][^\s<>]*>|\b(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?*_~)])",
            r"(?P<tag></?[A-Za-z][^<>]*>)",
            r"(?P<entity>&#?\w{1,32};)",
            r"(?P<emphasis>\*++|~~++|(?<![^\W_])_++|_++(?![^\W_]))",
        ]
    ),
    re.DOTALL,
)


def read_markdown(source: str) -> list[Prose]:
    builder = ProseBuilder(source)
    for start, end in _runs_of_inline_text(source):
        for piece in _INLINE.finditer(source, start, end):
            builder.text(start, piece.start())
            _add(piece, builder)
            start = piece.end()
        builder.text(start, end)
        builder.end_block()
    return builder.finish()


def escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~$]", r"\\\g<0>", text)


def _runs_of_inline_text(source: str) -> Iterator[tuple[int, int]]:
    """The span of each paragraph, heading and table cell."""
    front_matter = _FRONT_MATTER.match(source)
    reached = front_matter.end() if front_matter else 0
    lines = [line.span(1) for line in LINE.finditer(source, reached)]
    tokens = MarkdownIt("commonmark").enable("table").disable("inline").parse(source[reached:])
    # A heading's words are its address.
    links_to_headings = "](#" in source or 'href="#' in source
    for opener, token in pairwise(tokens):
        span = _locate(token, source, lines, reached) if token.type == "inline" else None
        if span:
            reached = span[1]
            if not (links_to_headings and opener.type == "heading_open"):
                yield span


def _locate(token: Token, source: str, lines: list[tuple[int, int]], reached: int) -> tuple[int, int] | None:
    if not token.map or not token.content:
        return None
    content = token.content.split("\n")
    if token.map[0] + len(content) > len(lines):
        return None
    first, last = lines[token.map[0]], lines[token.map[0] + len(content) - 1]
    opening, closing = content[0].strip(), content[-1].strip()
    start = source.find(opening, max(first[0], reached), first[1])
    if start < 0:  # a table cell, in which the parser has taken the backslash from each \|
        opening = closing = opening.replace("|", "\\|")
        start = source.find(opening, max(first[0], reached), first[1])
    end = start if len(content) == 1 else source.rfind(closing, *last)
    return (start, end + len(closing)) if min(start, end) >= 0 else None


def _add(piece: re.Match[str], builder: ProseBuilder) -> None:
    span = piece.span()
    if piece["hard_break"]:
        builder.end_block(may_run_on=True)
    elif piece["soft_break"]:
        builder.space(*span)
    elif piece["escaped"] or piece["entity"]:
        builder.spelled(piece["escaped"] or html.unescape(piece["entity"]), *span)
    elif piece["footnote"] or piece["tag"]:
        builder.markup(*span, opens=bool(piece["tag"]) and not piece["tag"].startswith("</"))
    elif piece["emphasis"]:
        _add_emphasis(piece, builder)
    elif piece["image"] or piece["formula"]:
        builder.kept("", *span)
    else:
        shown = piece["code"] or piece["address"] or piece["label"] or piece["content"] or ""
        builder.kept(shown.strip("*_`<> "), *span)


def _add_emphasis(piece: re.Match[str], builder: ProseBuilder) -> None:
    start, end = piece.span()
    before, after = piece.string[start - 1 : start].strip(), piece.string[end : end + 1].strip()
    if before or after:
        builder.markup(start, end, opens=not before or (after.isalnum() and not before.isalnum()))
    else:
        builder.verbatim(start, end)  # as in 2 * 3
