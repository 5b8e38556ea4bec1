"""Short forms that a text defines right after a name: 中国石油化工集团（以下简称“中石化”）, United Nations (UN)."""

import re

_ASIDE = re.compile(
    r"[”」』》\"]?\s?(?:[（(]([^（）()]{2,80})[）)]|[，,]\s?((?:以下|下文)?[简簡][称稱][^，,。；;]{2,40}))"
)
_CUE = re.compile(
    r"[简簡][称稱][为為作]?|(?:以下|下文|下)[称稱][为為]?"
    r"|\bhereinafter(?: referred to as| called)?|\bhereafter|\bknown as|\babbreviated(?: as| to)?",
    re.IGNORECASE,
)
_QUOTED = re.compile(r"[“「『\"‘]([^“”「」『』\"‘’]{2,40})[”」』\"’]")
_ALTERNATIVES = re.compile(r"或者?|[、/]| or ")
_END_OF_CLAUSE = re.compile(r"[，,；;]")
_ONLY_QUOTED = re.compile(r"(?:the )?[“\"][^“”\"]+[”\"]")
_ACRONYM = re.compile(r"[A-Z][A-Z&.]{1,9}")


def defined_short_forms(text: str, start: int, end: int) -> list[str]:
    """The short forms that `text` gives to the name at `start:end`."""
    if not (match := _ASIDE.match(text, end)):
        return []
    aside = (match[1] or match[2]).strip()
    if cue := _CUE.search(aside):
        rest = aside[cue.end() :].lstrip(" :：,")
        forms = _QUOTED.findall(rest) or _ALTERNATIVES.split(_END_OF_CLAUSE.split(rest)[0])
        return [form.strip() for form in forms if form.strip()]
    if _ONLY_QUOTED.fullmatch(aside):
        return _QUOTED.findall(aside)
    return [aside] if _ACRONYM.fullmatch(aside) and _abbreviates(aside, text[start:end]) else []


def _abbreviates(acronym: str, name: str) -> bool:
    """A bracket may also hold a country or a stock symbol, so the letters must come from the name, in order."""
    initials = iter(word[0] for word in re.findall(r"\w+", name.upper()))
    return all(letter in initials for letter in acronym if letter.isalpha())
