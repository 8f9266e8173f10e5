"""The two tables of Glavaš and Štajner 2015, beside the published figures."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from plainly.english.frequency import information_content
from plainly.languages.english import English
from plainly.simplifier import Simplifier
from plainly.text.options import Options
from plainly.text.results import Suggestion
from plainly.training.datasets import read_dataset
from plainly.training.word_examples import LEXMTURK, benchmark_targets
from plainly.words.ranking.english import context_of
from plainly.words.ranking.neighbours import mean_ranks


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dev", action="store_true", help="SemEval-2012's trial rows, not its test rows")
    parser.add_argument("--language", metavar="CODE", help="Table 1 for a pack trained on an English corpus")


def run(arguments: Namespace) -> None:
    if arguments.language:
        suggest = partial(Simplifier().suggest, language=arguments.language)
        rows = read_dataset(LEXMTURK)
        _print_swaps([(row, suggest(row["text"], row["start"], row["end"])) for row in rows])
        return
    english = English.load(lite=True)
    engine = english.engines["light-ls"]
    _print_swaps(
        [
            (row, engine.suggest(target, Options()) if target else Suggestion())
            for row, target in benchmark_targets(english, LEXMTURK)
        ]
    )
    _print_ranking(english, "dev" if arguments.dev else "test")


def _print_swaps(rows: list[tuple[dict[str, Any], Suggestion]]) -> None:
    choices = [(found.choice.lower(), row["gold"]) for row, found in rows if found.choice]
    changed, right = len(choices), sum(choice in gold for choice, gold in choices)
    print(f"LIGHT-LS, Table 1: LexMTurk, {len(rows)} rows")
    print(f"{'':12}{'precision':>10}{'accuracy':>10}{'changed':>10}")
    print(f"{'published':12}{0.710:10.3f}{0.682:10.3f}{0.960:10.3f}")
    print(f"{'here':12}{right / max(changed, 1):10.3f}{right / len(rows):10.3f}{changed / len(rows):10.3f}")


def _print_ranking(english: English, part: str) -> None:
    by_method, by_frequency = [], []
    for row, target in benchmark_targets(english, f"words/semeval2012.{part}.jsonl"):
        gold = {word.lower(): place for place, tied in enumerate(row["ranking"]) for word in tied}
        if target and len(gold) > 1:
            # Without the first feature; the third differs from ic(c) only by a constant, and breaks ties.
            features = english.ranking.method.smoothed_features(
                target.head.lower_, list(gold), context_of(target)
            )[:, 1:]
            by_method.append(
                kappa(list(gold.values()), (mean_ranks(features) - 1e-6 * features[:, 1]).tolist())
            )
            by_frequency.append(kappa(list(gold.values()), [information_content(word) for word in gold]))
    print(f"\nLIGHT-LS, Table 2: κ on SemEval-2012 {part}, {len(by_method)} rows")
    print(f"{'':12}{'LIGHT-LS':>10}{'frequency':>10}")
    print(f"{'published':12}{0.540:10.3f}{0.471:10.3f}")
    print(f"{'here':12}{np.mean(by_method):10.3f}{np.mean(by_frequency):10.3f}")


def kappa(gold: Sequence[float], system: Sequence[float]) -> float:
    """The task's agreement on every pair's order, with chance worked out from the share of ties."""
    pairs = list(combinations(range(len(gold)), 2))
    orders = np.array([[np.sign(ranks[a] - ranks[b]) for a, b in pairs] for ranks in (gold, system)])
    agreement, tied = np.mean(orders[0] == orders[1]), np.mean(orders == 0)
    chance = tied**2 + (1 - tied) ** 2 / 2
    return 1.0 if chance == 1 else float((agreement - chance) / (1 - chance))
