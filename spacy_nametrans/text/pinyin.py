"""Mandarin readings of characters, and the way pinyin is written in names."""

from collections.abc import Container, Iterable

from .scripts import converter, has_han

UNREADABLE = "?"
"""Stands for one of the rare characters that have no recorded reading."""
LONGEST_SYLLABLE = 6
_VOWEL_STARTS = ("a", "e", "o")


def syllables(text: str) -> list[str]:
    """One toneless syllable for each character, read in context. Anything but a Chinese character stays itself."""
    from pypinyin import lazy_pinyin

    readings = lazy_pinyin(text, errors=list, v_to_u=True)  # type: ignore[arg-type]  # the stubs omit lists
    return [_by_traditional(reading) if has_han(reading) else reading for reading in readings]


def _by_traditional(character: str) -> str:
    """A rare simplified character may have its reading under its traditional form: 𫊻 under 蟳."""
    traditional = converter("s2t")(character)
    return UNREADABLE if traditional == character else syllables(traditional)[0]


def spell(syllables: Iterable[str]) -> str:
    """Syllables as one capitalized word, with the apostrophe that keeps Xi'an from being Xian."""
    word = "".join("'" + syllable if syllable.startswith(_VOWEL_STARTS) else syllable for syllable in syllables)
    return word.removeprefix("'").capitalize()


def split_syllables(word: str, known: Container[str]) -> list[str]:
    """The syllables of a word in lower-case pinyin, each as long as it can be. None if it is not pinyin."""
    for end in range(min(len(word), LONGEST_SYLLABLE), 0, -1):
        first, rest = word[:end], word[end:]
        if first in known and not rest.startswith(_VOWEL_STARTS):
            others = split_syllables(rest.removeprefix("'"), known)
            if others or not rest:
                return [first, *others]
    return []
