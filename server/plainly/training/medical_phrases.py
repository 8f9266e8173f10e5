"""Learn the medical domain's phrase table from the medical training pairs."""

import argparse
from pathlib import Path

from plainly.domains.glossary import format_glossary
from plainly.text.tables import DATA
from plainly.text.terminal import Progress
from plainly.training.datasets import read_dataset
from plainly.training.domain import glossary_row
from plainly.training.phrase_table import best_partners, learn_paraphrases

_SOURCES = ("medical/plaba.train.jsonl", "medical/wikipedia.train.jsonl")
_LEAST_COUNT = 3  # an estimate, not fitted
_CREDIT = (
    "Built by `plainly train medical-phrases` from PLABA (Attal, Ondov and Demner-Fushman 2023) and the",
    "medical Wikipedia pairs of van den Bercken, Sips and Lofi (2019, CC BY-SA 3.0).",
    "A learned partner is often vaguer than its term, so each is only a candidate for the engines to judge.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=DATA / "domains/medical/learned.tsv", help="the file to write"
    )


def run(arguments: argparse.Namespace) -> None:
    pairs = [
        (row["text"], easy) for name in _SOURCES for row in read_dataset(name) for easy in row["references"]
    ]
    with Progress() as report:
        partners = best_partners(learn_paraphrases(pairs, report, _LEAST_COUNT))
    rows = [glossary_row(row, "synonym") for row in partners if row.hard.isalpha() and row.hard.islower()]
    arguments.out.write_text(format_glossary(rows, _CREDIT), encoding="utf-8", newline="\n")
    print(f"Wrote {len(rows):,} entries to {arguments.out}")
