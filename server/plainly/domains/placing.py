"""Turning fitted words into swaps. Some need their neighbours: an article before, or a move past a noun."""

from dataclasses import dataclass, field

from plainly.domains.matching import Match
from plainly.text.edits import Swap
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.words.finishing import indefinite_article
from plainly.words.fitting.term import Fit


def may_replace(passage: Passage, start: int, end: int) -> bool:
    held = passage.keep.overlaps(start, end) or passage.quoted.overlaps(start, end)
    return not held and not passage.crosses_boundary(start, end)


@dataclass
class Placer:
    """Takes fits in reading order. A wide swap folds in those inside it, and never swallows a hint."""

    passage: Passage
    hinted: Spans
    swaps: list[Swap] = field(default_factory=list)
    unplaced: list[Match] = field(default_factory=list)
    _moving: tuple[Match, str, int] | None = None

    def add(self, match: Match, fitted: Fit) -> None:
        if self._moving and match.start >= self._moving[2]:
            self.finish()
        if fitted.move_to is not None:
            if self._moving or not self._is_free(match.start, fitted.move_to):
                self.unplaced.append(match)
            else:
                self._moving = match, fitted.text, fitted.move_to
            return
        self.swaps.append(Swap(match.start, match.end, fitted.text))
        start = fitted.article_at
        if start is not None and not self._moving and self._is_free(start, match.end):
            words = self._take(start, match.end)
            if words:
                words = words[0].lower() + words[1:] if words[1:2].islower() else words
                self.swaps.append(Swap(start, match.end, f"{indefinite_article(words)} {words}"))

    def finish(self) -> None:
        if self._moving:
            match, plain, end = self._moving
            if words := self._take(match.end, end):
                self.swaps.append(Swap(match.start, end, f"{words.strip()} {plain}"))
            else:
                self.unplaced.append(match)
            self._moving = None

    def _is_free(self, start: int, end: int) -> bool:
        return may_replace(self.passage, start, end) and not self.hinted.overlaps(start, end)

    def _take(self, start: int, end: int) -> str | None:
        """The span's text with its swaps, which leave the list, applied. None if one sticks out of it."""
        first = len(self.swaps)
        while first and self.swaps[first - 1].end > start:
            first -= 1
        inside = self.swaps[first:]
        if inside and (inside[0].start < start or inside[-1].end > end):
            return None
        del self.swaps[first:]
        pieces = []
        for swap in inside:
            pieces += [self.passage.text[start : swap.start], swap.text]
            start = swap.end
        return "".join(pieces) + self.passage.text[start:end]
