"""Training the classifier of bare names."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from ...finder.labels import features
from ...finder.tagger import LABELS
from ...packed_table import pack_table
from ...text.scripts import folded
from .frames import Fragment

MIN_WEIGHT = 0.1
PENALTY = 1.0
ITERATIONS = 120


def train_labels(names: Iterable[Fragment]) -> dict[str, Any]:
    """The data of the model that `guess_labels` reads: a softmax over the labels."""
    numbers: dict[str, int] = {}
    rows, wanted = [], []
    for name, label in names:
        rows.append([numbers.setdefault(feature, len(numbers)) for feature in features(folded(name))])
        wanted.append([label == other for other in LABELS])
    columns, right = np.concatenate(rows), np.array(wanted)
    matrix = csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        chances = log_softmax(matrix @ flat.reshape(-1, len(LABELS)), axis=1)
        gradient = (matrix.T @ (np.exp(chances) - right)).ravel()
        return PENALTY * flat @ flat / 2 - chances[right].sum(), gradient + PENALTY * flat

    start = np.zeros(len(numbers) * len(LABELS))
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x
    kept = np.where(np.abs(fitted) >= MIN_WEIGHT, fitted.round(2), 0.0).reshape(-1, len(LABELS))
    weights = {feature: row for feature, row in zip(numbers, kept.tolist(), strict=True) if any(row)}
    return {"labels": LABELS, "weights": pack_table(weights)}
