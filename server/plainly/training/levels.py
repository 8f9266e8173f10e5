"""Fit word levels to the CEFR lists, from frequency, rated complexity, word form and word vectors."""

import csv
import warnings
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log1p
from statistics import linear_regression, mean

import lemminflect
import numpy as np
from sklearn.ensemble import VotingRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from plainly.english.frequency import counts, frequency, zipf
from plainly.lexicon.levels import LEVELS_TABLE, LEVELS_WEIGHTS, rank
from plainly.models import wordnet
from plainly.models.vectors import load_vectors
from plainly.training.datasets import dataset_path
from plainly.training.writing import write_table, write_weights

CEFR_J = "levels/cefrj-vocabulary-profile-1.5.csv"
OCTANOVE = "levels/octanove-vocabulary-profile-c1c2-1.0.csv"
_CREDIT = """Built by `plainly train levels`: a word, and the difficulty that the fitted model gives it.
Fitted to the CEFR-J Wordlist 1.5 (Yukio Tono, Tokyo University of Foreign Studies) and the Octanove
Vocabulary Profile (Octanove Labs, CC BY-SA 4.0), with Maddela and Xu's complexity ratings (2018, MIT)."""
_SUFFIXES = ("ly", "ness", "ion", "ment", "er", "ing", "ed", "al", "ity", "ous", "ive", "ful", "y", "ic")
_PREFIXES = ("un", "re", "in", "dis", "non")
_CUTS = [1.5, 2.5, 3.5, 4.5, 5.5]
# Missing a hard word costs the reader more than help with an easy one, so a word in doubt goes up a level.
_CAUTION = 0.08
_TABLE_ZIPF = 2.0  # once in ten million words
# The lists leave out most hard words. Without some of them, a rare word about food would look easy.
_UNLISTED_SHARE, _UNLISTED_ZIPF = 0.1, 3.6


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    listed = listed_levels()
    words = table_words()
    scores = LevelModel(listed).predict(words)
    rare = [(zipf(word), score) for word, score in zip(words, scores, strict=True) if zipf(word) < 3]
    slope, intercept = linear_regression([x for x, _ in rare], [float(y) for _, y in rare])
    write_table(LEVELS_TABLE, _CREDIT, zip(words, (f"{score:.2f}" for score in scores), strict=True))
    write_weights(
        LEVELS_WEIGHTS,
        {"cuts": [cut - _CAUTION for cut in _CUTS], "unlisted": {"intercept": intercept, "zipf": slope}},
    )


def listed_levels(names: Sequence[str] = (CEFR_J, OCTANOVE)) -> dict[str, int]:
    """Each single word at the level where it is first taught."""
    levels: dict[str, int] = {}
    for name in names:
        with dataset_path(name).open(encoding="utf-8-sig") as lines:
            for row in csv.DictReader(lines):
                for word in row["headword"].split("/"):
                    if word.isalpha() and word.islower():
                        levels[word] = min(rank(row["CEFR"]), levels.get(word, 6))
    return levels


_vectors = cache(load_vectors)


@cache
def table_words() -> list[str]:
    return [word for word in _vectors().words if zipf(word) >= _TABLE_ZIPF]


class LevelModel:
    def __init__(self, levels: dict[str, int], held_out: Sequence[str] = ()) -> None:
        pool = [word for word in table_words() if word not in levels and _is_rare_headword(word)]
        pool = sorted(set(pool) - set(held_out))[:: round(1 / _UNLISTED_SHARE)]
        labels = levels | {word: 5 if zipf(word) > 2.8 else 6 for word in pool}
        networks = [
            (str(seed), MLPRegressor(hidden_layer_sizes=(128,), alpha=0.2, max_iter=40, random_state=seed))
            for seed in range(3)
        ]
        self._scaler = StandardScaler().fit([_features(word) for word in labels])
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self._model = VotingRegressor(networks).fit(self._inputs(list(labels)), list(labels.values()))
        # A regression shrinks towards the middle; this spreads it out to the lists' own proportions.
        fitted = np.sort(self._model.predict(self._inputs(list(labels))))
        below = [sum(level < cut for level in labels.values()) for cut in _CUTS]
        self._knots = [fitted[0], *fitted[below], fitted[-1]]

    def predict(self, words: Sequence[str]) -> np.ndarray:
        return np.interp(self._model.predict(self._inputs(words)), self._knots, [0.5, *_CUTS, 6.5])

    def _inputs(self, words: Sequence[str]) -> np.ndarray:
        vectors = _vectors()
        meanings = [vectors.matrix[vectors.index.get(word, 0)] * (word in vectors.index) for word in words]
        scaled = self._scaler.transform([_features(word) for word in words])
        return np.hstack([scaled, np.array(meanings) * 8]).astype(np.float32)


def _is_rare_headword(word: str) -> bool:
    return zipf(word) < _UNLISTED_ZIPF and any(wordnet.entry(word, pos).shares for pos in "nvar")


@cache
def _complexity() -> dict[str, float]:
    ratings = defaultdict(list)
    for line in dataset_path("levels/word-complexity.tsv").read_text(encoding="utf-8").splitlines():
        word, rating = line.split("\t")
        ratings[word.lower()].append(float(rating))
    return {word: mean(values) for word, values in ratings.items()}


@cache
def _features(word: str) -> list[float]:
    forms = {word}.union(*lemminflect.getAllInflections(word).values())
    rated = [_complexity()[form] for form in sorted(forms) if form in _complexity()]
    stems = [word.removesuffix(suffix) + end for suffix in _SUFFIXES for end in ("", "e", "y")]
    stems += [word.removeprefix(prefix) for prefix in _PREFIXES]
    stems = [stem for stem in stems if len(stem) > 3 and not stem.startswith(word)]
    return [
        zipf(word),
        np.log10(sum(map(frequency, forms))),
        max(map(zipf, [word, *stems])),
        log1p(sum(counts(form).lower_case for form in forms)),
        log1p(counts(word).capitalised),
        mean(rated) if rated else 3.0,
        bool(rated),
        len(word),
        *(log1p(len(wordnet.entry(word, pos).shares)) for pos in "nvar"),
        *(word.endswith(suffix) for suffix in _SUFFIXES),
        *(word.startswith(prefix) for prefix in _PREFIXES),
    ]
