"""SARI, grade and sentence length on the sentence benchmarks, and how many long sentences are split."""

import lzma
import random
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from plainly.english import readability
from plainly.evaluation.pages import page_blocks
from plainly.evaluation.sari import corpus_sari
from plainly.models.parsing import SharedParser
from plainly.simplifier import Simplifier
from plainly.text.options import ENGINES, Block, Options
from plainly.training.datasets import dataset_path, read_dataset

# Each set, with the one whose published outputs are of the same sentences.
_TEST_SETS = {"turk": "turk", "asset": "turk", "hsplit": "turk", "wikismall": "wikismall"}
_DEV_SETS = ("turk", "asset")
_PUBLISHED = ("dress", "access")
_LONG_ABOVE = 25  # words
# Each file, and its rows that no rule was written from.
_HELD_OUT = {
    "medical/wikipedia.train.jsonl": slice(3, None, 4),
    "medical/plaba.train.jsonl": slice(11, None, 20),
}
_CORPUS = "corpus/simplewiki.txt.xz"
_CORPUS_PARAGRAPHS = slice(101, None, 300)
_LONGEST_PARAGRAPH = 60  # words; a longer one is slow to judge


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--dev", action="store_true", help="use the development sets, not the test sets")
    parser.add_argument(
        "--engine", choices=ENGINES, action="append", help="this engine only (may be repeated)"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="print N random sentence edits to judge")
    parser.add_argument("--seed", type=int, default=0, help="which random sample to draw")


def run(arguments: Namespace) -> None:
    simplifier = Simplifier()
    if arguments.sample is not None:
        _print_sample(simplifier, arguments.sample, arguments.seed)
        return
    systems = {engine: Options(level="A2", engine=engine) for engine in arguments.engine or ENGINES}
    systems["--no-words"] = Options(level="A2", words=False)
    for name in _DEV_SETS if arguments.dev else _TEST_SETS:
        _print_table(simplifier, systems, name, "dev" if arguments.dev else "test")
    split, total = long_sentences_split(simplifier, page_blocks())
    print(f"Wikipedia pages at B1: {split} of {total} sentences over {_LONG_ABOVE} words are split", end="")
    print(f" ({split / total:.1%})" if total else "")


def _print_table(simplifier: Simplifier, systems: dict[str, Options], name: str, part: str) -> None:
    rows = read_dataset(f"sentences/{name}.{part}.jsonl")
    sources, references = [row["text"] for row in rows], [row["references"] for row in rows]
    outputs = {"unchanged input": sources}
    for system in _PUBLISHED if part == "test" else ():
        path = dataset_path("sentences/outputs") / f"{system}.{_TEST_SETS[name]}.txt"
        if path.exists():
            outputs[system.upper()] = path.read_text(encoding="utf-8").splitlines()
    for system, options in systems.items():
        results = simplifier.simplify_blocks([Block(source) for source in sources], options)
        outputs[f"{system} at A2"] = [result.text for result in results]
    print(f"{f'{name} {part}, {len(rows)} rows':<28}{'SARI':>7}{'grade':>7}{'words a sentence':>18}")
    for system, texts in outputs.items():
        counts = [readability.count(text) for text in texts]
        length = sum(count.words for count in counts) / sum(count.sentences for count in counts)
        sari = corpus_sari(sources, texts, references)
        print(f"  {system:<26}{sari:>7.2f}{readability.grade(counts):>7.1f}{length:>18.1f}")
    print()


def long_sentences_split(simplifier: Simplifier, blocks: Sequence[Block]) -> tuple[int, int]:
    """How many of the blocks' long sentences get a split at B1, and how many there are."""
    docs = SharedParser().parse([block.text for block in blocks])
    outcomes = [
        any(
            edit.kind == "split" and sentence.start_char <= edit.start < sentence.end_char
            for edit in result.edits
        )
        for doc, result in zip(docs, simplifier.simplify_blocks(blocks), strict=True)
        for sentence in doc.sents
        if len(sentence.text.split()) > _LONG_ABOVE
    ]
    return sum(outcomes), len(outcomes)


def _print_sample(simplifier: Simplifier, size: int, seed: int) -> None:
    """An edit is shown with the others in its sentence, as the reader meets it."""
    texts = list(_held_out_texts())
    results = simplifier.simplify_blocks([Block(text) for text in texts], Options(words=False))
    changes = [
        (text, result, group)
        for text, result in zip(texts, results, strict=True)
        for group in sorted({edit.group for edit in result.edits})
    ]
    drawn = random.Random(seed).sample(changes, max(0, min(size, len(changes))))
    print(f"{len(drawn)} of {len(changes)} sentence edits at B1, seed {seed}")
    for number, (text, result, group) in enumerate(drawn, 1):
        edits = " ".join(f"[{e.original} → {e.replacement}]" for e in result.edits if e.group == group)
        print(f"\n{number}. Before: {text.strip()}\n   Change: {edits}\n   After:  {result.text.strip()}")


def _held_out_texts() -> Iterator[str]:
    for name, rows in _HELD_OUT.items():
        yield from dict.fromkeys(row["text"] for row in read_dataset(name)[rows])
    with lzma.open(dataset_path(_CORPUS), "rt", encoding="utf-8") as corpus:
        paragraphs = corpus.read().splitlines()[_CORPUS_PARAGRAPHS]
    yield from (text for text in paragraphs if len(text.split()) <= _LONGEST_PARAGRAPH)
