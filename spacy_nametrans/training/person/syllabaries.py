"""The tables of Chinese and Korean names: a surname, then a given name with a character for each syllable."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pypinyin import Style, lazy_pinyin

from ...person.eastern import spelling_key
from ...person.reading import CANTONESE, CHINESE, KOREAN, TAIWANESE
from ...text.pinyin import spell, syllables
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .pairs import Pair

K = TypeVar("K")
Weights = dict[str, float]
Joint = dict[tuple[str, str], float]
"""P(characters, spelling)."""

LISTED_PEOPLE = 3000
"""How many people a list of frequencies is worth, beside the names that are counted."""
LISTED_KOREANS = 300
LISTED_SPELLINGS = 4.0
RARE = 0.02
"""The count of a character that only a dictionary of readings has."""
DOUBTFUL_SURNAME = 5.0
SURNAME_LEAK = 2.2
"""The list of given-name characters counts surnames too, this many times their weight in the list of surnames."""
BASIC_CHARACTERS = range(0x4E00, 0xA000)
_ROMANIZED_HANGUL = {"g$": "k", "b$": "p", "weo": "wo", "yi": "ui"}


class Cut(NamedTuple):
    surname: tuple[str, str]
    given: list[tuple[str, str]]


@dataclass
class Syllabary:
    """What is known of one way to spell names before any are counted. All weights are made-up counts."""

    origin: str
    surnames: Mapping[str, Weights]
    """The spellings of each surname."""
    characters: Weights
    sounds: Mapping[str, str]
    """A character's sound, which shares its spellings with all its homophones."""
    spellings: Mapping[str, Weights]

    def cut(self, person: Pair) -> Cut | None:
        """The syllables of a name, if it is spelled this way. A Korean name may show new spellings."""
        surname, *given = re.split("[ -]", person.latin.lower())
        size = 2 if person.chinese[:2] in self.surnames else 1
        head, characters = person.chinese[:size], person.chinese[size:]
        trusted = person.origin == self.origin == KOREAN
        spelled = [known for known in self.surnames.get(head, ()) if self._same(known.lower(), surname)]
        if not (spelled or trusted) or not 0 < len(characters) <= 2 or not set(characters) <= self.sounds.keys():
            return None
        found = (head, spelled[0] if spelled else surname.capitalize())
        if trusted and len(given) == len(characters):
            return Cut(found, list(zip(characters, given, strict=True)))
        units = next((u for u in self._readings(characters) if self._same("".join(u), "".join(given))), None)
        return Cut(found, list(zip(characters, units, strict=True))) if units else None

    def joints(self, cuts: Sequence[Cut], relatives: Sequence[Cut] = ()) -> tuple[Joint, Joint]:
        """Surnames and given-name syllables. `relatives` bear the same characters in another spelling."""
        surnames = Counter({(head, s): weight for head, each in self.surnames.items() for s, weight in each.items()})
        surnames.update(cut.surname for cut in cuts)
        characters = Counter(self.characters)
        characters.update(character for cut in [*cuts, *relatives] for character, _ in cut.given)
        spellings = defaultdict(Counter, {sound: Counter(each) for sound, each in self.spellings.items()})
        for character, spelling in (unit for cut in cuts for unit in cut.given):
            spellings[self.sounds[character]][spelling] += 1
        shares = {sound: normalized(each) for sound, each in spellings.items()}
        given = {
            (character, spelling): count * share
            for character, count in characters.items()
            for spelling, share in shares.get(self.sounds.get(character, ""), {}).items()
        }
        return normalized(surnames), normalized(given)

    def _readings(self, characters: str) -> Iterator[list[str]]:
        for first in self.spellings.get(self.sounds[characters[0]], ()):
            yield from ([first, *rest] for rest in (self._readings(characters[1:]) if characters[1:] else [[]]))

    def _same(self, one: str, other: str) -> bool:
        return spelling_key(one, self.origin).replace("'", "") == spelling_key(other, self.origin).replace("'", "")


