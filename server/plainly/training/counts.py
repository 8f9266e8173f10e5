"""Count words and their parts of speech in Simple Wikipedia."""

import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from itertools import islice

from tqdm import tqdm

from plainly.english.frequency import COUNTS_TABLE, POS_LETTERS
from plainly.models.parser import load_parser
from plainly.training.corpus import SIMPLE_WIKIPEDIA, corpus_lines
from plainly.training.datasets import dataset_path
from plainly.training.writing import write_table

_CREDIT = """Built by `plainly train counts` from Simple English Wikipedia (its editors, CC BY-SA 3.0).
word, uses in lower case, uses with a capital inside a sentence, then tagged uses as n, v, a, r and other."""
_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]*(?:-[a-z]+)*\b")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--every", type=int, default=10, help="tag one paragraph in this many")


def run(arguments: Namespace) -> None:
    corpus = dataset_path(SIMPLE_WIKIPEDIA)
    written = Counter(word for line in corpus_lines(corpus) for word in _WORD.findall(line))
    tagged: Counter[tuple[str, str]] = Counter()
    sample = islice(corpus_lines(corpus), 0, None, arguments.every)
    for doc in tqdm(load_parser().pipe(sample, disable=["parser", "ner", "lemmatizer"]), disable=None):
        common = (token for token in doc if token.pos_ != "PROPN")
        tagged.update((token.lower_, POS_LETTERS.get(token.pos_, "x")) for token in common)
    rows = (
        [word, written[word], written[word.capitalize()], *(tagged[word, pos] for pos in "nvarx")]
        for word in {word.lower() for word, count in written.items() if count > 1}
    )
    write_table(COUNTS_TABLE, _CREDIT, rows)
