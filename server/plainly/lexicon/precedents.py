"""How each sense was really used in the judged places, as `plainly train senses` summed it up."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from plainly.lexicon.portraits import STEPS, from_text, to_text
from plainly.lexicon.uses import Use
from plainly.models.encoder import DIMENSIONS, unit
from plainly.text.tables import DATA

PRECEDENTS_FILE = "models/sense-precedents.npz"


class Precedent(NamedTuple):
    uses: int
    word: np.ndarray  # the encoder's vector of the headword, over those uses


_NONE = Precedent(0, np.zeros(DIMENSIONS, dtype=np.float32))


class Precedents:
    """Keyed by a sense's id, or by `unlisted_key` for the uses that no sense fitted."""

    def __init__(self, keys: np.ndarray, counts: np.ndarray, words: np.ndarray) -> None:
        self.arrays = {"keys": keys, "counts": counts, "words": words}
        self._rows = {key: row for row, key in enumerate(from_text(keys))}

    @classmethod
    def of_uses(cls, uses: Iterable[tuple[str, np.ndarray]]) -> "Precedents":
        found: dict[str, list[np.ndarray]] = {}
        for key, word in uses:
            found.setdefault(key, []).append(word)
        keys = sorted(found)
        words = np.array([unit(np.sum(found[key], axis=0)) for key in keys])
        return cls(
            to_text(keys),
            np.array([len(found[key]) for key in keys]),
            np.round(words * STEPS).astype(np.int8),
        )

    def get(self, key: str) -> Precedent:
        row = self._rows.get(key)
        if row is None:
            return _NONE
        return Precedent(int(self.arrays["counts"][row]), unit(self.arrays["words"][row].astype(np.float32)))


def unlisted_key(use: Use) -> str:
    return f"{use.lemma}.{use.pos}.none"


@cache
def load_precedents() -> Precedents:
    with np.load(DATA / PRECEDENTS_FILE) as stored:
        return Precedents(**stored)
