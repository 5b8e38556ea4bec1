"""Writing a name as its own language pronounces it, in the manner of the mainland's transcription tables.

Rules turn letters into sounds, and a table turns each syllable into characters.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..text.scripts import HAN, without_accents
from .feminine import as_womans_name
from .table import Forms, pooled

LETTER_CLASSES = str.maketrans(
    {"V": "[aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýăąęěıőœůűə]", "F": "[eiyèéêëìíî]", "C": "[b-df-hj-np-tv-xzß]"}
)
"""What a capital in a pattern stands for: a vowel, a front vowel, a consonant."""
SYLLABLE_BREAK = "."
LONGEST_SYLLABLE = 5
WITHOUT_R = 0.4
"""How often a name of four characters or more leaves out the 尔 inside it."""

_ACCENTED = re.compile("[À-ňŌ-ž]")
_DOUBLE_CONSONANT = re.compile(r"([^\Waeiouə])\1")
_CHARACTERS = re.compile(f"[{HAN}]+")
_INNER_R = re.compile("(?<=.)尔(?=..)")


class _Rules:
    """At each place in a text, the first pattern that matches is replaced by its sound."""

    def __init__(self, rules: Sequence[tuple[str, str]]) -> None:
        self._any = re.compile("|".join(f"({pattern.translate(LETTER_CLASSES)})" for pattern, _ in rules))
        self._sounds = dict(enumerate((sound for _, sound in rules), 1))

    def apply(self, text: str) -> str:
        return self._any.sub(lambda match: self._sounds[match.lastindex or 0], text)


class Transcriber:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._letters, self._joins = _Rules(stored["letters"]), _Rules(stored["joins"])
        self._syllables: Mapping[str, str] = stored["syllables"]
        self._feminine = re.compile(stored["feminine"] or "(?!)")

    def forms(self, word: str, given: bool) -> Forms:
        """None for a word with letters that the language cannot read. It comes in lower case."""
        sounds = _ACCENTED.sub(lambda letter: without_accents(letter[0]), self._letters.apply(word))
        sounds = self._joins.apply(_DOUBLE_CONSONANT.sub(r"\1", sounds))
        form = "".join(map(self._written, sounds.split(SYLLABLE_BREAK)))
        if not _CHARACTERS.fullmatch(form):
            return []
        if given and self._feminine.search(word):
            form = as_womans_name(form)
        return pooled([(form, 1 - WITHOUT_R), (_INNER_R.sub("", form), WITHOUT_R)])

    def _written(self, sounds: str) -> str:
        form = ""
        while sounds:
            size = next((size for size in range(LONGEST_SYLLABLE, 1, -1) if sounds[:size] in self._syllables), 1)
            form, sounds = form + self._syllables.get(sounds[:size], sounds[:size]), sounds[size:]
        return form
