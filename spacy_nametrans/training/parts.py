"""Training one part of the models. Later parts learn on top of earlier ones."""

import dataclasses
import importlib
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .. import store
from ..errors import InputError, MissingDependency
from ..store import Models
from .checks import check_corpus
from .corpus import Corpus

PARTS = ("person", "place", "org", "mining", "finder")


def fit_part(part: str, corpus: Corpus, folder: Path, overrides: Mapping[str, Any]) -> dict[str, float]:
    """Train `part` into `folder`, and return its scores on the development split."""
    try:
        module = importlib.import_module(f".{part}.fit", __package__)
        names = [field.name for field in dataclasses.fields(module.Settings)]
        if unknown := overrides.keys() - names:
            raise InputError(f"[fit.{part}] has no setting {min(unknown)}. It has: {', '.join(names)}.")
        scores: dict[str, float] = module.fit(corpus, folder, module.Settings(**overrides))
    except ModuleNotFoundError as error:
        raise MissingDependency(
            f'Training needs {error.name}. Install the train extra: in the project folder, pip install ".[train]"'
        ) from error
    return scores


def retrained(models: Models, parts: Sequence[str], data: Sequence[str | Path]) -> Models:
    """`models`, with `parts` trained anew on `data`."""
    corpus = Corpus(data)
    check_corpus(corpus)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for model, content in models.files(part for part in PARTS if part not in parts).items():
            store.write(folder / (model + store.SUFFIX), content)
        for part in parts:
            fit_part(part, corpus, folder, {})
        return Models.from_folder(folder)
