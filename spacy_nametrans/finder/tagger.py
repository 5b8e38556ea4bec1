"""The network that says of each unit whether it begins, continues or ends a name."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..candidates import Label
from ..graphs import load_graph
from ..store import Models
from .lexicon import Table
from .units import describe

MODEL = "finder/tagger"
LABELS: tuple[Label, ...] = ("PERSON", "ORG")
ROLES = BEGIN, INSIDE, END, WHOLE = range(4)
"""The parts that a unit can play in a name. Tag 0 is for units outside names; each label's roles follow."""


class Encoder:
    """Turns units into the network's input: a row of word, shape, prefix, suffix and phrases for each."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._vocabulary = Table(data["vocabulary"])
        self._lexicon = Table(data["lexicon"])

    def encode(self, units: list[re.Match[str]]) -> np.ndarray:
        traits, spaced = describe(units)
        keys, shapes, prefixes, suffixes = traits.T
        words, phrases = self._vocabulary.look_up(keys), self._lexicon.phrases(keys)
        return np.column_stack([words, 2 * shapes + spaced, prefixes, suffixes, phrases]).astype(np.int64)


class Tagger:
    def __init__(self, models: Models) -> None:
        data = models.load(MODEL)
        self._network = load_graph(data["network"])
        self._encoder = Encoder(data)

    def tag(self, units: list[re.Match[str]]) -> np.ndarray:
        """Probabilities by label, role and unit. A passage is read alone, so no neighbour can change them."""
        (tags,) = self._network.run(None, {"units": self._encoder.encode(units)[None]})
        roles: np.ndarray = tags[0, :, 1:].T.reshape(len(LABELS), len(ROLES), len(units))
        return roles
