"""Whether a bare name is that of a person, an organization or a place."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..candidates import Label
from ..known.names import KnownNames
from ..linear import softmax
from ..packed_table import PackedTable, pack_table
from ..store import Models
from ..text.keys import is_same_name, lookup_key
from ..text.scripts import folded, has_han

MODEL = "finder/labels"
MAX_COUNTED = 8
"""Names of more characters or words than this look alike in length."""
EVEN_FAME = 1.0
"""A known bearer of this fame doubles the odds of its kind. Lower, and every hamlet would outweigh a person's name."""
DOUBT = 0.05
"""Added to each label's probability, so that a famous bearer wins however its name looks (Morgan Stanley)."""
REMEMBERED_FEATURES = 1 << 15

_WORD = re.compile(r"\w+|[^\w\s.]")
_POSSESSIVE = re.compile(r"( \w+)'s$")
"""After one word it is likelier to be part of a brand."""
_DECISIVE = 1000.0


def guess_labels(models: Models, names: Sequence[str], known: KnownNames | None = None) -> list[Label]:
    """PERSON, ORG or LOC for each name, Chinese or English: by its known bearers and by how it looks."""
    classifier, known = models.get(_Classifier), known or KnownNames()
    return [_guess(name, classifier, known) for name in names]


def features(key: str) -> list[str]:
    """The features of a name, given as its `folded`."""
    return list(dict.fromkeys(["bias", *(_chinese_features(key) if has_han(key) else _latin_features(key))]))


class _Classifier:
    """A softmax over the labels. Each feature has a weight for each of them."""

    def __init__(self, models: Models) -> None:
        stored = models.load(MODEL, UPGRADES)
        self._labels: Sequence[Label] = stored["labels"]
        self._weights = lru_cache(REMEMBERED_FEATURES)(PackedTable(stored["weights"]).get)

    def chances(self, key: str) -> dict[Label, float]:
        rows = filter(None, map(self._weights, [*features(key), f"={key}"]))
        scores = [*map(sum, zip([0.0] * len(self._labels), *rows, strict=True))]
        return dict(zip(self._labels, softmax(scores), strict=True))


def _guess(name: str, classifier: _Classifier, known: KnownNames) -> Label:
    chances = classifier.chances(_POSSESSIVE.sub(r"\1", folded(name)))
    fames = _fames(name, known)
    odds = {label: 1 + 10 ** (fames[label] - EVEN_FAME) if label in fames else 1.0 for label in [*chances, *fames]}
    return max(odds, key=lambda label: odds[label] * (chances.get(label, 0.0) + DOUBT))


def _fames(name: str, known: KnownNames) -> dict[Label, float]:
    """That of the best-known bearer of each kind. Wang Jing does not bear the name of Wangjing."""
    key, fames = lookup_key(name), dict[Label, float]()
    for entity in known.entities(name):
        forms = (form.text for form in (*entity.en, *entity.zh) if lookup_key(form.text) == key)
        if entity.kind and any(is_same_name(name, form, spacing_counts=entity.kind != "ORG") for form in forms):
            fames[entity.kind] = max(entity.fame, fames.get(entity.kind, 0.0))
    return fames


def _by_label(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 has weights for PERSON against ORG, and the whole names that they get wrong."""
    weights = {feature: (0.0, weight) for feature, weight in data["weights"].items()}
    for key, label in data["exceptions"].items():
        weights[f"={key}"] = (0.0, _DECISIVE if label == "PERSON" else -_DECISIVE)
    return {"labels": ("ORG", "PERSON"), "weights": pack_table(weights)}


UPGRADES = (_by_label,)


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
