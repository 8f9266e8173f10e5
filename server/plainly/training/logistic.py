"""Fitting logistic models over named features."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from plainly.words.weights import Features, Linear


def fit_binary(
    examples: Sequence[Features], labels: Sequence[bool], weights: Sequence[float], c: float
) -> Linear:
    names = DictVectorizer(sparse=False)
    inputs = names.fit_transform([{name: float(value) for name, value in row.items()} for row in examples])
    # Rare yes-or-no features are not scaled up, so that the penalty keeps their weights modest.
    means, scales = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 0.3)
    model = LogisticRegression(C=c, max_iter=2000).fit((inputs - means) / scales, labels, weights)
    slopes = model.coef_[0] / scales
    fitted = dict(zip(names.feature_names_, slopes.tolist(), strict=True))
    return _rounded(fitted | {"bias": float(model.intercept_[0] - slopes @ means) + fitted["bias"]})


def fit_choice(choices: Sequence[Sequence[Features]], right: Sequence[int], penalty: float) -> Linear:
    """Each example is a list of options, of which one is right."""
    names = DictVectorizer(sparse=False).fit([option for options in choices for option in options])
    widest = max(map(len, choices))
    inputs = np.zeros((len(choices), widest, len(names.feature_names_)))
    for example, options in zip(inputs, choices, strict=True):
        example[: len(options)] = names.transform(options)
    padding = np.where(np.arange(widest) < np.array([[len(options)] for options in choices]), 0, -1e9)
    truth = np.eye(widest)[list(right)]

    def loss(slopes: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(inputs @ slopes + padding, axis=1)
        gradient = np.einsum("eo,eof->f", np.exp(logs) - truth, inputs)
        return -(logs * truth).sum() + penalty * slopes @ slopes, gradient + 2 * penalty * slopes

    slopes = minimize(loss, np.zeros(inputs.shape[2]), jac=True, method="L-BFGS-B").x
    return _rounded(dict(zip(names.feature_names_, slopes.tolist(), strict=True)))


def _rounded(weights: dict[str, float]) -> Linear:
    return Linear({name: round(value, 4) for name, value in weights.items()})
