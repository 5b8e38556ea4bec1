"""Training the organization models, in both directions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ... import store
from ...candidates import Language
from ...engine import NameQuery
from ...errors import InputError
from ...known.names import KnownNames
from ...measures import is_right, overlap
from ...org import model
from ...org.engine import OrgEngine
from ...packed_table import PackedTable
from ...store import Models
from ..corpus import Corpus, held_out
from .material import prepare
from .pairs import OrgPair
from .pkuseg import fit_pkuseg
from .reversal import reverse_dictionary
from .trainer import Trainer
from .update import Update

MIN_PAIRS = 10
"""spacy-pkuseg cannot train on fewer."""


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    companies: int = 100_000
    """How many untranslated company names teach the tagger and the characters of trade names."""
    development_percent: int = 3
    own_development_percent: int = 10
    """How many of the user's pairs measure an update. They are learned afterwards too."""
    l2: float = 4.0
    """How firmly the feature weights are held at their starting values."""


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """Save the models under `folder`, and return their scores on pairs that they had not seen.

    With `start`, those models learn the user's own files. Without it, new ones learn the whole corpus.
    """
    if start:
        return _fit_update(corpus, folder, settings, start)
    scores = _fit_anew(corpus, folder, settings)
    if any(corpus.own.rows("org-words")):  # the user's own words go before all others
        _save(folder, Update(corpus, Models.from_folder(folder), settings.seed, 0).models([]))
    return scores


def _fit_update(corpus: Corpus, folder: Path, settings: Settings, start: Models) -> dict[str, float]:
    update = Update(corpus, start, settings.seed, settings.companies)
    scores: dict[str, float] = {}
    if unseen := [pair for pair in update.pairs if held_out(pair.chinese, settings.own_development_percent)]:
        _save(folder, update.models([pair for pair in update.pairs if pair not in unseen]))
        for when, models in (("before", start), ("after", Models.from_folder(folder))):
            scores |= {f"{name} {when}": score for name, score in _scores(models, unseen, KnownNames()).items()}
    _save(folder, update.models(update.pairs))
    return scores


def _fit_anew(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    material = prepare(corpus, settings.seed, settings.companies, settings.development_percent)
    if len(material.aligned) < MIN_PAIRS:
        raise InputError(
            f"Only {len(material.aligned)} pairs of organization names could be aligned, and training needs "
            f"{MIN_PAIRS}. Add tables named org-pairs* and org-words*, such as those in assets/."
        )
    reversed_words = reverse_dictionary(material.entries, corpus)
    _save(folder, {model.TAGGER: material.tagger, model.PKUSEG: fit_pkuseg(material.aligned, settings.seed)})
    _save(folder, {model.DICTIONARY: material.entries.pack(), model.REVERSE_DICTIONARY: reversed_words})
    trainer = Trainer(material, corpus, Models.from_folder(folder), settings.l2)
    _save(
        folder,
        {model.GRAMMAR: trainer.grammar(), model.REVERSE_GRAMMAR: trainer.reverse_grammar(PackedTable(reversed_words))},
    )
    return _scores(Models.from_folder(folder), material.development, material.known)


def _save(folder: Path, models: Mapping[str, Mapping[str, Any]]) -> None:
    for name, data in models.items():
        store.save(folder, name, data, model.version_of(name))


def _scores(models: Models, pairs: Sequence[OrgPair], known: KnownNames) -> dict[str, float]:
    """Of the engine alone, which looks no whole name up."""
    scores = {}
    names: dict[Language, list[str]] = {"en": [pair.english for pair in pairs], "zh": [pair.chinese for pair in pairs]}
    for target, source in zip(names, reversed(names), strict=True) if pairs else ():
        derived = models.get(OrgEngine).derive([NameQuery(name) for name in names[source]], target, known)
        firsts = [(some[0]["text"], [answer]) for (some, _), answer in zip(derived, names[target], strict=True) if some]
        scores[f"to_{target}_top1"] = sum(is_right(*first) for first in firsts) / len(pairs)
        scores[f"to_{target}_f1"] = sum(overlap(*first) for first in firsts) / len(pairs)
    return scores
