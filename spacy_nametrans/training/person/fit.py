"""Training the models of people's names: the networks, the tables, and the classifiers of origin and confidence."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...candidates import Language
from ...person.feminine import with_feminine_ending
from ...person.languages import Languages
from ...person.migration import VERSION
from ...person.origins import CANTONESE, HOKKIEN, TAIWANESE
from ...person.routes import Routes
from ...person.table import Forms
from ...person.translator import PersonTranslator
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...store import Models
from ...text.keys import lookup_key
from ..corpus import Corpus, held_out
from .affixes import titles
from .builder import TARGETS, TableBuilder
from .classifiers import cases, fit_classifiers, outcomes_of, reference
from .data import PersonData
from .examples import NetworkSettings
from .pairs import CONVERSIONS, LISTS, NEWS, OWN, PersonPair
from .sounds import fit_sounds
from .update import top_1, update

SMALL_DATA = 30_000
SMALL_NETWORK = 1, 80
"""The layers and size for fewer than SMALL_DATA pairs, from which a larger network would learn no more."""
HIDDEN_PERCENT, HIDDEN_STYLED_PERCENT = 20, 50
"""Of people, those from whom the weights are learned. Sources of a known style are few, so more of them are."""
SCORED_PERCENT = 30
LEAST_SCORED, MOST_SCORED = 20, 1500


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    epochs: int = 36
    layers: int = 3
    size: int = 128
    reverse_epochs: int = 6
    """For the network that reads Chinese, which only serves the parts that no table holds."""


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    if start:
        return update(start, corpus.own, folder)
    fit_sounds(corpus, folder)
    data = PersonData(corpus)
    fit_networks(data, folder, settings)
    return fit_tables(data, guessed_forms(data, Transliterator(Models.from_folder(folder).load)), folder, settings)


def guessed_forms(data: PersonData, transliterator: Transliterator) -> dict[str, Forms]:
    """How each real spelling is transliterated, if its language is the one that it looks like."""
    languages = Languages(data.languages)
    read = {word: languages.pronunciation([word]) for word in data.words}
    guesses = transliterator.guesses([(word, each.foreign) for word, each in read.items()], "zh")
    return {
        word: each.applied(word, with_feminine_ending(word, guesses[word, each.foreign])) for word, each in read.items()
    }


def fit_networks(data: PersonData, folder: Path, settings: Settings) -> None:
    import torch

    pairs = data.transliterations
    layers, size = (settings.layers, settings.size) if len(pairs.aligned) >= SMALL_DATA else SMALL_NETWORK
    forward = NetworkSettings(settings.epochs, layers, size, dropout=0.25, weight_decay=0.1)
    backward = NetworkSettings(settings.reverse_epochs, max(layers - 1, 1), size, dropout=0.1, weight_decay=0.05)
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-zh", pairs.into_chinese(forward))
    torch.manual_seed(settings.seed)
    store.save(folder, "person/network-en", pairs.into_latin(backward))


def fit_tables(data: PersonData, guesses: Mapping[str, Forms], folder: Path, settings: Settings) -> dict[str, float]:
    """The classifiers learn from hidden people, read with tables that lack them. Some are kept apart for the scores."""
    stored = titles(data.affixes) | {"surnames": data.eastern.chinese_surnames}
    store.save(folder, "person/titles", stored, VERSION)
    models, chance = Models.from_folder(folder), random.Random(settings.seed)
    tidier, transliterator = Tidier(models), Transliterator(models.load)
    hidden = hidden_people(data.people)
    scored = [person for person in hidden if held_out(person.chinese, SCORED_PERCENT)]
    fitted = [person for person in hidden if not held_out(person.chinese, SCORED_PERCENT)]
    tried = {target: [*cases(fitted, data, target, chance), *data.new_parts] for target in TARGETS}
    builder = TableBuilder(data, guesses, hidden)
    partial, tables = builder.partial_tables([*scored, *tried["zh"], *tried["en"]]), builder.tables()
    scores: dict[str, float] = {}
    for target in TARGETS:
        outcomes = outcomes_of(Routes(partial[target], target), tried[target], tidier, transliterator)
        name, classifiers = f"person/names-{target}", fit_classifiers(outcomes, target)
        store.save(folder, name, partial[target] | classifiers, VERSION)
        scores |= _scores(PersonTranslator(Models.from_folder(folder)), scored, data.new_parts, target)
        store.save(folder, name, tables[target] | classifiers, VERSION)
    return scores


def hidden_people(people: Sequence[PersonPair]) -> list[PersonPair]:
    """All the forms of one person fall on the same side."""
    styled = {lookup_key(person.latin) for person in people if person.source in (OWN, LISTS, CONVERSIONS, NEWS)}
    keys = [lookup_key(person.latin) for person in people]
    return [
        person
        for person, key in zip(people, keys, strict=True)
        if held_out(key, HIDDEN_STYLED_PERCENT if key in styled else HIDDEN_PERCENT)
    ]


def _scores(
    translator: PersonTranslator, people: Sequence[PersonPair], parts: Sequence[PersonPair], target: Language
) -> dict[str, float]:
    groups = defaultdict(list)
    for group, pair in [*(("new parts", part) for part in parts), *((person.origin, person) for person in people)]:
        if group and reference(pair, target) and (target == "zh" or group not in (TAIWANESE, CANTONESE, HOKKIEN)):
            groups[group].append(pair)
    return {
        f"{group} into {target}, top-1": top_1(translator, sample, target)
        for group, pairs in sorted(groups.items())
        if len(sample := random.Random(0).sample(pairs, min(len(pairs), MOST_SCORED))) >= LEAST_SCORED
    }
