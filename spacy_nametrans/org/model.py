"""The stored models of organization names, each loaded once through `Models.get`."""

from typing import Any

from ..packed_table import PackedTable
from ..store import Models
from .migration import UPGRADES
from .words import Dictionary

DICTIONARY, TAGGER, GRAMMAR = "org/dictionary", "org/tagger", "org/grammar"
REVERSE_DICTIONARY, REVERSE_GRAMMAR, PKUSEG = "org/reverse-dictionary", "org/reverse-grammar", "org/pkuseg"


def version_of(model: str) -> int:
    """The format version in which a model is written."""
    return len(UPGRADES.get(model, ())) + 1


def load(models: Models, model: str) -> dict[str, Any]:
    return models.load(model, UPGRADES.get(model, ()))


def load_dictionary(models: Models) -> Dictionary:
    return Dictionary(load(models, DICTIONARY))


def load_tagger(models: Models) -> dict[str, Any]:
    return load(models, TAGGER)


def load_grammar(models: Models) -> dict[str, Any]:
    return load(models, GRAMMAR)


def load_reverse_dictionary(models: Models) -> PackedTable:
    return PackedTable(load(models, REVERSE_DICTIONARY))


def load_reverse_grammar(models: Models) -> dict[str, Any]:
    return load(models, REVERSE_GRAMMAR)
