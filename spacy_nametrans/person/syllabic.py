"""Chinese and Korean names, whose given names have one or two syllables with a character for each."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence

from ..text.pinyin import spell, syllables
from ..text.scripts import without_accents
from .eastern import NO_FORM, OTHER_ORDER, IntoCharacters, IntoLetters
from .table import Forms, joined, ranked, scaled

SYLLABLE_SHARES = {1: 0.25, 2: 0.75}
"""How given names divide by their number of syllables."""
LONGEST_SYLLABLE = 6
MISSING_APOSTROPHE = 0.05
TWO_SURNAMES = 0.01
UNLISTED = 1e-6
"""The probability of a character that no table lists as a surname, or for given names."""

_SYLLABLE_BREAK = re.compile("[' -]")


class FromSyllables(IntoCharacters):
    SURNAME_FIRST = 1 - OTHER_ORDER

    @staticmethod
    def key(spelling: str) -> str:
        return without_accents(spelling)

    def _given_names(self, key: str) -> Forms:
        forms = []
        for (first, *rest), weight in _cuts(key):
            if characters := self._given[first]:
                forms += scaled(joined([characters, *[self._given[syllable] for syllable in rest]]), weight)
        return ranked(forms)


class FromPinyin(FromSyllables):
    GIVEN_NAME_ALONE = 0.002

    @staticmethod
    def key(spelling: str) -> str:
        """Lü is lv, as keyboards have it."""
        return without_accents(spelling.replace("ü", "v"))


class _IntoSyllables(IntoLetters):
    def _spellings(self, surname: str, given: str) -> Forms:
        if not given:
            return self._surname(surname, given)
        if len(given) not in SYLLABLE_SHARES or not (surnames := self._surname(surname, given)):
            return []
        readings = scaled(joined([self._syllable(character) for character in given], " "), SYLLABLE_SHARES[len(given)])
        given_names = [(self._written(form.split()), weight) for form, weight in readings]
        return joined([surnames, given_names], " " if surname else "")

    def _surname(self, surname: str, given: str) -> Forms:
        return self._surnames[surname]

    def _syllable(self, character: str) -> Forms:
        return self._given[character]

    @abstractmethod
    def _written(self, given: Sequence[str]) -> str: ...


class IntoKorean(_IntoSyllables):
    def _written(self, given: Sequence[str]) -> str:
        return "-".join(given).capitalize()


class IntoPinyin(_IntoSyllables):
    """Any character can be in a Chinese name, so this route has an answer for every short string."""

    GIVEN_NAME_ALONE = 0.002

    def _surname(self, surname: str, given: str) -> Forms:
        if not surname:
            return NO_FORM if len(given) > 1 else []
        if forms := self._surnames[surname]:
            return forms
        if len(surname) == 1:
            return [(spell(syllables(surname)), UNLISTED)]
        if len(surname) == len(given) == 2:  # a husband's surname before a father's
            return scaled(joined([self._surnames[each] for each in surname], " "), TWO_SURNAMES)
        return []

    def _syllable(self, character: str) -> Forms:
        return self._given[character] or [(syllables(character)[0], UNLISTED)]

    def _written(self, given: Sequence[str]) -> str:
        return spell(given)


def _cuts(given: str) -> Iterator[tuple[list[str], float]]:
    """The ways to cut a given name into syllables, with their weights."""
    units = _SYLLABLE_BREAK.split(given)
    if len(units) in SYLLABLE_SHARES:
        yield units, SYLLABLE_SHARES[len(units)]
    if len(units) == 1:
        for cut in range(max(1, len(given) - LONGEST_SYLLABLE), min(len(given), LONGEST_SYLLABLE + 1)):
            yield [given[:cut], given[cut:]], SYLLABLE_SHARES[2] * (MISSING_APOSTROPHE if given[cut] in "aeo" else 1.0)
