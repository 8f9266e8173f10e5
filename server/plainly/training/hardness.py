"""Fit how hard a sense is to the words that learners marked (Yimam et al. 2018)."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import numpy as np

from plainly.languages.english import English
from plainly.lexicon.hardness import HARDNESS_FILE, hardness_features
from plainly.lexicon.levels import hardest_easy
from plainly.models.linear import Features
from plainly.text.options import Block
from plainly.training.datasets import read_dataset
from plainly.training.logistic import fit_binary
from plainly.training.writing import write_weights
from plainly.words.targets import Targets

MARKED_BY = 4  # of ten learners, for a word to count as hard
# The share of unmarked words that may count as hard at B1. Rare senses and swaps come on top.
_FALSE_ALARMS = 0.10


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    """Learners give the order of the senses. The labels give its spread, so that it stays a CEFR scale."""
    words = list(_words(English.load(lite=True)))
    listed = [(features, marks) for features, marks in words if features]
    # Each learner's mark is one trial.
    examples = [
        (features, is_marked, count)
        for features, marks in listed
        for is_marked, count in ((True, marks), (False, 10 - marks))
    ]
    inputs, labels, counts = zip(*examples, strict=True)
    model = fit_binary(inputs, labels, counts, c=0.05)
    scores = np.array([model.logit(features) for features, _ in listed])
    slope = np.std([features["labelled level"] for features, _ in listed]) / scores.std()
    unmarked = np.sort(scores[[marks == 0 for _, marks in listed]])
    cut = unmarked[-round(_FALSE_ALARMS * sum(marks == 0 for _, marks in words))]
    weights = {name: slope * weight for name, weight in model.weights.items()}
    weights["bias"] += hardest_easy("B1") - slope * cut
    found = sum(score >= cut for score, (_, marks) in zip(scores, listed, strict=True) if marks >= MARKED_BY)
    marked = sum(marks >= MARKED_BY for _, marks in words)
    print(f"Hard at B1: {found / marked:.1%} of the words that learners marked.")
    write_weights(HARDNESS_FILE, {name: round(float(weight), 4) for name, weight in weights.items()})


def _words(english: English) -> Iterator[tuple[Features | None, int]]:
    """Each single word's features, if the lexicon has it, and how many learners marked it."""
    rows = read_dataset("words/cwi.train.jsonl")
    for row, passage in zip(rows, english.read([Block(row["text"]) for row in rows]), strict=True):
        targets = Targets(passage, english.chooser).above(0) if passage else ()
        found = {(target.start, target.end): target for target in targets if target.lemma.islower()}
        for start, end, marks in row["spans"]:
            if " " not in row["text"][start:end]:
                target = found.get((start, end))
                sense = target.chosen.sense if target and target.chosen and len(target.span) == 1 else None
                yield (
                    (
                        hardness_features(sense.pattern, sense.level, row["text"][start:end].lower())
                        if sense
                        else None
                    ),
                    marks,
                )
