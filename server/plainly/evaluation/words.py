"""How often the context engine's candidates and choices are right on LexMTurk, out-of-fold."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from plainly.domains.glossaries import Glossaries
from plainly.languages.english import English
from plainly.text.options import Block, Options
from plainly.training.datasets import read_dataset
from plainly.training.ranker import fit, ranking_examples
from plainly.training.word_examples import FOLDS, LEXMTURK, fold_of
from plainly.words.ranking.weights import load_weights
from plainly.words.targets import Targets


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lite", action="store_true", help="without the masked language model")


def run(arguments: Namespace) -> None:
    """Only the ranker learns from LexMTurk, so only it is fitted again for each fold."""
    english = English.load(arguments.lite)
    examples = ranking_examples(english, arguments.lite)
    rankers = [fit(examples, without_fold=fold) for fold in range(FOLDS)]
    folds = [
        English(english.models, Glossaries(), replace(load_weights(), ranker=r, ranker_lite=r))
        for r in rankers
    ]
    rows = read_dataset(LEXMTURK)
    first_right = given = choice_right = 0
    for row, passage in zip(rows, english.read([Block(row["text"]) for row in rows]), strict=True):
        if passage and (target := Targets(passage, english.chooser).at(row["start"], row["end"])[0]):
            suggestion = folds[fold_of(target)].suggest(passage, row["start"], row["end"], Options())
            gold = {word.lower() for word in row["gold"]}
            first_right += any(candidate.text.lower() in gold for candidate in suggestion.candidates[:1])
            given += suggestion.choice is not None
            choice_right += (suggestion.choice or "").lower() in gold
    print(f"The context engine on LexMTurk: {len(rows)} rows, {FOLDS} folds split by word")
    print(f"first candidate right {first_right / len(rows):7.1%}")
    print(f"choice given          {given / len(rows):7.1%}")
    print(f"choice right          {choice_right / max(given, 1):7.1%}")
