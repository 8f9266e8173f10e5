"""Compile plainlanguage.gov's list of simple words and phrases."""

from argparse import ArgumentParser, Namespace

from plainly.training.datasets import dataset_path
from plainly.training.writing import write_table
from plainly.words.ranking.synonyms import PLAIN_LANGUAGE_TABLE

_CREDIT = (
    'Built by `plainly train plain-language` from plainlanguage.gov, "Use simple words and phrases" (CC0).'
)


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    lines = dataset_path("words/plain-language.tsv").read_text(encoding="utf-8").lower().splitlines()
    pairs = {
        (hard.strip(), easy.strip())
        for hard_words, easy_words in (line.split("\t") for line in lines if "\t" in line)
        for hard in hard_words.split(",")
        for easy in easy_words.split(",")
    }
    write_table(PLAIN_LANGUAGE_TABLE, _CREDIT, (pair for pair in pairs if all(map(_is_plain_text, pair))))


def _is_plain_text(words: str) -> bool:
    """Not "(omit)", nor a pattern with a gap."""
    return words.replace(" ", "").isalpha()
