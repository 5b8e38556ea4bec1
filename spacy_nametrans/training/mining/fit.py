"""Training the miner: tables and rules by counting, then one ranker for each label and direction."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from ... import store
from ...candidates import Label, Language
from ...mining import model, namesakes
from ...mining.pages import plain
from ...person.translator import PersonTranslator
from ...store import Models
from ..cedict import read_cedict
from ..corpus import Corpus, held_out
from . import tables
from .examples import PassageExample, labelled, rule_of
from .finding import ExampleFinder
from .stock import Stock, gather
from .task import Task
from .variations import Variations

DEVELOPMENT_PERCENT = 20
TASKS: dict[tuple[Label, Language], float] = {
    ("PERSON", "zh"): 1,
    ("PERSON", "en"): 0.3,
    ("ORG", "en"): 0.3,
    ("ORG", "zh"): 0.25,
}
"""Each label and target language, with its share of `Settings.variations`."""


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    variations: float = 7.0
    """How many cases with other names are made for each pair in the passages."""
    written_weight: int = 5
    """How many examples found in passages one labelled example is worth."""
    l2: float = 1.0


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """With `start`, the user's passages add to its rules, and move its weights only as far as they give cause."""
    models = Models.from_folder(folder) if any(folder.glob(f"*/*{store.SUFFIX}")) else start or store.shipped()
    translator = models.get(PersonTranslator)
    stock, passages = gather(corpus, translator), list((corpus.own if start else corpus).records("passages"))
    written, found = list(labelled(passages)), ExampleFinder(corpus, stock, translator).examples(passages)
    if start:
        stored = _extended(start, corpus.own, written + found, folder)
    else:
        stored = _tables(corpus, stock, [plain(passage["text"]) for passage in passages], written + found, folder)
    development = [example for example in written + found if in_development(example)]
    examples = [example for example in written + found if not in_development(example)]
    frames = [example for example in written * settings.written_weight + found if not in_development(example)]
    count = settings.variations * sum(example.is_pair for example in examples)
    mining, random = model.MiningModel(stored), Random(settings.seed)
    variations = Variations(mining, stock, frames, random)
    scores: dict[str, float] = {}
    for (label, target), share in TASKS.items():
        task = Task(mining, models, label, target)
        cases = [*task.cases(examples), *variations.cases(label, target, round(share * count))]
        before = stored["weights"].get(task.ranker.key)
        stored["weights"][task.ranker.key] = task.weights(cases, settings.l2, before)
        scores |= task.scores(task.cases(development))
    store.save(folder, model.NAME, stored, len(model.UPGRADES) + 1)
    return scores


def in_development(example: PassageExample) -> bool:
    return held_out(example.latin or example.chinese, DEVELOPMENT_PERCENT)


def _tables(
    corpus: Corpus, stock: Stock, texts: list[str], examples: list[PassageExample], folder: Path
) -> dict[str, Any]:
    """Everything but the weights. The glosses are saved apart, as only namesakes need them."""
    entries = read_cedict()
    stop_words = list(corpus.lines("mining-stop-words"))
    store.save(folder, namesakes.NAME, tables.glosses(entries, set(stop_words)))
    common_words = [entry.simplified for entry in entries if entry.pinyin.islower()]
    return {
        "rules": _rules(examples),
        "titles": [plain(title) for title in corpus.lines("mining-titles")],
        "stop_words": stop_words,
        "syllables": tables.syllable_characters(stock["full"] + stock["native"]),
        "characters": tables.character_odds(corpus, stock, texts + common_words),
        "weights": {},
    }


def _extended(start: Models, own: Corpus, examples: list[PassageExample], folder: Path) -> dict[str, Any]:
    stored = start.load(model.NAME, model.UPGRADES)
    store.save(folder, namesakes.NAME, start.load(namesakes.NAME))
    return stored | {
        "rules": Counter(stored["rules"]) + _rules(examples),
        "titles": [*stored["titles"], *map(plain, own.lines("mining-titles"))],
        "stop_words": [*stored["stop_words"], *own.lines("mining-stop-words")],
    }


def _rules(examples: list[PassageExample]) -> Counter[str]:
    return Counter(filter(None, (rule_of(example) for example in examples if example.is_pair)))
