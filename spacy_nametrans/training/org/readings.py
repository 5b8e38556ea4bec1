"""The ways in which a character may be spelled, and the one that names use most."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from pypinyin import Style, pinyin
from pypinyin.pinyin_dict import pinyin_dict

from ...org.english import fold
from ...org.rules.spelling import CANTONESE, PINYIN, WADE_GILES
from ...text.pinyin import syllables
from ...text.scripts import without_accents
from ..corpus import Corpus

# Jyutping as the Hong Kong government writes it, the usual spelling first.
_INITIALS = {
    "b": "p b", "d": "t d", "g": "k g", "gw": "kw k", "z": "ch ts t sz", "c": "ch ts", "s": "s sh",
    "j": "y", "ng": "ng ",
}  # fmt: skip
_FINALS = {
    "aa": "a ah", "aai": "ai", "aau": "au ao", "aam": "am", "aan": "an", "aang": "ang", "aap": "ap", "aat": "at aat",
    "aak": "ak", "ai": "ai ei", "au": "au ou ow", "am": "am um", "an": "an un", "ei": "ei i ee ay", "i": "i ee ze z e",
    "im": "im", "ou": "o ou", "u": "u oo", "ui": "ui", "un": "un oon", "uk": "uk ook ok", "oeng": "eung", "oek": "euk",
    "eoi": "ui", "eon": "un", "eot": "ut", "yu": "u ue ee", "yun": "uen un", "yut": "uet ut", "oi": "oi oy",
}  # fmt: skip
_COMMON_CHARACTERS = range(0x4E00, 0xA000)
_DEFAULT_VOTES = 1.5
_JYUTPING = re.compile(r"(ng(?=[aeiou])|[gk]w|[^aeiouy](?=[aeiouy]))?([a-z]+)")


class Spelled(NamedTuple):
    system: str
    text: str
    syllables: Sequence[str]


class Readings:
    def __init__(self, corpus: Corpus) -> None:
        rows = corpus.rows("character-readings", "zh")
        self._jyutping = {row["zh"]: row["kCantonese"] for row in rows if row.get("kCantonese")}
        self._known: dict[tuple[str, str], list[str]] = {}

    def spellings(self, character: str, system: str) -> list[str]:
        """The usual one first."""
        if (character, system) not in self._known:
            self._known[character, system] = self._spellings(character, system)
        return self._known[character, system]

    def matches(self, text: str, english: str, system: str) -> Iterator[tuple[str, ...]]:
        """Each way to spell a beginning of `text` so that it is a beginning of the folded `english`."""
        for spelling in self.spellings(text[0], system) if text else ():
            for typed in dict.fromkeys([spelling, spelling.replace("ü", "u"), spelling.replace("ü", "v")]):
                if english.startswith(typed):
                    yield (spelling,)
                    yield from ((spelling, *rest) for rest in self.matches(text[1:], english[len(typed) :], system))

    def usual(self, seen: Iterable[Spelled]) -> dict[str, dict[str, str]]:
        """For each system, the spelling of each character. One that no name has goes by others of its sound."""
        counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for system, text, spellings in seen:
            for character, spelling in zip(text, spellings, strict=True):
                counts[system, character][spelling] += 1
                counts[system, self.spellings(character, system)[0]][spelling] += system != PINYIN
        tables: dict[str, dict[str, str]] = {PINYIN: {}, CANTONESE: {}, WADE_GILES: {}}
        for system, table in tables.items():
            for character in map(chr, pinyin_dict if system == PINYIN else _COMMON_CHARACTERS):
                for default in self.spellings(character, system)[:1]:
                    votes = Counter({default: _DEFAULT_VOTES}) + (counts[system, character] or counts[system, default])
                    table[character] = votes.most_common(1)[0][0]
        return tables

    def _spellings(self, character: str, system: str) -> list[str]:
        if system == CANTONESE:
            found = [form for sound in self._jyutping.get(character, "").split() for form in _hong_kong(sound)]
        elif system == WADE_GILES:
            found = [without_accents(fold(sound)) for sound in _readings(character, Style.WADEGILES)[:1]]
        else:
            found = syllables(character) + _readings(character, Style.NORMAL)
        return list(dict.fromkeys(found))


def _readings(character: str, style: Any) -> list[str]:
    found = pinyin(character, style=style, heteronym=True, errors="ignore", v_to_u=True)
    return list(found[0]) if found else []


def _hong_kong(jyutping: str) -> list[str]:
    match = _JYUTPING.match(jyutping)
    if not match:
        return []
    initial, final = match[1] or "", match[2]
    parts = product(_INITIALS.get(initial, initial).split(" "), _FINALS.get(final, final).split())
    return ["".join(part) for part in parts]
