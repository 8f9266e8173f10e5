"""Fitting logistic models over named features."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from plainly.models.linear import Features, Linear


def fit_binary(
    examples: Sequence[Features], labels: Sequence[bool], weights: Sequence[float], c: float
) -> Linear:
    names = sorted(set().union(*examples))
    inputs = _matrix(examples, names)
    # Rare yes-or-no features are not scaled up, so that the penalty keeps their weights modest.
    means, scales = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 0.3)
    model = LogisticRegression(C=c, max_iter=2000).fit((inputs - means) / scales, labels, weights)
    slopes = model.coef_[0] / scales
    fitted = dict(zip(names, slopes.tolist(), strict=True))
    return _rounded(fitted | {"bias": float(model.intercept_[0] - slopes @ means) + fitted["bias"]})


def fit_choice(choices: Sequence[Sequence[Features]], right: Sequence[int], penalty: float) -> Linear:
    """Each example is a list of options, of which one is right."""
    names = sorted({name for options in choices for option in options for name in option})
    widest = max(map(len, choices))
    inputs = np.zeros((len(choices), widest, len(names)))
    for example, options in zip(inputs, choices, strict=True):
        example[: len(options)] = _matrix(options, names)
    padding = np.where(np.arange(widest) < np.array([[len(options)] for options in choices]), 0, -1e9)
    truth = np.eye(widest)[list(right)]

    def loss(slopes: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(inputs @ slopes + padding, axis=1)
        gradient = np.einsum("eo,eof->f", np.exp(logs) - truth, inputs)
        return -(logs * truth).sum() + penalty * slopes @ slopes, gradient + 2 * penalty * slopes

    slopes = minimize(loss, np.zeros(inputs.shape[2]), jac=True, method="L-BFGS-B").x
    return _rounded(dict(zip(names, slopes.tolist(), strict=True)))


def _matrix(rows: Sequence[Features], names: list[str]) -> np.ndarray:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=float)


def _rounded(weights: dict[str, float]) -> Linear:
    return Linear({name: round(value, 4) for name, value in weights.items()})
