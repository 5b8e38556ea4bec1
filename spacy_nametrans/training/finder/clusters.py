"""Clusters of words that are used alike, which tell the tagger that 南都 is a newspaper and Truro a town."""

from typing import Any, NamedTuple

import numpy as np

from ...finder.lexicon import HashTable, phrase_hash
from ...finder.units import keys_of
from ..corpus import Corpus
from .network import CLUSTER_WIDTH


class Clusters(NamedTuple):
    table: dict[str, Any]
    """The packed table from word to cluster number. Cluster 0 is that of an unknown word."""
    vectors: np.ndarray


def read_clusters(corpus: Corpus) -> Clusters:
    numbers, vectors = {0: 0}, [[0.0] * CLUSTER_WIDTH]
    for record in corpus.records("word-clusters"):
        numbers |= {phrase_hash(keys_of(word)): len(vectors) for word in record["words"]}
        vectors.append(record["vector"])
    return Clusters(HashTable.pack(numbers), np.array(vectors))
