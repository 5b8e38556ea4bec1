"""The synchronous rules with their probabilities: for words, for placing chunks, and rule* for whole units."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from ...linear import Features
from ..english import head_noun
from ..kinds import HEAD, NAME
from ..styles import RULE_STYLES
from .collocations import Collocations
from .derivation import scored_rule
from .placement import Placements

SEGMENTATION_COST = "segmentation cost"
PUBLISHED_WEIGHTS = {"word": 1.0, "place by head": 1.0, "rule*": 1.0, "spelled": -8.0, SEGMENTATION_COST: -1.0}
"""Under these a derivation's score is the log of the product of its rules' probabilities."""

APART = "-"
"""Counted in place of a translation when a phrase's words were not translated together, or a name was spelled."""

_PRIOR_COUNT = 3.0
_FREQUENT = 2
_RAREST_TRANSLATION = 0.01
_UNSEEN = (0.0,) * len(RULE_STYLES)


class Grammar:
    """Turns the counts that training collected into scored rules."""

    def __init__(self, data: Mapping[str, Any], weights: Features, english: Collocations) -> None:
        self._words: Mapping[str, Mapping[str, tuple[float, ...]]] = data["words"]
        self._templates: Mapping[str, Mapping[str, float]] = data["templates"]
        models = {"english": english, "translated english": Collocations(data["english"])}
        self.placements = Placements(data["placements"], weights, models)
        self.rule = partial(scored_rule, weights)

    def word_rules(self, text: str, kind: str, listed: Mapping[str, float], style: str) -> dict[str, dict[str, float]]:
        """The features of each translation, from aligned pairs and from the dictionary's `listed` ones."""
        seen = self._words.get(f"{kind} {text}", {})
        if not seen and not listed:
            return {}
        index = RULE_STYLES.index(style)
        total, in_style = sum(map(sum, seen.values())), sum([counts[index] for counts in seen.values()])
        rules = {}
        for english in {**listed, **seen}:
            counts, reliability = seen.get(english, _UNSEEN), listed.get(english, 0.0)
            overall = (sum(counts) + _PRIOR_COUNT * reliability) / (total + _PRIOR_COUNT)
            styled = (counts[index] + _PRIOR_COUNT * overall) / (in_style + _PRIOR_COUNT)
            is_borrowed = kind == NAME and not counts[index]  # 安泰 is Entie in Taiwan alone
            if english == APART or (not reliability and (styled < _RAREST_TRANSLATION or is_borrowed)):
                continue
            rules[english] = features = {
                "word": math.log(overall),
                "word in style": math.log(styled),
                f"{kind} listed": reliability,
                f"{kind} only aligned": float(not reliability),
                f"{kind} count": math.log1p(sum(counts)),
                f"{kind} unseen {style}": float(not counts[index]) * (1 - reliability),
                f"{kind} english words {style}": english.count(" "),
            }
            if kind == HEAD:
                features[f"{head_noun(english)[0]}|{style}"] = 1.0
            if sum(counts) > _FREQUENT:
                features[f"{text}|{english}|{style}"] = 1.0
        return rules

    def templates(self, skeleton: str, style: str) -> list[tuple[str, Features]]:
        """The English sides of the rule* whose Chinese side is `skeleton`, with gaps written as {0}, {1}."""
        counts = self._templates.get(skeleton, {})
        total = sum(counts.values())
        return [
            (template, {"rule*": math.log(count / total), "rule* count": math.log(count), f"rule* {style}": 1.0})
            for template, count in counts.items()
        ]
