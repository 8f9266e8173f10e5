"""Paragraphs from the web in ten genres, drawn so that each genre counts the same."""

import random
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from plainly.text.options import Block
from plainly.training.datasets import WEB_DEV, WEB_TEST, read_dataset

Item = TypeVar("Item")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dev", action="store_true", help="the development data, in which faults may be sought"
    )
    parser.add_argument("--words", type=int, default=4000, help="of each genre; default %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="picks the paragraphs and the samples")


def drawn(arguments: Namespace) -> dict[str, list[Block]]:
    """Random paragraphs of each genre, up to the number of words that is asked for."""
    rows = read_dataset(WEB_DEV if arguments.dev else WEB_TEST)
    random.Random(arguments.seed).shuffle(rows)
    blocks: dict[str, list[Block]] = defaultdict(list)
    words: dict[str, int] = defaultdict(int)
    for row in rows:
        if words[row["genre"]] < arguments.words:
            blocks[row["genre"]].append(Block(row["text"]))
            words[row["genre"]] += len(row["text"].split())
    return dict(sorted(blocks.items()))


def sample(by_genre: Mapping[str, Sequence[Item]], size: int, seed: int) -> list[Item]:
    """The same number from each genre, in random order."""
    chance, each = random.Random(seed), -(-size // len(by_genre))
    items = [item for found in by_genre.values() for item in chance.sample(found, min(each, len(found)))]
    return chance.sample(items, min(size, len(items)))
