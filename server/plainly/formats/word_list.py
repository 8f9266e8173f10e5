"""A list of a file's hard words, after its text and in its format."""

import html
import re
from collections.abc import Iterable

from plainly.formats.glosses import sense_of
from plainly.formats.markdown import escape_markdown
from plainly.text.edits import Hint

_TITLE = "Hard words"
_END_OF_PAGE = re.compile(
    r"</(?:body|html)\s*>(?:\s|</html\s*>|<!--(?:(?!-->).)*+-->)*+\Z|\Z", re.I | re.DOTALL
)


def with_word_list(text: str, file_format: str, hints: Iterable[Hint]) -> str:
    first_uses = {sense_of(hint): hint for hint in reversed(list(hints))}
    entries = sorted(first_uses.values(), key=lambda hint: hint.original.lower())
    if not entries:
        return text
    line_end = "\r\n" if "\r\n" in text else "\n"
    if file_format == "html":
        end = _END_OF_PAGE.search(text)
        assert end
        return text[: end.start()] + line_end.join(_html_lines(entries)) + line_end + text[end.start() :]
    lines = _markdown_lines(entries) if file_format == "markdown" else _text_lines(entries)
    gap = line_end if text.endswith(("\n", "\r")) else 2 * line_end
    return text + gap + line_end.join(lines) + line_end


def _bracketed_gloss(hint: Hint) -> str:
    return f" ({hint.gloss})" if hint.gloss and hint.gloss != hint.meaning else ""


def _text_lines(hints: list[Hint]) -> list[str]:
    return [_TITLE, "", *(f"{hint.original}{_bracketed_gloss(hint)}: {hint.meaning}" for hint in hints)]


def _markdown_lines(hints: list[Hint]) -> list[str]:
    items = (
        f"- **{escape_markdown(hint.original)}**"
        + escape_markdown(f"{_bracketed_gloss(hint)}: {hint.meaning}")
        for hint in hints
    )
    return [f"## {_TITLE}", "", *items]


def _html_lines(hints: list[Hint]) -> list[str]:
    items = (
        f"<dt>{html.escape(hint.original + _bracketed_gloss(hint), quote=False)}</dt>"
        f"<dd>{html.escape(hint.meaning, quote=False)}</dd>"
        for hint in hints
    )
    return ["<section>", f"<h2>{_TITLE}</h2>", "<dl>", *items, "</dl>", "</section>"]
