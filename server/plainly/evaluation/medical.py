"""SARI on clinical notes, and Nassar et al.'s experiment of learning a domain from 450 sentence pairs."""

import random
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from plainly.domains.glossary import format_glossary
from plainly.evaluation.sari import corpus_sari
from plainly.models.download import silent
from plainly.simplifier import Simplifier
from plainly.text.edits import apply_edits
from plainly.text.options import ENGINES, LEVELS, Block, Options
from plainly.training.datasets import read_dataset
from plainly.training.domain import learn_glossary

_NOTES, _ABSTRACTS = "medical/clinical-notes.dev.jsonl", "medical/plaba.dev.jsonl"
_TRAINING_PAIRS = 450  # as in Nassar et al.'s experiment

Rows = list[dict[str, Any]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default=Options.level)
    parser.add_argument("--engine", choices=ENGINES, default=Options.engine)
    parser.add_argument("--notes-only", action="store_true", help="leave out the training experiment")
    parser.add_argument(
        "--sample", type=int, metavar="N", help="print N random word changes to judge, not scores"
    )
    parser.add_argument("--seed", type=int, default=0, help="picks the sample, or the training pairs")


def run(arguments: Namespace) -> None:
    simplifier, options = Simplifier(), Options(arguments.level, arguments.engine)
    if arguments.sample is not None:
        _print_sample(
            simplifier, replace(options, domain="medical", split=False), arguments.sample, arguments.seed
        )
        return
    print(f"SARI with the {options.engine} engine at {options.level}")
    _compare(simplifier, options, _NOTES, {"medical": "medical"})
    if arguments.notes_only:
        return
    rows = random.Random(arguments.seed).sample(read_dataset("medical/plaba.train.jsonl"), _TRAINING_PAIRS)
    glossary = learn_glossary([(row["text"], row["references"][0]) for row in rows], silent)
    with TemporaryDirectory() as folder:
        (Path(folder) / "trained.tsv").write_text(format_glossary(glossary), encoding="utf-8")
        label = f"{len(glossary)} entries from {_TRAINING_PAIRS} pairs"
        _compare(
            Simplifier(glossary_folder=Path(folder)),
            options,
            _ABSTRACTS,
            {label: "trained", "medical": "medical"},
        )


def _compare(simplifier: Simplifier, options: Options, dataset: str, domains: dict[str, str]) -> None:
    rows = read_dataset(dataset)
    sources, references = [row["text"] for row in rows], [row["references"] for row in rows]

    def score(domain: str) -> float:
        results = simplifier.simplify_blocks(list(map(Block, sources)), replace(options, domain=domain))
        return corpus_sari(sources, [result.text for result in results], references)

    unchanged, general = corpus_sari(sources, sources, references), score(options.domain)
    title = f"{Path(dataset).stem} ({len(rows)} rows)"
    print(f"\n{title:36}{'SARI':>6}{'over unchanged':>16}{'over general':>14}")
    print(f"  {'unchanged':34}{unchanged:6.2f}")
    print(f"  {'general':34}{general:6.2f}{general - unchanged:+16.2f}", flush=True)
    for label, domain in domains.items():
        sari = score(domain)
        print(f"  {label:34}{sari:6.2f}{sari - unchanged:+16.2f}{sari - general:+14.2f}", flush=True)


def _print_sample(simplifier: Simplifier, options: Options, size: int, seed: int) -> None:
    """Each change is shown alone in its sentence. Nothing was learned or written from these rows."""
    texts = list(dict.fromkeys(row["text"] for name in (_NOTES, _ABSTRACTS) for row in read_dataset(name)))
    results = simplifier.simplify_blocks(list(map(Block, texts)), options)
    changes = [
        (text, list(edits), result.text)
        for text, result in zip(texts, results, strict=True)
        for _, edits in groupby(result.edits, key=lambda edit: edit.group)
    ]
    chosen = random.Random(seed).sample(changes, max(min(size, len(changes)), 0))
    print(f"{len(chosen)} of the {len(changes):,} word changes in {len(texts):,} sentences, seed {seed}")
    for number, (text, edits, output) in enumerate(chosen, 1):
        marked = [replace(edit, replacement=f"[[{edit.original} → {edit.replacement}]]") for edit in edits]
        print(f"\n{number}. {apply_edits(text, marked)}\n   Whole output: {output}")
