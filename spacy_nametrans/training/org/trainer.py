"""The second half of training: from aligned pairs to the weighted grammar of each direction."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...linear import Features
from ...org import to_chinese
from ...org.abroad.pieces import Cutter
from ...org.abroad.vocabulary import Vocabulary
from ...org.analysis.known_edges import KnownEdges
from ...org.analysis.segmenter import Segmenter, tidy
from ...org.foreign import with_foreign_spellings
from ...org.kinds import NAME
from ...org.reverse.parser import Parser
from ...org.reverse.tokens import segmentation_of, split
from ...org.rules.decoder import Decoder
from ...org.rules.grammar import PUBLISHED_WEIGHTS, SEGMENTATION_COST
from ...org.rules.spelling import PERSON
from ...org.steps import Steps
from ...org.styles import ABROAD
from ...org.words import Dictionary, Segmentation
from ...packed_table import PackedTable
from ...person.translator import PersonTranslator
from ...store import Models
from ...text.romanization import PINYIN
from ..corpus import Corpus
from .counting import count_chunks, count_rules
from .english_names import english_side
from .extraction import Extraction
from .material import Material
from .pairs import OWN_RELIABILITY
from .quirks import find_quirks, without_quirks
from .readings import SpelledName, usual_spellings
from .reversal import abroad_tables, chinese_model, place_sizes, reverse_words, syllable_tables
from .tuning import FOLDS, Tuner, TuningCase, fold_of

# Where the weights start, and where they stay if data is scarce.
_SHARED = {"word": 0.3, "word in style": 0.6, "place by head": 0.3, "place by style": 0.3, "place by noun": 0.4}
_LISTED = {"listed phrase": 2.0}
_SPELLING = {"spelled": -2.0, "place name": 1.0, "foreign given": 1.0, "place given": 1.0, SEGMENTATION_COST: -0.6}
_ENGLISH = {"english": 0.3, "english end": 0.5, "place by modifier": 0.4, "repeated word": -3.0}
_PARTED = {"conjunction parted from its subject": -5.0, "modifier parted branch": -2.0}
_START = PUBLISHED_WEIGHTS | _SHARED | _LISTED | _SPELLING | _ENGLISH | _PARTED
_REVERSE_START = to_chinese.PLAIN_WEIGHTS | _SHARED | {"chinese": 0.6, "spelling": 0.5, "kept word": -12.0}


class Trainer:
    """Holds the rules of all aligned pairs, and of all but each fold, from which both directions are tuned."""

    def __init__(self, material: Material, corpus: Corpus, people: Models, l2: float) -> None:
        self._material = material
        self._corpus = corpus
        self._people = people
        self._l2 = l2
        self._dictionary = Dictionary(material.entries.pack())
        self._readings = usual_spellings(self._spelled())
        self._all = [Extraction(pair) for pair in material.aligned]
        self._aligned = {pair.key for pair in material.aligned}
        self._rules = count_rules(self._all)
        self._others = [[one for one in self._all if fold_of(one.pair.key) != fold] for fold in range(FOLDS)]
        self._fold_rules = [count_rules(others) for others in self._others]

    def grammar(self) -> dict[str, Any]:
        data = english_side(self._material) | {
            "chunks": count_chunks(self._all),
            "spelling": {"readings": self._readings, "surnames": self._surnames()},
        }

        checked = {pair.chinese for pair in self._material.pairs if pair.regular}
        checked |= {tidy(row["zh"]) for row in self._corpus.own.rows("org-pairs", "zh")}
        quirks = find_quirks(self._all, self._dictionary, checked)
        folds = [data | {"rules": without_quirks(rules, quirks)} for rules in self._fold_rules]

        def decoder(fold: int, weights: Features, **search: Any) -> Decoder:
            return Decoder(self._dictionary, folds[fold], weights, Steps(), **search)

        segmenter, known = Segmenter(self._dictionary, self._material.tagger), self._material.known
        pairs = [pair for pair in self._material.pairs if pair.chinese in self._aligned]
        segmentations = [
            segmenter.segmentations(text, segmenter.style(text), KnownEdges(text, self._dictionary, known))
            for text, *_ in pairs
        ]
        segmentations = with_foreign_spellings(segmentations, self._people, "en")
        tuner = Tuner(
            decoder, self._examples([(pair.chinese, pair.english) for pair in pairs], segmentations), self._l2
        )
        return data | {"rules": without_quirks(self._rules, quirks), "weights": tuner.weights(_START)}

    def reverse_grammar(self, listed: PackedTable) -> dict[str, Any]:
        """The weights are for Chinese bodies alone, since others do not reach the parser."""
        shared: dict[str, Any] = {
            "syllables": syllable_tables([*self._trade_names(), *self._spelled()]),
            "place sizes": place_sizes(self._material.companies),
            "abroad": abroad_tables(self._corpus),
        }
        folds = [shared | self._reversed(*fold) for fold in zip(self._fold_rules, self._others, strict=True)]

        def parser(fold: int, weights: Features, **search: Any) -> Parser:
            return Parser(listed, self._dictionary, folds[fold], self._fold_rules[fold], weights, **search)

        def segmentation(name: str) -> Segmentation:
            tokens = split(name, vocabulary.abbreviations)
            return segmentation_of(
                tokens, to_chinese.parents_of(Cutter(tokens, vocabulary, self._material.known, "CN").pieces())
            )

        vocabulary = Vocabulary(shared["abroad"], listed)
        pairs = [
            pair
            for pair in self._material.pairs
            if pair.style != ABROAD and (pair.style or pair.reliability == OWN_RELIABILITY)
        ]
        segmentations = [[segmentation(pair.english)] for pair in pairs]
        segmentations = with_foreign_spellings(segmentations, self._people, "zh", parser(0, {}).lexicon.covers)
        tuner = Tuner(parser, self._examples([(pair.chinese,) * 2 for pair in pairs], segmentations), self._l2)
        tuned = tuner.weights_and_confidence(_REVERSE_START, to_chinese.confidence_features)
        return shared | self._reversed(self._rules, self._all) | tuned

    def _examples(
        self, pairs: Sequence[tuple[str, str]], segmentations: Sequence[Sequence[Segmentation]]
    ) -> list[TuningCase]:
        return [
            TuningCase(key, some, answer, key in self._aligned)
            for (key, answer), some in zip(pairs, segmentations, strict=True)
            if some[0].words
        ]

    def _reversed(self, rules: Mapping[str, Any], extractions: Sequence[Extraction]) -> dict[str, Any]:
        pairs = [one.pair for one in extractions]
        names = [*(pair.words for pair in pairs), *self._material.companies[: len(pairs) // 2]]
        return {"words": reverse_words(rules, pairs), "chinese": chinese_model(names)}

    def _spelled(self) -> Iterator[SpelledName]:
        for pair in self._material.aligned:
            for word, span in zip(pair.words, pair.spans, strict=True):
                if span.syllables:
                    yield SpelledName(PINYIN if span.form == PERSON else span.form, word.text, span.syllables)

    def _trade_names(self) -> Iterator[SpelledName]:
        pinyin = self._readings[PINYIN]
        for word in (word for words in self._material.companies for word in words if word.kind == NAME):
            yield SpelledName(PINYIN, word.text, [pinyin.get(character, "") for character in word.text])

    def _surnames(self) -> dict[str, tuple[str, float]]:
        """Each surname's own reading, and how common it is on a scale from 0 to 1."""
        people, rows = self._people.get(PersonTranslator), self._corpus.rows("chinese-surnames", "zh")
        weights = {row["zh"]: math.log1p(float(row["weight"])) for row in rows if row.get("weight")}
        most = max(weights.values(), default=1.0)
        names = {surname: people.romanize(surname + "明").split() for surname in sorted(people.surnames)}
        return {
            surname: (words[0], weights.get(surname, most / 2) / most) for surname, words in names.items() if words[1:]
        }
