"""Plain text, in which a line end may close a heading or merely wrap a sentence."""

import re
from collections.abc import Iterator
from itertools import pairwise

from plainly.formats.prose import Prose, ProseBuilder

LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)")
# Indentation, the quote marks of an email, and a list's bullet or number.
_MARGIN = re.compile(
    r"[ \t]*(?P<quote>(?:>[ \t]?)*)[ \t]*(?P<item>(?:[-*+•–]|\(?(?:\d{1,3}|[a-z])[.)])[ \t]+)?"
)
# A line that ends like this is no heading, however short it is.
_PROSE_ENDING = re.compile(
    r"(?:[,;.!?\"”’')]|\b(?:an?|the|of|to|in|on|at|by|for|from|with|and|or|but|that|as|is|are|was|were))$"
)
_NARROWEST_WRAP = 30  # characters; an estimate, not fitted
_WIDEST_MARGIN = 20  # characters: a long word


def read_lines(source: str) -> list[Prose]:
    """One block for each line."""
    builder = ProseBuilder(source)
    for line in LINE.finditer(source):
        builder.verbatim(*line.span(1))
        builder.end_line()
    return builder.finish()


def read_plain(source: str) -> list[Prose]:
    builder = ProseBuilder(source)
    for lines in _paragraphs(source):
        builder.end_block(may_run_on=not _is_item(source, lines[0][0]))
        width = max(_NARROWEST_WRAP, *(end - start for start, end, _ in lines))
        reached = lines[0][0]
        for (start, end, _), (next_start, next_end, _) in pairwise(lines):
            line, following = source[start:end], source[next_start:next_end]
            if line.endswith("-") and line[-2:-1].isalpha():
                # A word that is broken across the lines can only stay as it is.
                head, tail = line.split()[-1], following.split()[0]
                builder.text(reached, end - len(head))
                builder.kept(head[:-1] + tail, max(reached, end - len(head)), next_start + len(tail))
                reached = next_start + len(tail)
                continue
            builder.text(reached, end)
            if _wraps(line, following, width):
                builder.space(end, next_start)
            else:
                builder.end_block(may_run_on=True)
            reached = next_start
        builder.text(reached, lines[-1][1])
    return builder.finish()


def _paragraphs(source: str) -> Iterator[list[tuple[int, int, int]]]:
    """Runs of lines with no blank line, rule or new list item among them: start, end and depth of quoting."""
    lines: list[tuple[int, int, int]] = []
    for line in LINE.finditer(source):
        margin = _MARGIN.match(line[1])
        assert margin
        content = line[1][margin.end() :].rstrip()
        depth = margin["quote"].count(">")
        has_words = any(map(str.isalnum, content))
        if lines and (not has_words or margin["item"] or depth != lines[-1][2]):
            yield lines
            lines = []
        if has_words:
            start = line.start() + margin.end()
            lines.append((start, start + len(content), depth))
    if lines:
        yield lines


def _is_item(source: str, text_start: int) -> bool:
    margin = source[max(text_start - _WIDEST_MARGIN, 0) : text_start]
    return margin.rstrip(" \t").endswith(tuple("-*+•–.)"))


def _wraps(line: str, following: str, width: int) -> bool:
    is_full = len(line) + 1 + len(following.split()[0]) > 0.8 * width
    return is_full or following[0].islower() or bool(_PROSE_ENDING.search(line[-20:]))
