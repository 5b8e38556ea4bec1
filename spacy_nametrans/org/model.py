"""The stored models of organization names, each loaded once through `Models.get`."""

from typing import Any

from ..store import Models
from .words import Dictionary, Table


def load_dictionary(models: Models) -> Dictionary:
    return Dictionary(models.load("org/dictionary"))


def load_tagger(models: Models) -> dict[str, Any]:
    return models.load("org/tagger")


def load_grammar(models: Models) -> dict[str, Any]:
    return models.load("org/grammar")


def load_reverse_dictionary(models: Models) -> Table:
    return Table(models.load("org/reverse-dictionary"))


def load_reverse_grammar(models: Models) -> dict[str, Any]:
    return models.load("org/reverse-grammar")
