"""Learn a domain's glossary from pairs of hard and easy sentences. A few hundred pairs are enough."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from plainly.domains import glossary_files
from plainly.domains.glossary import format_glossary
from plainly.models.download import Report
from plainly.text.errors import InputError
from plainly.text.terminal import Progress, own_command
from plainly.training.pairs import read_pairs
from plainly.training.phrase_table import Paraphrase, best_partners, learn_paraphrases

# A change that writers seldom made depends on its context, so it is left to the engines to judge.
_LEAST_RELIABILITY = 0.3
_NOTES = (
    "Edit freely: changes apply at once. A `swap` is always made; a `synonym` only if an engine agrees.",
    "Each remark says in how many of the sentences that hold the term this change was made.",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="what to call the domain, such as tax-law")
    parser.add_argument(
        "pairs", metavar="PAIRS", type=Path, help="TSV, CSV or JSON Lines: a hard sentence, then an easy one"
    )
    parser.add_argument("--replace", action="store_true", help="replace your glossary of that name")


def run(arguments: argparse.Namespace) -> None:
    glossary_files.check_free(arguments.name, arguments.replace)
    pairs = read_pairs(arguments.pairs)
    with Progress() as report:
        rows = learn_glossary(pairs, report)
    if not rows:
        raise InputError(
            f"Nothing was learned from the {len(pairs):,} pairs in {arguments.pairs}. A term must be made "
            "easier in the same way in two different sentences. Check that the hard sentence comes first, "
            f"add more pairs, or list the terms yourself with `{own_command()} domains add`."
        )
    content = format_glossary(rows, (f"Learned from {len(pairs):,} sentence pairs.", *_NOTES))
    print(glossary_files.save_glossary(arguments.name, content, len(rows), arguments.replace))
    print(f"Read it and delete what is wrong, then try: {own_command()} simplify --domain {arguments.name}")


def learn_glossary(pairs: Sequence[tuple[str, str]], report: Report) -> list[list[str]]:
    partners = best_partners(learn_paraphrases(pairs, report))
    swaps = [glossary_row(row, "swap") for row in partners if row.reliability >= _LEAST_RELIABILITY]
    doubtful = [row for row in partners if row.reliability < _LEAST_RELIABILITY and row.hard.isalpha()]
    return swaps + [glossary_row(row, "synonym") for row in doubtful]


def glossary_row(row: Paraphrase, kind: str) -> list[str]:
    return [row.hard, row.easy, kind, "", f"# {row.count} of {row.occurrences}"]
