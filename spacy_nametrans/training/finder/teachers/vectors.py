"""What the tagger knows of words before it learns: BERT's vectors, and the clusters of spaCy's medium pipelines."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import spacy
import torch
from transformers import AutoModel, AutoTokenizer

from ....finder.units import keys_of
from ....text.scripts import HAN
from ..network import CLUSTER_WIDTH, WORD_WIDTH
from .bert import PRETRAINED

PIPELINES = {"en_core_web_md": "[A-Z][a-z]{2,}", "zh_core_web_md": f"[{HAN}]{{1,5}}"}
MOST_WORDS = 220_000
"""Of each language. More would add rare words, at five bytes each."""
VECTOR_SPREAD = 0.45


def unit_vectors() -> Iterator[dict[str, Any]]:
    """The main components of each model's input vectors. Spellings of one unit share their mean."""
    for name, pattern in ((PRETRAINED["en"], "[A-Za-z]+"), (PRETRAINED["zh"], f"[{HAN}]")):
        table = AutoModel.from_pretrained(name).embeddings.word_embeddings.weight.detach()
        spellings: dict[tuple[int, ...], dict[str, int]] = {}
        for token, number in sorted(AutoTokenizer.from_pretrained(name).get_vocab().items()):
            if re.fullmatch(pattern, token):
                spellings.setdefault(keys_of(token), {})[token] = number
        vectors = torch.stack([table[list(same.values())].mean(0) for same in spellings.values()])
        for same, vector in zip(spellings.values(), _main_components(vectors.numpy(), WORD_WIDTH), strict=True):
            yield {"unit": min(same), "vector": vector}


def word_clusters() -> Iterator[dict[str, Any]]:
    """In these pipelines, many words share each vector."""
    for name, pattern in PIPELINES.items():
        vocab = spacy.load(name).vocab
        rows = ((vocab.strings[key], row) for key, row in vocab.vectors.key2row.items())
        distinct: dict[tuple[int, ...], tuple[str, int]] = {}
        for word, row in rows:
            if re.fullmatch(pattern, word):
                distinct.setdefault(keys_of(word), (word, row))
        clusters = defaultdict(list)
        for word, row in islice(distinct.values(), MOST_WORDS):
            clusters[row].append(word)
        vectors = _main_components(np.asarray(vocab.vectors.data)[list(clusters)], CLUSTER_WIDTH)
        yield from ({"words": words, "vector": one} for words, one in zip(clusters.values(), vectors, strict=True))


def _main_components(vectors: np.ndarray, width: int) -> list[list[float]]:
    """The directions of the vectors, in fewer numbers."""
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    vectors -= vectors.mean(0)
    vectors = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -width:]
    rounded: list[list[float]] = (vectors * VECTOR_SPREAD / vectors.std()).astype(float).round(2).tolist()
    return rounded
