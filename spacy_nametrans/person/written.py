"""Names as they come: in any case and order, and with the titles and possessives that a span catches."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..store import Models
from ..text.scripts import DOT, HAN, to_simplified

MIN_AFTER_TITLE = 2

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|[\"“][^\"“”]*[\"”]|【[^【】]*】")
_POSSESSIVE = re.compile(r"(?<=\S) ?'s\W*$", re.IGNORECASE)
_LATIN_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_LOOSE_HYPHEN = re.compile(r"\.? ?- ?")
_SURNAME_IN_CAPITALS = re.compile(r"((?=\S*[AEIOUY])[A-Z'À-Ý-]{3,}) (.*[a-z].*)")
_DOTS = re.compile(f" ?[{DOT}.。=?][{DOT}.。=? ]*")
_NOT_IN_CHINESE_NAME = re.compile(rf"[^\w{HAN}{DOT} -]+")
_REPEAT_MARK = re.compile("(.)々")


class LatinName(NamedTuple):
    words: list[str]
    """In lower case, with their hyphens and apostrophes."""
    surname_last: bool
    """Whether the writer marked the surname, which has then been moved to the end."""


class Tidier:
    """Reduces a span to the name in it."""

    def __init__(self, models: Models) -> None:
        words = {kind: _any_of(each) for kind, each in models.load("person/titles").items() if kind != "surnames"}
        self._titles = re.compile(rf"^(?:[^,]*\b{words['office']} )?(?:{words['title']}(?:\. ?| ))*(?=\w)", re.I)
        self._degrees = re.compile(rf"(?:[, ]+{words['degree']}\.?)+\W*$", re.I)
        self._generation = re.compile(rf"[, ]+({words['generation']})\b\.?", re.I)
        self._chinese_title = re.compile(f"^[^{DOT}]*{words['before']}(?=.{{{MIN_AFTER_TITLE}}})")
        self._chinese_address = re.compile(f"(?<=.){words['after']}+$")

    def latin(self, span: str) -> LatinName:
        if span.isalpha():
            return LatinName([_lower(span)], False)
        span = self._degrees.sub("", _POSSESSIVE.sub("", _without_asides(span)))
        generation = self._generation.findall(span)[:1]
        span = self._titles.sub("", self._generation.sub("", span))
        if marked := _SURNAME_IN_CAPITALS.fullmatch(span) if "," not in span else None:
            span = ",".join(marked.groups())
        surname, _, given = _LOOSE_HYPHEN.sub("-", span).partition(",")
        first, last = _LATIN_WORD.findall(self._titles.sub("", given.strip())), _LATIN_WORD.findall(surname)
        return LatinName([*map(_lower, first + last + generation)], bool(first and last))

    def chinese(self, span: str) -> str:
        """In simplified script, with one kind of dot."""
        name = _DOTS.sub(DOT, to_simplified(without_repeat_marks(_without_asides(span))))
        name = " ".join(_NOT_IN_CHINESE_NAME.sub(" ", name).split())
        return self._chinese_address.sub("", self._chinese_title.sub("", name)).strip(f"{DOT} -")


def tidy(models: Models, span: str) -> str:
    """A Latin name as it would be printed: "Dr. BENTON, Laura's" is Laura Benton."""
    typed = {} if span.islower() else {_lower(w): w for w in _LATIN_WORD.findall(span) if not w.isupper()}
    return " ".join(typed.get(word, word.title()) for word in models.get(Tidier).latin(span).words) or span


def without_repeat_marks(name: str) -> str:
    """佐々木 is 佐佐木."""
    return _REPEAT_MARK.sub(r"\1\1", name)


def _lower(word: str) -> str:
    """Turkish İ would leave a loose dot behind."""
    return word.replace("İ", "I").lower()


def _without_asides(span: str) -> str:
    """A nickname or remark is dropped, unless it is all there is."""
    rest = " ".join(_ASIDE.sub(" ", span).split())
    return rest if any(map(str.isalpha, rest)) else span


def _any_of(words: Collection[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"
