"""Judging whether a name found beside an organization's is its own, by how well it agrees with the grammar."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from ...candidates import Language
from ...matching.measure import Measure
from ...matching.words import HEAD
from ...measures import units
from ...store import Models
from ...text.scripts import DOT, HAN, LATIN
from ..findings import PageForm
from ..model import MiningModel
from ..sounds import REMEMBERED, likeness
from ..tagger import tag
from .pairings import Features, Pairing
from .readings import Interpretation, RankedPair

STEM = 5
"""English words agree if they share this many first letters, as Agriculture and Agricultural do."""
LEGAL_FORM = "limited"
TRADE_NAME_WORDS = 2
MAX_SIZE_GAP = 6
LONG_NAME = 7
MOST_WORDS_BEFORE = 5
CLEARLY_BETTER, LEAST_LONGER_ODDS = 2.5, -2.0
"""The lead and the log odds at which a longer name has the better claim. Less would lose names after a modifier."""
LONGEST = {"zh": 26, "en": 130}

_WORD = f"\\.?[{LATIN}\\d](?:[{LATIN}\\d'&./+-]*[{LATIN}\\d.+])?"
_SHAPES = {
    "zh": re.compile(f"(?:[{HAN}A-Za-z\\d{DOT}-]|\\([{HAN}]+\\))+[{HAN}](?:\\([{HAN}]+\\))?"),
    "en": re.compile(f"{_WORD}(?:(?:,| |, | & ){_WORD}| ?\\({_WORD}(?: {_WORD})*\\))*"),
}
_LEGAL_FORMS = frozenset({"company", "corporation", "incorporated", LEGAL_FORM})
_CAPITALIZED_END = re.compile(f"[A-Z][{LATIN}]* $")
_CHINESE_END = re.compile(f"[{HAN}{DOT}]{{1,16}}$")
_CAMEL_CASE = re.compile("[a-z][A-Z][a-z]")
_BRACKETED_ACRONYM = re.compile(r"\([A-Z]+\)$")
_AFTER_COMMA = re.compile(r", ?(\w+)")
_CHINESE_BRACKETS = str.maketrans("()", "（）")


class OrganizationJudge:
    def __init__(self, model: MiningModel, models: Models, target: Language) -> None:
        self.model, self.target, self._measure = model, target, models.get(Measure)
        self.shape = _SHAPES[target]
        self.longest = LONGEST[target]

    def plausible(self, pairing: Pairing) -> bool:
        cut_short = self.target == "en" and pairing.chinese_first and _CAPITALIZED_END.search(pairing.slot.gap)
        if pairing.chinese[0] in f"{DOT}-" or cut_short or _BRACKETED_ACRONYM.search(pairing.latin):
            return False
        return self.target == "zh" or not self._is_borrowed(pairing)

    def _is_borrowed(self, pairing: Pairing) -> bool:
        """Whether the English belongs to a longer Chinese name that ends in ours, as 盖茨基金会 does in 基金会."""
        before = _CHINESE_END.search(pairing.beyond_chinese) if pairing.chinese_first else None
        if not before:
            return False
        if all(word.kind == HEAD for word in self._measure.reader.read(pairing.chinese, "ORG").words):
            return True
        words = [word for word, _ in tag(before[0])][-MOST_WORDS_BEFORE:]
        longer = ["".join(words[start:]) + pairing.chinese for start in range(len(words))]
        own, *others = (self._measure.of(name, pairing.latin, "ORG").odds for name in (pairing.chinese, *longer))
        return max(others) > max(own + CLEARLY_BETTER, LEAST_LONGER_ODDS)

    def readings(self, pairs: Sequence[RankedPair]) -> list[list[Interpretation]]:
        return [[self._reading(pair)] if self.target == "zh" or _consistent(pair) else [] for pair in pairs]

    def _reading(self, pair: RankedPair) -> Interpretation:
        found = pair.chinese.translate(_CHINESE_BRACKETS) if self.target == "zh" else pair.latin
        features = _agreement(_stems(found), [_stems(text) for text in pair.offline])
        if pair.modified:
            features |= {f"modified {feature}": value for feature, value in features.items()}
            features[f"modified length {min(len(pair.chinese), LONG_NAME)}"] = 1.0
        features |= _chinese_wording(pair.chinese) if self.target == "zh" else _english_wording(pair.latin)
        features["opening sounds alike"] = 2 * likeness(pair.latin.split()[0], pair.chinese[:2])
        return Interpretation("organization", features, {PageForm(found): 1.0})


@lru_cache(REMEMBERED)
def _stems(name: str) -> list[str]:
    """A company's legal forms all agree, and count once."""
    stems = [LEGAL_FORM if unit in _LEGAL_FORMS else unit[:STEM] for unit in units(name)]
    return [stem for stem, _ in groupby(stems)]


