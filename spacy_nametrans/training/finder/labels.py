"""Training the classifier of bare names."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ...finder.labels import classify, features
from ...finder.tagger import LABELS
from ...text.scripts import folded
from ..fitting import fit_logistic
from .frames import Frames
from .knowledge import PHRASES

MIN_WEIGHT = 0.1
PENALTY = 0.5
KNOWN = (
    ("ORG", PHRASES["ORG"]),
    ("PERSON", (*PHRASES["PERSON"], *PHRASES["well-known PERSON"], "any-first-en", "any-family-en")),
    ("ORG", PHRASES["well-known ORG"]),
)
"""The lists of names whose label is remembered. A later one wins: Benton is a person, and Boeing a company."""


def draw_names(frames: Frames, count: int, seed: int) -> list[tuple[str, str]]:
    """Names in both languages, each with its label."""
    random = Random(seed)
    kinds = ("per", "org", "per-en", "org-en")
    return [frames.make(kinds[number % len(kinds)], random)[0] for number in range(count)]


def train_labels(names: list[tuple[str, str]], frames: Frames, lists: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The data of the model that `Classifier` reads."""
    cases = [(features(folded(name)), label == "PERSON") for name, label in names]
    fitted = fit_logistic(cases, l2=PENALTY)
    weights = {feature: round(weight, 2) for feature, weight in fitted.items() if abs(weight) >= MIN_WEIGHT}
    known = {folded(name): label for label, kinds in KNOWN for kind in kinds for name in lists.get(kind, ())}
    known |= {folded(name): label for name, label in frames.literals() if label in LABELS}
    exceptions = {key: label for key, label in known.items() if key and classify(weights, key) != label}
    return {"weights": weights, "exceptions": exceptions}
