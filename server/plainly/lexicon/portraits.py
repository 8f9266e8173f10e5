"""What each sense looks like to the encoder, as `plainly train sense-vectors` worked it out."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from plainly.lexicon.entries import Sense
from plainly.models.encoder import unit
from plainly.text.errors import PlainlyError
from plainly.text.tables import DATA

PORTRAITS_FILE = "models/sense-vectors.npz"
STEPS = 55  # a unit vector's numbers are stored as whole ones, nearly all from -7 to 7, which compress well
MARKED = re.compile(r"\[([^\]]+)\]")


class Portrait(NamedTuple):
    topic: np.ndarray  # of its meaning and its examples, as wholes
    word: np.ndarray  # of the headword inside its examples; zeros if it has none
    field: np.ndarray  # how its field's senses differ from all senses; zeros if it has none


class Portraits:
    def __init__(self) -> None:
        with np.load(DATA / PORTRAITS_FILE) as stored:
            self._topics, self._words = stored["topics"], stored["words"]
            self._fields = dict(zip(stored["field_names"].tolist(), stored["fields"], strict=True))
            ids = from_text(stored["ids"])
        # The senses with examples come first, so one row number serves both tables.
        self._rows = {sense_id: row for row, sense_id in enumerate(ids)}
        self._nothing = np.zeros(self._topics.shape[1], dtype=np.float32)

    def of(self, sense: Sense) -> Portrait:
        row = self._rows.get(sense.id)
        if row is None:
            raise PlainlyError(f"The sense {sense.id} has no vector. Run `plainly train sense-vectors`.")
        word = self._words[row] if row < len(self._words) else self._nothing
        topic, field = self._topics[row].astype(np.float32), self._fields.get(sense.field, self._nothing)
        return Portrait(unit(topic), unit(word.astype(np.float32)), field)


def to_text(lines: list[str]) -> np.ndarray:
    """numpy would pad every string to the longest, at four bytes a character."""
    return np.frombuffer("\n".join(lines).encode(), dtype=np.uint8)


def from_text(stored: np.ndarray) -> list[str]:
    return stored.tobytes().decode().split("\n")


load_portraits = cache(Portraits)
