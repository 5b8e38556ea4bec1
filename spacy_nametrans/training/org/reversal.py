"""Turning the dictionary and the rules round, so that they can be looked up by their English side."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ...org.collocations import END, START
from ...org.english import tokens_of
from ...org.grammar import APART
from ...org.reverse.lexicon import edges_of, key_of
from ...org.reverse.parser import GAP
from ...org.spelling import CANTONESE, PINYIN
from ...org.words import BODY, COMPANY, DIVISION, PLACE, RULE_STYLES, Word, Words
from ...text.scripts import DOT
from .alignment import Aligned
from .anchors import form_of
from .entries import Entries, pack_table
from .vocabulary import RARE_PRIOR

Row = tuple[str, str, str, str]
"""A Chinese word, its kind, its division, and the form of its English."""

_COUNT_PER_PRIOR = 5000.0
"""A listed word weighs as much as it would be seen in so many pairs."""
_MOST_ROWS = 8
_MOST_NAMES = 3
_GAP_OR_TEXT = re.compile(r"(<[^<>]+>)")
_NUMBERED_GAP = re.compile(r"\{(\d)\}")


def reverse_dictionary(entries: Entries) -> dict[str, Any]:
    """Rows with their weights by English key. A known name's weight is the chance that it is the right one."""
    words: defaultdict[str, Counter[Row]] = defaultdict(Counter)
    bodies: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for text, senses in entries.words.items():
        for kind, entry in senses.items():
            for rank, (english, trust) in enumerate(entry.translations()):
                if kind == BODY:
                    bodies[key_of(" ".join(tokens_of(english)))][text] = trust
                elif entry.prior > RARE_PRIOR / 5 and DOT not in text and (kind != PLACE or entry.prior >= RARE_PRIOR):
                    for written, form in _forms(entries, Word(text, kind, entry.division), english, rank):
                        words[key_of(written)][text, kind, entry.division, form] += (
                            entry.prior * trust * _COUNT_PER_PRIOR
                        )
    table = {key: [(*row, weight) for row, weight in rows.most_common(_MOST_ROWS)] for key, rows in words.items()}
    for key, trusts in bodies.items():
        table.setdefault(key, []).extend((text, BODY, "", "", share) for text, share in _shares(trusts))
    table.pop("", None)
    return pack_table(table)


def _forms(entries: Entries, word: Word, english: str, rank: int) -> list[tuple[str, str]]:
    if word.division:
        return [(english + suffix, suffix) for suffix in entries.words[word.division][DIVISION].trusts]
    return [(english, form_of(word, rank == 0))]


def _shares(trusts: Mapping[str, float]) -> list[tuple[str, float]]:
    """Of the names that share their English, the best attested first, and among equals the fullest."""
    best = sorted(trusts.items(), key=lambda item: (-round(item[1], 1), -len(item[0]), item[0]))[:_MOST_NAMES]
    odds = [trust / (1 - trust) / 3**rank for rank, (_, trust) in enumerate(best)]
    return [(text, odd / (1 + sum(odds))) for (text, _), odd in zip(best, odds, strict=True)]


def reverse_rules(rules: Mapping[str, Any], pairs: Iterable[Aligned]) -> dict[str, Any]:
    """Rows with their counts in companies, their counts elsewhere, and log p(English | Chinese). Also rule*."""
    words: defaultdict[str, dict[Row, list[float]]] = defaultdict(dict)
    for row, english, uses, share in [*_word_rules(rules["words"]), *_places(pairs)]:
        counts = words[key_of(english)].setdefault(row, [0.0, 0.0, math.log(share)])
        counts[0] += uses[RULE_STYLES.index(COMPANY)]
        counts[1] += sum(uses) - uses[RULE_STYLES.index(COMPANY)]
    return {
        "words": {
            key: sorted(((*row, *counts) for row, counts in rows.items()), key=lambda row: -row[4] - row[5])[
                :_MOST_ROWS
            ]
            for key, rows in words.items()
            if key
        },
        "templates": _templates(rules["templates"]),
    }


