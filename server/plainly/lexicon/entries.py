"""The project's model-labelled lexicon: each sense of a word or phrase, with its level, gloss and meaning."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from plainly.english.spelling import spelling_key
from plainly.lexicon.levels import rank
from plainly.text.tables import DATA, read_lines

GAP = "_"
MOST_GLOSS_WORDS, MOST_GLOSS_CHARACTERS = 3, 24  # what fits above a word
MOST_MEANING_WORDS = 20  # two lines of a tooltip
_LITERAL = "literal"
_FIELDS = 12  # see docs/lexicon.md


class Sense(NamedTuple):
    id: str
    pattern: str  # the headword, with any gap that this sense allows
    pos: str  # n, v, a, r, or x for the rest
    share: float  # of the uses of the headword in this part of speech
    level: int  # from 1 (A1) to 6 (C2)
    field: str
    gloss: str
    meaning: str
    swaps: Mapping[str, frozenset[str]]  # each with the constructions in which it fits; see frames.py
    cues: tuple[str, ...]  # words that tend to stand near this sense
    examples: tuple[str, ...]  # with the headword in square brackets

    @property
    def headword(self) -> str:
        return _without_gaps(self.pattern)

    @property
    def is_literal(self) -> bool:
        """The words of a phrase in their own senses, as in "fell through the ice"."""
        return self.meaning == _LITERAL


class Lexicon:
    """Rows are kept as text, and parsed when they are asked for."""

    def __init__(self) -> None:
        self._rows: dict[str, str] = defaultdict(str)
        patterns: dict[str, None] = {}
        for path in sorted((DATA / "lexicon").glob("*.tsv")):
            for line in read_lines(path):
                pattern = line.partition("\t")[0]
                self._rows[_without_gaps(pattern)] += line + "\n"
                if not pattern.isalpha():
                    patterns[pattern] = None
        self.phrase_patterns = list(patterns)
        self._spellings = {key: word for word in self._rows if (key := _variant_key(word)) != word}
        self.entry = lru_cache(maxsize=8192)(self._entry)

    def senses(self, headword: str, pos: str) -> tuple[Sense, ...]:
        return self.entry(headword).get(pos, ())

    def all_senses(self) -> Iterator[Sense]:
        return (_sense(row) for rows in self._rows.values() for row in rows.splitlines())

    def _entry(self, headword: str) -> dict[str, tuple[Sense, ...]]:
        """The senses under each part of speech."""
        headword = _without_gaps(headword)
        key = _variant_key(headword)
        rows = (
            self._rows.get(headword)
            or self._rows.get(key)
            or self._rows.get(self._spellings.get(key, ""), "")
        )
        entry: dict[str, tuple[Sense, ...]] = {}
        for sense in map(_sense, rows.splitlines()):
            entry[sense.pos] = (*entry.get(sense.pos, ()), sense)
        return entry


def is_short(words: str) -> bool:
    """Whether the words are few enough for a gloss."""
    return len(words.split()) <= MOST_GLOSS_WORDS and len(words) <= MOST_GLOSS_CHARACTERS


def _variant_key(headword: str) -> str:
    """The same for British and American spellings, and for "cease-fire" and "ceasefire"."""
    return spelling_key(headword.replace("-", "") if headword.count("-") == 1 else headword)


def _without_gaps(pattern: str) -> str:
    return pattern.replace(f" {GAP} ", " ")


def _sense(row: str) -> Sense:
    cells = (row + "\t" * _FIELDS).split("\t")[:_FIELDS]
    pattern, pos, number, share, level, field, gloss, meaning, swaps, frames, cues, examples = cells
    return Sense(
        f"{_without_gaps(pattern).replace(' ', '_')}.{pos}.{number}",
        pattern,
        pos,
        int(share or 100) / 100,
        rank(level),
        field,
        gloss,
        meaning,
        _framed(swaps, frames),
        tuple(cues.split()),
        tuple(filter(None, examples.split(";"))),
    )


def _framed(swaps: str, frames: str) -> dict[str, frozenset[str]]:
    """A swap has the row's frames, unless its own follow it in square brackets."""
    parts = (swap.rstrip("]").partition("[") for swap in swaps.split(";") if swap)
    return {lemma.strip(): frozenset((own or frames).split()) for lemma, _, own in parts}


load_lexicon = cache(Lexicon)
