"""Training the models of people's names: the networks, the tables, and the judges of origin and confidence."""

import random
from dataclasses import dataclass
from pathlib import Path

import torch

from ... import store
from ..corpus import Corpus
from .material import Material
from .network import NetworkSettings
from .routes import fit_routes

SMALL_DATA = 30_000
"""With fewer pairs than this, one layer learns as much as several."""


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    epochs: int = 36
    reverse_epochs: int = 6
    """For the network that reads Chinese, which only serves the parts that no table holds."""
    layers: int = 3
    folds: int = 3


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    material = Material(corpus)
    fit_networks(material, folder, settings)
    return fit_routes(material, folder, settings.folds, random.Random(settings.seed))


def fit_networks(material: Material, folder: Path, settings: Settings) -> None:
    pairs = material.transliterations
    layers = settings.layers if len(pairs.aligned) >= SMALL_DATA else 1
    forward = NetworkSettings(settings.epochs, layers, dropout=0.25, weight_decay=0.1)
    backward = NetworkSettings(settings.reverse_epochs, max(layers - 1, 1), dropout=0.1, weight_decay=0.05)
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-zh", pairs.into_chinese(forward))
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-en", pairs.into_latin(backward))
