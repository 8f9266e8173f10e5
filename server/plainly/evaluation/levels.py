"""Word levels on CEFR-J words that are left out of the fit, beside frequency alone."""

from argparse import ArgumentParser, Namespace
from bisect import bisect_left

import numpy as np

from plainly.english.frequency import zipf
from plainly.lexicon.levels import SCALE, level_of
from plainly.training.levels import CEFR_J, LevelModel, listed_levels

_FOLDS = 5  # the usual number


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--folds", type=int, default=_FOLDS, help=f"run only this many of the {_FOLDS} folds")


def run(arguments: Namespace) -> None:
    listed = listed_levels()
    words = sorted(listed_levels([CEFR_J]))
    true: list[int] = []
    fitted: list[int] = []
    by_frequency: list[int] = []
    for fold in range(min(arguments.folds, _FOLDS)):
        held_out = words[fold::_FOLDS]
        training = {word: listed[word] for word in sorted(set(listed) - set(held_out))}
        true += [listed[word] for word in held_out]
        fitted += map(level_of, LevelModel(training, held_out).predict(held_out))
        by_frequency += _by_frequency(training, held_out)
    print(f"Word levels, {len(true)} held-out CEFR-J words")
    print(f"{'':18}{'exact':>8}   within one step at {', '.join(SCALE[:4])}")
    for name, levels in (("fitted model", fitted), ("frequency alone", by_frequency)):
        errors = np.abs(np.array(levels) - true)
        near = "".join(f"{np.mean(errors[np.array(true) == level] <= 1):8.1%}" for level in (1, 2, 3, 4))
        print(f"{name:18}{np.mean(errors == 0):8.1%} {near}")


def _by_frequency(training: dict[str, int], words: list[str]) -> list[int]:
    """Frequency bands that hold as many training words as each level does."""
    rarities = sorted(-zipf(word) for word in training)
    levels = sorted(training.values())
    return [levels[min(bisect_left(rarities, -zipf(word)), len(levels) - 1)] for word in words]
