"""LIGHT-LS (Glavaš and Štajner 2015): neighbours in a vector space, ranked on eight features.

Nothing here knows English, so that a language pack can use it too.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from plainly.models.neighbours import Neighbours
from plainly.models.ngrams import Ngrams, ngram_tokens

CANDIDATES = 10  # as in the paper
CONTEXT_WORDS = 3  # as in the paper


class Context(NamedTuple):
    left: Sequence[str]  # n-gram tokens
    right: Sequence[str]
    content: Sequence[str]  # the nearest content words on each side


def are_relatives(word: str, other: str) -> bool:
    """Forms or derivations of one stem, told without a stemmer."""
    shorter = min(len(word), len(other))
    stem = max(min(shorter, 4), shorter - 3)
    return word[:stem] == other[:stem]


def mean_ranks(features: np.ndarray) -> np.ndarray:
    """A row for each candidate; a larger feature is better, and ties share the best rank, 1."""
    return 1 + (features[None, :, :] > features[:, None, :]).sum(axis=1).mean(axis=1)


@dataclass(frozen=True)
class LightLS:
    neighbours: Neighbours
    ngrams: Ngrams
    information_content: Callable[[str], float]
    # How far a word's own probability in the n-gram model is moved towards its frequency. This helps
    # where frequencies come from far more text than the n-grams do.
    smoothing: float = 0.0

    def features(self, word: str, candidates: Sequence[str], context: Context) -> np.ndarray:
        """The eight features, as columns: similarity, context similarity, simplicity, and five n-grams."""
        vectors = self.embed(candidates)
        surroundings = [other for other in context.content if other in self.neighbours.vectors.index]
        columns = np.zeros((len(candidates), 8))
        columns[:, 0] = vectors @ self.embed([word])[0]
        if surroundings:
            columns[:, 1] = vectors @ self.embed(surroundings).mean(axis=0)
        left, right = list(context.left[-2:]), list(context.right[:2])
        own_content, score = self.information_content(word), self.ngrams.log_probability
        for row, candidate in zip(columns, candidates, strict=True):
            middle = [candidate] if candidate.isalpha() else ngram_tokens(candidate)
            row[2:] = (
                own_content - self.information_content(candidate),
                score(left[-1:] + middle),
                score(middle + right[:1]),
                score(left + middle),
                score(middle + right),
                score(left[-1:] + middle + right[:1]),
            )
        return columns

    def smoothed_features(self, word: str, candidates: Sequence[str], context: Context) -> np.ndarray:
        columns = self.features(word, candidates, context)
        for row, candidate in zip(columns, candidates, strict=True):
            in_ngrams = self.ngrams.log_probability(candidate.split())
            row[3:] += self.smoothing * (-self.information_content(candidate) / log(10) - in_ngrams)
        return columns

    def rank(self, word: str, candidates: Sequence[str], context: Context) -> list[tuple[str, float]]:
        """Best first, each with its mean rank as a score from 0 to 1, which is not a probability."""
        if not candidates:
            return []
        ranks = mean_ranks(self.smoothed_features(word, candidates, context))
        order = np.argsort(ranks, kind="stable")
        return [(candidates[index], 1 - (ranks[index] - 1) / len(candidates)) for index in order]

    def is_simpler(self, candidate: str, word: str) -> bool:
        return self.information_content(candidate) < self.information_content(word)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A phrase has the vector of its rarest word, and an unknown word has zeros."""
        vectors = self.neighbours.vectors
        rows = np.array([max(vectors.index.get(word, -1) for word in text.split(" ")) for text in texts])
        return vectors.matrix[rows] * (rows >= 0)[:, None]
