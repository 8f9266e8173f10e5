"""What the word engines have in common."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from plainly.english.frequency import POS_LETTERS, information_content
from plainly.models.neighbours import load_neighbours
from plainly.models.ngrams import load_ngrams, ngram_tokens
from plainly.text.edits import Swap
from plainly.text.options import Options
from plainly.text.results import Suggestion
from plainly.words.ranking.neighbours import CONTEXT_WORDS, Context, LightLS
from plainly.words.targets import Target

MOST_CANDIDATES = 10
MOST_ALTERNATIVES = 3
_REACH = 12


class Engine(Protocol):
    """Both methods leave capitals, articles and meanings to the simplifier."""

    # How far into the reader's own level the engine tries words, as a share of a level.
    margin: float

    def swaps(self, targets: Sequence[Target], options: Options) -> list[Swap]:
        """For some of one passage's hard words, which come in reading order."""

    def suggest(self, target: Target, options: Options) -> Suggestion: ...


@cache
def english_light_ls() -> LightLS:
    return LightLS(load_neighbours(), load_ngrams(), information_content, smoothing=0.5)


def context_of(target: Target) -> Context:
    doc, first, end = target.span.doc, target.span.start, target.span.end
    before, after = list(doc[max(first - _REACH, 0) : first]), list(doc[end : end + _REACH])
    content_before, content_after = (
        [token.lower_ for token in side if token.pos_ in POS_LETTERS] for side in (before, after)
    )
    left, right = (
        ngram_tokens("".join(token.text_with_ws for token in side)) for side in (before[-4:], after[:4])
    )
    return Context(left, right, content_before[-CONTEXT_WORDS:] + content_after[:CONTEXT_WORDS])
