"""Training the models of people's names: the networks, the tables, and the judges of origin and confidence."""

import random
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import torch

from ... import store
from ...candidates import Language
from ...measures import calibration_error, is_right
from ...person.routes import Routes
from ...person.table import Table
from ...person.translator import PersonTranslator
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...store import Models
from ..corpus import Corpus
from .affixes import titles
from .builder import MAINLAND_REPEATS, TARGETS, Builder
from .judges import cases, fit_judges, reference, run_trials
from .material import Material
from .network import NetworkSettings
from .pairs import OWN, Pair
from .people import known_people

SMALL_DATA = 30_000
SMALL_NETWORK = 1, 80
"""The layers and size for fewer than SMALL_DATA pairs, from which a larger network would learn no more."""
FOLDS = 3


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    epochs: int = 36
    layers: int = 3
    size: int = 128
    reverse_epochs: int = 6
    """For the network that reads Chinese, which only serves the parts that no table holds."""


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    material = Material(corpus)
    fit_networks(material, folder, settings)
    return fit_tables(material, folder, settings)


def fit_networks(material: Material, folder: Path, settings: Settings) -> None:
    pairs = material.transliterations
    layers, size = (settings.layers, settings.size) if len(pairs.aligned) >= SMALL_DATA else SMALL_NETWORK
    forward = NetworkSettings(settings.epochs, layers, size, dropout=0.25, weight_decay=0.1)
    backward = NetworkSettings(settings.reverse_epochs, max(layers - 1, 1), size, dropout=0.1, weight_decay=0.05)
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-zh", pairs.into_chinese(forward))
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-en", pairs.into_latin(backward))


def fit_tables(material: Material, folder: Path, settings: Settings) -> dict[str, float]:
    """The judges learn from each fold of people, read with tables made of the other folds.

    The scores are those of the first fold, with tables and judges that saw none of it.
    """
    surnames = material.eastern.chinese_surnames
    store.save(folder, "person/titles", titles(material.affixes) | {"surnames": surnames})
    models, chance = Models.from_folder(folder), random.Random(settings.seed)
    tidier, transliterator = Tidier(models), Transliterator(models.load)
    folds = [[p for p in material.people if p.origin and _fold(p) == fold] for fold in range(FOLDS)]
    builder = Builder(material, transliterator, teachers=folds[1])
    fold_tables, tables = [builder.tables(hidden) for hidden in folds], builder.tables()
    scores: dict[str, float] = {}
    for target in TARGETS:
        trials = []
        for fold, (people, stored) in enumerate(zip(folds, fold_tables, strict=True)):
            parts = [part for part in material.new_parts if _fold(part) == fold]
            pairs = [*cases(people, material, target, chance), *parts * MAINLAND_REPEATS]
            trials.append(run_trials(Routes(stored[target], target), pairs, tidier, transliterator))
        name, others = f"person/names-{target}", [trial for each in trials[1:] for trial in each]
        judges = fit_judges(others, target)
        store.save(folder, name, fold_tables[0][target] | judges | {"people": Table.pack({})})
        scores |= _scores(PersonTranslator(Models.from_folder(folder)), folds[0], material.new_parts, target)
        judges = fit_judges(trials[0] + others, target)
        known = known_people(material.people, tidier, surnames, target)
        store.save(folder, name, tables[target] | judges | {"people": known})
    return scores


def _fold(pair: Pair) -> int:
    return zlib.crc32(pair.chinese.encode()) % FOLDS


def _scores(
    translator: PersonTranslator, people: Sequence[Pair], parts: Sequence[Pair], target: Language
) -> dict[str, float]:
    groups = defaultdict(list)
    for group, pair in [*(("new parts", part) for part in parts), *((person.origin, person) for person in people)]:
        if reference(pair, target) and (pair.source != OWN or group == "new parts"):
            groups[group].append(pair)
    scores = {}
    for group, pairs in sorted(groups.items()):
        found = translator.translate([pair.latin if target == "zh" else pair.chinese for pair in pairs], target)
        firsts = [
            (each[0]["confidence"], is_right(each[0]["text"], [reference(pair, target)])) if each else (0.0, False)
            for pair, each in zip(pairs, found, strict=True)
        ]
        scores[f"{group} into {target}, top-1"] = fmean(right for _, right in firsts)
        scores[f"{group} into {target}, calibration error"] = calibration_error(firsts)
    return scores