def _consistent(pair: RankedPair) -> bool:
    """A company's name that shares only its legal form with the grammar's must be a bare trade name: Lumora Inc."""
    found = set(_stems(pair.latin))
    only_legal_form = found & set().union(*map(_stems, pair.offline)) == {LEGAL_FORM}
    return not only_legal_form or 0 < len(found - {LEGAL_FORM}) <= TRADE_NAME_WORDS


def _agreement(found: list[str], derived: list[list[str]]) -> Features:
    """How much of the found name the grammar's candidates explain, and how much of them it holds."""
    if not derived or not found:
        return {}
    explained = set().union(*derived)
    unexplained = sum(unit not in explained for unit in found)
    closest = max(derived, key=lambda units: len(set(found) & set(units)) / max(len(units), 1))
    lost = sum(unit not in found for unit in closest)
    size_gap = max(min(len(found) - len(closest), MAX_SIZE_GAP), -MAX_SIZE_GAP)
    return {
        "explained": 2 * (1 - unexplained / len(found)),
        "held": 2 * (1 - lost / max(len(closest), 1)),
        "nothing shared": float(unexplained == len(found)),
        "only legal form shared": float(explained & set(found) == {LEGAL_FORM}),
        "unexplained": min(unexplained, MAX_SIZE_GAP) / 2,
        "only adds": float(unexplained > 0 and not lost),
        "only adds in front": float(found[0] not in explained and not lost),
        "only drops": float(lost > 0 and not unexplained),
        "opening explained": float(found[0] in explained),
        "same opening": float(any(found[:1] == units[:1] for units in derived)),
        "ending explained": float(found[-1] in explained),
        "same ending": float(any(found[-1:] == units[-1:] for units in derived)),
        "longer": max(size_gap, 0) / 2,
        "shorter": max(-size_gap, 0) / 2,
    }


def _english_wording(name: str) -> Features:
    words = name.split()
    return {f"comma before {word.lower()}": 1.0 for word in _AFTER_COMMA.findall(name)} | {
        "commas": name.count(","),
        "acronym": float(len(words) == 1 and name.isupper()),
        "one word": float(len(words) == 1),
        "starts in lower case": float(words[0].islower()),
        "ends in lower case": float(words[-1].islower()),
        "ends in acronym": float(words[-1].isupper() and not name.isupper()),
        "camel case": float(_CAMEL_CASE.search(name) is not None),
        "has digits": float(any(map(str.isdigit, name))),
        f"starts with {words[0].lower()}": 1.0,
        f"ends with {words[-1].lower().strip('.')}": 1.0,
    }


def _chinese_wording(name: str) -> Features:
    words = tag(name, guess=False)
    features = {f"holds {part_of_speech} {min(len(word), 2)}": 1.0 for word, part_of_speech in words[1:-1]}
    features |= {f"holds {word}": 1.0 for word, _ in words[:-1]}
    features |= {f"length {min(len(name), LONG_NAME)}": 1.0, f"starts with {words[0][0]}": 1.0}
    return features | {f"starts with {words[0][1]} {min(len(words[0][0]), 2)}": 1.0, f"ends with {name[-1]}": 1.0}
