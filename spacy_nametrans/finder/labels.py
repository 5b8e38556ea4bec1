"""Whether a bare name is a person's or an organization's."""

import re
from collections.abc import Sequence

from ..candidates import Label
from ..linear import Features, probability
from ..store import Models
from ..text.scripts import folded, has_han

MODEL = "finder/labels"
MAX_COUNTED = 8
"""Names of more characters or words than this look alike in length."""

_WORD = re.compile(r"\w+|[^\w\s.]")


def guess_labels(models: Models, names: Sequence[str]) -> list[Label]:
    """PERSON or ORG for each name, Chinese or English."""
    classifier = models.get(Classifier)
    return [classifier.guess(name) for name in names]


class Classifier:
    """A linear model, and the well-known names that it would get wrong (Morgan Stanley, 李宁)."""

    def __init__(self, models: Models) -> None:
        data = models.load(MODEL)
        self._weights: dict[str, float] = data["weights"]
        self._exceptions: dict[str, Label] = data["exceptions"]

    def guess(self, name: str) -> Label:
        key = folded(name)
        return self._exceptions.get(key) or classify(self._weights, key)


def classify(weights: Features, key: str) -> Label:
    return "PERSON" if probability(weights, features(key)) > 0.5 else "ORG"


def features(key: str) -> Features:
    """The features of a name, given as its `folded`. Their weights count towards PERSON."""
    return dict.fromkeys(_chinese_features(key) if has_han(key) else _latin_features(key), 1.0)


def _chinese_features(name: str) -> list[str]:
    length = min(len(name), MAX_COUNTED)
    found = [f"#{length}", f"^{name[0]}", f"^{name[0]}{length}", f"{name[-1]}$", f"{name[-2:]}$"]
    return [*found, *name, *(name[start : start + 2] for start in range(len(name) - 1))]


def _latin_features(name: str) -> list[str]:
    words = _WORD.findall(name) or [name]
    found = [f"words {min(len(words), MAX_COUNTED)}", f"^{words[0]}", f"{words[-1]}$", f"-{name[-2:]}$"]
    for word in words:
        found += [word, f"{word[:3]}-", f"-{word[-3:]}", f"letters {min(len(word), MAX_COUNTED)}"]
    return found
