"""Chinese, Japanese and Korean names, which have characters of their own: a surname, then a given name."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..text.pinyin import spell, syllables
from ..text.scripts import HAN, converter, to_simplified, without_accents
from .reading import CHINESE, JAPANESE, KOREAN, LIKELIHOOD, Reading
from .table import Forms, Table, joined, ranked
from .written import LatinName

OTHER_ORDER = 0.1
"""The share of names that are not written in the order that English uses for their origin."""
GIVEN_NAME_ALONE = 0.002
SYLLABLE_SHARES = {0: 1.0, 1: 0.25, 2: 0.75}
"""How given names divide by their number of syllables."""
MISSING_APOSTROPHE = 0.05
TWO_SURNAMES = 0.01
UNLISTED = 1e-6
"""The probability of a character that no table lists as a surname, or for given names."""
LONGEST_SYLLABLE = 6
LONGEST_SURNAME = 4
INNER, LAST = "<", ">"
"""Put before a character to ask for its readings inside a Japanese given name, or at its end."""
NO_FORM: Forms = [("", 1.0)]

_ALL_HAN = re.compile(f"[{HAN}]+")
_SYLLABLE_BREAK = re.compile("['-]")
_LONG_VOWEL = re.compile(r"(?<=o)(?:[ou]+|h(?![aeiouy]))|(?<=u)u+|['-]")
_M_FOR_N = re.compile("m(?=[bmp])")


class Split(NamedTuple):
    surname: str
    given: str
    weight: float


class _Tables:
    """The surnames of one origin, and its given names: whole if Japanese, else by syllable."""

    def __init__(self, origin: str, stored: Mapping[str, bytes]) -> None:
        self.origin = origin
        self._surnames, self._given = Table(stored["surnames"]), Table(stored["given"])

    def _reading(self, weights: Mapping[str, float], clues: Sequence[str]) -> Reading | None:
        if not weights:
            return None
        whole = sum(weights.values())
        forms = [(form, weight / whole) for form, weight in ranked(weights.items())]
        return Reading(self.origin, dict.fromkeys(clues, 1.0) | {LIKELIHOOD: math.log(whole)}, [forms])


class IntoCharacters(_Tables):
    def read(self, name: LatinName) -> Reading | None:
        weights: dict[str, float] = defaultdict(float)
        for surname, given, weight in self._splits(name):
            if surnames := self._surnames[spelling_key(surname, self.origin)] if surname else NO_FORM:
                for form, share in joined([surnames, self._given_names(spelling_key(given, self.origin))]):
                    weights[form] += weight * share
        if not weights:
            return None
        return self._reading(weights, [f"{len(name.words)} words", f"{sum('-' in w for w in name.words)} hyphens"])

    def _splits(self, name: LatinName) -> Iterator[Split]:
        if not name.words:
            return
        first, last = name.words[0], name.words[-1]
        if len(name.words) == 1:
            yield Split(first, "", 1.0)
            if self.origin in (CHINESE, JAPANESE):
                yield Split("", first, GIVEN_NAME_ALONE)
            return
        surname_first = 0.0 if name.surname_last else OTHER_ORDER if self.origin == JAPANESE else 1 - OTHER_ORDER
        if len(name.words) > 2 and self.origin == JAPANESE:
            return
        yield Split(last, "-".join(name.words[:-1]), 1 - surname_first)
        if surname_first:
            yield Split(first, "-".join(name.words[1:]), surname_first)
        if len(name.words) == 3 and "-" in last:  # an English name comes first, as in Tony Leung Chiu-wai
            yield Split(name.words[1], last, OTHER_ORDER)

    def _given_names(self, given: str) -> Forms:
        if not given or self.origin == JAPANESE:
            return self._given[given] if given else NO_FORM
        forms = []
        for units, weight in self._syllables(given):
            if first := self._given[units[0]]:
                forms += joined(
                    [[("", weight * SYLLABLE_SHARES[len(units)])], first, *map(self._given.__getitem__, units[1:])]
                )
        return ranked(forms)

    def _syllables(self, given: str) -> Iterator[tuple[list[str], float]]:
        """The ways to cut a given name into one or two syllables."""
        units = _SYLLABLE_BREAK.split(given)
        if len(units) in SYLLABLE_SHARES:
            yield units, 1.0
        if len(units) == 1:
            for cut in range(max(1, len(given) - LONGEST_SYLLABLE), min(len(given), LONGEST_SYLLABLE + 1)):
                yield [given[:cut], given[cut:]], MISSING_APOSTROPHE if given[cut] in "aeo" else 1.0


class IntoLetters(_Tables):
    def read(self, name: str) -> Reading | None:
        name = name.replace(" ", "")
        if not _ALL_HAN.fullmatch(name):
            return None
        if self.origin == JAPANESE:
            name = from_japanese(name)
        weights: dict[str, float] = defaultdict(float)
        for cut in range(min(len(name), LONGEST_SURNAME) + 1):
            surname, given = name[:cut], name[cut:]
            for form, weight in (
                self._japanese(surname, given) if self.origin == JAPANESE else self._syllabic(surname, given)
            ):
                weights[form] += weight if surname else weight * GIVEN_NAME_ALONE
        return self._reading(weights, [f"{len(name)} characters", f"starts {name[0]}", f"ends {name[-1]}", *name[1:]])

    def _japanese(self, surname: str, given: str) -> Forms:
        if not surname or not given:
            return self._surnames[surname] if surname else self._given[given]
        surnames, given_names = self._surnames[surname], self._given[given]
        if surnames and not given_names and 1 < len(given) < LONGEST_SURNAME:
            parts = [*(self._given[INNER + character] for character in given[:-1]), self._given[LAST + given[-1]]]
            given_names = [(form.capitalize(), weight) for form, weight in joined(parts)]
        usual = joined([[("", 1 - OTHER_ORDER)], joined([given_names, surnames], " ")])
        return usual + joined([[("", OTHER_ORDER)], joined([surnames, given_names], " ")])

    def _syllabic(self, surname: str, given: str) -> Forms:
        if len(given) not in SYLLABLE_SHARES or not (surnames := self._surname(surname, given)):
            return []
        given_names = joined([self._listed(self._given, character) for character in given] or [NO_FORM], " ")
        write = _hyphenated if self.origin == KOREAN else spell
        written = [(write(form.split()), weight * SYLLABLE_SHARES[len(given)]) for form, weight in given_names]
        return [(form.strip(), weight) for form, weight in joined([surnames, written], " ")]

    def _surname(self, surname: str, given: str) -> Forms:
        if len(surname) == 1:
            return self._listed(self._surnames, surname)
        if not surname:
            return NO_FORM if self.origin == CHINESE and len(given) > 1 else []
        forms = self._surnames[surname]
        if not forms and len(surname) == len(given) == 2 and self.origin == CHINESE:  # a husband's and a father's
            return joined([[("", TWO_SURNAMES)], joined([self._surnames[each] for each in surname], " ")])
        return forms

    def _listed(self, table: Table, character: str) -> Forms:
        """Any character can be in a Chinese name."""
        forms = table[character]
        if forms or self.origin != CHINESE:
            return forms
        (syllable,) = syllables(character)
        return [(syllable.capitalize() if table is self._surnames else syllable, UNLISTED)]


def spelling_key(spelling: str, origin: str) -> str:
    """What the spellings of a name share, in lower case: Satō, Satou and Satoh are sato, and Lü is lv."""
    if origin == JAPANESE:
        return _M_FOR_N.sub("n", _LONG_VOWEL.sub("", without_accents(spelling)))
    return without_accents(spelling.replace("ü", "v") if origin == CHINESE else spelling)


def from_japanese(kanji: str) -> str:
    """Japanese forms of characters as simplified Chinese writes them: 浜 is 滨."""
    return to_simplified(converter("jp2t")(kanji))


def _hyphenated(units: Sequence[str]) -> str:
    return "-".join(units).capitalize()
