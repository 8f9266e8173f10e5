"""Glosses in a file's own text: "estuary (river mouth)"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from plainly.formats.prose import Prose
from plainly.formats.rewrite import blocked_spans
from plainly.text.edits import Edit, Hint
from plainly.text.results import Result

# Of the spans that never change, links, titles and quotations are prose. Code and addresses are not.
_NOT_PROSE = re.compile(r"\[?`|https?://|www\.|<(?!(?:a|cite|q|dfn|abbr)[\s>])|.*?<code\b", re.I | re.DOTALL)
_POSSESSIVE = re.compile(r"(?:['’]s\b)?")
_NO_GROUP = -1


def sense_of(hint: Hint) -> str:
    return hint.sense or f"{hint.original.lower()}: {hint.meaning}"


def hints_in_prose(source: str, prose: Prose, result: Result) -> Iterator[tuple[Hint, Edit | None]]:
    """In reading order, each with the edit whose replacement it lies in."""
    unmoved: list[Hint | Edit] = [
        hint
        for hint in result.hints
        if not any(edit.start < hint.end and hint.start < edit.end for edit in result.edits)
    ]
    for found in sorted(unmoved + list(result.edits), key=lambda each: (each.start, each.end)):
        if isinstance(found, Edit):
            yield from ((hint, found) for hint in found.hints)
        elif not any(
            _NOT_PROSE.match(source, prose.starts[start], prose.ends[end - 1])
            for start, end in _kept_around(prose, found)
        ):
            yield found, None


def with_glosses(source: str, prose: Prose, result: Result, escape: Callable[[str], str]) -> list[Edit]:
    """A block's edits, with a gloss after the first use of each sense."""
    insertions = []
    grown = {edit: edit for edit in result.edits}
    glossed = set()
    for hint, edit in hints_in_prose(source, prose, result):
        if not hint.gloss or sense_of(hint) in glossed:
            continue
        if edit is None:
            insertions.append(_insertion(prose, hint, escape))
        else:
            text = grown[edit].replacement
            at = _past_possessive(edit.replacement, hint.end) + len(text) - len(edit.replacement)
            longer = replace(edit, replacement=f"{text[:at]} ({escape(hint.gloss)}){text[at:]}")
            if blocked_spans(prose, [longer]):
                continue
            grown[edit] = longer
        glossed.add(sense_of(hint))
    clear = [each for each in insertions if not any(edit.start < each.start < edit.end for edit in grown)]
    return sorted([*clear, *grown.values()], key=lambda edit: (edit.start, edit.end))


def _insertion(prose: Prose, hint: Hint, escape: Callable[[str], str]) -> Edit:
    """A link never changes, so its gloss follows it, and names the word unless that comes last."""
    text = prose.block.text
    end = max([hint.end, *(end for _, end in _kept_around(prose, hint))])
    is_apart = any(map(str.isalnum, text[_past_possessive(text, hint.end) : end]))
    note = f"{hint.original}: {hint.gloss}" if is_apart else f"{hint.gloss}"
    at = _past_possessive(text, end)
    return Edit(at, at, "", f" ({escape(note)})", "grammar", _NO_GROUP)


def _kept_around(prose: Prose, hint: Hint) -> list[tuple[int, int]]:
    return [(start, end) for start, end in prose.block.keep if start < hint.end and hint.start < end]


def _past_possessive(text: str, offset: int) -> int:
    possessive = _POSSESSIVE.match(text, offset)
    return possessive.end() if possessive else offset
