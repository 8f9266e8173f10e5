"""How often the context engine's candidates and choices are right on LexMTurk, out-of-fold."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from plainly.text.options import Options
from plainly.training.ranker import fit, ranking_examples
from plainly.training.word_examples import FOLDS, LEXMTURK, benchmark_targets, fold_of
from plainly.words.engines.context import ContextEngine
from plainly.words.ranking.weights import load_weights


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lite", action="store_true", help="without the masked language model")


def run(arguments: Namespace) -> None:
    """Only the ranker learns from LexMTurk, so only it is fitted again for each fold."""
    shipped = load_weights()
    examples = ranking_examples(shipped.sense, arguments.lite)
    rankers = [fit(examples, without_fold=fold) for fold in range(FOLDS)]
    engines = [ContextEngine(arguments.lite, replace(shipped, ranker=r, ranker_lite=r)) for r in rankers]
    rows = list(benchmark_targets(LEXMTURK))
    first_right = given = choice_right = 0
    for row, target in rows:
        if target:
            suggestion = engines[fold_of(target)].suggest(target, Options())
            first_right += any(candidate.text in row["gold"] for candidate in suggestion.candidates[:1])
            given += suggestion.choice is not None
            choice_right += suggestion.choice in row["gold"]
    print(f"The context engine on LexMTurk: {len(rows)} rows, {FOLDS} folds split by word")
    print(f"first candidate right {first_right / len(rows):7.1%}")
    print(f"choice given          {given / len(rows):7.1%}")
    print(f"choice right          {choice_right / max(given, 1):7.1%}")
