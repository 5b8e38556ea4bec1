"""Wordings that a few bodies chose for themselves and that must not spread: 语言 as Language and Culture."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import Any

from ...org.english import LINK_WORDS, STEM
from ...org.kinds import HEAD, MODIFIER
from ...org.rules.grammar import APART
from ...org.words import Dictionary
from .extraction import Extraction, Wording

_USUAL_COUNT = 5
"""So many uses make a wording usual. Fewer would let more quirks through, and more would miss registered names."""
_WORD = re.compile("[a-z]{2,}")

Quirks = Container[tuple[str, str]]
"""The Chinese and the English side of each."""


def find_quirks(extractions: Iterable[Extraction], dictionary: Dictionary, checked: Container[str]) -> Quirks:
    """The rare wordings that lose a listed word or add one. The pairs whose Chinese is `checked` have none."""
    counts: Counter[tuple[str, str]] = Counter()
    for extraction in extractions:
        for rule in (*extraction.words, *extraction.templates):
            is_usual = extraction.pair.key in checked or rule.english == APART or _is_literal(rule, dictionary)
            counts[rule.key, rule.english] += _USUAL_COUNT if is_usual else 1
    return {rule for rule, count in counts.items() if count < _USUAL_COUNT}


def without_quirks(rules: Mapping[str, Any], quirks: Quirks) -> dict[str, Any]:
    def kept(table: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
        rows = {key: {one: row[one] for one in row if (key, one) not in quirks} for key, row in table.items()}
        return {key: row for key, row in rows.items() if set(row) - {APART}}

    return {**rules, "words": kept(rules["words"]), "templates": kept(rules["templates"])}


def _is_literal(rule: Wording, dictionary: Dictionary) -> bool:
    english = rule.english.partition("|")[0]
    words = [word for word in rule.words if word.kind in (MODIFIER, HEAD)]
    as_whole = dictionary.translations("".join(word.text for word in rule.words), rule.words[-1].kind)
    if english in dict(as_whole) or not all(dictionary.is_usual(word.text, word.kind) for word in words):
        return True
    listed = [_stems(" ".join(dict(dictionary.translations(word.text, word.kind)))) for word in words]
    found = _stems(english)
    adds_word = len(words) == len(rule.words) and bool(found.difference(*listed))
    return not adds_word and all(stems & found for stems in listed if stems)


def _stems(english: str) -> set[str]:
    return {word[:STEM] for word in _WORD.findall(english.lower()) if word not in LINK_WORDS}
