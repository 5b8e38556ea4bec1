"""Learning the feature weights and the confidence, each fold being decoded by the rules of the others."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ...linear import Features
from ...measures import is_right, units
from ...org.ranking import Answer, Deriver, ranked
from ...org.rules.grammar import SEGMENTATION_COST
from ...org.words import Segmentation
from ..fitting import Choice, fit_logistic, fit_ranker

FOLDS = 5

_WIDE_SEARCH = {"beam": 9, "margin": 9.0}
_CONFIDENCE_FOLDS = (0, 1)
_FIRST_ROUND_STEP = 4
_SMALLEST_WEIGHT = 0.02


class TuningCase(NamedTuple):
    key: str
    """The Chinese name, which decides the fold."""
    segmentations: Sequence[Segmentation]
    answer: str
    aligned: bool
    """If not, the rules can hardly derive the answer, and the example only teaches the confidence."""


def fold_of(key: str) -> int:
    return zlib.adler32(key.encode()) % FOLDS


class Tuner:
    """`deriver(fold, weights, **search)` must know nothing of the pairs in `fold`."""

    def __init__(self, deriver: Callable[..., Deriver], examples: Sequence[TuningCase], l2: float) -> None:
        self._deriver = deriver
        self._examples = examples
        self._aligned = [example for example in examples if example.aligned]
        self._l2 = l2

    def weights(self, start: Features) -> Features:
        """A first round on a sample gives the weights by which the second finds its rivals."""
        return self._weights(self._choices(self._aligned, self._first_weights(start)), start)

    def weights_and_confidence(self, start: Features, confidence: Callable[[Answer], Features]) -> dict[str, Features]:
        """The confidence is fitted under weights that have not seen its examples, lest it be too high."""
        weights = self._first_weights(start)
        choices = self._choices([one for one in self._aligned if fold_of(one.key) not in _CONFIDENCE_FOLDS], weights)
        weights = self._weights(choices, start)
        unseen = [example for example in self._examples if fold_of(example.key) in _CONFIDENCE_FOLDS]
        cases = []
        for deriver, example in self._by_fold(unseen, weights):
            best = ranked(example.segmentations, deriver, weights)[0]
            cases.append((confidence(best), is_right(best.derivation.text, [example.answer])))
        choices += self._choices([example for example in unseen if example.aligned], weights)
        return {"weights": self._weights(choices, start), "confidence": fit_logistic(cases, l2=self._l2)}

    def _first_weights(self, start: Features) -> Features:
        return self._weights(self._choices(self._aligned[::_FIRST_ROUND_STEP], start), start)

    def _weights(self, choices: Sequence[Choice], start: Features) -> dict[str, float]:
        weights = fit_ranker(choices, l2=self._l2, start=start)
        return {name: weight for name, weight in weights.items() if abs(weight) > _SMALLEST_WEIGHT or name in start}

    def _choices(self, examples: Sequence[TuningCase], weights: Features) -> list[Choice]:
        return [_choice(deriver, example) for deriver, example in self._by_fold(examples, weights, **_WIDE_SEARCH)]

    def _by_fold(
        self, examples: Sequence[TuningCase], weights: Features, **search: Any
    ) -> Iterator[tuple[Deriver, TuningCase]]:
        for fold in sorted({fold_of(example.key) for example in examples}):
            deriver = self._deriver(fold, weights, **search)
            yield from ((deriver, example) for example in examples if fold_of(example.key) == fold)


def _choice(deriver: Deriver, example: TuningCase) -> Choice:
    """Spacing counts when some derivation gets it right, which teaches Zeng Mingyuan against Zengmingyuan."""
    rivals = [
        (one, segmentation)
        for segmentation in example.segmentations
        for one in deriver.derive(segmentation.words, segmentation.style)
    ]
    wanted, found = units(example.answer), [units(one.text) for one, _ in rivals]
    right = [words == wanted if wanted in found else "".join(words) == "".join(wanted) for words in found]
    if not any(right):
        return []
    features = [{**one.features(), SEGMENTATION_COST: segmentation.cost} for one, segmentation in rivals]
    return list(zip(features, right, strict=True))
