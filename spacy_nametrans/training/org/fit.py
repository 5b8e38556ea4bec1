"""Training the organization models, in both directions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ... import store
from ...candidates import Language
from ...errors import InputError
from ...measures import calibration_error, is_right, overlap
from ...org.foreign import with_foreign_spellings
from ...org.grammar import PUBLISHED_WEIGHTS
from ...org.model import build_decoder
from ...org.ranking import READING_COST, Deriver
from ...org.reverse import to_chinese
from ...org.reverse.parser import Parser
from ...org.segmenter import Segmenter
from ...org.spelling import PERSON, PINYIN
from ...org.steps import Steps
from ...org.translator import OrgTranslator
from ...org.trust import trust_features
from ...org.words import FOREIGN, NAME, Dictionary, Table
from ...person.translator import PersonTranslator
from ...store import Models
from ..corpus import Corpus
from .english_names import english_side
from .extraction import Extraction, count_chunks, count_rules
from .known_names import add_known_names, add_shortened_names
from .material import Material, prepare
from .pairs import Pair
from .pkuseg import fit_pkuseg
from .reversal import chinese_model, reverse_dictionary, reverse_rules, syllable_tables
from .tuning import FOLDS, Example, Tuner, fold_of

# Where the weights start, and where they stay if data is scarce.
_START = {
    **PUBLISHED_WEIGHTS,
    **{"word": 0.3, "word in style": 0.6, "place by head": 0.3, "place by style": 0.3, "place by noun": 0.4},
    **{
        "rule*": 1.0,
        "spelled": -2.0,
        READING_COST: -0.6,
        "place name": 1.0,
        "repeated word": -3.0,
    },
    **{"english": 0.3, "english end": 0.5, "place by modifier": 0.4, "foreign given": 1.0},
}
_REVERSE_START = {
    **to_chinese.PLAIN_WEIGHTS,
    **{"word": 0.5, "word in style": 0.4, "place by head": 0.3, "place by style": 0.3, "place by noun": 0.3},
    **{"chinese": 0.6, "spelling": 0.5, "kept False": -12.0},
}


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    companies: int = 100_000
    """How many untranslated company names teach the tagger and the characters of trade names."""
    development_percent: int = 3
    l2: float = 4.0
    """How firmly the feature weights are held at their starting values."""


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    """Save the models under `folder`, and return their scores on pairs that they had not seen."""
    material = prepare(corpus, settings.seed, settings.companies, settings.development_percent)
    if not material.aligned:
        raise InputError("No organization names could be aligned. Add tables named org-pairs*.tsv and org-words*.tsv.")
    people = Models.from_folder(folder) if any(folder.glob("person/*")) else store.shipped()
    trainer = Trainer(material, corpus, people, settings)
    store.save(folder, "org/tagger", material.tagger)
    store.save(folder, "org/pkuseg", fit_pkuseg(material.aligned, settings.seed))
    store.save(folder, "org/grammar", trainer.to_english())
    store.save(folder, "org/reverse", trainer.to_chinese())
    _save_dictionaries(folder, material, material.pairs)
    scores = _scores(OrgTranslator(Models.from_folder(folder)), material.development)
    add_known_names(material.entries, material.development)
    _save_dictionaries(folder, material, material.development)
    return scores


class Trainer:
    """The rules of all aligned pairs, and of all but each fold, from which both directions are tuned."""

    def __init__(self, material: Material, corpus: Corpus, people: Models, settings: Settings) -> None:
        self._material = material
        self._corpus = corpus
        self._people = people
        self._l2 = settings.l2
        self._extractions = [Extraction(pair) for pair in material.aligned]
        self._others = [[one for one in self._extractions if fold_of(one.pair.key) != fold] for fold in range(FOLDS)]
        self._rules = count_rules(self._extractions)
        self._fold_rules = [count_rules(others) for others in self._others]
        self._readings = material.readings.usual(
            (system, character, syllable)
            for system, text, syllables in self._spelled()
            for character, syllable in zip(text, syllables, strict=True)
        )

    def to_english(self) -> dict[str, Any]:
        material = self._material
        dictionary = Dictionary(material.entries.pack())
        data = {
            "rules": self._rules,
            "chunks": count_chunks(self._extractions),
            "spelling": {"readings": self._readings, "surnames": self._surnames()},
            **english_side(material),
        }

        def decoder(fold: int, weights: dict[str, float], **search: Any) -> Deriver:
            return build_decoder(dictionary, data | {"rules": self._fold_rules[fold]}, weights, Steps(), **search)

        segmenter = Segmenter(dictionary, material.tagger)
        readings = [segmenter.readings(pair.chinese, segmenter.style(pair.chinese)) for pair in material.pairs]
        readings = with_foreign_spellings(
            readings, lambda text: dictionary.translations(text, FOREIGN), self._people, "en"
        )
        examples = [
            Example(pair.chinese, some, pair.english) for pair, some in zip(material.pairs, readings, strict=True)
        ]
        tuner = Tuner(decoder, _START, self._l2)
        weights = tuner.fit_weights(self._derivable(examples))
        return data | {"weights": weights, "trust": tuner.fit_trust(examples, weights, trust_features)}

    def to_chinese(self) -> dict[str, Any]:
        material = self._material
        dictionary = Dictionary(material.entries.pack())
        listed = Table(reverse_dictionary(material.entries))
        trade_names = [word.text for words in material.companies for word in words if word.kind == NAME]
        pinyin = [
            (PINYIN, name, [self._readings[PINYIN].get(character, "") for character in name]) for name in trade_names
        ]

        def reverse(rules: dict[str, Any], extractions: Sequence[Extraction]) -> dict[str, Any]:
            pairs = [one.pair for one in extractions]
            chinese = chinese_model([*(pair.words for pair in pairs), *material.companies[: len(pairs) // 2]])
            return reverse_rules(rules, pairs) | {"chinese": chinese, "syllables": syllables}

        syllables = syllable_tables([*pinyin, *self._spelled()])
        folds = [reverse(rules, others) for rules, others in zip(self._fold_rules, self._others, strict=True)]

        def parser(fold: int, weights: dict[str, float], **search: Any) -> Parser:
            return to_chinese.build_parser(listed, dictionary, folds[fold], self._fold_rules[fold], weights, **search)

        examples = [
            Example(pair.chinese, [reading], pair.chinese)
            for pair in material.pairs
            if (reading := to_chinese.reading_of(pair.english)).words
        ]
        spelled = with_foreign_spellings(
            [list(one.readings) for one in examples], parser(0, {}).covers, self._people, "zh"
        )
        examples = [one._replace(readings=readings) for one, readings in zip(examples, spelled, strict=True)]
        tuner = Tuner(parser, _REVERSE_START, self._l2)
        weights = tuner.fit_weights(self._derivable(examples))
        trust = tuner.fit_trust(examples[::3], weights, to_chinese.trust_features)
        return reverse(self._rules, self._extractions) | {"weights": weights, "trust": trust}

    def _derivable(self, examples: Sequence[Example]) -> list[Example]:
        keys = {pair.key for pair in self._material.aligned}
        return [example for example in examples if example.key in keys]

    def _spelled(self) -> Iterator[tuple[str, str, Sequence[str]]]:
        """(system, name, syllables) for each name that an aligned pair spells out."""
        for pair in self._material.aligned:
            for word, span in zip(pair.words, pair.spans, strict=True):
                if span.syllables:
                    yield PINYIN if span.form == PERSON else span.form, word.text, span.syllables

    def _surnames(self) -> dict[str, tuple[str, float]]:
        """Each surname's own reading, and how common it is on a scale from 0 to 1."""
        people = self._people.get(PersonTranslator)
        weights = {
            row["zh"]: float(row["weight"]) for row in self._corpus.rows("chinese-surnames", "zh") if row.get("weight")
        }
        most = math.log1p(max(weights.values(), default=1.0))
        return {
            surname: (people.romanize(surname + "明").split()[0], math.log1p(weights.get(surname, 1.0)) / most)
            for surname in sorted(people.surnames)
        }


