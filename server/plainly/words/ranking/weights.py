"""The context engine's learned weights, which `plainly train ranker` stores as plain numbers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp

from plainly.text.tables import DATA

WEIGHTS_FILE = "models/context-weights.json"

Features = dict[str, float]


@dataclass(frozen=True)
class Linear:
    """A logistic model over named features. One that is absent counts as zero."""

    weights: Mapping[str, float]

    def logit(self, features: Features) -> float:
        return sum(self.weights.get(name, 0.0) * value for name, value in features.items())

    def probability(self, features: Features) -> float:
        return 1 / (1 + exp(-max(self.logit(features), -30)))

    def softmax(self, options: Sequence[Features]) -> list[float]:
        logits = [self.logit(features) for features in options]
        highest = max(logits)
        odds = [exp(logit - highest) for logit in logits]
        total = sum(odds)
        return [value / total for value in odds]


@dataclass(frozen=True)
class Weights:
    sense: Linear  # which sense is meant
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
