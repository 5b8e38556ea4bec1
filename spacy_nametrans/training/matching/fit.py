"""Training the measure of fit: its tables by counting, then its weights on names that those tables have not seen."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, get_args

from ... import store
from ...candidates import Label
from ...matching import model
from ...matching.measure import UNRELATED, Measure
from ...matching.network import ScoringNetwork
from ...matching.spelling import COINED
from ...store import Models
from ..corpus import Corpus, held_out
from ..fitting import fit_logistic
from . import dictionary
from .cases import LabelledPair, PairLabeller
from .network import fit_network
from .pairs import BilingualName, pairs_of, parts_of
from .pieces import learn_coined, learn_pieces

LABELS: tuple[Label, ...] = get_args(Label)
FOLDS = 3
"""The networks learn from each share of the pairs with tables that were learned from the others."""
DEVELOPMENT_PERCENT = 5
SINGLE_PARTS = 0.15
"""The share of people of whom one part alone is a pair too."""
STRANGERS = 0.25
"""For each organization, how many are sought that the list lacks. More give fewer false alarms, and less recall."""

Tables = dict[str, Any]
Pairs = Mapping[Label, Sequence[BilingualName]]


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    spellings: int = 25_000
    """The most pairs of each table from which the letters of characters are learned."""
    names: int = 24_000
    """The most names of each label on which the weights are fitted."""
    l2: float = 4.0


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """With `start`, the words of the user's pairs are added to its dictionary, and its weights stay."""
    if start:
        stored = model.plain_tables(start.load(model.NAME))
        learned = with_pairs(stored, {label: pairs_of(corpus.own, label) for label in LABELS})
        store.save(folder, model.NAME, model.stored_form(_updated(stored, learned)))
        return {}
    pairs = {label: pairs_of(corpus, label) for label in LABELS}
    listed = dictionary.listed_tables(corpus)
    people = [pair for pair in pairs["PERSON"] if not in_development(pair)]
    listed["pieces"] = learn_pieces(corpus, people, settings.spellings, Random(settings.seed))
    measures = [_measure(with_pairs(listed, without_fold(pairs, fold))) for fold in range(FOLDS)]
    scores: dict[str, float] = {}
    for label in LABELS:
        strangers = list(corpus.lines("company-names")) if label == "ORG" else []
        cases = list(cases_of(measures, pairs[label], strangers, label, settings))
        scores |= fit_networks(listed, cases, label, settings)
    tables = {name: one for name, one in with_pairs(listed, pairs).items() if name != "senses"}
    store.save(folder, model.NAME, model.stored_form(tables))
    return scores


def fold_of(pair: BilingualName) -> int:
    return zlib.crc32(pair.chinese.encode()) % FOLDS


def without_fold(pairs: Pairs, fold: int) -> Pairs:
    return {label: [pair for pair in each if fold_of(pair) != fold] for label, each in pairs.items()}


def in_development(pair: BilingualName) -> bool:
    return held_out(pair.chinese, DEVELOPMENT_PERCENT)


def with_pairs(tables: Tables, pairs: Pairs) -> Tables:
    measure = _measure(tables)
    read = measure.reader.read
    bodies = [
        (read(chinese, label), read(english, label)) for label in ("ORG", "LOC") for chinese, english in pairs[label]
    ]
    people = [read(pair.english, "PERSON") for pair in pairs["PERSON"]]
    parts = [part for person in pairs["PERSON"] for part in parts_of(person)]
    uses = Counter(parts)

    def sounds_alike(part: BilingualName) -> bool:
        """Or recurs. Two names of one person may differ in a part: 安德鲁 is no Robert."""
        return uses[part] > 2 or measure.linker.speller.coined(part.chinese, part.english) > 0

    words = dictionary.learn_words(tables["words"], bodies)
    return {
        **tables,
        "words": words,
        "characters": dictionary.learn_characters(tables.get("senses", {}), words),
        "parts": dictionary.learn_parts(tables["parts"], filter(sounds_alike, parts)),
        "pieces": {**tables["pieces"], COINED: learn_coined(tables["pieces"][COINED], bodies)},
        "rarities": {"ORG": dictionary.rarities([name for _, name in bodies]), "PERSON": dictionary.rarities(people)},
    }


def cases_of(
    measures: Sequence[Measure],
    pairs: Sequence[BilingualName],
    strangers: Sequence[str],
    label: Label,
    settings: Settings,
) -> Iterator[tuple[BilingualName, LabelledPair]]:
    """`measures` has one for each fold."""
    random = Random(settings.seed)
    sought = random.sample(pairs, min(settings.names, len(pairs)))
    for fold, measure in enumerate(measures):
        unseen = [pair for pair in sought if fold_of(pair) == fold]
        parted = filter(None, map(parts_of, unseen if label == "PERSON" else ()))
        parts = [random.choice(each) for each in parted if random.random() < SINGLE_PARTS]
        labeller = PairLabeller(measure, [*pairs, *parts], label, random)
        yield from ((pair, case) for pair in unseen + parts for case in labeller.of(pair))
        for name in random.sample(strangers, min(round(STRANGERS * len(unseen)), len(strangers))):
            yield from ((BilingualName(name, ""), case) for case in labeller.of_stranger(name))


def fit_networks(
    tables: Tables, cases: Sequence[tuple[BilingualName, LabelledPair]], label: Label, settings: Settings
) -> dict[str, float]:
    """Add a network for each pair of languages to the tables, and score the one across the languages."""
    across, training = f"{label} zh en", [case for pair, case in cases if not in_development(pair)]
    # An answer that the index missed has no wrong names beside it that are as remote, and would flatter weak fits.
    offered = [case for case in training if case.features and case.origin != "missed"]
    for key in (across, f"{label} en en", f"{label} zh zh"):
        own = [(case.features, case.is_same) for case in offered if case.key == key]
        tables["networks"][key] = fit_network(own, settings.l2, settings.seed)
    network = ScoringNetwork(tables["networks"][across])
    # Beside a bracket, a name is about as often the right one as a sibling or a stranger.
    even = [one for one in training if one.key == across and (one.is_same or one.origin in ("random", "sibling"))]
    tables["beside"][label] = fit_logistic([({"odds": _odds(network, case)}, case.is_same) for case in even])
    development = [case for pair, case in cases if in_development(pair) and case.key == across]
    return {f"{label} f1": f1(network, development)} if development else {}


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
    return Measure(store.shipped(), model=model.MatchingModel(model.stored_form(tables)))
