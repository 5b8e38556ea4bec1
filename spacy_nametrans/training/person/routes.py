"""Building the routes of both directions. Their judges learn from each fold of people with tables made of the rest."""

import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, get_args

from ... import store
from ...candidates import Language
from ...measures import calibration_error, is_right
from ...person.reading import CHINESE, NO_NAME, WESTERN
from ...person.routes import Routes, complete
from ...person.table import Table
from ...person.translator import PersonTranslator
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...store import Models
from ...text.scripts import DOT
from .lexicon import Lexicon
from .material import Material
from .origins import Trial, fit_origins, fit_trust, gibberish
from .pairs import FULL_NAMES, OWN, Pair, parts_of
from .tables import CHINESE_SPELLINGS, known_people, western_affixes

TARGETS: tuple[Language, ...] = get_args(Language)
SURNAMES_ALONE = 0.2
"""The share of people who are also tried by their surname alone."""
NON_NAMES = 0.02
"""Strings that are no name, for each person that is tried."""
CHINESE_REPEATS = 2
"""Chinese text names more Chinese people than an encyclopedia's translated titles do."""

Stored = dict[Language, dict[str, Any]]


class Builder:
    def __init__(self, material: Material, models: Models) -> None:
        self.material = material
        self.transliterator = Transliterator(models.load)
        self.tidier = Tidier(models)
        self._guesses = dict(zip(material.words, self.transliterator.best(material.words, "zh"), strict=True))
        self._weights: dict[Language, dict[str, float]] = {}

    def tables(self, hidden: Sequence[Pair], new_words: frozenset[str]) -> Stored:
        """The tables as they would be without some people and words. The first call teaches the lexicon's ranker."""
        material, unseen = self.material, set(hidden)
        people = [person for person in material.people if person not in unseen]
        parts = [part for part in material.listed + self._parts(people) if part.key[0] not in new_words]
        guesses = {word: forms for word, forms in self._guesses.items() if word not in new_words}
        lexicon = Lexicon(parts, guesses, material.usage, material.standard)
        if not self._weights:
            others = [part for part in self._parts(hidden) if part.source == FULL_NAMES]
            mainland = [part for part in others if not part.traditional]
            self._weights = {"zh": lexicon.fit_weights(mainland, "zh"), "en": lexicon.fit_weights(others, "en")}
        eastern = material.eastern.stored(people, hidden)
        return {
            target: {
                "eastern": eastern[target],
                WESTERN: western_affixes(material.affixes, target)
                | {
                    "parts": lexicon.table(self._weights[target], target),
                    "grams": lexicon.gram_weights(target),
                    "common_words": material.common_words if target == "zh" else [],
                },
            }
            for target in TARGETS
        }

    def trials(self, routes: Routes, cases: Sequence[Pair]) -> list[Trial]:
        into_chinese = routes.target == "zh"
        names = [self.tidier.latin(c.latin) if into_chinese else self.tidier.chinese(c.chinese) for c in cases]
        origins = [CHINESE if case.origin in CHINESE_SPELLINGS and not into_chinese else case.origin for case in cases]
        readings = [routes.read(name) for name in names]
        own = [
            [(reading, 1.0) for reading in each if reading.origin == origin != NO_NAME]
            for each, origin in zip(readings, origins, strict=True)
        ]
        answers = complete(own, self.transliterator, routes.target)
        return [
            Trial(origin, each, answer[0] if answer else None, _reference(case, routes.target))
            for case, origin, each, answer in zip(cases, origins, readings, answers, strict=True)
        ]

    def _parts(self, people: Sequence[Pair]) -> list[Pair]:
        return [part for person in people for part in parts_of(person) if self.material.is_part(part)]


