"""Training the measure of fit: its tables by counting, then its weights on names that those tables have not seen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, get_args

from ... import store
from ...candidates import Label
from ...linear import Features
from ...matching import model
from ...matching.measure import UNRELATED, Measure
from ...matching.network import ScoringNetwork
from ...store import Models
from ..corpus import Corpus, held_out
from ..fitting import fit_logistic
from . import dictionary
from .cases import LabelledPair, PairLabeller
from .network import fit_network
from .pairs import NamePair, pairs_of, parts_of
from .pieces import learn_pieces

LABELS: tuple[Label, ...] = get_args(Label)
UNSEEN_PERCENT, DEVELOPMENT_PERCENT = 35, 5
"""The pairs that the tables do without while the weights are fitted, and those among them that only give the scores."""
SINGLE_PARTS = 0.15
"""The share of people of whom one part alone is a pair too."""
STRANGERS = 0.25
"""For each organization, how many are sought that the list lacks. More give fewer false alarms, and less recall."""

Tables = dict[str, Any]
Pairs = Mapping[Label, Sequence[NamePair]]


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    spellings: int = 25_000
    """The most pairs of each table from which the letters of characters are learned."""
    names: int = 7_000
    """The most names of each label on which the weights are fitted."""
    l2: float = 4.0


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """With `start`, the words of the user's pairs are added to its dictionary, and its weights stay."""
    random = Random(settings.seed)
    if start:
        stored = start.load(model.NAME)
        learned = with_pairs(stored, {label: pairs_of(corpus.own, label) for label in LABELS})
        store.save(folder, model.NAME, _updated(stored, learned))
        return {}
    pairs = {label: pairs_of(corpus, label) for label in LABELS}
    seen = {label: [pair for pair in each if not is_unseen(pair)] for label, each in pairs.items()}
    listed = dictionary.listed_tables(corpus)
    listed["pieces"] = learn_pieces(corpus, seen["PERSON"], settings.spellings, Random(settings.seed))
    measure, scores = _measure(with_characters(with_pairs(listed, seen))), {}
    for label in LABELS:
        strangers = list(corpus.lines("company-names")) if label == "ORG" else []
        cases = list(cases_of(measure, pairs[label], strangers, label, settings.names, random))
        key, training = f"{label} zh en", [case for pair, case in cases if not in_development(pair)]
        listed["networks"] |= networks_of(training, label, settings)
        network = ScoringNetwork(listed["networks"][key])
        listed["beside"][label] = weights_beside(network, [case for case in training if case.key == key])
        if development := [case for pair, case in cases if in_development(pair) and case.key == key]:
            scores[f"{label} f1"] = f1(network, development)
    store.save(folder, model.NAME, with_characters(with_pairs(listed, pairs)))
    return scores


def is_unseen(pair: NamePair) -> bool:
    return held_out(pair.chinese, UNSEEN_PERCENT)


def in_development(pair: NamePair) -> bool:
    return held_out(pair.chinese, DEVELOPMENT_PERCENT)


def with_pairs(tables: Tables, pairs: Pairs) -> Tables:
    read = _measure(tables).reader.read
    bodies = [
        (read(chinese, label), read(english, label)) for label in ("ORG", "LOC") for chinese, english in pairs[label]
    ]
    people = [read(pair.english, "PERSON") for pair in pairs["PERSON"]]
    return {
        **tables,
        "words": dictionary.learn_words(tables["words"], bodies),
        "parts": dictionary.learn_parts(tables["parts"], pairs["PERSON"]),
        "rarities": {"ORG": dictionary.rarities([name for _, name in bodies]), "PERSON": dictionary.rarities(people)},
    }


def with_characters(tables: Tables) -> Tables:
    """The senses of single characters only serve to learn that table."""
    characters = dictionary.learn_characters(tables["senses"], tables["words"])
    return {name: table for name, table in tables.items() if name != "senses"} | {"characters": characters}


def cases_of(
    measure: Measure, pairs: Sequence[NamePair], strangers: Sequence[str], label: Label, most: int, random: Random
) -> Iterator[tuple[NamePair, LabelledPair]]:
    unseen = list(filter(is_unseen, pairs))
    unseen = random.sample(unseen, min(most, len(unseen)))
    if label == "PERSON":
        parts = [
            random.choice(parts) for pair in unseen if (parts := parts_of(pair)) and random.random() < SINGLE_PARTS
        ]
        pairs, unseen = [*pairs, *parts], unseen + parts
    cases = PairLabeller(measure, pairs, label, random)
    yield from ((pair, case) for pair in unseen for case in cases.of(pair))
    for name in random.sample(strangers, min(round(STRANGERS * len(unseen)), len(strangers))):
        yield from ((NamePair(name, ""), case) for case in cases.of_stranger(name))


def networks_of(cases: Sequence[LabelledPair], label: Label, settings: Settings) -> Tables:
    """One for each pair of languages."""
    # An answer that the index missed has no wrong names beside it that are as remote, and would flatter weak fits.
    offered = [case for case in cases if case.features and case.origin != "missed"]
    return {
        key: fit_network([(one.features, one.is_same) for one in offered if one.key == key], settings.l2, settings.seed)
        for key in (f"{label} zh en", f"{label} en en", f"{label} zh zh")
    }


def weights_beside(network: ScoringNetwork, cases: Sequence[LabelledPair]) -> Features:
    """Beside a bracket, a name is about as often the right one as a sibling or a stranger."""
    even = [case for case in cases if case.is_same or case.origin in ("random", "sibling")]
    return fit_logistic([({"odds": _odds(network, case)}, case.is_same) for case in even])


def f1(network: ScoringNetwork, cases: Sequence[LabelledPair]) -> float:
    """Of each name's first match, sought once in a list that holds its translation and once in one that does not."""
    offers: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for case in cases:
        if case.origin in ("list", "missed"):
            offers[case.sought].append((_odds(network, case) if case.origin == "list" else UNRELATED, case.is_same))
    firsts = [max(each) for each in offers.values()]
    firsts += [max([one for one in each if not one[1]], default=(UNRELATED, False)) for each in offers.values()]
    claims = [is_same for odds, is_same in firsts if odds >= 0]
    return 200 * sum(claims) / max(len(claims) + len(offers), 1)


def _odds(network: ScoringNetwork, case: LabelledPair) -> float:
    return max(network.odds(case.features), UNRELATED) if case.features else UNRELATED


def _updated(stored: Tables, learned: Tables) -> Tables:
    """A few names tell what a word can mean, and nothing of how rare it is."""
    words = dict(stored["words"])
    for text, (kind, rarity, meanings) in learned["words"].items():
        if text not in words or meanings != words[text][2]:
            _, rarity, before = words.get(text, (kind, dictionary.LISTED_RARITY, ""))
            words[text] = kind, rarity, model.packed(model.unpacked(meanings) | model.unpacked(before))
    return {**stored, "words": words, "parts": learned["parts"]}


def _measure(tables: Tables) -> Measure:
    return Measure(store.shipped(), model=model.MatchingModel(tables))
