"""Chinese, Korean and Vietnamese names, whose given names have a few syllables with a character for each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from ..text import romanization
from ..text.pinyin import LONGEST_SYLLABLE, UNREADABLE, spell
from ..text.scripts import without_accents
from .eastern import NO_FORM, OTHER_ORDER, Division, IntoCharacters, IntoLetters
from .table import Forms, joined, ranked, scaled

SYLLABLE_SHARES = {1: 0.25, 2: 0.75}
"""How given names divide by their number of syllables."""
VIETNAMESE_SHARES = {1: 0.08, 2: 0.67, 3: 0.25}
MISSING_APOSTROPHE = 0.05
"""How often Xian stands for Xi'an."""
TWO_SURNAMES = 0.01
"""The share of names that start with two surnames. Higher, and foreign names of four characters look Chinese."""
UNLISTED = 1e-6
"""The probability of a character that no table lists as a surname, or for given names."""
UNNAMED = 0.01
"""The share of names that are a surname and 某, as reports of crimes and lawsuits have them."""
FAMILIAR = {"老": "Lao", "小": "Xiao", "大": "Da", "阿": "A"}
FAMILIAR_SHARE = 0.002
"""Of names, those that are one of these and a single character, such as 老王."""

_SYLLABLE_BREAK = re.compile("[' -]")
_UNNAMED = ("某", "某某")


class FromSyllables(IntoCharacters):
    SURNAME_FIRST = 1 - OTHER_ORDER
    SHARES: ClassVar[Mapping[int, float]] = SYLLABLE_SHARES

    @staticmethod
    def key(spelling: str) -> str:
        return without_accents(spelling)

    def _given_names(self, key: str) -> Forms:
        forms = []
        for (first, *rest), weight in self._cuts(key):
            if characters := self._characters(first):
                popular = self.given[" ".join([first, *rest])] if rest else []
                composed = joined([characters, *map(self._characters, rest)])
                forms += scaled(list((dict(composed) | dict(popular)).items()), weight)
        return ranked(forms)

    def _characters(self, syllable: str) -> Forms:
        return self.given[syllable]

    def _cuts(self, given: str) -> Iterator[tuple[list[str], float]]:
        """The ways to cut a given name into syllables, with their weights."""
        units = _SYLLABLE_BREAK.split(given)
        if len(units) in self.SHARES:
            yield units, self.SHARES[len(units)]
        if len(units) == 1:
            for cut in range(max(1, len(given) - LONGEST_SYLLABLE), min(len(given), LONGEST_SYLLABLE + 1)):
                yield [given[:cut], given[cut:]], self.SHARES[2] * (MISSING_APOSTROPHE if given[cut] in "aeo" else 1.0)


class FromPinyin(FromSyllables):
    GIVEN_NAME_ALONE = 0.002

    @staticmethod
    def key(spelling: str) -> str:
        """Lü is lv, as keyboards have it."""
        return without_accents(spelling.replace("ü", "v"))


class FromVietnamese(FromSyllables):
    SHARES = VIETNAMESE_SHARES

    @staticmethod
    def key(spelling: str) -> str:
        """Accents tell Hùng (雄) from Hưng (兴). The tables also hold each syllable without them."""
        return spelling

    def _characters(self, syllable: str) -> Forms:
        return self.given[syllable] or self.given[without_accents(syllable)]


class IntoSyllables(IntoLetters):
    """The given name has a hyphen, as in Korea, Taiwan and Hong Kong."""

    SHARES: ClassVar[Mapping[int, float]] = SYLLABLE_SHARES

    def _divisions(self, surname: str, given: str) -> list[Division]:
        if len(given) > len(self.SHARES) or not (surnames := self._surname(surname, given)):
            return []
        if not given:
            return [Division(surnames, [])]
        share = self.SHARES[len(given)] * (1.0 if surname else self.GIVEN_NAME_ALONE)
        return [Division(surnames, self._given_name(given), share)]

    def _given_name(self, given: str) -> list[Forms]:
        return [*map(self._syllable, given)]

    def _spelled(self, division: Division) -> Forms:
        surnames, parts, _ = division
        if not parts:
            return surnames
        given = [(self._written(form.split()), weight) for form, weight in joined(parts, " ")]
        return given if surnames is NO_FORM else joined([surnames, given], " ")

    def _surname(self, surname: str, given: str) -> Forms:
        return self.surnames[surname]

    def _syllable(self, character: str) -> Forms:
        return self.given[character]

    def _written(self, given: Sequence[str]) -> str:
        return "-".join(given).capitalize()


class IntoVietnamese(IntoSyllables):
    SHARES = VIETNAMESE_SHARES
    LONGEST_SURNAME = 1

    def _written(self, given: Sequence[str]) -> str:
        return " ".join(given).title()


class _IntoChinese(IntoSyllables):
    """Any character can be in a Chinese name, so these routes have an answer for every short string."""

    SYSTEM: ClassVar[romanization.System]

    def _divisions(self, surname: str, given: str) -> list[Division]:
        if surname and given in _UNNAMED:
            return [Division(self._surname(surname, given), [], UNNAMED)]
        divisions = super()._divisions(surname, given)
        if surname in FAMILIAR and len(given) == 1:
            bearers = self.surnames[given] + self._syllable(given)
            divisions.append(Division([(FAMILIAR[surname], 1.0)], [bearers], FAMILIAR_SHARE))
        return divisions

    def _surname(self, surname: str, given: str) -> Forms:
        if not surname:
            return NO_FORM if len(given) > 1 else []
        if forms := self.surnames[surname]:
            return forms
        if len(surname) == 1:
            return [(self._unlisted(surname).capitalize(), UNLISTED)]
        if len(surname) == len(given) == 2:  # a husband's surname before a father's
            return scaled(joined([self.surnames[each] for each in surname], " "), TWO_SURNAMES)
        return []

    def _given_name(self, given: str) -> list[Forms]:
        """The table holds a given name whole if it is popular, or if its characters read otherwise together."""
        return [whole] if (whole := self.given[given]) else super()._given_name(given)

    def _syllable(self, character: str) -> Forms:
        return self.given[character] or [(self._unlisted(character), UNLISTED)]

    def _unlisted(self, character: str) -> str:
        spellings = romanization.spellings
        return (*spellings(character, self.SYSTEM), *spellings(character, romanization.PINYIN), UNREADABLE)[0]


class IntoPinyin(_IntoChinese):
    SYSTEM = romanization.PINYIN
    GIVEN_NAME_ALONE = 0.002

    def _written(self, given: Sequence[str]) -> str:
        return spell(given)


class IntoWadeGiles(_IntoChinese):
    SYSTEM = romanization.WADE_GILES
    GIVEN_NAME_ALONE = IntoPinyin.GIVEN_NAME_ALONE


class IntoCantonese(_IntoChinese):
    SYSTEM = romanization.CANTONESE
    GIVEN_NAME_ALONE = IntoPinyin.GIVEN_NAME_ALONE