def _word_rules(
    words: Mapping[str, Mapping[str, Sequence[float]]],
) -> Iterator[tuple[Row, str, Sequence[float], float]]:
    for key, translations in words.items():
        kind, _, text = key.partition(" ")
        total = sum(map(sum, translations.values()))
        for english, uses in translations.items():
            if english != APART and kind != DIVISION:
                yield (
                    (text, kind, "", form_of(Word(text, kind), not english.endswith(("ese", "an", "sh")))),
                    english,
                    uses,
                    sum(uses) / total,
                )


def _places(pairs: Iterable[Aligned]) -> Iterator[tuple[Row, str, Sequence[float], float]]:
    """The rules for the other direction translate a place and its division apart."""
    for pair in pairs:
        uses = [pair.weight * (style == pair.style) for style in RULE_STYLES]
        for word, span in zip(pair.words, pair.spans, strict=True):
            if word.division:
                yield (word.text, PLACE, word.division, span.form), pair.english(span.start, span.end), uses, 1.0


def _templates(templates: Mapping[str, Mapping[str, float]]) -> dict[str, list[tuple[Any, ...]]]:
    """By English skeleton: the Chinese pattern, each gap's symbol, the pattern's edges, its share and its count."""
    found: defaultdict[str, Counter[tuple[str, tuple[str, ...], str, str]]] = defaultdict(Counter)
    for skeleton, counts in templates.items():
        pieces = list(filter(None, _GAP_OR_TEXT.split(skeleton)))
        symbols = [piece for piece in pieces if piece.startswith("<")]
        first, last = (
            piece if piece in symbols else piece[cut]
            for piece, cut in ((pieces[0], slice(2)), (pieces[-1], slice(-2, None)))
        )
        for template, count in counts.items():
            english = _NUMBERED_GAP.split(template.partition("|")[0])
            order = [int(number) for number in english[1::2]]
            gaps = iter(range(len(order)))
            pattern = "".join(f"{{{order.index(next(gaps))}}}" if piece in symbols else piece for piece in pieces)
            found[GAP.join(map(key_of, english[::2]))][
                pattern, tuple(symbols[number] for number in order), first, last
            ] += count
    return {
        key: [(*row, count / rows.total(), count) for row, count in rows.most_common(_MOST_ROWS)]
        for key, rows in found.items()
    }


def chinese_model(names: Iterable[Words]) -> dict[str, Any]:
    """Collocations of Chinese names, over the edges of their words."""
    words: Counter[str] = Counter()
    pairs: Counter[str] = Counter()
    for name in names:
        edges = [(START, START), *map(edges_of, name), (END, END)]
        words.update(edge for first, last in edges for edge in {first, last})
        pairs.update(f"{left[1]} {right[0]}" for left, right in pairwise(edges))
    return {"words": words, "pairs": pairs}


def syllable_tables(names: Iterable[tuple[str, str, Sequence[str]]]) -> dict[str, dict[str, list[tuple[str, float]]]]:
    """For each spelling the likeliest names and characters with log p, from (system, name, its syllables)."""
    counts: dict[str, defaultdict[str, Counter[str]]] = {PINYIN: defaultdict(Counter), CANTONESE: defaultdict(Counter)}
    for system, text, syllables in names:
        if system in counts:
            for character, syllable in zip(text, syllables, strict=True):
                counts[system][key_of(syllable)][character] += 1
            if system == PINYIN and 1 < len(text) <= 3:
                counts[system][key_of("".join(syllables))][text] += _WHOLE_NAME_COUNT
    tables = {}
    for system, table in counts.items():
        total = sum(texts.total() for texts in table.values())
        tables[system] = {
            key: [(text, round(math.log(count / total), 2)) for text, count in texts.most_common(_MOST_NAMES)]
            for key, texts in table.items()
            if key and texts.total() > _WHOLE_NAME_COUNT
        }
    return tables


_WHOLE_NAME_COUNT = 0.9