def syllabaries(corpus: Corpus) -> list[Syllabary]:
    """In the order in which they get to claim a name."""
    readings = list(corpus.rows("character-readings", "zh"))
    surnames: dict[str, dict[str, str]] = defaultdict(dict)
    for row in corpus.rows("chinese-surnames", "zh"):
        surnames[row["zh"]] |= row
    weights = {name: float(row.get("weight") or DOUBTFUL_SURNAME) for name, row in surnames.items()}
    characters = _given_characters(corpus, weights)
    counts = {name: LISTED_PEOPLE * share for name, share in normalized(weights).items()}
    pinyin = {name: {row.get("pinyin") or spell(syllables(name)): counts[name]} for name, row in surnames.items()}
    mandarin = {character: syllables(character)[0] for character in characters}
    mandarin |= {row["zh"]: row["en"] for row in corpus.rows("chinese-readings", "zh", "en")}

    def listed(column: str) -> dict[str, Weights]:
        return {
            name: by_rank(row[column].split(" | "), counts[name]) for name, row in surnames.items() if row.get(column)
        }

    jyutping = {
        to_simplified(row["zh"]): row["kCantonese"].split()[0][:-1] for row in readings if row.get("kCantonese")
    }
    return [
        Syllabary(CHINESE, pinyin, characters, mandarin, {sound: {sound: 1.0} for sound in mandarin.values()}),
        _korean(corpus, readings),
        Syllabary(
            CANTONESE, listed("cantonese"), characters, jyutping, _hong_kong_spellings(corpus, jyutping.values())
        ),
        Syllabary(TAIWANESE, listed("taiwanese"), characters, mandarin, _wade_giles(mandarin)),
    ]


def normalized(weights: Mapping[K, float]) -> dict[K, float]:
    whole = sum(weights.values())
    return {key: weight / whole for key, weight in weights.items()}


def by_rank(items: Sequence[str], whole: float) -> Weights:
    """Divide a count among alternatives that are listed with the commonest first."""
    return {
        item: whole * share for item, share in normalized({item: 0.5**rank for rank, item in enumerate(items)}).items()
    }


def _given_characters(corpus: Corpus, surnames: Weights) -> Weights:
    listed: Counter[str] = Counter()
    for row in corpus.rows("chinese-given-characters", "zh", "weight"):
        weight = float(row["weight"])
        listed[row["zh"]] += max(weight - SURNAME_LEAK * surnames.get(row["zh"], 0.0), weight / 50)
    everyday = dict.fromkeys(_in_common_use(), RARE)
    return everyday | {character: RARE + 2 * LISTED_PEOPLE * share for character, share in normalized(listed).items()}


def _in_common_use() -> list[str]:
    """The characters of the mainland's first standard, GB 2312."""
    return [character for character in map(chr, BASIC_CHARACTERS) if character.encode("gb2312", "ignore")]


def _wade_giles(mandarin: Mapping[str, str]) -> dict[str, Weights]:
    """Passports leave out the apostrophes and umlauts, and some people keep the pinyin."""
    spellings = {}
    for character, sound in mandarin.items():
        if sound not in spellings and sound == syllables(character)[0]:
            spelling = lazy_pinyin(character, style=Style.WADEGILES)[0].replace("'", "").replace("v", "u")
            spellings[sound] = {sound: LISTED_SPELLINGS / 10} | {spelling_key(spelling, TAIWANESE): LISTED_SPELLINGS}
    return spellings


def _hong_kong_spellings(corpus: Corpus, sounds: Iterable[str]) -> dict[str, Weights]:
    parts: dict[str, dict[str, Weights]] = {"initial": {"": {"": 1.0}}, "final": {}}
    for row in corpus.rows("chinese-jyutping", "part", "jyutping", "en"):
        parts[row["part"]][row["jyutping"]] = by_rank(row["en"].split(" | "), 1.0)
    known = set(sounds)
    return {
        initial + final: {
            (start + end).replace("yy", "y"): LISTED_SPELLINGS * first * second
            for start, first in starts.items()
            for end, second in ends.items()
        }
        for initial, starts in parts["initial"].items()
        for final, ends in parts["final"].items()
        if initial + final in known
    }


def _korean(corpus: Corpus, readings: Sequence[Mapping[str, str]]) -> Syllabary:
    surnames = {
        row["zh"]: by_rank(row["en"].split(" | "), LISTED_KOREANS * float(row["per_thousand"]) / 1000)
        for row in corpus.rows("korean-surnames", "zh", "en", "per_thousand")
    }
    sounds = {to_simplified(row["zh"]): row["kHangul"][0] for row in readings if row.get("kHangul")}
    characters = dict.fromkeys(sounds, RARE)
    spellings = {hangul: {_revised_romanization(hangul): 1.0} for hangul in sounds.values()}
    for row in corpus.rows("korean-syllables", "hangul", "en", "zh"):
        spellings[row["hangul"]] = by_rank(row["en"].split(" | "), LISTED_SPELLINGS)
        sounds |= dict.fromkeys(row["zh"], row["hangul"])
        characters |= {character: 2 / rank for rank, character in enumerate(row["zh"], 1)}
    return Syllabary(KOREAN, surnames, characters, sounds, spellings)


def _revised_romanization(hangul: str) -> str:
    spelling = unicodedata.name(hangul).split()[-1].lower()
    for pattern, usual in _ROMANIZED_HANGUL.items():
        spelling = re.sub(pattern, usual, spelling)
    return spelling
