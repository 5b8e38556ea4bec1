"""The stored parts of the Chinese-to-English model, and the decoder that they make together."""

from collections.abc import Mapping
from typing import Any

from ..linear import Features
from ..store import Models
from .chunker import Chunker
from .collocations import Collocations
from .decoder import Decoder
from .grammar import Grammar
from .lexical import Leaves
from .spelling import Speller
from .steps import Steps
from .words import Dictionary


def load_dictionary(models: Models) -> Dictionary:
    return Dictionary(models.load("org/dictionary"))


def load_tagger(models: Models) -> dict[str, Any]:
    return models.load("org/tagger")


def load_grammar(models: Models) -> dict[str, Any]:
    return models.load("org/grammar")


def build_decoder(
    dictionary: Dictionary, data: Mapping[str, Any], weights: Features, steps: Steps, **search: Any
) -> Decoder:
    grammar = Grammar(data["rules"], weights, Collocations(data["english"]))
    leaves = Leaves(dictionary, grammar, Speller(data["spelling"]), steps)
    return Decoder(grammar, leaves, Chunker(data["chunks"]), frozenset(data["definite"]), steps, **search)
