"""The second half of training: from aligned pairs to the weighted grammar of each direction."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ...linear import Features
from ...org import to_chinese, to_english
from ...org.analysis.segmenter import Segmenter, tidy
from ...org.foreign import with_foreign_spellings
from ...org.reverse.parser import Parser
from ...org.reverse.tokens import reading_of
from ...org.rules.decoder import Decoder
from ...org.rules.grammar import PUBLISHED_WEIGHTS, READING_COST
from ...org.rules.spelling import PERSON, PINYIN
from ...org.steps import Steps
from ...org.words import NAME, Dictionary, Reading, Table
from ...person.translator import PersonTranslator
from ...store import Models
from ...text.scripts import HAN
from ..corpus import Corpus
from .counting import count_chunks, count_rules
from .english_names import english_side
from .extraction import Extraction
from .material import Material
from .readings import Spelled
from .reversal import chinese_model, reverse_dictionary, reverse_rules, syllable_tables
from .tuning import FOLDS, Example, Tuner, fold_of

# Where the weights start, and where they stay if data is scarce.
_SHARED = {"word": 0.3, "word in style": 0.6, "place by head": 0.3, "place by style": 0.3, "place by noun": 0.4}
_SPELLING = {"spelled": -2.0, "place name": 1.0, "foreign given": 1.0, READING_COST: -0.6}
_ENGLISH = {"english": 0.3, "english end": 0.5, "place by modifier": 0.4, "repeated word": -3.0}
_PARTED = {"conjunction parted from its subject": -5.0, "modifier parted branch": -2.0}
_START = PUBLISHED_WEIGHTS | _SHARED | _SPELLING | _ENGLISH | _PARTED
_REVERSE_START = to_chinese.PLAIN_WEIGHTS | _SHARED | {"chinese": 0.6, "spelling": 0.5, "kept word": -12.0}
_TRUST_START = {"share": 1.0, to_english.STRAY_BRACKET: -4.0}

_NOT_NAMES = 600
_PHRASE = re.compile(f"[{HAN}]{{2,14}}")


class Trainer:
    """Holds the rules of all aligned pairs, and of all but each fold, from which both directions are tuned."""

    def __init__(self, material: Material, corpus: Corpus, people: Models, l2: float) -> None:
        self._material = material
        self._corpus = corpus
        self._people = people
        self._l2 = l2
        self._dictionary = Dictionary(material.entries.pack())
        self._readings = material.readings.usual(self._spelled())
        self._all = [Extraction(pair) for pair in material.aligned]
        self._rules = count_rules(self._all)
        self._others = [[one for one in self._all if fold_of(one.pair.key) != fold] for fold in range(FOLDS)]
        self._fold_rules = [count_rules(others) for others in self._others]

    def grammar(self) -> dict[str, Any]:
        data = english_side(self._material) | {
            "chunks": count_chunks(self._all),
            "spelling": {"readings": self._readings, "surnames": self._surnames()},
        }

        def decoder(fold: int, weights: Features, **search: Any) -> Decoder:
            return Decoder(self._dictionary, data | {"rules": self._fold_rules[fold]}, weights, Steps(), **search)

        segmenter = Segmenter(self._dictionary, self._material.tagger)
        pairs = [(pair.chinese, pair.english) for pair in self._material.pairs] + self._not_names()
        readings = [segmenter.readings(chinese, segmenter.style(chinese)) for chinese, _ in pairs]
        readings = with_foreign_spellings(readings, self._dictionary.has_foreign, self._people, "en")
        tuner = Tuner(decoder, self._examples(pairs, readings), self._l2)
        return data | {"rules": self._rules} | tuner.fit(_START, to_english.trust_features, _TRUST_START)

    def reverse_grammar(self) -> dict[str, Any]:
        material = self._material
        listed = Table(reverse_dictionary(material.entries, material.english_forms))
        shared = {"syllables": syllable_tables([*self._trade_names(), *self._spelled()])}
        folds = [shared | self._reversed(*fold) for fold in zip(self._fold_rules, self._others, strict=True)]

        def parser(fold: int, weights: Features, **search: Any) -> Parser:
            return Parser(listed, self._dictionary, folds[fold], self._fold_rules[fold], weights, **search)

        readings = [[reading_of(pair.english, {})] for pair in material.pairs]
        readings = with_foreign_spellings(readings, parser(0, {}).lexicon.covers, self._people, "zh")
        tuner = Tuner(parser, self._examples([(pair.chinese,) * 2 for pair in material.pairs], readings), self._l2)
        return (
            shared | self._reversed(self._rules, self._all) | tuner.fit(_REVERSE_START, to_chinese.trust_features, {})
        )

    def _examples(self, pairs: Sequence[tuple[str, str]], readings: Sequence[Sequence[Reading]]) -> list[Example]:
        aligned = {pair.key for pair in self._material.aligned}
        return [
            Example(key, some, answer, key in aligned)
            for (key, answer), some in zip(pairs, readings, strict=True)
            if some[0].words
        ]

    def _reversed(self, rules: Mapping[str, Any], extractions: Sequence[Extraction]) -> dict[str, Any]:
        pairs = [one.pair for one in extractions]
        names = [*(pair.words for pair in pairs), *self._material.companies[: len(pairs) // 2]]
        return reverse_rules(rules, pairs) | {"chinese": chinese_model(names)}

    def _not_names(self) -> list[tuple[str, str]]:
        """Pieces of running text, for which no answer is right."""
        last_phrases = (_PHRASE.findall(tidy(passage["text"]))[-1:] for passage in self._corpus.records("passages"))
        return [(phrase, "") for found in islice(last_phrases, _NOT_NAMES) for phrase in found]

    def _spelled(self) -> Iterator[Spelled]:
        for pair in self._material.aligned:
            for word, span in zip(pair.words, pair.spans, strict=True):
                if span.syllables:
                    yield Spelled(PINYIN if span.form == PERSON else span.form, word.text, span.syllables)

    def _trade_names(self) -> Iterator[Spelled]:
        pinyin = self._readings[PINYIN]
        for word in (word for words in self._material.companies for word in words if word.kind == NAME):
            yield Spelled(PINYIN, word.text, [pinyin.get(character, "") for character in word.text])

    def _surnames(self) -> dict[str, tuple[str, float]]:
        """Each surname's own reading, and how common it is on a scale from 0 to 1."""
        people, rows = self._people.get(PersonTranslator), self._corpus.rows("chinese-surnames", "zh")
        weights = {row["zh"]: math.log1p(float(row["weight"])) for row in rows if row.get("weight")}
        most = max(weights.values(), default=1.0)
        return {
            surname: (people.romanize(surname + "明").split()[0], weights.get(surname, most / 2) / most)
            for surname in sorted(people.surnames)
        }
