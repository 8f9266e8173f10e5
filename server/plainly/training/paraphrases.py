"""Learn the general paraphrase table from news that teachers rewrote for learners."""

import argparse
import re
from pathlib import Path

from plainly.text.tables import DATA
from plainly.text.terminal import Progress
from plainly.training.datasets import read_dataset
from plainly.training.phrase_table import learn_paraphrases

_TRAINING_ROWS = 1800  # the rest are kept for judging output on unseen text
_CREDIT = """\
# Built by `plainly train paraphrases` from OneStopEnglish (Vajjala and Lučić 2018), CC BY-SA 4.0.
# hard, easy, count, probability (the easy phrase's share of the changes made to the hard one)
"""
# The corpus has lost its apostrophes.
_CONTRACTION = re.compile(
    r"\b(?:(?:do|does|did|is|are|was|were|has|have|had|could|would|should|wo|ca|ai)nt|nt|ve|re|ll|[smd]"
    r"|(?:i|you|we|they)ve|(?:you|they)(?:re|ll|d)|(?:he|she|it|that|there|what|who)s|im|id|hed|itll)\b"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=DATA / "paraphrases.tsv", help="the file to write")


def run(arguments: argparse.Namespace) -> None:
    rows = read_dataset("sentences/onestop.train.jsonl")[:_TRAINING_ROWS]
    pairs = [(row["text"], easy) for row in rows for easy in row["references"]]
    # The corpus is small and this table is only evidence, so a word's swap counts even if seen once.
    with Progress() as report:
        table = learn_paraphrases(pairs, report, least_count=1)
    lines = [
        f"{row.hard}\t{row.easy}\t{row.count}\t{row.probability:.2f}\n"
        for row in table
        if (row.count > 1 or " " not in row.hard) and not _CONTRACTION.search(f"{row.hard} {row.easy}")
    ]
    arguments.out.write_text(_CREDIT + "".join(lines), encoding="utf-8", newline="\n")
    print(f"Wrote {len(lines):,} paraphrases to {arguments.out}")
