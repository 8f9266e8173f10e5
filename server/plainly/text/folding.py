"""Carrying swaps and hints into the text that a sentence rule moves, repeats or capitalises."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from plainly.text.edits import Copy, Edit, Hint, Rewording
from plainly.text.passage import Passage
from plainly.text.spans import Spans, overlapping

_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class _Piece:
    """Characters `start` to `end` of the passage, which are `at` to `until` of a replacement."""

    start: int
    end: int
    at: int
    until: int


def carries(rewording: Rewording, swap: Edit) -> bool:
    return any(copy.start <= swap.start and swap.end <= copy.end for copy in rewording.copies)


def widened(passage: Passage, rewording: Rewording, hints: Sequence[Hint], edited: Spans) -> Rewording:
    """The rewording with the rest of a term that it takes one word of, so that the hint stays whole."""

    def is_free(start: int, end: int) -> bool:
        marked = passage.crosses_boundary(start - 1, end + 1)
        return start < end and not (marked or edited.overlaps(start, end)) and passage.may_change(start, end)

    for hint in overlapping(hints, rewording.start, rewording.end):
        start, end, text, copies = rewording.start, rewording.end, rewording.text, rewording.copies
        if is_free(end, hint.end) and any((copy.end, copy.until) == (end, len(text)) for copy in copies):
            rewording = rewording.joined(_unchanged(passage, rewording, end, hint.end))
        if is_free(hint.start, start) and any((copy.start, copy.at) == (start, 0) for copy in copies):
            rewording = _unchanged(passage, rewording, hint.start, start).joined(rewording)
    return rewording


def _unchanged(passage: Passage, like: Rewording, start: int, end: int) -> Rewording:
    copy = Copy(start, end, 0, end - start)
    return replace(like, start=start, end=end, text=passage.text[start:end], copies=(copy,))


def folded(text: str, rewording: Rewording, swaps: Sequence[Edit], hints: Sequence[Hint]) -> Edit:
    """The rewording as an edit, with the swaps made in each copy, and the hints of the words that stay."""
    replacement, reached = "", 0
    made: list[Edit] = []
    pieces: list[_Piece] = []
    for copy in rewording.copies:
        replacement += rewording.text[reached : copy.at]
        for start, end, words, swap in _stretches(text, rewording.text[copy.at : copy.until], copy, swaps):
            at, replacement = len(replacement), replacement + words
            if swap is None:
                pieces.append(_Piece(start, end, at, len(replacement)))
            elif swap.kind != "grammar":
                made.append(replace(swap, start=at, end=len(replacement), replacement=words))
        reached = copy.until
    replacement += rewording.text[reached:]
    start, end = rewording.start, rewording.end
    edit = Edit(start, end, text[start:end], replacement, rewording.kind, rule=rewording.rule)
    return replace(edit, hints=tuple(_hints_in(text, replacement, pieces, hints)), swaps=tuple(made))


def _stretches(
    text: str, written: str, copy: Copy, swaps: Sequence[Edit]
) -> Iterator[tuple[int, int, str, Edit | None]]:
    """The copy's stretches in order: where each comes from, its words, and the swap that gave them."""
    inside = [
        s for s in overlapping(swaps, copy.start, copy.end) if copy.start <= s.start and s.end <= copy.end
    ]
    if copy.inflected:
        yield copy.start, copy.end, written, next(iter(inside), None)
        return
    reached = copy.start
    for swap in inside:
        if reached < swap.start:
            yield reached, swap.start, written[reached - copy.start : swap.start - copy.start], None
        first = swap.replacement[:1]
        if swap.start == copy.start and (copy.opens or written[0] != text[copy.start]):
            first = first.lower() if written[0].islower() else first.upper()
        yield swap.start, swap.end, first + swap.replacement[1:], swap
        reached = swap.end
    if reached < copy.end:
        yield reached, copy.end, written[reached - copy.start :], None


def _hints_in(text: str, replacement: str, pieces: Sequence[_Piece], hints: Sequence[Hint]) -> Iterator[Hint]:
    for run in _runs(pieces):
        for hint in overlapping(hints, run[0].start, run[-1].end):
            if _holds_main_word(text, hint, run[0].start, run[-1].end):
                touched = overlapping(run, hint.start, hint.end)
                first, last = touched[0], touched[-1]
                start, end = (
                    first.at + max(hint.start - first.start, 0),
                    last.until - max(last.end - hint.end, 0),
                )
                if start < end:
                    yield replace(hint, start=start, end=end, original=replacement[start:end])


def _runs(pieces: Sequence[_Piece]) -> list[list[_Piece]]:
    """Pieces that follow one another both in the passage and in the replacement."""
    runs: list[list[_Piece]] = []
    for piece in pieces:
        if runs and (runs[-1][-1].end, runs[-1][-1].until) == (piece.start, piece.at):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return runs


def hints_outside(text: str, hints: Sequence[Hint], edits: Sequence[Edit]) -> Iterator[Hint]:
    """The hints for words that no edit has. A term that an edit cuts keeps it on its main word."""
    for hint in hints:
        cutting = overlapping(edits, hint.start, hint.end)
        if not cutting:
            yield hint
        elif all(edit.kind in ("split", "voice") for edit in cutting):
            starts, ends = [hint.start, *(e.end for e in cutting)], [*(e.start for e in cutting), hint.end]
            for start, end in zip(starts, ends, strict=True):
                if _holds_main_word(text, hint, start, end):
                    words = list(_WORD.finditer(text, start, end))
                    first, last = words[0].start(), words[-1].end()
                    yield replace(hint, start=first, end=last, original=text[first:last])


def _holds_main_word(text: str, hint: Hint, start: int, end: int) -> bool:
    """Whether the span has the longest word of the hint's term."""
    main = max(_WORD.finditer(text, hint.start, hint.end), key=lambda word: len(word[0]), default=None)
    return main is not None and start <= main.start() and main.end() <= end
