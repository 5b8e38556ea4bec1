"""The network that says of each unit whether it begins, continues or ends a name."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ..candidates import Label
from ..graphs import load_graph
from ..store import Models
from .lexicon import MAX_PHRASE, HashTable, phrase_hashes
from .matches import COLUMNS, Match, describe_matches
from .units import ROLES, describe

MODEL = "finder/tagger"
LABELS: tuple[Label, ...] = ("PERSON", "ORG", "LOC")
"""Tag 0 is for units outside names. The `ROLES` of each label follow."""
WORD, SHAPE, AFFIXES, PHRASES = 0, 1, slice(2, 4), slice(4, 4 + MAX_PHRASE)
MATCHES = slice(PHRASES.stop, PHRASES.stop + COLUMNS)
CLUSTERS = slice(MATCHES.stop, MATCHES.stop + MAX_PHRASE)
"""The columns of the network's input."""
UPGRADES = (lambda data: data | {"labels": LABELS[:2], "columns": MATCHES.start, "clusters": HashTable.pack({0: 0})},)
"""Version 1 has no places and no clusters, and reads whole names from its own lexicon instead of the store."""


class Encoder:
    """Turns units into the network's input: a row of word, shape, affixes, phrases, known names and clusters."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._vocabulary = HashTable(data["vocabulary"])
        self._lexicon = HashTable(data["lexicon"])
        self._clusters = HashTable(data["clusters"])

    def encode(self, units: list[re.Match[str]], matches: Iterable[Match]) -> np.ndarray:
        traits, spaced = describe(units)
        rows = np.empty((len(units), CLUSTERS.stop), np.int64)
        rows[:, WORD] = self._vocabulary.look_up(traits[:, 0])
        rows[:, SHAPE] = 2 * traits[:, 1] + spaced
        rows[:, AFFIXES] = traits[:, 2:]
        rows[:, PHRASES] = self._lexicon.look_up(phrases := phrase_hashes(traits[:, 0]))
        rows[:, MATCHES] = describe_matches(matches, len(units))
        rows[:, CLUSTERS] = self._clusters.look_up(phrases)
        return rows


class Tagger:
    def __init__(self, models: Models) -> None:
        data = models.load(MODEL, UPGRADES)
        self.labels: tuple[Label, ...] = data["labels"]
        self._columns: int = data["columns"]
        self._network = load_graph(data["network"])
        self._encoder = Encoder(data)

    def tag(self, units: list[re.Match[str]], matches: Iterable[Match]) -> np.ndarray:
        """Probabilities by label, role and unit. A passage is read alone, so no neighbour can change them."""
        rows = self._encoder.encode(units, matches)
        (tags,) = self._network.run(None, {"units": rows[None, :, : self._columns]})
        roles: np.ndarray = tags[0, :, 1:].T.reshape(len(self.labels), len(ROLES), len(units))
        return roles
