"""The CEFR level of any word, from 1 (A1) to 6 (C2), as fitted by `plainly train levels`."""

import json
from bisect import bisect
from functools import cache, lru_cache
from typing import Any

from plainly.english.frequency import zipf
from plainly.english.word_classes import all_lemmas
from plainly.text.tables import DATA, sorted_table, word_set

SCALE = ("A1", "A2", "B1", "B2", "C1", "C2")
LEVELS_TABLE = "models/word-levels.tsv.xz"
LEVELS_WEIGHTS = "models/word-levels.json"


def rank(level: str) -> int:
    return SCALE.index(level) + 1


def is_hard(word: str, level: str) -> bool:
    return word_level(word) > rank(level)


def hardest_easy(level: str) -> float:
    """The difficulty at which words become hard for a reader at this level."""
    return _weights()["cuts"][rank(level) - 1]


def word_level(word: str) -> int:
    return level_of(difficulty(word.lower()))


def level_of(score: float) -> int:
    return bisect(_weights()["cuts"], score) + 1


@lru_cache(maxsize=32768)
def difficulty(text: str) -> float:
    """A level with decimals. An inflection counts as its lemma, and a phrase as its hardest word."""
    words = text.replace("-", " ").split() or [text]
    return max(min(map(headword_difficulty, all_lemmas(word))) for word in words)


@lru_cache(maxsize=32768)
def headword_difficulty(lemma: str) -> float:
    if "-" in lemma.strip("-") or " " in lemma.strip():
        return difficulty(lemma)
    if lemma in word_set("lists/function-words.txt") or not lemma.isalpha():
        return 1.0
    if rows := sorted_table(LEVELS_TABLE).rows(lemma):
        return float(rows[0][0])
    line = _weights()["unlisted"]
    return line["intercept"] + line["zipf"] * zipf(lemma)


@cache
def _weights() -> dict[str, Any]:
    return json.loads((DATA / LEVELS_WEIGHTS).read_bytes())
