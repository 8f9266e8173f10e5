"""Logistic models over named features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp

from plainly.text.errors import PlainlyError

Features = dict[str, float]


@dataclass(frozen=True)
class Linear:
    weights: Mapping[str, float]

    def logit(self, features: Features) -> float:
        if features.keys() != self.weights.keys():
            unknown = ", ".join(sorted(features.keys() ^ self.weights.keys()))
            raise PlainlyError(
                f"The weights and the code disagree about these features: {unknown}. "
                "Fit the weights again with `plainly train`, or install Plainly again.",
                "unknown_feature",
            )
        return sum(self.weights[name] * value for name, value in features.items())

    def probability(self, features: Features) -> float:
        return 1 / (1 + exp(-max(self.logit(features), -30)))

    def softmax(self, options: Sequence[Features]) -> list[float]:
        logits = [self.logit(features) for features in options]
        highest = max(logits)
        odds = [exp(logit - highest) for logit in logits]
        total = sum(odds)
        return [value / total for value in odds]
