"""The known parts of Western names, in the form that suits the bearer's language and the reader's region."""

import math
import re
from collections.abc import Mapping
from functools import cached_property, partial
from itertools import chain, repeat
from typing import Any

from ..text.scripts import has_han, without_accents
from .feminine import as_surname, is_feminine, with_feminine_ending
from .homophones import Homophones
from .languages import AS_ENGLISH, Languages, Pronunciation
from .origins import LENGTH, LIKELIHOOD, NEW_PARTS, ONE_PART, RAREST, REGIONAL, Hints, UnknownPart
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
NEAR_PARTS = 0.35
"""The weight of near parts against the transliterator. They are real names, but may be other ones."""
ONE_CHANGE = 0.1
"""What is left of a near part's weight for each character in which it differs."""
ATTESTED = 0.25 * RARE_PART
"""Below this share, no source pairs a Chinese form with its spellings, which merely sound like it."""
GUESSED_PARTS = 0.6
"""The weight of such spellings against the transliterator's. They are real words, but not all are names."""
IN_LANGUAGE = 0.9
"""How often a given name takes the form of the language of its bearer."""
ESTABLISHED = 12 * RARE_PART
"""From this share on, the table's forms of a part stand whatever the rules of its bearer's language say."""


class RegionalStyle:
    """The forms that Taiwan or Hong Kong gives to known parts, and the habits by which it writes the others."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.table = FormTable(stored["parts"])
        self._habits: Mapping[str, str] = stored["habits"]
        """What replaces some characters of a mainland form. "^" and "$" stand for its edges."""
        self._any = re.compile(any_of(self._habits))

    def restyled(self, forms: Forms) -> Forms:
        changed = [(self._any.sub(self._habit, f"^{form}$").strip("^$"), weight) for form, weight in forms]
        return mixed(changed, forms, RESTYLED)

    def _habit(self, match: re.Match[str]) -> str:
        return self._habits[match[0]]


class Parts:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.table = FormTable(stored["parts"])
        self.styles = {region: RegionalStyle(each) for region, each in stored["styles"].items()}
        self._grams: Mapping[str, float] = stored["grams"]
        self._stored = stored
        self._homophones = Homophones(stored["alike"])

    @cached_property
    def languages(self) -> Languages:
        return Languages(self._stored["languages"])

    def near(self, part: str, given: bool) -> Forms:
        """The forms of the parts that have other characters of much the same sound."""
        variants = self._homophones.variants(part, self.table)
        found = (scaled(look_up(self.table, variant, given), ONE_CHANGE**changes) for variant, changes in variants)
        return shares(pooled(chain.from_iterable(found)))

    def spelling(self, part: str) -> float:
        """The log probability of a part, symbol by symbol."""
        return sum(map(self._grams.get, grams(part), repeat(UNSEEN_GRAM)))


class PartLookup:
    """Looks up the parts of one name, and adds each to the name's features."""

    def __init__(self, parts: Parts, count: int, hints: Hints, pronunciation: Pronunciation = AS_ENGLISH) -> None:
        counted = (LIKELIHOOD, "spelling", LENGTH, NEW_PARTS, RAREST, "initials", "symbols")
        self.features = dict.fromkeys(counted, 0.0) | {f"{min(count, MANY_PARTS)} parts": 1.0}
        self._style = parts.styles.get(hints.regions.likeliest) if hints.regions.CN < 1 else None
        self.language, self._pronunciation = pronunciation.language, pronunciation
        self.features[REGIONAL] = float(bool(self._style))
        self._parts = parts
        self._on_record = hints.parts if count > 1 else None

    def forms(self, part: str, given: bool) -> Forms:
        """The known forms of a part. Their weights add up to its share of all parts."""
        forms = look_up(self._parts.table, part, given)
        regional = self._regional(part, given, forms)
        chosen = self._on_record(part, bool(regional if self._style else forms)) if self._on_record else []
        if chosen or regional:
            return scaled(shares(chosen or regional), total(forms) or RARE_PART)
        return self._restyled(self._in_language(part, given, forms))

    def piece(self, part: str, forms: Forms, given: bool = False) -> Forms | UnknownPart:
        """The shares of a part's `forms`, or what the transliterator needs to add its own."""
        features, spelling = self.features, self._parts.spelling(part)
        features["spelling"] += spelling
        features[LENGTH] += len(part)
        if not forms:
            features[NEW_PARTS] += 1
            features[LIKELIHOOD] += spelling + math.log(NEW_PART)
            return UnknownPart(part, self._pronunciation.foreign, partial(self._finished, part, given))
        whole = total(forms)
        features[LIKELIHOOD] += math.log(whole)
        features[RAREST] = min(features[RAREST], math.log(whole))
        if ONE_PART in features:
            features["familiar alone"] = math.log1p(whole / RARE_PART)
        if whole < ATTESTED and has_han(part):
            return UnknownPart(
                part, 0.0, lambda guesses: mixed(shares(forms), self._finished(part, given, guesses), GUESSED_PARTS)
            )
        return scaled(forms, 1 / whole)

    def _regional(self, part: str, given: bool, mainland: Forms) -> Forms:
        """The region's own forms, unless they would make a surname a woman's given name: Liam Kelly is not 凱莉."""
        forms = look_up(self._style.table, part, given) if self._style else []
        if forms and mainland and self._is_surname(given) and is_feminine(forms) and not is_feminine(mainland):
            return []
        return forms

    def _in_language(self, part: str, given: bool, forms: Forms) -> Forms:
        """The table's forms, pooled with those of the bearer's language as far as they leave a doubt."""
        whole, pronunciation = total(forms), self._pronunciation
        if (given or not self.language.separator) and (own := self.language.given.get(part)):
            return mixed([(own, whole or RARE_PART)], forms, pronunciation.chance * IN_LANGUAGE)
        if not 0 < whole < ESTABLISHED or (given and is_feminine(forms)):  # rules seldom know the sex
            return forms
        return self._in_role(part, given, pronunciation.applied(part, forms, given, doubt=1 - whole / ESTABLISHED))

    def _finished(self, part: str, given: bool, guesses: Forms) -> Forms:
        """The transliterator's guesses, with what the tables and the bearer's language add."""
        if has_han(part):
            return mixed(near, guesses, NEAR_PARTS) if (near := self._parts.near(part, given)) else guesses
        forms = self._pronunciation.applied(part, with_feminine_ending(part, guesses), given)
        return self._restyled(self._in_role(part, given, forms))

    def _in_role(self, part: str, given: bool, forms: Forms) -> Forms:
        return as_surname(part, forms) if self._is_surname(given) else forms

    def _is_surname(self, given: bool) -> bool:
        """A word alone may be either."""
        return not given and ONE_PART not in self.features

    def _restyled(self, forms: Forms) -> Forms:
        return self._style.restyled(forms) if self._style else forms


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


def part_key(part: str) -> str:
    return part.lower().replace(" ", "").replace("-", "")
