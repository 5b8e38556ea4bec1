"""Fitting and scoring the ranker for one label and direction."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ...candidates import Label, Language
from ...linear import Features
from ...measures import is_right
from ...mining.findings import pool
from ...mining.model import MiningModel
from ...mining.pages import pages_naming
from ...mining.ranking.ranker import Option, Question, Ranker
from ...search.service import Hit
from ...store import Models
from ..fitting import Choice, fit_ranker
from .examples import PassageExample
from .variations import Case, case_of

READINGS = {"adopted": "chinese", "native": "chinese", "anglicized": "chinese"}
"""The ranker's name for a kind of example, where it differs."""
MIN_WEIGHT = 0.01
STIFFNESS = 0.05
"""In an update, how readily a weight that was learned before follows the new cases. More would forget."""


class Task:
    def __init__(self, model: MiningModel, models: Models, label: Label, target: Language) -> None:
        self.ranker = Ranker(model, models, label, target)
        self._label, self._target = label, target

    def cases(self, examples: Sequence[PassageExample]) -> list[Case]:
        own = [example for example in examples if example.label == self._label and example.kind != "term"]
        return [case for example in own if (case := case_of([example], self._target)).name]

    def weights(self, cases: Sequence[Case], l2: float, start: Features | None = None) -> dict[str, float]:
        """With `start`, a feature that it lacks, such as a new rule, moves freely, and the others hardly."""
        choices = list(self._choices(cases))
        if not start:
            weights = fit_ranker(choices, l2=l2)
        else:
            scaled = [
                [({name: value * _scale(name, start) for name, value in row.items()}, right) for row, right in choice]
                for choice in choices
            ]
            moved = fit_ranker(scaled, l2=l2, start={name: weight / STIFFNESS for name, weight in start.items()})
            weights = {name: weight * _scale(name, start) for name, weight in moved.items()}
        return {feature: weight for feature, weight in weights.items() if abs(weight) >= MIN_WEIGHT}

    def scores(self, cases: Sequence[Case]) -> dict[str, float]:
        """How often the best form is the right one, and how often a form is claimed where there is none."""
        outcomes: dict[str, list[bool]] = {"top1": [], "false claims": []}
        for case, votes in zip(cases, self.ranker.votes([*map(_question, cases)]), strict=True):
            if case.answer:
                outcomes["top1"].append(bool(votes) and is_right(pool(votes)[0].form.text, [case.answer]))
            else:
                outcomes["false claims"].append(bool(votes))
        return {f"{self.ranker.key} {measure}": 100 * fmean(each) for measure, each in outcomes.items() if each}

    def _choices(self, cases: Sequence[Case]) -> Iterator[Choice]:
        for case, sightings in zip(cases, self.ranker.choices([*map(_question, cases)]), strict=True):
            for _, options in sightings:
                yield [
                    ({}, not case.answer),
                    *((_features(option), self._is_right(option, case)) for option in options),
                ]

    def _is_right(self, option: Option, case: Case) -> bool:
        found = option.pair.chinese if self._target == "zh" else option.pair.latin
        kind = case.examples[0].kind
        return found == case.answer and option.reading.kind == READINGS.get(kind, kind)


def _question(case: Case) -> Question:
    hits = [Hit(example.title, example.text, str(number)) for number, example in enumerate(case.examples)]
    return list(pages_naming(case.name, hits))


def _features(option: Option) -> dict[str, float]:
    return {feature: value for feature, value in (option.placement | option.reading.features).items() if value}


def _scale(feature: str, start: Features) -> float:
    return STIFFNESS if feature in start else 1.0
