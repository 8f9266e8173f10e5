"""Whether the words that learners marked get help at B1, and those that none marked are left alone."""

from argparse import ArgumentParser, Namespace
from statistics import mean

from plainly.simplifier import Simplifier
from plainly.text.options import Block, Options
from plainly.text.spans import Spans
from plainly.training.datasets import read_dataset
from plainly.training.hardness import MARKED_BY


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--train", action="store_true", help="on the rows that were fitted to, not on cwi.dev"
    )


def run(arguments: Namespace) -> None:
    name = "cwi.train" if arguments.train else "cwi.dev"
    rows = read_dataset(f"words/{name}.jsonl")
    results = Simplifier().simplify_blocks([Block(row["text"]) for row in rows], Options("B1", split=False))
    words = []
    for row, result in zip(rows, results, strict=True):
        swapped = [(edit.start, edit.end) for edit in result.edits]
        in_sight = Spans(swapped + [(hint.start, hint.end) for hint in result.hints if hint.gloss])
        helped = Spans(swapped + [(hint.start, hint.end) for hint in result.hints])
        words += [
            (marks, in_sight.overlaps(start, end), helped.overlaps(start, end))
            for start, end, marks in row["spans"]
            if " " not in row["text"][start:end]
        ]
    marked = [word for word in words if word[0] >= MARKED_BY]
    unmarked = [is_helped for marks, _, is_helped in words if not marks]
    print(f"{name} at B1: {len(marked):,} single words that {MARKED_BY} or more of ten learners marked")
    print(f"with a swap or a gloss {mean(word[1] for word in marked):7.1%}")
    print(f"with some help         {mean(word[2] for word in marked):7.1%}")
    print(f"Of the {len(unmarked):,} that none marked, {mean(unmarked):.1%} get help.")
