"""What the miner learned in training."""

from collections.abc import Mapping
from typing import Any

from ..linear import Features
from ..store import Models, shipped

NAME = "mining/model"
UNSEEN_ODDS = -3.5
"""The log odds of a character that no name of a kind was seen to hold."""


class MiningModel:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.rules: Mapping[str, int] = stored["rules"]
        """How often each co-occurrence rule joined a known pair."""
        self.titles = frozenset(stored["titles"])
        self.stop_words = frozenset(stored["stop_words"])
        self.syllables: Mapping[str, str] = stored["syllables"]
        """The character that most often writes a Latin syllable."""
        self.characters: Mapping[str, Mapping[str, float]] = stored["characters"]
        """For each kind of name, the log odds of a character there against running text."""
        self.weights: Mapping[str, Features] = stored["weights"]
        """The ranker's weights, by label and target language, such as "PERSON zh"."""
        self._title_lengths = sorted(set(map(len, self.titles)), reverse=True)

    def odds(self, kind: str, text: str) -> float:
        """How much more `text` looks like a name of that kind than like running text."""
        table = self.characters[kind]
        return sum([table.get(character, UNSEEN_ODDS) for character in text])

    def leading_title(self, text: str) -> str:
        return next((text[:length] for length in self._title_lengths if text[:length] in self.titles), "")

    def trailing_title(self, text: str) -> str:
        return next((text[-length:] for length in self._title_lengths if text[-length:] in self.titles), "")


def _with_shipped_weights(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 has no weights for the measure of fit. Its tables and its own rules stay."""
    weights = shipped().load(NAME, UPGRADES)["weights"]
    return stored | {"weights": {key: own | weights[key] for key, own in stored["weights"].items()}}


UPGRADES = (_with_shipped_weights,)


def load_model(models: Models) -> MiningModel:
    return MiningModel(models.load(NAME, UPGRADES))
