"""Counting the extracted rules, chunks and word pairs into the data of the grammar."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ...org.analysis.chunker import FC, SC, START, TC
from ...org.kinds import COUNTRY, FOREIGN, NAME, PLACE
from ...org.rules.collocations import END
from ...org.rules.grammar import APART
from ...org.rules.placement import TOTAL, placement_contexts, side_outcome
from ...org.styles import COMPANY, HONG_KONG, RULE_STYLES
from .extraction import Attachment, Extraction

_DISTINCT_NAME = 3
_MOST_TEMPLATES = 4


def count_rules(extractions: Sequence[Extraction]) -> dict[str, Any]:
    """The data of a `Grammar`."""
    words: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(
        lambda: defaultdict(lambda: [0] * len(RULE_STYLES))
    )
    placements: defaultdict[str, Counter[str]] = defaultdict(Counter)
    templates: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for extraction in extractions:
        weight = extraction.pair.weight
        for rule in extraction.words:
            words[rule.key][rule.english][RULE_STYLES.index(rule.style)] += weight
        for placement in extraction.placements:
            for context, outcome in _events(placement):
                placements[context][outcome] += weight
                placements[context][TOTAL] += weight
        for rule in extraction.templates:
            templates[rule.key][rule.english] += weight
    return {
        "words": {key: kept for key, counts in words.items() if set(kept := _reliable(key, counts)) - {APART}},
        "placements": {context: dict(counts) for context, counts in placements.items()},
        "templates": {skeleton: dict(counts.most_common(_MOST_TEMPLATES)) for skeleton, counts in templates.items()},
        "english": count_english(extraction.pair.tokens for extraction in extractions),
    }


def count_chunks(extractions: Iterable[Extraction]) -> dict[str, Any]:
    """The data of a `Chunker`."""
    words: dict[str, Counter[str]] = {chunk: Counter({"": 1}) for chunk in (FC, SC, TC)}
    transitions: dict[str, Counter[str]] = {chunk: Counter() for chunk in (START, FC, SC, TC)}
    for unit in (unit for extraction in extractions for unit in extraction.chunks):
        for (previous, _), (chunk, symbol) in pairwise([(START, ""), *unit]):
            words[chunk][symbol] += 1
            transitions[previous][chunk] += 1
    return {"words": words, "transitions": transitions}


def count_english(names: Iterable[Sequence[str]]) -> dict[str, Any]:
    """The data of `Collocations`, from the tokens of names."""
    lines = [[*(word for word in " ".join(tokens).split() if word != "the"), END] for tokens in names]
    words = Counter(word for line in lines for word in line)
    pairs = Counter(f"{left} {right}" for line in lines for left, right in pairwise(line))
    return {"words": words, "pairs": pairs}


def _reliable(key: str, counts: Mapping[str, list[int]]) -> dict[str, list[int]]:
    """One pair alone does not rename a place, nor give its coined English to a short trade name that many share."""
    kind, _, text = key.partition(" ")

    def is_doubtful(uses: list[int]) -> bool:
        is_trade_name = kind in (NAME, FOREIGN) and (len(text) == 1 or uses[RULE_STYLES.index(COMPANY)] > 0)
        is_place = kind in (PLACE, COUNTRY) and not uses[RULE_STYLES.index(HONG_KONG)]
        return sum(uses) <= 1 and (is_place or (is_trade_name and len(text) < _DISTINCT_NAME))

    return {english: uses for english, uses in counts.items() if english == APART or not is_doubtful(uses)}


def _events(placement: Attachment) -> Iterator[tuple[str, str]]:
    modifier, link, state, style = placement
    symbol, last = modifier.symbol, modifier.last
    kind = symbol.kind + symbol.detail
    for context in (kind, *placement_contexts(symbol, state, style).values()):
        yield context, symbol.form + link.key
    yield symbol.kind + "*", link.key
    yield f"{kind}*{style}", link.key
    if last:
        yield "~", side_outcome(link, state.inverted)
        yield "~" + last, side_outcome(link, state.inverted)
