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

DATA_KINDS = {
    "known": ("org-pairs", "org-short-forms", "org-english-forms", "person-full", "place-pairs"),
    "person": ("person-full", "person-parts"),
    "place": ("place-words",),
    "org": ("org-", "company-names"),
    "matching": ("org-pairs", "person-full", "place-pairs"),
    "mining": ("passages", "mining-"),
    "finder": ("entities",),
}
"""The parts in the order of training, each with how the names of the files that update it start."""
PARTS = tuple(DATA_KINDS)
ASSETS = "assets"


def has_data(part: str, corpus: Corpus) -> bool:
    return any(path.name.lower().startswith(DATA_KINDS[part]) for path in corpus.own.files)


def corpus_of(data: Sequence[str | Path]) -> Corpus:
    """All of `data` but the project's assets is the user's own."""
    return Corpus(data, own=[source for source in data if Path(source).name != ASSETS])


def fit_part(
    part: str, corpus: Corpus, folder: Path, overrides: Mapping[str, Any], start: Models | None = None
) -> dict[str, float]:
    """Train `part` into `folder`, on top of `start` or else from nothing, and return its scores on held-back data."""
    try:
        module = importlib.import_module(f".{part}.fit", __package__)
        names = [field.name for field in dataclasses.fields(module.Settings)]
        if unknown := overrides.keys() - names:
            raise InputError(f"[fit.{part}] has no setting {min(unknown)}. It has: {', '.join(names) or 'none'}.")
        scores: dict[str, float] = module.fit(corpus, folder, module.Settings(**overrides), start)
    except ModuleNotFoundError as error:
        raise MissingDependency(
            f'Training needs {error.name}. Install the train extra: in the project folder, pip install ".[train]"'
        ) from error
    return scores


def retrained(models: Models, parts: Sequence[str], data: Sequence[str | Path]) -> Models:
    """`models`, with those of `parts` updated for which there is `data`."""
    corpus = corpus_of(data)
    check_corpus(corpus)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for model, content in models.files(PARTS).items():
            store.write(folder / (model + store.SUFFIX), content)
        for part in parts:
            if has_data(part, corpus):
                fit_part(part, corpus, folder, {}, models)
        return Models.from_folder(folder)
