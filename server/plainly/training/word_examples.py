"""Benchmark rows as targets with candidates, for training and measuring the context engine."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from plainly.languages.english import English
from plainly.lexicon.uses import Use
from plainly.text.options import Block
from plainly.training.datasets import read_dataset
from plainly.words.targets import Target, Targets

LEXMTURK = "words/lexmturk.jsonl"
SWORDS = "words/swords.train.jsonl"
FOLDS = 5  # the usual number


def benchmark_targets(english: English, name: str) -> Iterator[tuple[dict[str, Any], Target | None]]:
    rows = read_dataset(name)
    for row, passage in zip(rows, english.read([Block(row["text"]) for row in rows]), strict=True):
        yield row, Targets(passage, english.chooser).at(row["start"], row["end"])[0] if passage else None


def fold_of(use: Use) -> int:
    """All rows of one word fall in one fold."""
    return crc32(use.lemma.encode()) % FOLDS
