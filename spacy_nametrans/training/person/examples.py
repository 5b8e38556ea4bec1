"""What a transliteration network learns from, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class NetworkSettings:
    epochs: int
    layers: int
    size: int
    dropout: float
    weight_decay: float
    embedding_size: int = 64
    state_size: int = 160
    batch_size: int = 256
    learning_rate: float = 0.006


class AlignedPair(NamedTuple):
    source: str
    tokens: Sequence[str]
    strides: Sequence[int]
    """How far the source position moves after each token."""
    tags: frozenset[str]
    """The style that the example is written in."""
    weight: float = 1.0
