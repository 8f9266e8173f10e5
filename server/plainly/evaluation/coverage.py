"""How much help real text gets, and samples of that help for a reader to judge."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from statistics import mean

from plainly.english.word_classes import all_lemmas
from plainly.evaluation import web_prose
from plainly.lexicon.levels import rank
from plainly.simplifier import Simplifier
from plainly.text.edits import apply_edits
from plainly.text.options import LEVELS, Block, Options
from plainly.text.results import Result
from plainly.training.levels import listed_levels

_WORD = re.compile(r"[a-z]+")
_SHOWN_AROUND = 220  # characters on each side of a sampled word

Simplified = dict[str, list[tuple[str, Result]]]


def add_arguments(parser: ArgumentParser) -> None:
    web_prose.add_arguments(parser)
    parser.add_argument("--lite", action="store_true", help="without the masked language model")
    parser.add_argument("--level", choices=LEVELS, help="default: B1 for samples; B1 and A2 for figures")
    parser.add_argument("--swaps", type=int, default=0, help="print this many random swaps instead")
    parser.add_argument("--hints", type=int, default=0, help="print this many random glosses instead")
    parser.add_argument(
        "--paragraphs",
        type=int,
        default=0,
        help="print this many paragraphs instead, plain and with their help",
    )


def run(arguments: Namespace) -> None:
    simplifier, blocks = Simplifier(arguments.lite), web_prose.drawn(arguments)
    if arguments.swaps or arguments.hints or arguments.paragraphs:
        _print_samples(_simplified(simplifier, blocks, arguments.level or "B1"), arguments)
        return
    words = sum(len(block.text.split()) for found in blocks.values() for block in found)
    print(f"{words:,} words of web/prose.{'dev' if arguments.dev else 'test'}, with genres weighted equally")
    for level in [arguments.level] if arguments.level else ["B1", "A2"]:
        _print_figures(level, _simplified(simplifier, blocks, level))


def _simplified(simplifier: Simplifier, blocks: dict[str, list[Block]], level: str) -> Simplified:
    options = Options(level, split=False)
    return {
        genre: list(
            zip((block.text for block in found), simplifier.simplify_blocks(found, options), strict=True)
        )
        for genre, found in blocks.items()
    }


def _print_figures(level: str, simplified: Simplified) -> None:
    def per_100_words(count: Callable[[Result], int]) -> float:
        return mean(
            100 * sum(count(result) for _, result in pairs) / sum(len(text.split()) for text, _ in pairs)
            for pairs in simplified.values()
        )

    results = [result for pairs in simplified.values() for _, result in pairs]
    listed = listed_levels()
    is_easy = [
        min(listed.get(lemma, 6) for lemma in all_lemmas(word)) <= rank("B1")
        for result in results
        for hint in result.hints
        for word in _WORD.findall(hint.gloss or "")
    ]
    unhelped = mean(
        mean(not result.edits and not any(hint.gloss for hint in result.hints) for _, result in pairs)
        for pairs in simplified.values()
    )
    swaps = per_100_words(lambda result: len({edit.group for edit in result.edits}))
    glosses = per_100_words(lambda result: sum(bool(hint.gloss) for hint in result.hints))
    meanings = per_100_words(lambda result: sum(not hint.gloss for hint in result.hints))
    print(f"\nAt {level}")
    print(f"swaps per 100 words                  {swaps:6.2f}")
    print(f"glosses per 100 words                {glosses:6.2f}")
    print(f"meanings alone per 100 words         {meanings:6.2f}")
    print(f"paragraphs with no help in sight     {unhelped:6.1%}")
    print(f"words of glosses listed up to B1     {mean(is_easy):6.1%}")


def _print_samples(simplified: Simplified, arguments: Namespace) -> None:
    for kind, size, shown in (
        ("swap", arguments.swaps, _swaps),
        ("gloss", arguments.hints, _glosses),
        ("paragraph", arguments.paragraphs, _paragraph),
    ):
        lines = {
            genre: [line for pair in pairs for line in shown(*pair)] for genre, pairs in simplified.items()
        }
        for number, line in enumerate(web_prose.sample(lines, size, arguments.seed), 1):
            print(f"{kind} {number}: {line}")


def _in_context(text: str, start: int, end: int, note: str) -> str:
    return f"{text[max(start - _SHOWN_AROUND, 0) : start]}[[{note}]]{text[end : end + _SHOWN_AROUND]}"


def _swaps(text: str, result: Result) -> Iterator[str]:
    for group in sorted({edit.group for edit in result.edits}):
        edits = [edit for edit in result.edits if edit.group == group]
        start, end = edits[0].start, edits[-1].end
        new = apply_edits(text[:end], edits)[start:]
        yield _in_context(text, start, end, f"{text[start:end]} -> {new}")


def _glosses(text: str, result: Result) -> Iterator[str]:
    for hint in result.hints:
        if hint.gloss:
            yield _in_context(text, hint.start, hint.end, f"{hint.original} = {hint.gloss} | {hint.meaning}")


def _paragraph(text: str, result: Result) -> Iterator[str]:
    notes = [(e.start, e.end, f"[[{e.original} -> {e.replacement}]]") for e in result.edits]
    notes += [(h.start, h.end, f"[[{h.original} = {h.gloss}]]") for h in result.hints if h.gloss]
    helped = text
    for start, end, note in sorted(notes, reverse=True):
        helped = helped[:start] + note + helped[end:]
    yield f"{text}\n  with help: {helped}"
