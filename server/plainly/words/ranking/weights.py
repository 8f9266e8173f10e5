"""The context engine's learned weights, which `plainly train ranker` stores as plain numbers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from plainly.models.linear import Linear
from plainly.text.tables import DATA

WEIGHTS_FILE = "models/context-weights.json"


@dataclass(frozen=True)
class Weights:
    ranker: Linear  # whether a candidate is a good substitute
    ranker_lite: Linear
    sameness: Linear  # whether a swap keeps the meaning and the grammar
    sameness_lite: Linear
    thresholds: Mapping[str, float]


@cache
def load_weights() -> Weights:
    stored = json.loads((DATA / WEIGHTS_FILE).read_bytes())
    models = {name: Linear(weights) for name, weights in stored["models"].items()}
    return Weights(**models, thresholds=stored["thresholds"])
