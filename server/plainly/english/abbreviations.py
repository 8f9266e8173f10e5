"""Abbreviations that a text defines for itself, which outrank any glossary."""

import re

_BRACKETED = re.compile(r"[(\[] ?([A-Za-z]?[A-Z][A-Za-z0-9]{0,6}?[A-Z0-9])s? ?[)\];,]")
_LONGEST = 120  # characters


def defined_abbreviations(text: str) -> dict[str, str]:
    """Each "long form (LF)", found as Schwartz and Hearst (2003) do: letter by letter, from the right."""
    defined = {}
    for bracket in _BRACKETED.finditer(text):
        short = bracket[1]
        clause = re.split(r"[.;:()]\s", text[max(bracket.start() - _LONGEST, 0) : bracket.start()])[-1]
        words = " ".join(clause.split()[-min(len(short) + 5, 2 * len(short)) :])
        start = _start_of_long_form(words.lower(), short.lower())
        if start is not None:
            defined[short] = words[start:]
    return defined


def _start_of_long_form(words: str, short: str) -> int | None:
    position = len(words)
    for letter in reversed(short[1:]):
        position = words.rfind(letter, 0, position)
        if position < 0:
            return None
    starts = [word.start() for word in re.finditer(rf"\b{re.escape(short[0])}", words[:position])]
    return starts[-1] if starts else None
