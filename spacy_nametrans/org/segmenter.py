"""From a name as typed to its style and its best readings as tagged words."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..text.scripts import HAN, to_simplified
from .lattice import EdgeFilter, Lattice
from .styles import style_of
from .words import BRACKET, STYLES, Dictionary, Words

_PLAIN = str.maketrans(dict.fromkeys("【〔〈[", "(") | dict.fromkeys("】〕〉]", ")") | dict.fromkeys('“”「」『』《》"', ""))
_LOOSE_SPACE = re.compile(f" +(?=[{HAN}()])|(?<=[{HAN}()]) +")


class Reading(NamedTuple):
    cost: float
    words: Words
    style: str


def tidy(name: str) -> str:
    """One form for traditional and simplified script, kinds of bracket, quotation marks and stray spaces."""
    return _LOOSE_SPACE.sub("", to_simplified(name).translate(_PLAIN))


class Segmenter:
    def __init__(self, dictionary: Dictionary, data: Mapping[str, Any], known_names: bool = True) -> None:
        self._style_weights = data["styles"]
        self._lattices = {style: Lattice(dictionary, data, style, known_names) for style in STYLES}

    def style(self, text: str) -> str:
        return style_of(text, self._style_weights)

    def readings(self, text: str, style: str, edge_filter: EdgeFilter | None = None) -> list[Reading]:
        """The best first. An `edge_filter` does not reach into brackets."""
        paths = self._lattices[style].paths(text, edge_filter)
        if "(" in text:
            paths = [(cost, self._with_brackets(words, style)) for cost, words in paths]
        return [Reading(cost, words, style) for cost, words in paths]

    def _with_brackets(self, words: Words, style: str) -> Words:
        return tuple(
            word._replace(inner=self.readings(word.text[1:-1], style)[0].words) if word.kind == BRACKET else word
            for word in words
        )
