"""One way to spell Chinese, Korean or Vietnamese names: which pairs it explains, and its tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from ...person.origins import KOREAN
from ...person.routes import INTO_CHARACTERS
from ...text.scripts import without_accents
from .pairs import PersonPair
from .weights import Joints, Weights, normalized


class Romanized(NamedTuple):
    characters: str
    spelling: str


class Cut(NamedTuple):
    surname: Romanized
    given: list[Romanized]


@dataclass
class Syllabary:
    """What the lists say before any name is counted. Their weights are in people, so that counts add to them."""

    origin: str
    surnames: Mapping[str, Weights]
    """The spellings of each surname."""
    characters: Weights
    """Those of given names."""
    sounds: Mapping[str, str]
    """A character's sound, whose spellings it shares with its homophones."""
    spellings: Mapping[str, Weights]
    longest_given_name: int = 2

    def cut(self, person: PersonPair) -> Cut | None:
        """The syllables of a name, if it is spelled this way. A name known to be Korean may show new spellings."""
        surname, *given = re.split("[ -]", person.latin.lower())
        size = 2 if person.chinese[:2] in self.surnames else 1
        head, characters = person.chinese[:size], person.chinese[size:]
        trusted = person.origin == self.origin == KOREAN
        spelled = [known for known in self.surnames.get(head, ()) if self._same(known.lower(), surname)]
        if not (spelled or trusted) or not 0 < len(characters) <= self.longest_given_name:
            return None
        if not all(character in self.sounds for character in characters):
            return None
        readings = [given] if trusted and len(given) == len(characters) else self._readings(characters)
        for units in readings:
            if self._same("".join(units), "".join(given)):
                spelling = spelled[0] if spelled else surname.capitalize()
                return Cut(Romanized(head, spelling), [*map(Romanized, characters, units)])
        return None

    def joints(self, cuts: Sequence[Cut], relatives: Sequence[Cut] = ()) -> Joints:
        """Surnames and given-name syllables. `relatives` bear the same characters in another spelling."""
        surnames = {(head, spelling): n for head, each in self.surnames.items() for spelling, n in each.items()}
        characters = dict(self.characters)
        spellings = defaultdict(dict, {sound: dict(each) for sound, each in self.spellings.items()})
        for cut in cuts:
            surnames[cut.surname] = surnames.get(cut.surname, 0.0) + 1
            for character, spelling in cut.given:
                counts = spellings[self.sounds[character]]
                counts[spelling] = counts.get(spelling, 0.0) + 1
        for character, _ in (unit for cut in [*cuts, *relatives] for unit in cut.given):
            characters[character] = characters.get(character, 0.0) + 1
        shares = {sound: normalized(each) for sound, each in spellings.items()}
        given = {
            (character, spelling): count * share
            for character, count in characters.items()
            for spelling, share in shares.get(self.sounds.get(character, ""), {}).items()
        }
        return Joints(normalized(surnames), normalized(given))

    def _readings(self, characters: str) -> Iterator[Sequence[str]]:
        return product(*(self.spellings.get(self.sounds[character], ()) for character in characters))

    def _same(self, one: str, other: str) -> bool:
        key = INTO_CHARACTERS[self.origin].key
        return without_accents(key(one)).replace("'", "") == without_accents(key(other)).replace("'", "")
