"""Whether a bare name is that of a person, an organization or a place."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..candidates import Label
from ..known.names import KnownNames
from ..linear import Features, dot, softmax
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

_WORD = re.compile(r"\w+|[^\w\s.]")
_POSSESSIVE = re.compile(r"( \w+)'s$")
"""After one word it is likelier to be part of a brand."""
_DECISIVE = 1000.0


def guess_labels(models: Models, names: Sequence[str], known: KnownNames | None = None) -> list[Label]:
    """PERSON, ORG or LOC for each name, Chinese or English: by its known bearers and by how it looks."""
    weights, known = models.get(_weights), known or KnownNames()
    return [_guess(name, weights, known) for name in names]


def features(key: str) -> Features:
    """The features of a name, given as its `folded`."""
    return dict.fromkeys(["bias", *(_chinese_features(key) if has_han(key) else _latin_features(key))], 1.0)


def _guess(name: str, weights: Mapping[Label, Features], known: KnownNames) -> Label:
    key = _POSSESSIVE.sub(r"\1", folded(name))
    found = {**features(key), f"={key}": 1.0}
    chances = dict(zip(weights, softmax([dot(own, found) for own in weights.values()]), strict=True))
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


def _weights(models: Models) -> Mapping[Label, Features]:
    weights: Mapping[Label, Features] = models.load(MODEL, UPGRADES)["weights"]
    return weights


def _by_label(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 has weights for PERSON against ORG, and the whole names that they get wrong."""
    weights = {"ORG": {}, "PERSON": data["weights"]}
    for key, label in data["exceptions"].items():
        weights[label][f"={key}"] = _DECISIVE
    return {"weights": weights}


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
