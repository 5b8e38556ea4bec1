"""Learning the feature weights and the confidence, each fold being decoded by the rules of the others."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...linear import Features
from ...measures import units
from ...org.decoder import Decoder
from ...org.grammar import PUBLISHED_WEIGHTS
from ...org.model import build_decoder
from ...org.ranking import READING_COST, ranked, trust_features
from ...org.segmenter import Reading
from ...org.steps import Steps
from ...org.words import Dictionary
from ..fitting import Choice, fit_logistic, fit_ranker
from .extraction import Extraction, count_rules

_FOLDS = 5
_START = {
    **PUBLISHED_WEIGHTS,
    **{"word": 0.4, "word in style": 0.6, "place by head": 0.3, "place by style": 0.4, "place by noun": 0.3},
    **{"rule*": 0.7, "spelled": -0.5, READING_COST: -0.6, "place name": 1.0, "repeated word": -3.0, "forced order": -5.0},
    **{"english adjacent": 0.2, "english end": 0.2, "place by modifier": 0.3, "foreign given": 1.0},
}

Example = tuple[str, Sequence[Reading], str]
"""A Chinese name, its readings, and its English."""


class Tuner:
    def __init__(self, dictionary: Dictionary, data: Mapping[str, Any], extractions: Sequence[Extraction]) -> None:
        self._dictionary = dictionary
        self._folds = [
            {**data, "rules": count_rules([one for one in extractions if _fold(one.pair.key) != fold])}
            for fold in range(_FOLDS)
        ]

    def fit_weights(self, examples: Sequence[Example], rounds: int, l2: float) -> dict[str, float]:
        """Each round adds the rivals that the last weights favoured."""
        weights = dict(_START)
        choices: list[Choice] = []
        for round_ in range(rounds):
            some = examples if round_ == rounds - 1 else examples[round_::rounds + 1]
            decoded = self._with_decoders(some, weights, beam=12, margin=8.0)
            choices = [_choice(decoder, readings, english) for decoder, (_, readings, english) in decoded]
            weights = fit_ranker(choices, l2=l2, start=_START)
        return {name: weight for name, weight in weights.items() if abs(weight) > 0.01 or name in _START}

    def trust_cases(self, examples: Sequence[Example], weights: Features) -> Choice:
        cases = []
        for decoder, (_, readings, english) in self._with_decoders(examples, weights):
            best = ranked(readings, decoder, weights)[0]
            cases.append((trust_features(best), "".join(units(best.derivation.text)) == "".join(units(english))))
        return cases

    def _with_decoders(self, examples: Sequence[Example], weights: Features, **search: Any) -> Iterator[tuple[Decoder, Example]]:
        for fold, data in enumerate(self._folds):
            decoder = build_decoder(self._dictionary, data, weights, Steps(), **search)
            yield from ((decoder, example) for example in examples if _fold(example[0]) == fold)


def _fold(name: str) -> int:
    return zlib.adler32(name.encode()) % _FOLDS


def _choice(decoder: Decoder, readings: Sequence[Reading], english: str) -> Choice:
    """Spacing counts when some derivation gets it right, which teaches Zeng Mingyuan against Zengmingyuan."""
    wanted = units(english)
    rivals = [(one, reading, units(one.text)) for reading in readings for one in decoder.derive(reading.words, reading.style)]
    right = [found == wanted for _, _, found in rivals]
    if not any(right):
        right = ["".join(found) == "".join(wanted) for _, _, found in rivals]
    if not any(right):
        return []
    return [({**one.features(), READING_COST: reading.cost}, yes) for (one, reading, _), yes in zip(rivals, right, strict=True)]