def fit_routes(material: Material, folder: Path, folds: int, chance: random.Random) -> dict[str, float]:
    """Save the tables and judges beside the networks in `folder`, and return scores on the first fold."""
    surnames = material.eastern.surnames()
    titles = {kind: list(material.affixes[kind]) for kind in ("title", "degree", "before", "after")}
    suffixes = [*material.affixes["generation"]]
    store.save(folder, "person/titles", titles | {"suffix": suffixes, "surnames": surnames})
    builder = Builder(material, Models.from_folder(folder))
    new_parts = [Pair(word, form, OWN, False, WESTERN) for word, form in material.transliterations.development()]
    people = [person for person in material.people if person.origin]
    hidden = [[p for p in people if zlib.crc32(p.chinese.encode()) % folds == fold] for fold in range(folds)]
    tables = [builder.tables(each, frozenset(part.latin for part in new_parts)) for each in hidden]
    cases = [[*_cases(each, material, chance), *new_parts[fold::folds]] for fold, each in enumerate(hidden)]
    final = builder.tables([], frozenset())
    scores = {}
    for target in TARGETS:
        trials = [
            t
            for stored, each in zip(tables, cases, strict=True)
            for t in builder.trials(Routes(stored[target], target), each)
        ]
        repeats = [trial for trial in trials if trial.origin == CHINESE and target == "en"] * (CHINESE_REPEATS - 1)
        judges = {
            "origin_weights": fit_origins(trials + repeats, [WESTERN, *final[target]["eastern"]], target),
            "trust_weights": fit_trust(trials),
        }
        name = f"person/names-{target}"
        store.save(folder, name, tables[0][target] | judges | {"people": Table.pack({})})
        scores |= _scores(PersonTranslator(Models.from_folder(folder)), hidden[0], new_parts, target)
        known = known_people(material.people, builder.tidier, surnames, target)
        store.save(folder, name, final[target] | judges | {"people": known})
    return scores


def _cases(people: Sequence[Pair], material: Material, chance: random.Random) -> Iterator[Pair]:
    """Full names, some surnames alone, and some strings that are no names."""
    yield from people
    for person in chance.sample(people, int(SURNAMES_ALONE * len(people))):
        if person.origin == WESTERN:
            yield from (part._replace(origin=WESTERN) for part in parts_of(person)[-1:])
        elif surname := material.eastern.surname(person):
            yield person._replace(latin=surname[1], chinese=surname[0])
    count = int(NON_NAMES * len(people))
    for words, letters in zip(chance.sample(material.everyday, count), gibberish(count, chance), strict=True):
        yield words._replace(origin=NO_NAME, latin=chance.choice([words.latin, words.latin, letters]))


def _reference(case: Pair, target: Language) -> str:
    """What the answer should be, unless the pair is in another region's style or one side is a fuller name."""
    if case.origin == WESTERN:
        words = [word for word in case.latin.split() if not word.islower()] or [case.latin]
        if not len(words) <= case.chinese.count(DOT) + 1 <= len(case.latin.split()) or (
            case.traditional and target == "zh"
        ):
            return ""
    elif case.origin in CHINESE_SPELLINGS[1:] and target == "en":
        return ""
    return case.chinese if target == "zh" else case.latin


def _scores(
    translator: PersonTranslator, people: Sequence[Pair], parts: Sequence[Pair], target: Language
) -> dict[str, float]:
    groups = defaultdict(list, {"new parts": list(parts)})
    for person in people:
        if _reference(person, target) and person.source != OWN:
            groups[person.origin].append(person)
    scores = {}
    for group, cases in groups.items():
        found = translator.translate([case.latin if target == "zh" else case.chinese for case in cases], target)
        firsts = [
            (each[0]["confidence"], is_right(each[0]["text"], [_reference(case, target)])) if each else (0.0, False)
            for case, each in zip(cases, found, strict=True)
        ]
        scores[f"{group} into {target}, top-1"] = fmean(right for _, right in firsts)
        scores[f"{group} into {target}, calibration error"] = calibration_error(firsts)
    return scores
