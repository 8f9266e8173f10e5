"""How much help real text gets at B1, and samples of that help for a reader to judge."""

import random
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from plainly.english.word_classes import all_lemmas
from plainly.evaluation.pages import page_blocks
from plainly.lexicon.levels import is_hard, rank
from plainly.models.parsing import SharedParser
from plainly.simplifier import Simplifier
from plainly.text.edits import Edit, Hint, apply_edits
from plainly.text.options import Block, Options
from plainly.text.results import Result
from plainly.text.spans import Spans
from plainly.training.datasets import read_dataset
from plainly.training.levels import listed_levels

_SENTENCES = "sentences/wikisplit.dev.jsonl"
_MEASURED_ROWS = 300
_SAMPLED_ROWS = slice(2500, 5000)  # never read while mending
_OPTIONS = Options(level="B1", split=False)
_WORD = re.compile(r"[A-Za-z]+")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lite", action="store_true", help="without the masked language model")
    parser.add_argument("--swaps", type=int, default=0, help="print this many random swaps instead")
    parser.add_argument("--hints", type=int, default=0, help="print this many random hints instead")
    parser.add_argument("--seed", type=int, default=1, help="for the samples")


def run(arguments: Namespace) -> None:
    simplifier = Simplifier(arguments.lite)
    sentences = [Block(row["text"]) for row in read_dataset(_SENTENCES)]
    if arguments.swaps or arguments.hints:
        _print_samples(simplifier, sentences[_SAMPLED_ROWS], arguments)
        return
    blocks = page_blocks() + sentences[:_MEASURED_ROWS]
    results = simplifier.simplify_blocks(blocks, _OPTIONS)
    words = sum(len(block.text.split()) for block in blocks)
    swaps = sum(edit.kind != "grammar" for result in results for edit in result.edits)
    meanings = [hint.meaning for result in results for hint in result.hints]
    easy = [not is_hard(word, "B1") for meaning in meanings for word in _WORD.findall(meaning)]
    listed = listed_levels()
    listed_easy = [
        min(listed.get(lemma, 6) for lemma in all_lemmas(word.lower())) <= rank("B1")
        for meaning in meanings
        for word in _WORD.findall(meaning)
    ]
    helped = list(_helped(blocks, results, listed))
    print(f"Help at B1: the two pages and {_MEASURED_ROWS} sentences, {words:,} words")
    print(f"swaps per 100 words               {100 * swaps / words:6.2f}")
    print(f"hints per 100 words               {100 * len(meanings) / words:6.2f}")
    print(f"listed B2+ words with either      {sum(helped) / len(helped):6.1%} of {len(helped)}")
    print(f"words in the longest hint         {max(len(meaning.split()) for meaning in meanings):6}")
    print(f"hint words at B1 or easier        {sum(easy) / len(easy):6.1%} by the fitted levels")
    print(f"                                  {sum(listed_easy) / len(listed_easy):6.1%} by the lists")


def _helped(blocks: list[Block], results: list[Result], listed: dict[str, int]) -> Iterator[bool]:
    """For each word, names apart, that the CEFR lists put above B1."""
    for doc, result in zip(SharedParser().parse([block.text for block in blocks]), results, strict=True):
        marks: list[Edit | Hint] = [*result.edits, *result.hints]
        marked = Spans((mark.start, mark.end) for mark in marks)
        for token in doc:
            levels = [listed[word] for word in (token.lower_, token.lemma_.lower()) if word in listed]
            if levels and min(levels) > rank("B1") and (token.is_lower or token.is_sent_start):
                yield marked.overlaps(token.idx, token.idx + len(token))


def _print_samples(simplifier: Simplifier, blocks: list[Block], arguments: Namespace) -> None:
    """One swap or hint from each of a random run of sentences would favour short ones, so all are pooled."""
    chance = random.Random(arguments.seed)
    blocks = chance.sample(blocks, min(len(blocks), 4 * max(arguments.swaps, arguments.hints)))
    swaps, hints = [], []
    for block, result in zip(blocks, simplifier.simplify_blocks(blocks, _OPTIONS), strict=True):
        text = block.text
        for group in {edit.group for edit in result.edits}:
            edits = [edit for edit in result.edits if edit.group == group]
            shown = [Edit(e.start, e.end, "", f"[{e.original} -> {e.replacement}]", e.kind) for e in edits]
            swaps.append(apply_edits(text, shown))
        hints += [f"{text[: h.start]}[{h.original} = {h.meaning}]{text[h.end :]}" for h in result.hints]
    for kind, found, count in (("swap", swaps, arguments.swaps), ("hint", hints, arguments.hints)):
        for number, line in enumerate(chance.sample(found, min(count, len(found))), 1):
            print(f"{kind} {number}: {line}")
