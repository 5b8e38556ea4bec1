"""The scorer of a pair's features: a linear model with one hidden layer beside it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..linear import Features


class ScoringNetwork:
    """Column 0 of `weights` is the linear model. Row 0 is the bias, and each later row belongs to one feature."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._rows = {feature: row for row, feature in enumerate(stored["features"], 2)}
        self._output = np.array(stored["output"], np.float32)
        weights = np.frombuffer(stored["weights"], "<f2").reshape(-1, len(self._output) + 1)
        self._weights = np.insert(weights, 1, 0, axis=0).astype(np.float32)  # row 1 is for unknown features

    def odds(self, features: Features) -> float:
        rows = [self._rows.get(feature, 1) for feature in features]
        sums = np.fromiter(features.values(), np.float32, len(rows)) @ self._weights.take(rows, 0) + self._weights[0]
        return float(sums[0] + np.maximum(sums[1:], 0) @ self._output)
