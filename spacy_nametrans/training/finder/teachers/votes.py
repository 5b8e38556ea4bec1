"""The labels of a plain sentence, by the votes of a teacher, the present finder and the known names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ....finder.matches import find_matches
from ....finder.spans import Name, choose, covered, propose
from ....finder.tagger import LABELS, Tagger
from ....finder.units import units_of
from ....known.names import KnownNames
from ....known.store import unpack_fame
from ....text.keys import running_key
from ....text.scripts import has_han
from ...cedict import read_cedict
from ..frames import UNSURE


class Weights(NamedTuple):
    teacher: float
    finder: float


CHINESE, ENGLISH = Weights(teacher=0.55, finder=0.95), Weights(teacher=0.95, finder=0.5)
KNOWN, PER_FAME = 0.1, 0.11
"""What a known name adds. Alone, even the most famous one leaves a span unsure."""
FAMOUS = 4.0
DOUBTED = 0.6
"""A vote at this share leaves a span unsure at best."""
SURE, POSSIBLE = 0.85, 0.42
LONGER_BODY = 0.9
"""What an organization gains over the place or body inside it, which the teacher and the store also vote for."""

# The teacher marks the body alone, and the finder with its country.
_STATE_BODY = re.compile(
    r"(?:[A-Z]\w+ )*(?:Ministry|Army|Navy|Air Force|Armed Forces|Coast Guard|Parliament|Senate|Congress|Embassy|Police"
    r"|Supreme Court|Department|Treasury|House of Representatives|National Assembly|Central Bank)(?: of .*)?"
)
_COUNTRY = re.compile(r"U\.?S\.?|UK|United States|(?:[A-Z]\w+ )?[A-Z]\w+(?:an|ese|ish|i|ch|ek|ine)")
_ADDRESS = re.compile("..[省州市县区镇乡村岛]$")
_BODY = re.compile(
    "[会會部局院党黨署处處厅廳委社所报報网網站馆館寺宫宮庙廟区區村里路街桥橋港溪园園]$|(?:[市县縣区區]政府|中心|公司|集[团團]|大[学學])$"
)
_BARE = re.compile(r"\s*(?:the )?(\S.*?)(?:先生|女士|(?<=..)地区|['’]s)?\s*")
_HYPHENATED = re.compile(r"-(?!era|like|style|\w*ed\b)[A-Za-z]+")
_PARTY = re.compile(
    "Democrats?|Republicans?|Tor(?:y|ies)|Conservatives|Labour|White House|Kremlin|Pentagon|(?:\\w+ )*League"
)


def voted(text: str, taught: Mapping[Name, float], weights: Weights, tagger: Tagger, known: KnownNames) -> list[Name]:
    """The names that get enough votes, and as `UNSURE` what is left of those that get some."""
    scores: dict[Name, float] = defaultdict(float)
    proper = covered([name[:2] for name in taught], len(text))
    for name, probability in propose(tagger, text, known):
        share = (
            1.0 if any(proper[name.start : name.end]) else _unconfirmed(text[name.start : name.end], name.label, known)
        )
        if share:
            scores[name] += weights.finder * probability * share
    for name, probability in _in_our_terms(text, taught):
        scores[name] += weights.teacher * probability
    units = units_of(text)
    for first, last, fames in find_matches(units, known):
        for label in LABELS:
            name, fame = Name(units[first].start(), units[last].end(), label), unpack_fame(fames, label)
            if fame is not None and (name in scores or last - first > 1 or fame >= FAMOUS):
                scores[name] += KNOWN + PER_FAME * fame
    sure = {name: score + _gain(name) for name, score in scores.items() if score >= SURE}
    names = [part for name in choose(sure, (), len(text)) for part in _steps(text, name, known)]
    taken = covered([name[:2] for name in names], len(text))
    unsure = covered([name[:2] for name, score in scores.items() if score >= POSSIBLE], len(text))
    left = bytes(is_unsure > is_taken for is_unsure, is_taken in zip(unsure, taken, strict=True))
    return sorted([*names, *(Name(*run.span(), UNSURE) for run in re.finditer(b"\1+", left))])


def _steps(text: str, name: Name, known: KnownNames) -> list[Name]:
    """A Chinese address is one name for each step: 德国, 北威州, 韦瑟尔县."""
    form = text[name.start : name.end]
    key = running_key(form)
    if name.label != "LOC" or not has_han(form) or len(key) != len(form):
        return [name]
    places = {prefix.length: fame for prefix in known.prefixes(key) if (fame := prefix.fame("LOC")) is not None}
    for cut in sorted(places, reverse=True):
        rest = Name(name.start + cut, name.end, "LOC")
        is_known = any(prefix.fame("LOC") is not None for prefix in known.prefixes(key[cut:]))
        if (
            len(key) not in places
            and places[cut] >= 2
            and len(key) - cut > 1
            and (is_known or _ADDRESS.search(key, cut))
        ):
            return [name._replace(end=rest.start), *_steps(text, rest, known)]
    return [name]


def _unconfirmed(form: str, label: str, known: KnownNames) -> float:
    """What is left of the finder's vote where the teacher sees no name, so that it does not learn its own mistakes."""
    if not has_han(form) or len(form) == 1:
        return 1.0
    if form in _common_words() and not _BODY.search(form):
        return 0.0
    if any(entity.kind == label and entity.fame >= 2 for entity in known.entities(form)):
        return 1.0
    return DOUBTED if label == "PERSON" or _BODY.search(form) else 0.0


@cache
def _common_words() -> frozenset[str]:
    """Those that are no proper noun as well."""
    proper = {form for entry in read_cedict() if entry.is_proper for form in entry[:2]}
    return frozenset(form for entry in read_cedict() for form in entry[:2] if form not in proper)


def _gain(name: Name) -> float:
    return LONGER_BODY + 0.1 * (name.end - name.start) if name.label == "ORG" and name.end - name.start > 3 else 0.0


def _in_our_terms(text: str, taught: Mapping[Name, float]) -> Iterator[tuple[Name, float]]:
    by_end = {name.end: name for name in taught}
    for name, probability in taught.items():
        rest = _HYPHENATED.match(text, name.end) if name.label == "PERSON" else None
        if not (bare := _BARE.fullmatch(text, name.start, rest.end() if rest else name.end)):
            continue
        start, end, before = *bare.span(1), by_end.get(name.start - 1)
        if text[start - 1 : start] == "-" and before and before.label == "PERSON":
            continue
        if name.label == "ORG" and _STATE_BODY.fullmatch(bare[1]) and before and _COUNTRY.fullmatch(text, *before[:2]):
            yield Name(before.start, end, "ORG"), 1.5 * probability
        elif _PARTY.fullmatch(bare[1]):
            yield Name(start, end, "ORG"), probability
        elif name.label in LABELS:
            yield Name(start, end, name.label), probability
