"""Learning the feature weights and the confidence, each fold being decoded by the rules of the others."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ...linear import Features
from ...measures import is_right, units
from ...org.ranking import READING_COST, Answer, Deriver, ranked
from ...org.segmenter import Reading
from ..fitting import Choice, fit_logistic, fit_ranker

FOLDS = 5

_WIDE_SEARCH = {"beam": 9, "margin": 7.0}
_FIRST_ROUND_STEP = 4
_SMALLEST_WEIGHT = 0.02


class Example(NamedTuple):
    key: str
    """The Chinese name, which decides the fold."""
    readings: Sequence[Reading]
    answer: str


def fold_of(key: str) -> int:
    return zlib.adler32(key.encode()) % FOLDS


class Tuner:
    """`decoder(fold, weights, **search)` must know nothing of the pairs in `fold`."""

    def __init__(self, decoder: Callable[..., Deriver], start: Features, l2: float) -> None:
        self._decoder = decoder
        self._start = start
        self._l2 = l2

    def fit_weights(self, examples: Sequence[Example]) -> dict[str, float]:
        """A first round on a sample gives the weights by which the second finds its rivals."""
        weights = self._start
        for some in (examples[::_FIRST_ROUND_STEP], examples):
            choices = [_choice(decoder, example) for decoder, example in self._by_fold(some, weights, **_WIDE_SEARCH)]
            weights = fit_ranker(choices, l2=self._l2, start=self._start)
        return {
            name: weight for name, weight in weights.items() if abs(weight) > _SMALLEST_WEIGHT or name in self._start
        }

    def fit_trust(
        self, examples: Sequence[Example], weights: Features, features: Callable[[Answer], Features]
    ) -> dict[str, float]:
        cases = []
        for decoder, (_, readings, answer) in self._by_fold(examples, weights):
            best = ranked(readings, decoder, weights)[0]
            cases.append((features(best), is_right(best.derivation.text, [answer])))
        return fit_logistic(cases, l2=self._l2)

    def _by_fold(
        self, examples: Sequence[Example], weights: Features, **search: Any
    ) -> Iterator[tuple[Deriver, Example]]:
        for fold in range(FOLDS):
            decoder = self._decoder(fold, weights, **search)
            yield from ((decoder, example) for example in examples if fold_of(example.key) == fold)


def _choice(decoder: Deriver, example: Example) -> Choice:
    """Spacing counts when some derivation gets it right, which teaches Zeng Mingyuan against Zengmingyuan."""
    wanted = units(example.answer)
    rivals = [(one, reading) for reading in example.readings for one in decoder.derive(reading.words, reading.style)]
    found = [units(one.text) for one, _ in rivals]
    right = [words == wanted for words in found]
    if not any(right):
        right = ["".join(words) == "".join(wanted) for words in found]
    if not any(right):
        return []
    return [
        ({**one.features(), READING_COST: reading.cost}, yes) for (one, reading), yes in zip(rivals, right, strict=True)
    ]
