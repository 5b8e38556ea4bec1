"""Fitting the network that scores a pair's features."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from ...linear import Features

MEMBERS, HIDDEN = 4, 32
"""Several small networks are averaged into one, since a single one's F1 varies by a point with its seed."""
EPOCHS, LEAST_STEPS, BATCH, RATE = 20, 300, 512, 0.01
"""Eight epochs lose a point of F1, and forty gain nothing."""
LEAST_USES = 5
"""A rarer feature gets no weights."""


def fit_network(cases: Sequence[tuple[Features, bool]], l2: float, seed: int) -> dict[str, Any]:
    """What `ScoringNetwork` reads."""
    uses = Counter(name for features, _ in cases for name in features)
    names = sorted(name for name, count in uses.items() if count >= LEAST_USES)
    columns = {name: column for column, name in enumerate(names, 1)}
    rows = [{0: 1.0} | {columns[name]: x for name, x in features.items() if name in columns} for features, _ in cases]
    values, places = [x for row in rows for x in row.values()], [column for row in rows for column in row]
    matrix = csr_matrix((values, places, np.cumsum([0, *map(len, rows)])), (len(rows), len(names) + 1), np.float32)
    answers, random = np.array([is_same for _, is_same in cases], np.float32), np.random.default_rng(seed)
    members = [_fitted(matrix, answers, l2, random) for _ in range(MEMBERS)]
    linear = np.mean([weights[:, :1] for weights, _ in members], axis=0)
    return {
        "features": names,
        "weights": np.hstack([linear, *(weights[:, 1:] for weights, _ in members)]).astype("<f2").tobytes(),
        "output": (np.concatenate([output for _, output in members]) / MEMBERS).tolist(),
    }


def _fitted(matrix: csr_matrix, answers: np.ndarray, l2: float, random: np.random.Generator) -> list[np.ndarray]:
    """Adam on the logistic loss, with a rate that falls to nothing."""
    count, width = matrix.shape
    shapes = {(width, HIDDEN + 1): 0.05, (HIDDEN,): 0.2}
    weights, output = layers = [random.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes.items()]
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in layers]
    steps = max(EPOCHS * count // BATCH, LEAST_STEPS) if count else 0
    for step in range(1, steps + 1):
        inputs = matrix[batch := random.integers(count, size=BATCH)]
        sums = inputs @ weights
        hidden = np.maximum(sums[:, 1:], 0)
        errors = (0.5 + 0.5 * np.tanh((sums[:, 0] + hidden @ output) / 2) - answers[batch]) / BATCH
        gradients = inputs.T @ np.column_stack([errors, np.outer(errors, output) * (hidden > 0)]), errors @ hidden
        for layer, gradient, (mean, square) in zip(layers, gradients, moments, strict=True):
            gradient += l2 / count * layer
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= RATE * (1 - step / steps) * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-6)
    return layers
