"""How common an English word is, in general and in each part of speech."""

from functools import lru_cache
from math import log, log10
from typing import NamedTuple

from plainly.models import wordnet
from plainly.models.word_forms import word_forms
from plainly.text.tables import sorted_table

COUNTS_TABLE = "models/word-counts.tsv.xz"
POS_LETTERS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_UNSEEN = 1e-9  # Zipf 0, below all that wordfreq lists


class Counts(NamedTuple):
    """Uses in Simple Wikipedia."""

    lower_case: int
    capitalised: int
    tagged: dict[str, int]


@lru_cache(maxsize=32768)
def frequency(text: str) -> float:
    """A phrase is a little rarer than its rarest word, as in wordfreq."""
    found = (word_forms().rows(word) for word in text.replace("-", " ").split() or [text])
    return 1 / sum(1 / (float(rows[0][0]) if rows else _UNSEEN) for rows in found)


def zipf(text: str) -> float:
    return log10(frequency(text)) + 9


def information_content(text: str) -> float:
    return -log(frequency(text))


@lru_cache(maxsize=16384)
def counts(word: str) -> Counts:
    rows = sorted_table(COUNTS_TABLE).rows(word)
    lower_case, capitalised, *tagged = map(int, rows[0]) if rows else [0] * 7
    return Counts(lower_case, capitalised, dict(zip("nvarx", tagged, strict=True)))


@lru_cache(maxsize=16384)
def pos_share(form: str, lemma: str, pos: str) -> float:
    """The share of a form's uses that are `pos`. WordNet decides for forms that are too rare to count."""
    tagged = counts(form).tagged
    listed = 0.7 if wordnet.entry(lemma, pos).shares else 0.0
    return (tagged[pos] + 2 * listed) / (sum(tagged.values()) + 2)
