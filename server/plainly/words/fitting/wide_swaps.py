"""Swaps that need their neighbours: an article further back, or a move past a noun."""

from plainly.english.articles import indefinite_article
from plainly.text.edits import Swap
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.words.fit import Fit
from plainly.words.supply import Term


class WideSwaps:
    """Takes fits in reading order. A wide swap folds in those inside it, and never swallows a hint."""

    def __init__(self, passage: Passage, hinted: Spans) -> None:
        self._passage, self._hinted = passage, hinted
        self._swaps: list[Swap] = []
        self._moving: tuple[Term, str, int] | None = None

    def add(self, term: Term, fitted: Fit) -> None:
        if self._moving and term.start >= self._moving[2]:
            self._finish_move()
        if fitted.move_to is not None:
            if not self._moving and self._is_free(term.start, fitted.move_to):
                self._moving = term, fitted.text, fitted.move_to
            return
        self._swaps.append(Swap(term.start, term.end, fitted.text, term.rule))
        start = fitted.article_at
        if start is not None and not self._moving and self._is_free(start, term.end):
            words = self._take(start, term.end)
            if words:
                words = words[0].lower() + words[1:] if words[1:2].islower() else words
                self._swaps.append(Swap(start, term.end, f"{indefinite_article(words)} {words}", term.rule))

    def finish(self) -> list[Swap]:
        self._finish_move()
        return self._swaps

    def _finish_move(self) -> None:
        if self._moving:
            term, plain, end = self._moving
            if words := self._take(term.end, end):
                self._swaps.append(Swap(term.start, end, f"{words.strip()} {plain}", term.rule))
            self._moving = None

    def _is_free(self, start: int, end: int) -> bool:
        held = (self._passage.keep, self._passage.quoted, self._hinted)
        return not any(spans.overlaps(start, end) for spans in held) and not self._passage.crosses_boundary(
            start, end
        )

    def _take(self, start: int, end: int) -> str | None:
        """The span's text with its swaps, which leave the list, applied. None if one sticks out of it."""
        first = len(self._swaps)
        while first and self._swaps[first - 1].end > start:
            first -= 1
        inside = self._swaps[first:]
        if inside and (inside[0].start < start or inside[-1].end > end):
            return None
        del self._swaps[first:]
        pieces = []
        for swap in inside:
            pieces += [self._passage.text[start : swap.start], swap.text]
            start = swap.end
        return "".join(pieces) + self._passage.text[start:end]
