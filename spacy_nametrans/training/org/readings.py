"""The ways in which a character may be spelled, and the one that names use most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from pypinyin.pinyin_dict import pinyin_dict

from ...text.romanization import CANTONESE, PINYIN, WADE_GILES, System, spellings

_COMMON_CHARACTERS = range(0x4E00, 0xA000)
_DEFAULT_VOTES = 1.5


class SpelledName(NamedTuple):
    system: str
    text: str
    syllables: Sequence[str]


def matches(text: str, english: str, system: System) -> Iterator[tuple[str, ...]]:
    """Each way to spell a beginning of `text` so that it is a beginning of the folded `english`."""
    for spelling in spellings(text[0], system) if text else ():
        for typed in dict.fromkeys([spelling, spelling.replace("ü", "u"), spelling.replace("ü", "v")]):
            if english.startswith(typed):
                yield (spelling,)
                yield from ((spelling, *rest) for rest in matches(text[1:], english[len(typed) :], system))


def usual_spellings(seen: Iterable[SpelledName]) -> dict[str, dict[str, str]]:
    """For each system, the spelling of each character. One that no name has goes by others of its sound."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for system, text, syllables in seen:
        for character, spelling in zip(text, syllables, strict=True):
            counts[system, character][spelling] += 1
            counts[system, spellings(character, cast(System, system))[0]][spelling] += system != PINYIN
    tables: dict[System, dict[str, str]] = {PINYIN: {}, CANTONESE: {}, WADE_GILES: {}}
    for system, table in tables.items():
        for character in map(chr, pinyin_dict if system == PINYIN else _COMMON_CHARACTERS):
            for default in spellings(character, system)[:1]:
                votes = Counter({default: _DEFAULT_VOTES}) + (counts[system, character] or counts[system, default])
                table[character] = votes.most_common(1)[0][0]
    return dict(tables.items())