def _save_dictionaries(folder: Path, material: Material, pairs: Sequence[Pair]) -> None:
    """Shortened names come last: during tuning they would have given each company's own answer away."""
    add_shortened_names(material.entries, pairs, material.aligned)
    store.save(folder, "org/dictionary", material.entries.pack())
    store.save(folder, "org/reverse-dictionary", reverse_dictionary(material.entries))


def _scores(translator: OrgTranslator, pairs: Sequence[Pair]) -> dict[str, float]:
    scores = {}
    directions: list[tuple[Language, list[str], list[str]]] = [
        ("en", [pair.chinese for pair in pairs], [pair.english for pair in pairs]),
        ("zh", [pair.english for pair in pairs], [pair.chinese for pair in pairs]),
    ]
    for target, names, answers in directions if pairs else ():
        found = [
            (some[0], answer) for some, answer in zip(translator.translate(names, target), answers, strict=True) if some
        ]
        rights = [(best["confidence"], is_right(best["text"], [answer])) for best, answer in found]
        scores[f"to_{target}_top1"] = sum(right for _, right in rights) / len(names)
        scores[f"to_{target}_f1"] = sum(overlap(best["text"], [answer]) for best, answer in found) / len(names)
        scores[f"to_{target}_calibration_error"] = calibration_error(rights)
    return scores
