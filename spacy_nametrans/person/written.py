"""Names as they come: in any case and order, and with the titles and possessives that a span catches."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..store import Models
from ..text.scripts import DOT, HAN, to_simplified

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|[\"“][^\"“”]*[\"”]|【[^【】]*】")
_POSSESSIVE = re.compile(r"(?<=\S) ?'[sS]$")
_LATIN_WORD = re.compile(r",|[^\W_]+(?:['-][^\W_]+)*")
_LOOSE_HYPHEN = re.compile(" ?- ?")
_CAPITALS = re.compile(r"(?=.*[AEIOUY])[^a-z]{3,}")
_DOTS = re.compile(f" ?[{DOT}.。=?][{DOT}.。=? ]*")
_NOT_IN_CHINESE_NAME = re.compile(rf"[^\w{HAN}{DOT} -]+")
_REPEAT_MARK = re.compile("(.)々")
MIN_AFTER_TITLE = 2


class LatinName(NamedTuple):
    words: list[str]
    """In lower case, with their hyphens and apostrophes."""
    surname_last: bool
    """Whether the writer marked the surname, which has then been moved to the end."""


class Tidier:
    """Reduces a span to the name in it."""

    def __init__(self, models: Models) -> None:
        words = models.load("person/titles")
        self._titles, self._degrees, self._suffixes = (frozenset(words[kind]) for kind in ("title", "degree", "suffix"))
        self._chinese_title = re.compile(f"^[^{DOT}]*(?:{_any_of(words['before'])})(?=.{{{MIN_AFTER_TITLE}}})")
        self._chinese_address = re.compile(f"(?<=.)(?:{_any_of(words['after'])})+$")

    def latin(self, span: str) -> LatinName:
        if span.isalpha():
            return LatinName([span.lower()], False)
        words = _LATIN_WORD.findall(_LOOSE_HYPHEN.sub("-", _POSSESSIVE.sub("", _without_asides(span).rstrip(".,;:!?"))))
        while len(words) > 1 and (words[-1] == "," or words[-1].lower() in self._degrees):
            words.pop()
        suffixes = [word for word in words[1:] if word.lower() in self._suffixes]
        words = self._untitled(words[:1] + [word for word in words[1:] if word not in suffixes])
        surname = _marked_surname(words)
        words = self._untitled([word for word in words[surname:] + words[:surname] if word != ","])
        return LatinName([word.lower() for word in words + suffixes], surname > 0)

    def chinese(self, span: str) -> str:
        """In simplified script, with one kind of dot."""
        name = _DOTS.sub(DOT, to_simplified(_REPEAT_MARK.sub(r"\1\1", _without_asides(span))))
        name = " ".join(_NOT_IN_CHINESE_NAME.sub(" ", name).split())
        return self._chinese_address.sub("", self._chinese_title.sub("", name)).strip(f"{DOT} -")

    def _untitled(self, words: list[str]) -> list[str]:
        while len(words) > 1 and words[0].lower() in self._titles and words[1] != ",":
            words = words[1:]
        return words


def tidy(models: Models, span: str) -> str:
    """A Latin name as it would be printed: "Dr. BENTON, Laura's" is Laura Benton."""
    typed = {word.lower(): word for word in _LATIN_WORD.findall(span) if not word.isupper()}
    words = models.get(Tidier).latin(span).words
    return " ".join(word.title() if span.islower() else typed.get(word, word.title()) for word in words) or span


def _without_asides(span: str) -> str:
    """A nickname or remark is dropped, unless it is all there is."""
    rest = _ASIDE.sub(" ", span).strip()
    return rest if any(map(str.isalpha, rest)) else span


def _marked_surname(words: list[str]) -> int:
    """How many words at the start are marked as the surname, by a comma after them or by capitals."""
    if "," in words[1:]:
        return words.index(",", 1) if words[-1] != "," or words.count(",") > 1 else 0
    return int(
        len(words) > 1 and _CAPITALS.fullmatch(words[0]) is not None and words[0].isupper() > words[-1].isupper()
    )


def _any_of(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
