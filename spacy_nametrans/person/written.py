"""Names as they come: in any case and order, and with the titles and possessives that a span catches."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..store import Models
from ..text.pinyin import spell
from ..text.romanization.wade_giles import to_pinyin
from ..text.scripts import DOT, HAN, LATIN, simplified_characters, to_simplified
from .migration import TITLES

AFFIXES = ("office", "title", "rank", "peerage", "degree", "generation", "before", "after")
"""A rank may be a given name too, as in Major Harris, so it is a title only before a full name."""
MIN_AFTER_TITLE = 2

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|[\"“][^\"“”]*[\"”]|【[^【】]*】")
_POSSESSIVE = re.compile(r"(?<=\S) ?'s\W*$", re.IGNORECASE)
_LATIN_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_LOOSE_HYPHEN = re.compile(r"\.? ?- ?")
_SURNAME_IN_CAPITALS = re.compile(r"((?=\S*[AEIOUY])[A-Z'À-Ý-]{3,}) (.*[a-z].*)")
_INITIALS_LAST = re.compile(r"([A-Z][a-z]+) ((?:[A-Z]\.[ -]?){2,3}|(?![VX]+$|NG)[B-DF-HJ-NP-TV-Z]{2})")
_DOTS = re.compile(f" ?[{DOT}.。=?][{DOT}.。=? ]*")
_NOT_IN_CHINESE_NAME = re.compile(rf"[^\w{HAN}{DOT} -]+")
_FOOTNOTE = re.compile(r"(?<=[^\W\d])(?: ?[*#†‡§¶]|,? ?\(?\d{1,2}\)?(?!\d)|(?<=[\d*]), ?[a-z]\b|,(?=[*#†]))+$")
_CHILD_OF = re.compile(" (?:a/[lp]|[sd]/o) ", re.IGNORECASE)
_ASPIRATED = re.compile(r"\b(?:ch|k|p|t|ts|tz)'[aeiouü]", re.IGNORECASE)
_FULL_NAME = f"[{LATIN}]{{2,}}(?:[ ,.'-]+[{LATIN}]+)*[ ,.]+[{LATIN}][{LATIN}'-]+"
_BOTH_SCRIPTS = re.compile(
    rf"[{HAN}{DOT}]{{2,}}[ /(,]*({_FULL_NAME})[ )]*|({_FULL_NAME})[ /(,]*[{HAN}][{HAN}{DOT}]+[ )]*"
)
_PLAIN_WORDS = re.compile("[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_PLAIN_NAME = re.compile(f"[{HAN}]{{1,3}}")
_GLOTTAL_STOPS = str.maketrans("ʻʼʾʿ", "''''")
_REPEAT_MARK = re.compile("(.)々")


class LatinName(NamedTuple):
    words: list[str]
    """In lower case, with their hyphens and apostrophes."""
    surname_last: bool
    """Whether the writer marked the surname, which has then been moved to the end."""


class Tidier:
    """Reduces a span to the name in it."""

    def __init__(self, models: Models) -> None:
        stored = models.load("person/titles", TITLES)
        words = {kind: any_of(stored[kind]) for kind in AFFIXES}
        titles = {title for kind in ("office", "title", "before", "after") for title in stored[kind] if len(title) > 1}
        self._only_titles = {title + dot for title in titles.difference(stored["surname"]) for dot in ("", ".")}
        self._affixes = frozenset(affix.split()[-1] for kind in AFFIXES for affix in stored[kind])
        title = rf"{words['title']}(?:\. ?| )|{words['rank']} (?=\S+ \S)"
        self._titles = re.compile(rf"^(?:[^,]*\b{words['office']} )?(?:{title})*(?!of )(?=\w)", re.I)
        self._peerage = re.compile(rf", (?:the |\d+\w\w )?{words['peerage']} of .*", re.I)
        self._degrees = re.compile(rf"(?:[, ]+{words['degree']}\.?)+\W*$", re.I)
        self._generation = re.compile(rf"[, ]+({words['generation']})\b\.?", re.I)
        self._chinese_title = re.compile(f"^[^{DOT}]*{words['before']}(?=.{{{MIN_AFTER_TITLE}}})")
        self._chinese_address = re.compile(f"(?<=.){words['after']}+$")

    def is_title(self, span: str) -> bool:
        """Whether a span holds nothing but titles, such as "Dr." and 先生, that are no surnames."""
        return self._only_titles.issuperset((span.lower() if span.isascii() else simplified_characters(span)).split())

    def has_title(self, span: str) -> bool:
        """Whether a span in Latin letters starts with a title."""
        return " " in span and self._titles.sub("", span) != span

    def latin(self, span: str) -> LatinName:
        span = span if span.isascii() else span.translate(_GLOTTAL_STOPS)
        if span.isalpha() or (_PLAIN_WORDS.fullmatch(span) and self._affixes.isdisjoint(span.lower().split())):
            return LatinName(_lower(span).split(), False)
        span = self._degrees.sub("", _POSSESSIVE.sub("", _without_footnote(_without_asides(span))))
        span = _CHILD_OF.sub(" ", self._peerage.sub("", span))
        if _ASPIRATED.search(span):
            span = _in_pinyin(span)
        generation = self._generation.findall(span)[:1]
        span = self._titles.sub("", self._generation.sub("", span))
        if "," not in span and (marked := _SURNAME_IN_CAPITALS.fullmatch(span) or _INITIALS_LAST.fullmatch(span)):
            span = ",".join(marked.groups())
        surname, _, given = _LOOSE_HYPHEN.sub("-", span).partition(",")
        first, last = _LATIN_WORD.findall(self._titles.sub("", given.strip())), _LATIN_WORD.findall(surname)
        return LatinName([*map(_lower, first + last + generation)], bool(first and last))

    def chinese(self, span: str) -> str:
        """In simplified script, with one kind of dot."""
        if _PLAIN_NAME.fullmatch(span):
            return self._chinese_address.sub("", span if simplified_characters(span) == span else to_simplified(span))
        name = _DOTS.sub(DOT, to_simplified(without_repeat_marks(_without_footnote(_without_asides(span)))))
        name = " ".join(_NOT_IN_CHINESE_NAME.sub(" ", name).split())
        return self._chinese_address.sub("", self._chinese_title.sub("", name)).strip(f"{DOT} -")


def tidy(models: Models, span: str) -> str:
    """A Latin name as it would be printed: "Dr. BENTON, Laura's" is Laura Benton."""
    typed = {} if span.islower() else {_lower(w): w for w in _LATIN_WORD.findall(span) if not w.isupper()}
    return " ".join(typed.get(word, word.title()) for word in models.get(Tidier).latin(span).words) or span


def given_spelling(span: str) -> str:
    """The Latin letters of a name that comes in both scripts, as in 曾明远 Zeng Mingyuan."""
    both = _BOTH_SCRIPTS.fullmatch(_without_footnote(span)) if " " in span else None
    return both[1] or both[2] if both else ""


def without_repeat_marks(name: str) -> str:
    """佐々木 is 佐佐木."""
    return _REPEAT_MARK.sub(r"\1\1", name)


def _lower(word: str) -> str:
    """Turkish İ would leave a loose dot behind."""
    return word.replace("İ", "I").lower()


def _without_footnote(span: str) -> str:
    """Lists of authors number their affiliations: 陈明远1,2*."""
    return span if span[-1:].isalpha() and "," not in span else _FOOTNOTE.sub("", span)


def _in_pinyin(span: str) -> str:
    """Wade-Giles with its apostrophes determines the pinyin. Anything else stays as it is."""
    words = [[to_pinyin(syllable) for syllable in word.strip(",").lower().split("-")] for word in span.split()]
    if not all(map(all, words)):
        return span
    return (", " if "," in span else " ").join(spell(word) for word in words)


def _without_asides(span: str) -> str:
    """A nickname or remark is dropped, unless it is all there is."""
    rest = " ".join(_ASIDE.sub(" ", span).split())
    return rest if any(map(str.isalpha, rest)) else span


def any_of(words: Collection[str]) -> str:
    """A regular expression for the longest of these words."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"
