"""The project's model-labelled lexicon: each sense of a hard word, its easy meaning and its true synonyms."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from plainly.english.spelling import spelling_key
from plainly.text.tables import DATA, read_rows


class Sense(NamedTuple):
    share: float  # of the uses of the word in this part of speech
    swaps: Mapping[str, frozenset[str]]  # each with the constructions in which it fits; see frames.py
    meaning: str
    cues: tuple[str, ...]  # words that tend to stand near this sense


class Lexicon:
    def __init__(self) -> None:
        self._rows: dict[str, list[str]] = defaultdict(list)
        for path in sorted((DATA / "lexicon").glob("*.tsv")):
            for headword, *fields in read_rows(path):
                self._rows[headword].append("\t".join(fields))
        self._spellings = {spelling_key(headword): headword for headword in self._rows}
        self.phrases = [headword for headword in self._rows if not headword.isalpha()]
        self.entry = lru_cache(maxsize=8192)(self._entry)

    def senses(self, headword: str, pos: str) -> tuple[Sense, ...]:
        return self.entry(headword).get(pos, ())

    def _entry(self, headword: str) -> dict[str, tuple[Sense, ...]]:
        """The senses under each part of speech: n, v, a, r, or x for the rest."""
        rows = self._rows.get(headword) or self._rows.get(self._spellings.get(spelling_key(headword), ""), [])
        entry: dict[str, tuple[Sense, ...]] = {}
        for pos, share, swaps, frames, meaning, cues in (row.split("\t") for row in rows):
            sense = Sense(int(share or 100) / 100, _framed(swaps, frames), meaning, (*cues.split(),))
            entry[pos] = (*entry.get(pos, ()), sense)
        return entry


def _framed(swaps: str, frames: str) -> dict[str, frozenset[str]]:
    """A swap has the row's frames, unless its own follow it in square brackets."""
    parts = (swap.rstrip("]").partition("[") for swap in swaps.split(";") if swap)
    return {lemma.strip(): frozenset((own or frames).split()) for lemma, _, own in parts}


load_lexicon = cache(Lexicon)
