"""From a draft's steps to what the reader sees: capitals, a word to point at, and what is undone together."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.english.capitals import capitalised
from plainly.sentences.draft import Draft, Step, end_of
from plainly.text.edits import Copy, Restructuring, Rewording
from plainly.text.passage import Passage

if TYPE_CHECKING:
    from spacy.tokens import Span


def finish(draft: Draft, sentence: Span) -> list[Restructuring]:
    opened = {offset: step for step in draft.steps for offset in step.openings}
    left_to_swaps: dict[Step, list[int]] = {step: [] for step in draft.steps}
    for offset, step in opened.items():
        if not _capitalise(draft, offset, step):
            left_to_swaps[step].append(offset)
    for step in dict.fromkeys(opened.values()):
        _give_word(draft, step, sentence)
    return [
        Restructuring(
            tuple(each for step in group for each in _joined(draft.passage, step.rewordings)),
            tuple(offset for step in group for offset in left_to_swaps[step]),
            tuple(span for step in group for span in step.relies_on),
        )
        for group in _groups(draft.steps)
    ]


def _capitalise(draft: Draft, offset: int, step: Step) -> bool:
    """False if a swap writes the word, and so has to take the capital."""
    for writer in draft.steps:
        for index, rewording in enumerate(writer.rewordings):
            if rewording.start == offset:
                writer.rewordings[index] = _opening(rewording)
                step.needs.append(writer)
                return True
    if any(swap.start == offset for swap in draft.swaps_over(offset, offset + 1)):
        return False
    text, end = draft.passage.text, offset
    while text[end : end + 1].isalpha():
        end += 1
    if text[offset].islower():
        _take_in(step, offset, capitalised(text[offset:end]))
    return True


def _opening(rewording: Rewording) -> Rewording:
    copies = tuple(replace(copy, opens=copy.opens or copy.at == 0) for copy in rewording.copies)
    return replace(rewording, text=capitalised(rewording.text), copies=copies)


def _give_word(draft: Draft, step: Step, sentence: Span) -> None:
    """A change of punctuation alone takes in the nearest word, for the reader to point at."""
    if any(character.isalnum() for rewording in step.rewordings for character in rewording.text):
        return
    start, end = step.rewordings[0].start, step.rewordings[-1].end
    free = [token for token in sentence if token.text[0].isalnum() and draft.is_free(token)]
    word = min(
        free, key=lambda token: min(abs(token.idx - end), abs(end_of(token) - start) + 1), default=None
    )
    if word is not None:
        _take_in(step, word.idx, draft.copy(word))


def _take_in(step: Step, start: int, word: str) -> None:
    end = start + len(word)
    copy = Copy(start, end, 0, len(word))
    step.rewordings.append(replace(step.rewordings[0], start=start, end=end, text=word, copies=(copy,)))


def _joined(passage: Passage, rewordings: Iterable[Rewording]) -> list[Rewording]:
    """Those of a split that touch become one, unless a footnote mark or emphasis stands between."""
    joined: list[Rewording] = []
    for each in sorted(rewordings, key=lambda each: (each.start, each.end)):
        marked = passage.crosses_boundary(each.start - 1, each.start + 1)
        if joined and each.kind == "split" and joined[-1].end == each.start and not marked:
            joined[-1] = joined[-1].joined(each)
        else:
            joined.append(each)
    return joined


def _groups(steps: list[Step]) -> list[list[Step]]:
    groups = [[step] for step in steps]
    for step in steps:
        tied = [group for group in groups if any(each in group for each in (step, *step.needs))]
        groups = [
            *(group for group in groups if group not in tied),
            [each for group in tied for each in group],
        ]
    return groups
