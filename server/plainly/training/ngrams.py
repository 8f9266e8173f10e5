"""Build the 5-gram model from a plain corpus."""

import shutil
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from plainly.models.ngrams import ENGLISH_NGRAMS, ngram_tokens
from plainly.text.errors import PlainlyError
from plainly.training.corpus import SIMPLE_WIKIPEDIA, corpus_sentences
from plainly.training.datasets import dataset_path
from plainly.training.kenlm_tools import kenlm_program


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("corpus", nargs="?", type=Path, help="plain text (default: Simple Wikipedia)")
    parser.add_argument("--out", type=Path, default=ENGLISH_NGRAMS, help="default: the package's own model")


def run(arguments: Namespace) -> None:
    sentences = corpus_sentences(arguments.corpus or dataset_path(SIMPLE_WIKIPEDIA))
    build_ngrams(tqdm(sentences, unit=" sentences", disable=None), arguments.out)
    print(f"Wrote {arguments.out} ({arguments.out.stat().st_size / 1e6:.1f} MB).")


def build_ngrams(sentences: Iterable[str], target: Path) -> None:
    lmplz, build_binary = kenlm_program("lmplz"), kenlm_program("build_binary")
    with TemporaryDirectory(dir=target.parent) as folder:
        tokens, arpa, binary = (Path(folder) / name for name in ("tokens", "arpa", "binary"))
        with tokens.open("w", encoding="utf-8") as lines:
            lines.writelines(" ".join(ngram_tokens(sentence)) + "\n" for sentence in sentences)
        pruning = ["--prune", "0", "1", "2", "3", "3", "--discount_fallback"]
        _call(lmplz, "-o", "5", *pruning, "-S", "1G", "-T", folder, "--text", tokens, "--arpa", arpa)
        _call(build_binary, "-q", "8", "-b", "8", "-a", "64", "trie", arpa, binary)
        shutil.move(binary, target)


def _call(program: Path, *arguments: str | Path) -> None:
    done = subprocess.run([program, *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = done.stderr.strip()[-400:]
        raise PlainlyError(f"{program.name} failed. Check the corpus and the free disk space.\n{reason}")
