"""What word counts tell: the hard words, names and grammar words, and whether a text is in the language."""

import json
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from math import log
from pathlib import Path

from plainly.text.options import LEVELS

NAME_SHARE = 0.5  # a word that is capitalised this often inside a sentence is a name

_FILE = "counts.json"
# A reader at each level knows the commonest words, up to this share of running text.
_COVERAGE = dict(zip(LEVELS, (0.86, 0.90, 0.95, 0.98), strict=True))
_GRAMMAR_COVERAGE, _LONGEST_GRAMMAR_WORD = 0.45, 4  # estimates, not fitted
# The shares of common, rare and unseen words that hard prose in the language has, and another language.
_OWN_TEXT, _FOREIGN_TEXT = (0.70, 0.25, 0.05), (0.25, 0.35, 0.40)
_BENEFIT_OF_DOUBT = 0.7  # lets a heading of two rare words through


def save_counts(rows: Iterable[tuple[str, int, float]], folder: Path) -> None:
    """Each row is a word, its count and its share of uses as a name, from the most frequent."""
    rounded = [(word, count, round(share, 2)) for word, count, share in rows]
    (folder / _FILE).write_text(json.dumps(rounded, ensure_ascii=False), encoding="utf-8")


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        rows = json.loads((folder / _FILE).read_bytes())
        self.counts: dict[str, int] = {word: count for word, count, _ in rows}
        self._name_shares: dict[str, float] = {word: share for word, _, share in rows}
        self._total = sum(self.counts.values())
        ordinary = [count for _, count, share in rows if share < NAME_SHARE]
        covered = list(accumulate(ordinary))

        def fewest_uses(coverage: float) -> int:
            return ordinary[bisect_left(covered, coverage * covered[-1])]

        self._easy_from = {level: fewest_uses(coverage) for level, coverage in _COVERAGE.items()}
        self._grammar_above = fewest_uses(_GRAMMAR_COVERAGE)

    def information_content(self, word: str) -> float:
        return -log((self.counts.get(word, 0) + 1) / (self._total + 1))

    def cost(self, word: str) -> float | None:
        return self.information_content(word) if word in self.counts else None

    def is_hard(self, word: str, level: str) -> bool:
        return self.counts.get(word, 0) < self._easy_from[level]

    def is_grammar_word(self, word: str) -> bool:
        return len(word) <= _LONGEST_GRAMMAR_WORD and self.counts.get(word, 0) > self._grammar_above

    def name_share(self, word: str) -> float | None:
        return self._name_shares.get(word)

    def is_own_language(self, words: Iterable[str]) -> bool:
        kinds = (2 if word not in self.counts else int(self.is_hard(word, "A2")) for word in words)
        return sum(log(_OWN_TEXT[kind] / _FOREIGN_TEXT[kind]) for kind in kinds) > -_BENEFIT_OF_DOUBT
