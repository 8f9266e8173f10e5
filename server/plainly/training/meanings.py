"""Take fixed terms from Simple Wikipedia's titles. No word inside one is swapped."""

import lzma
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from plainly.lexicon.fixed_terms import TITLES_TABLE
from plainly.training.datasets import dataset_path
from plainly.training.writing import write_table

_CREDIT = """Built by `plainly train meanings` from Simple English Wikipedia (its editors, CC BY-SA 3.0).
An article's title, where it is a term of several words and not a name."""
_COMMON_TITLE = re.compile(r"[A-Za-z][a-z]+(?: [a-z]+){1,3}")
_NO_TERM = re.compile(r"(?:The|An?|List) | .*\bof\b")


def add_arguments(parser: ArgumentParser) -> None:
    """There is nothing to choose."""


def run(arguments: Namespace) -> None:
    write_table(TITLES_TABLE, _CREDIT, ([term, ""] for term in set(_terms())))


def _terms() -> Iterator[str]:
    with lzma.open(dataset_path("corpus/simplewiki-leads.tsv.xz"), "rt", encoding="utf-8") as lines:
        for title, lead in (line.rstrip("\n").split("\t", 1) for line in lines):
            if _COMMON_TITLE.fullmatch(title) and not _NO_TERM.match(title) and title.lower()[1:] in lead:
                yield title.lower()
