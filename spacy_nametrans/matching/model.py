"""What the measure of fit learned in training."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..linear import Features
from ..packed_table import PackedTable, pack_table
from ..store import Models
from .network import ScoringNetwork

NAME = "matching/model"
_LARGE_TABLES = ("words", "characters", "parts", "kinds")

Chances = dict[str, float]


class MatchingModel:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.words = PackedTable(stored["words"])
        """The kind, rarity and packed meanings of each Chinese word of organizations and places."""
        self.characters: Mapping[str, str] = PackedTable(stored["characters"])
        """For an English stem, the packed chance that a Chinese word with that meaning holds each character."""
        self.parts: Mapping[str, str] = PackedTable(stored["parts"])
        """The packed spellings of frequent parts of foreigners' names."""
        self.surnames = frozenset(stored["surnames"])
        self.pieces: Mapping[str, Mapping[str, str]] = stored["pieces"]
        """In each style of spelling, the packed letters for which a character or a pinyin syllable stands."""
        self.syllables = frozenset(stored["syllables"])
        self.other_syllables = frozenset(stored["other_syllables"])
        """Those of Wade-Giles, Cantonese and Korean."""
        self.legal_forms: Mapping[str, Sequence[str]] = stored["legal_forms"]
        self.kinds: Mapping[str, str] = PackedTable(stored["kinds"])
        """The kind of each ordinary English word."""
        self.abbreviations: Mapping[str, str] = stored["abbreviations"]
        self.rarities: Mapping[str, Mapping[str, float]] = stored["rarities"]
        """For people and for other names, -log of the share of names that hold an English stem."""
        self.networks = {key: ScoringNetwork(network) for key, network in stored["networks"].items()}
        """By label and languages, such as "ORG zh en"."""
        self.beside: Mapping[str, Features] = stored["beside"]
        """By label, the weights that turn log odds in a list into a chance beside a bracket."""


def load_model(models: Models) -> MatchingModel:
    return MatchingModel(models.load(NAME))


def stored_form(tables: Mapping[str, Any]) -> dict[str, Any]:
    """The data of a `MatchingModel`, from the plain tables with which training works."""
    return {name: pack_table(table) if name in _LARGE_TABLES else table for name, table in tables.items()}


def plain_tables(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: dict(PackedTable(table)) if name in _LARGE_TABLES else table for name, table in stored.items()}


def packed(chances: Mapping[str, float]) -> str:
    """One string loads far faster than a table, and most are never read."""
    return " ".join(f"{text} {chance:.2g}" for text, chance in sorted(chances.items(), key=lambda item: -item[1]))


def unpacked(text: str) -> Chances:
    """The likeliest first."""
    fields = text.split()
    return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))
