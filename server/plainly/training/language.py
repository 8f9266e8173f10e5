"""Build a language pack from a plain-text corpus: word counts, word vectors and a 5-gram model.

The corpus is one text file, which may be packed with gzip, bzip2 or xz. A pack of the same code is replaced
once the new one is whole.
"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from plainly.languages.pack import NGRAMS_FILE
from plainly.languages.pack_files import new_pack, pack_folder
from plainly.languages.script import WORD
from plainly.languages.vocabulary import NAME_SHARE, save_counts
from plainly.models.download import Report, megabytes, silent
from plainly.models.installation import size_of
from plainly.models.neighbours import save_neighbours
from plainly.models.vectors import Vectors
from plainly.text.errors import InputError
from plainly.text.terminal import Progress, own_command
from plainly.training.kenlm_tools import kenlm_program
from plainly.training.language_counts import count_corpus
from plainly.training.language_vectors import adopt_vectors, learn_vectors
from plainly.training.ngrams import build_ngrams

_MOST_TOKENS = 100_000_000  # to bound the time that training takes
_MOST_WORDS = 300_000  # to bound its memory
_USEFUL_TOKENS = 5_000_000  # an estimate, not fitted


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("code", metavar="CODE", help="the language's tag, as web pages give it: es, hi, pt-BR")
    add("corpus", metavar="CORPUS", type=Path, help="a text file in that language")
    add("--vectors", metavar="FILE", type=Path, help="GloVe or word2vec vectors, in place of learning them")
    add("--workers", metavar="N", type=int, default=min(os.cpu_count() or 1, 4), help="default %(default)s")
    add("--max-tokens", metavar="N", type=int, default=_MOST_TOKENS, help="to read; default %(default)s")


def run(arguments: Namespace) -> None:
    if min(arguments.workers, arguments.max_tokens) < 1:
        raise InputError("--workers and --max-tokens must be 1 or more.")
    with Progress() as progress:
        size = train_pack(
            arguments.code,
            arguments.corpus,
            arguments.vectors,
            arguments.workers,
            arguments.max_tokens,
            progress,
        )
    folder = pack_folder(arguments.code)
    print(f"Wrote the pack `{folder.name}` to {folder} ({size:,} tokens, {megabytes(size_of(folder))}).")
    if size < _USEFUL_TOKENS and not arguments.vectors:
        print("That is little text, so expect poor suggestions. Use millions of words, or add --vectors.")
    print(f"Try it: {own_command()} simplify --language {folder.name}")


def train_pack(
    code: str,
    corpus: Path,
    vectors: Path | None = None,
    workers: int = 1,
    most_tokens: int = _MOST_TOKENS,
    report: Report = silent,
) -> int:
    """Returns how many tokens it learned from."""
    if vectors and not vectors.is_file():
        raise InputError(f"--vectors names {vectors}, which is not a file.")
    with new_pack(code) as folder:
        tokens_file = folder / "tokens.txt"
        tally = count_corpus(corpus, tokens_file, most_tokens, report)
        rows = [
            (word, count, tally.name_share(word))
            for word, count in tally.uses.most_common(_MOST_WORDS)
            if WORD.match(word)
        ]
        save_counts(rows, folder)
        words = [word for word, _, share in rows if share < NAME_SHARE and WORD.fullmatch(word)]
        if not words:
            raise InputError(f"{corpus} has no words in lower case. Give a corpus of ordinary prose.")
        kenlm_program("lmplz", report)  # if it can't be had, say so before the slow steps
        if vectors:
            adopt_vectors(vectors, words, folder, report)
        else:
            learn_vectors(tokens_file, tally, words, folder, workers, report)
        save_neighbours(Vectors(folder), folder, report)
        report("Building the 5-gram model")
        with tokens_file.open(encoding="utf-8") as lines:
            build_ngrams(lines, folder / NGRAMS_FILE)
        tokens_file.unlink()
    return tally.size
