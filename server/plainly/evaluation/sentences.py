"""SARI, grade and sentence length on the sentence benchmarks, and how many long sentences are split."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from statistics import mean

from plainly.english import readability
from plainly.evaluation import web_prose
from plainly.evaluation.sari import corpus_sari
from plainly.simplifier import Simplifier
from plainly.text.options import ENGINES, Block, Options
from plainly.training.datasets import dataset_path, read_dataset

# Each set, with the one whose published outputs are of the same sentences.
_TEST_SETS = {"turk": "turk", "asset": "turk", "hsplit": "turk", "wikismall": "wikismall"}
_DEV_SETS = ("turk", "asset")
_PUBLISHED = ("dress", "access")
_LONG_ABOVE = 25  # words


def add_arguments(parser: ArgumentParser) -> None:
    web_prose.add_arguments(parser)
    parser.add_argument(
        "--engine", choices=ENGINES, action="append", help="this engine only (may be repeated)"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="print N random sentence edits to judge")


def run(arguments: Namespace) -> None:
    simplifier = Simplifier()
    if arguments.sample is not None:
        _print_sample(simplifier, arguments)
        return
    systems = {engine: Options(level="A2", engine=engine) for engine in arguments.engine or ENGINES}
    systems["--no-words"] = Options(level="A2", words=False)
    for name in _DEV_SETS if arguments.dev else _TEST_SETS:
        _print_table(simplifier, systems, name, "dev" if arguments.dev else "test")
    counts = [long_sentences_split(simplifier, blocks) for blocks in web_prose.drawn(arguments).values()]
    share, total = mean(split / total for split, total in counts if total), sum(total for _, total in counts)
    print(f"Web prose at B1, genres weighted equally: {share:.1%} of {total} long sentences are split")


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
    docs = simplifier.english().models.parser.parse([block.text for block in blocks])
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


def _print_sample(simplifier: Simplifier, arguments: Namespace) -> None:
    """An edit is shown with the others in its paragraph, as the reader meets it."""
    changes = {
        genre: [
            (block.text, result, group)
            for block, result in zip(
                blocks, simplifier.simplify_blocks(blocks, Options(words=False)), strict=True
            )
            for group in sorted({edit.group for edit in result.edits})
        ]
        for genre, blocks in web_prose.drawn(arguments).items()
    }
    for number, (text, result, group) in enumerate(
        web_prose.sample(changes, arguments.sample, arguments.seed), 1
    ):
        edits = " ".join(f"[{e.original} → {e.replacement}]" for e in result.edits if e.group == group)
        print(f"\n{number}. Before: {text.strip()}\n   Change: {edits}\n   After:  {result.text.strip()}")
