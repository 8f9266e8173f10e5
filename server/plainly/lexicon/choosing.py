"""Which sense is meant, and how sure that is."""

import json
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plainly.lexicon.entries import Sense
from plainly.lexicon.precedents import load_precedents
from plainly.lexicon.reading import Reading
from plainly.lexicon.sense_evidence import SenseEvidence, doubts
from plainly.lexicon.uses import Use
from plainly.models.encoder import DIMENSIONS, Encoder
from plainly.models.linear import Features, Linear
from plainly.models.vectors import Vectors
from plainly.text.tables import DATA

if TYPE_CHECKING:
    from spacy.tokens import Doc

SENSE_WEIGHTS_FILE = "models/sense-weights.json"


class SenseWeights(NamedTuple):
    choice: Linear  # among a headword's senses
    sureness: Linear  # whether the chosen one is right


class Chosen(NamedTuple):
    sense: Sense
    sureness: float  # the chance that it is right
    odds: list[float]  # of each of the use's senses, if it has one of them


class SenseChooser:
    def __init__(self, encoder: Encoder, vectors: Vectors, weights: SenseWeights) -> None:
        self.evidence = SenseEvidence(vectors)
        self._encoder, self._vectors, self._weights = encoder, vectors, weights
        self._about = lru_cache(maxsize=16)(self._read_about)

    def reading(self, doc: "Doc", about: str = "") -> Reading:
        return Reading(doc, self._encoder, self._vectors, self._about(about))

    def choose(self, reading: Reading, use: Use) -> Chosen:
        """The use must have a sense."""
        sense, odds, features = likeliest(
            use, self.evidence.for_each_sense(reading, use, load_precedents()), self._weights.choice
        )
        return Chosen(sense, self._weights.sureness.probability(features), odds)

    def _read_about(self, about: str) -> np.ndarray:
        return self._encoder.read(about).whole() if about.strip() else np.zeros(DIMENSIONS, dtype=np.float32)


def likeliest(use: Use, described: list[Features], choice: Linear) -> tuple[Sense, list[float], Features]:
    """With every sense's odds, and the features on which its sureness is judged."""
    odds = choice.softmax(described)
    best = max(range(len(odds)), key=odds.__getitem__)
    sense = use.senses[best]
    alike = sum(chance for chance, other in zip(odds, use.senses, strict=True) if say_the_same(sense, other))
    return sense, odds, doubts(use, sense, described[best], alike)


def say_the_same(sense: Sense, other: Sense) -> bool:
    return sense.id == other.id or (sense.gloss != "" and sense.gloss == other.gloss)


@cache
def load_sense_weights() -> SenseWeights:
    stored = json.loads((DATA / SENSE_WEIGHTS_FILE).read_bytes())
    return SenseWeights(**{name: Linear(weights) for name, weights in stored.items()})
