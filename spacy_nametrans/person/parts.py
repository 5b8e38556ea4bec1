"""The known parts of Western names, in the form that suits the bearer's language and the reader's region."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any

from ..text.scripts import has_han, without_accents
from .origins import LENGTH, LIKELIHOOD, NEW_PARTS, Hints
from .table import Forms, FormTable, mixed, pooled, scaled, shares, total
from .written import any_of

GIVEN = " "
"""Put before a key to ask for a part's forms as a given name."""
NEW_PART = 0.1
"""The share of parts that no table holds."""
RARE_PART = 2e-6
"""The share of a part that is on record, but not in the table."""
UNSEEN_GRAM = -9.0
"""A log probability. Lower, and rare spellings of real names look like gibberish."""
MANY_PARTS = 5
RESTYLED = 0.7
"""How often a region writes a name by its own habits, rather than as the mainland does."""
IN_LANGUAGE = 0.75
"""How often a given name takes the form of the language that its surname shows."""
COSMOPOLITAN = 2e-5
"""A surname with a larger share is too widespread for a country in the text to tell its bearer's language."""

_SLAVIC_FEMININE = re.compile("...(?:ova|[^u]eva|skaya)$")
_FEMININE = {"瓦": "娃", "亚": "娅"}


class RegionalStyle:
    """The forms that Taiwan or Hong Kong gives to known parts, and the habits by which it writes the others."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.table = FormTable(stored["parts"])
        self._habits: Mapping[str, str] = stored["habits"]
        """What replaces some characters of a mainland form. "^" and "$" stand for its edges."""
        self._any = re.compile(any_of(self._habits))

    def restyled(self, forms: Forms) -> Forms:
        return mixed([(self._changed(form), weight) for form, weight in forms], forms, RESTYLED)

    def _changed(self, form: str) -> str:
        """A habit may drop a character, but not one of two: Lamb stays 兰姆."""
        changed = self._any.sub(self._habit, f"^{form}$").strip("^$")
        return changed if len(changed) >= min(len(form), 2) else form

    def _habit(self, match: re.Match[str]) -> str:
        return self._habits[match[0]]


class Parts:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.table = FormTable(stored["parts"])
        self.styles = {region: RegionalStyle(each) for region, each in stored["styles"].items()}
        self._grams: Mapping[str, float] = stored["grams"]
        self._languages = [(re.compile(each["surnames"]), each) for each in stored["languages"]]

    def spelling(self, part: str) -> float:
        """The log probability of a part, symbol by symbol."""
        return sum(map(self._grams.get, grams(part), repeat(UNSEEN_GRAM)))

    def given_names(self, words: Sequence[str], countries: tuple[str, ...]) -> Mapping[str, str]:
        """The given names that have a form of their own in the bearer's language, which a double one may show too."""
        first, surname = words[0], words[-1]
        for pattern, language in self._languages:
            if pattern.search(surname) or ("-" in first and pattern.search(first)):
                return language["given"]
        if countries and total(look_up(self.table, surname, False)) < COSMOPOLITAN:
            return next((each["given"] for _, each in self._languages if countries[0] in each["countries"]), {})
        return {}


class PartLookup:
    """Looks up the parts of one name, and adds each to the name's features."""

    def __init__(self, parts: Parts, count: int, hints: Hints) -> None:
        counted = (LIKELIHOOD, "spelling", LENGTH, NEW_PARTS, "rarest", "initials", "symbols")
        self.features = dict.fromkeys(counted, 0.0) | {f"{min(count, MANY_PARTS)} parts": 1.0}
        self.style = parts.styles.get(hints.regions.likeliest) if hints.regions.CN < 1 else None
        self.given_names: Mapping[str, str] = {}
        self._parts = parts
        self._on_record = hints.parts if count > 1 else None

    def forms(self, part: str, given: bool) -> Forms:
        """The known forms of a part. Their weights add up to its share of all parts."""
        forms = look_up(self._parts.table, part, given)
        regional = look_up(self.style.table, part, given) if self.style else []
        chosen = self._on_record(part, bool(regional if self.style else forms)) if self._on_record else []
        if chosen or regional:
            return scaled(shares(chosen or regional), total(forms) or RARE_PART)
        if given and (own := self.given_names.get(part)):
            forms = mixed([(own, total(forms) or RARE_PART)], forms, IN_LANGUAGE)
        return self.style.restyled(forms) if self.style else forms

    def piece(self, part: str, forms: Forms) -> Forms | str:
        features, spelling = self.features, self._parts.spelling(part)
        features["spelling"] += spelling
        features[LENGTH] += len(part)
        if not forms:
            features[NEW_PARTS] += 1
            features[LIKELIHOOD] += spelling + math.log(NEW_PART)
            return part
        whole = total(forms)
        features[LIKELIHOOD] += math.log(whole)
        features["rarest"] = min(features["rarest"], math.log(whole))
        if "1 parts" in features:
            features["familiar alone"] = math.log1p(whole / RARE_PART)
        return scaled(forms, 1 / whole)


def look_up(table: FormTable, part: str, given: bool) -> Forms:
    """A part that the table lacks with its accents may be there without them."""
    forms = (given and table[GIVEN + part]) or table[part]
    if forms or part.isascii() or has_han(part) or (plain := without_accents(part)) == part:
        return forms
    return (given and table[GIVEN + plain]) or table[plain]


def grams(part: str) -> list[str]:
    """The letter triples of a Latin part, or the characters of a Chinese one. "$" marks the edges."""
    if has_han(part):
        return [*part, "$"]
    marked = f"$${without_accents(part)}$"
    return [marked[start : start + 3] for start in range(len(marked) - 2)]


def with_feminine_ending(part: str, forms: Forms) -> Forms:
    """The transliterations of a Slavic woman's surname end in 娃 or 娅, which the network seldom writes."""
    if not _SLAVIC_FEMININE.search(part):
        return forms
    return pooled((form[:-1] + _FEMININE.get(form[-1], form[-1]), weight) for form, weight in forms)


def part_key(part: str) -> str:
    return part.lower().replace(" ", "").replace("-", "")
