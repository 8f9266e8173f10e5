"""Finding words in any script, the same way for a corpus and for a page."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

from plainly.models.ngrams import TOKEN, ngram_tokens

WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u200c\u200d]*")
# Scripts that put no spaces between words.
IDEOGRAPHIC = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
UNSPACED = regex.compile(IDEOGRAPHIC.pattern + r"|[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")

_SENTENCE_END = regex.compile(r"[\p{Sentence_Terminal}…]")
_LONGEST_WORD = 16  # letters; an estimate, not fitted


class Token(NamedTuple):
    start: int
    end: int
    key: str  # as the pack spells it


def normalised(text: str) -> str:
    """Accents in one piece. Python would lower-case the Turkish İ to an i with a second dot."""
    return unicodedata.normalize("NFC", text).replace("İ", "i")


def keys_of(text: str) -> list[str]:
    return ngram_tokens(normalised(text))


def sentences_of(text: str, cost: Callable[[str], float | None]) -> Iterator[list[Token]]:
    """`cost` is a word's information content, or None if the corpus lacks it."""
    sentence: list[Token] = []
    for found in TOKEN.finditer(text):
        start = found.start()
        for piece in _segmented(found[0], cost) if UNSPACED.search(found[0]) else [found[0]]:
            sentence.append(Token(start, start + len(piece), "".join(keys_of(piece))))
            start += len(piece)
        if _SENTENCE_END.match(found[0]) and not text[start : start + 1].isdigit():
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _segmented(run: str, cost: Callable[[str], float | None]) -> list[str]:
    """The cut into known words that leaves the fewest letters over, and then is likeliest."""
    best = [(0, 0.0, 0)]  # for each end: letters left over, cost, and where the last word starts
    for end in range(1, len(run) + 1):
        cuts = [(best[-1][0] + 1, best[-1][1], end - 1)]
        for start in range(max(end - _LONGEST_WORD, 0), end):
            if (own := cost(run[start:end])) is not None:
                cuts.append((best[start][0], best[start][1] + own, start))
        best.append(min(cuts))
    pieces, end = [], len(run)
    while end:
        pieces.append(run[best[end][2] : end])
        end = best[end][2]
    return pieces[::-1]
