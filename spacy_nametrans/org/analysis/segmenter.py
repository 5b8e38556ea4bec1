"""From a name as typed to its style and its best readings as tagged words."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...text.scripts import HAN, to_simplified
from ..words import BODY, BRACKET, HEAD, STYLES, Dictionary, Reading, Words
from .lattice import EdgeFilter, Lattice
from .styles import style_of

_PLAIN = str.maketrans(
    dict.fromkeys("【〔〈[", "(") | dict.fromkeys("】〕〉]", ")") | dict.fromkeys('“”「」『』《》、"', "")
)
_LOOSE_SPACE = re.compile(f" +(?=[{HAN}()])|(?<=[{HAN}()]) +")


def tidy(name: str) -> str:
    """One form for traditional and simplified script, kinds of bracket, quotation marks and stray spaces."""
    return _LOOSE_SPACE.sub("", to_simplified(name).translate(_PLAIN))


class Segmenter:
    """Holds a lattice for each style. Without `known_names` it sees no bodies and no short forms."""

    def __init__(self, dictionary: Dictionary, data: Mapping[str, Any], known_names: bool = True) -> None:
        self._style_weights = data["styles"]
        self._short_forms: Mapping[str, str] = data["short forms"] if known_names else {}
        self._lattices = {style: Lattice(dictionary, data, style, known_names) for style in STYLES}

    def style(self, text: str) -> str:
        return style_of(text, self._style_weights)

    def readings(self, text: str, style: str, filters: Sequence[EdgeFilter] = ()) -> list[Reading]:
        """The best first. The `filters` do not reach into brackets."""
        paths = self._lattices[style].paths(text, filters)
        if (parent := paths[0][1][0]).kind == BODY:  # no other reading may reword its owner's name
            paths = [(cost, words) for cost, words in paths if words[0] == parent]
        if "(" in text:
            paths = [(cost, self._with_brackets(words, style)) for cost, words in paths]
        return [Reading(cost, words, style) for cost, words in paths]

    def in_full(self, text: str, words: Words) -> str:
        """The name with its short forms written out: 市监局 is 市场监督管理局."""
        short = self._short_forms
        if text in short:
            return short[text]
        pieces, start = [], 0
        for word in words:
            full = short.get(word.text) if word.kind in (HEAD, BODY) and not word.given else None
            pieces.append(full if full and not text.startswith(full, start) else word.text)
            start += len(word.text)
        return "".join(pieces)

    def _with_brackets(self, words: Words, style: str) -> Words:
        return tuple(
            word._replace(inner=self.readings(word.text[1:-1], style)[0].words) if word.kind == BRACKET else word
            for word in words
        )
