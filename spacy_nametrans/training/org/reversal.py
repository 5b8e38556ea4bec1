"""Turning the dictionary and the rules round, so that they can be looked up by their English side."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import Any

from ...org.abroad.vocabulary import BODY_HEADS, SUBJECT, WORD, WordUse, word_key
from ...org.kinds import COUNTRY, DIVISION, HEAD, MODIFIER, PLACE
from ...org.reverse.lexicon import GLOSS_WEIGHT, edges_of
from ...org.reverse.tokens import key_of, split
from ...org.rules.collocations import END, START
from ...org.rules.grammar import APART
from ...org.rules.leaves import form_of
from ...org.styles import COMPANY, RULE_STYLES
from ...org.words import Word, Words
from ...packed_table import pack_table
from ...text.romanization import CANTONESE, PINYIN
from ..corpus import Corpus
from .aligned import Aligned
from .entries import RARE_PRIOR, Entries
from .glosses import usual_chinese
from .readings import SpelledName

Row = tuple[str, str, str, str]
"""A Chinese word, its kind, its division, and the form of its English."""
Uses = tuple[Row, str, Sequence[int], float]
"""A word, its English, their count in each style, and p(English | word)."""

_PAIRS = 5000
"""A listed word weighs as much as it would be seen in so many pairs."""
_USUAL_GLOSS_WEIGHT = 0.9 * GLOSS_WEIGHT
_MOST_ROWS = 8
_MOST_NAMES = 3
_COMPANY = RULE_STYLES.index(COMPANY)
_ADJECTIVE_ENDINGS = ("ese", "an", "sh")
_LONGEST_NAME = 3


def reverse_dictionary(entries: Entries, corpus: Corpus) -> dict[str, Any]:
    """Rows with their weights by English key. The words of foreign bodies fill in where the lists have none."""
    words: defaultdict[str, defaultdict[Row, float]] = defaultdict(lambda: defaultdict(float))
    for text, senses in entries.words.items():
        for kind, entry in senses.items():
            for rank, (english, reliability) in enumerate(entry.translations() if entry.prior > RARE_PRIOR / 2 else ()):
                for written, form in _forms(entries, Word(text, kind, entry.division), english, rank):
                    words[key_of(written)][text, kind, entry.division, form] += entry.prior * reliability * _PAIRS
    fillers = [(english, chinese, MODIFIER, _USUAL_GLOSS_WEIGHT) for english, chinese in usual_chinese(corpus).items()]
    for english, use in _english_words(corpus):
        if use.kind in (WORD, SUBJECT) and not use.context:
            fillers.append((english, use.chinese, MODIFIER, 2 * GLOSS_WEIGHT))
        elif use.kind in BODY_HEADS and not use.context and " " in english and key_of(english) not in words:
            fillers.append((english, use.chinese, HEAD, 2 * GLOSS_WEIGHT))
    for english, chinese, kind, weight in fillers:
        rows = words[key_of(english)]
        rows[chinese, kind, "", ""] = max(rows[chinese, kind, "", ""], weight)
    words.pop("", None)
    best = {key: nlargest(_MOST_ROWS, rows.items(), itemgetter(1)) for key, rows in words.items()}
    return pack_table({key: [(*row, weight) for row, weight in rows] for key, rows in best.items()})


def abroad_tables(corpus: Corpus, more: Iterable[tuple[str, WordUse]] = ()) -> dict[str, Any]:
    """The data of a `Vocabulary`. The `more` words go first, and countries come from the lists of Chinese words."""
    rows = corpus.rows("org-words", "zh", "en", "kind")
    countries = [(row["zh"], english) for row in rows if row["kind"] == COUNTRY for english in row["en"].split(" | ")]
    words: defaultdict[str, dict[WordUse, None]] = defaultdict(dict)
    openings: set[str] = set()
    for english, use in [
        *more,
        *_english_words(corpus),
        *((english, WordUse(text, PLACE, ("country",))) for text, english in countries),
    ]:
        *starts, key = accumulate(map(word_key, split(english, {})))
        words[key][use] = None
        openings.update(starts)
    regional = list(corpus.rows("org-regional-words", "CN", "TW", "HK"))
    return {
        "words": {key: list(uses) for key, uses in words.items()},
        "openings": sorted(openings),
        "abbreviations": {
            row["short"]: row["full"].split() for row in corpus.rows("org-abbreviations", "short", "full")
        },
        "regional": {region: {row["CN"]: row[region] for row in regional} for region in ("TW", "HK")},
    }


def _english_words(corpus: Corpus) -> Iterator[tuple[str, WordUse]]:
    for row in corpus.rows("org-english-words", "en", "kind"):
        use = WordUse(row.get("zh", ""), row["kind"], tuple(row.get("context", "").split()))
        yield from ((english, use) for english in row["en"].split(" | "))


def place_sizes(companies: Iterable[Words]) -> dict[str, int]:
    """For each place, the rounded logarithm of the number of firms whose name opens with it."""
    counts = Counter(first.text.removesuffix(first.division) for first, *_ in companies if first.kind == PLACE)
    return {place: round(math.log(count)) for place, count in counts.items() if count > 1}


def _forms(entries: Entries, word: Word, english: str, rank: int) -> list[tuple[str, str]]:
    if word.division:
        return [(english + suffix, suffix) for suffix in entries.words[word.division][DIVISION].reliabilities]
    return [(english, form_of(word, rank == 0))]


def reverse_words(rules: Mapping[str, Any], pairs: Iterable[Aligned]) -> dict[str, Any]:
    """Rows with their counts in companies, their counts elsewhere, and log p(English | Chinese)."""
    words: defaultdict[str, dict[Row, list[float]]] = defaultdict(dict)
    for row, english, uses, share in [*_word_rules(rules["words"]), *_places(pairs)]:
        counts, in_companies = words[key_of(english)].setdefault(row, [0, 0, math.log(share)]), uses[_COMPANY]
        counts[0] += in_companies
        counts[1] += sum(uses) - in_companies
    words.pop("", None)
    commonest = {key: nlargest(_MOST_ROWS, rows.items(), lambda item: sum(item[1][:2])) for key, rows in words.items()}
    return {key: [(*row, *counts) for row, counts in rows] for key, rows in commonest.items()}


def _word_rules(words: Mapping[str, Mapping[str, Sequence[int]]]) -> Iterator[Uses]:
    for key, translations in words.items():
        kind, _, text = key.partition(" ")
        total = sum(map(sum, translations.values()))
        for english, uses in translations.items():
            if english != APART and kind != DIVISION:
                form = form_of(Word(text, kind), is_first=not english.endswith(_ADJECTIVE_ENDINGS))
                yield (text, kind, "", form), english, uses, sum(uses) / total


def _places(pairs: Iterable[Aligned]) -> Iterator[Uses]:
    """The rules for the other direction translate a place and its division apart."""
    for pair in pairs:
        uses = [pair.weight * (style == pair.style) for style in RULE_STYLES]
        for word, span in zip(pair.words, pair.spans, strict=True):
            if word.division:
                yield (word.text, PLACE, word.division, span.form), pair.english(span.start, span.end), uses, 1.0


def chinese_model(names: Iterable[Words]) -> dict[str, Any]:
    """Collocations of Chinese names, over the edges of their words."""
    words: Counter[str] = Counter()
    pairs: Counter[str] = Counter()
    for name in names:
        edges = [(START, START), *map(edges_of, name), (END, END)]
        words.update(edge for first, last in edges for edge in {first, last})
        pairs.update(f"{left[1]} {right[0]}" for left, right in pairwise(edges))
    return {"words": words, "pairs": pairs}


def syllable_tables(names: Iterable[SpelledName]) -> dict[str, dict[str, list[tuple[str, float]]]]:
    """For each spelling the likeliest names and characters, with log p."""
    counts: dict[str, defaultdict[str, Counter[str]]] = {PINYIN: defaultdict(Counter), CANTONESE: defaultdict(Counter)}
    for system, text, syllables in names:
        if system in counts:
            for character, syllable in zip(text, syllables, strict=True):
                counts[system][key_of(syllable)][character] += 1
            if system == PINYIN and 1 < len(text) <= _LONGEST_NAME:
                counts[system][key_of("".join(syllables))][text] += 1
    tables = {}
    for system, table in counts.items():
        total = sum(texts.total() for texts in table.values())
        tables[system] = {
            key: [(text, round(math.log(count / total), 2)) for text, count in texts.most_common(_MOST_NAMES)]
            for key, texts in table.items()
            if key and texts.total() > 1
        }
    return tables
