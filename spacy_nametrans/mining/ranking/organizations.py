"""Judging whether a name found beside an organization's is its own, by the measure of fit and by its wording."""

import re
from collections.abc import Sequence

from ...candidates import Language
from ...matching.features import leftovers
from ...matching.measure import Fit, Measure
from ...matching.words import HEAD
from ...store import Models
from ...text.scripts import DOT, HAN, LATIN
from ..findings import PageForm
from ..tagger import tag
from .pairings import Features, Pairing
from .readings import Interpretation, RankedPair

WORST_FIT, MOST_LEFT = -10.0, 4.0
"""The log odds, and the number of words left over, beyond which a form is no worse."""
TRADE_NAME_WORDS = 2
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
_CAPITALIZED_END = re.compile(f"[A-Z][{LATIN}]* $")
_CHINESE_END = re.compile(f"[{HAN}{DOT}]{{1,16}}$")
_CAMEL_CASE = re.compile("[a-z][A-Z][a-z]")
_BRACKETED_ACRONYM = re.compile(r"\([A-Z]+\)$")
_AFTER_COMMA = re.compile(r", ?(\w+)")
_CHINESE_BRACKETS = str.maketrans("()", "（）")


class OrganizationJudge:
    def __init__(self, models: Models, target: Language) -> None:
        self.target, self._measure = target, models.get(Measure)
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
        fits = [self._measure.of(pair.chinese, pair.latin, "ORG") for pair in pairs]
        return [
            [] if _is_other_company(fit) else [self._reading(pair, fit)] for pair, fit in zip(pairs, fits, strict=True)
        ]

    def _reading(self, pair: RankedPair, fit: Fit) -> Interpretation:
        found = pair.chinese.translate(_CHINESE_BRACKETS) if self.target == "zh" else pair.latin
        features = _agreement(fit)
        if pair.modified:
            features |= {f"modified {feature}": value for feature, value in features.items()}
            features[f"modified length {min(len(pair.chinese), LONG_NAME)}"] = 1.0
        features |= _chinese_wording(pair.chinese) if self.target == "zh" else _english_wording(pair.latin)
        return Interpretation("organization", features, {PageForm(found): 1.0})


def _is_other_company(fit: Fit) -> bool:
    """A company's name that has only its legal form in common must be a bare trade name: Lumora Inc."""
    are_companies = bool(fit.first.legal_form and fit.second.legal_form)
    return are_companies and not fit.links and len(fit.second.words) > TRADE_NAME_WORDS


def _agreement(fit: Fit) -> Features:
    """How well the names fit, and whether the edges of each are accounted for."""
    features = {
        "fit": max(fit.odds, WORST_FIT) / 4,
        "good fit": max(fit.odds, 0.0) / 4,
        "nothing linked": float(not fit.links),
        f"legal forms {bool(fit.first.legal_form)} {bool(fit.second.legal_form)}": 1.0,
    }
    names, sides = (fit.first, fit.second), leftovers(fit.first, fit.second, fit.links)
    for name, rest, other_rest in zip(names, sides, sides[::-1], strict=True):
        side, shares = name.language, {left.position: left.share for left in rest}
        features[f"{side} words left"] = min(sum(shares.values()), MOST_LEFT) / 2
        features[f"{side} share left"] = 2 * sum(shares.values()) / max(len(name.words), 1)
        features[f"{side} opening left"] = shares.get(0, 0.0)
        features[f"{side} ending left"] = shares.get(len(name.words) - 1, 0.0)
        features[f"{side} only adds in front"] = shares.get(0, 0.0) * all(left.share < 0.5 for left in other_rest)
    return features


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
