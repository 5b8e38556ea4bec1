"""Fitting the weights of the linear models that rank candidates and calibrate confidences."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from ..linear import Features

Choice = Sequence[tuple[Features, bool]]
"""The rival candidates for one name, each with whether it is right."""


def fit_ranker(choices: Sequence[Choice], *, l2: float = 1.0, start: Features | None = None) -> dict[str, float]:
    """Weights under which a softmax over each choice favours its right candidates.

    The penalty `l2` pulls them towards `start`, which is all there is to go by when data is scarce.
    """
    start = start or {}
    choices = [choice for choice in choices if any(right for _, right in choice)]
    if not choices:
        return dict(start)
    rows = [features for choice in choices for features, _ in choice]
    names = {name: index for index, name in enumerate(sorted(set(start).union(*rows)))}
    matrix = csr_matrix(
        (
            [float(value) for row in rows for value in row.values()],
            [names[name] for row in rows for name in row],
            np.cumsum([0, *map(len, rows)]),
        ),
        shape=(len(rows), len(names)),
    )
    right = np.array([right for choice in choices for _, right in choice])
    sizes = np.array([len(choice) for choice in choices])
    firsts = np.cumsum(sizes) - sizes
    prior = np.array([start.get(name, 0.0) for name in names])

    def normalized(scores: np.ndarray) -> tuple[float, np.ndarray]:
        totals = np.logaddexp.reduceat(scores, firsts)
        return totals.sum(), np.exp(scores - np.repeat(totals, sizes))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores, shift = matrix @ weights, weights - prior
        (of_all, expected), (of_right, wanted) = normalized(scores), normalized(np.where(right, scores, -np.inf))
        return of_all - of_right + l2 * shift @ shift / 2, matrix.T @ (expected - wanted) + l2 * shift

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 300}).x
    return {name: round(float(weight), 5) for name, weight in zip(names, weights, strict=True)}


def fit_logistic(cases: Choice, *, l2: float = 1.0, start: Features | None = None) -> dict[str, float]:
    """Weights for `linear.probability`: a choice between each case and nothing at all."""
    return fit_ranker(
        [[({**features, "bias": 1.0}, yes), ({}, not yes)] for features, yes in cases], l2=l2, start=start
    )
