"""The other language's form that a text gives beside a name: 麥考爾（Michael McCaul）, Wang Yi (王毅)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..candidates import Candidate, Label, candidate, note
from ..matching.measure import Measure
from ..text.keys import lookup_key
from ..text.scripts import HAN, LATIN, has_han, normalize
from ..translator import Translator

FITS, PLAUSIBLE, ACRONYM = 0.98, 0.88, 0.3
"""The confidence in a gloss that sounds or reads like the name, in one that is just a name of the same kind (谷立言,
Raymond Greene), and in an acronym where nothing better is known."""
SURE = 0.85
FAMOUS = 3.0
FITTING = 0.7
LONGEST_TITLE = 6
"""The most characters between a person's name and its bracket, as in 麥考爾主席（Michael McCaul）."""

_WORD = rf"[{LATIN}\d][{LATIN}\d'’.&+-]*"
_LATIN_NAME = rf"{_WORD}(?:(?: +|, (?=Jr|Sr|Inc|Ltd|LLC|I+\b)| & )(?:[\"“]{_WORD}[\"”] )?{_WORD}){{0,14}}"
_CHINESE_NAME = rf"[{HAN}][{HAN}·•‧・．-]{{1,30}}"
_CUE = r"(?:(?:英文|英语|英語|外文|原)(?:名称|名稱|名|全称)?[:：]? ?|Chinese: ?)?"
_END = r" ?(?:[）)]|[，,；;／/])"
_LATIN_AFTER = re.compile(
    rf"(?P<gap>[”」』》]? ?|[{HAN}]{{1,{LONGEST_TITLE}}})[（(] ?{_CUE}(?P<form>{_LATIN_NAME}){_END}"
)
_CHINESE_AFTER = re.compile(rf"(?P<gap>)(?:['’]s)? ?[（(] ?{_CUE}(?P<form>{_CHINESE_NAME}){_END}")
_LATIN_BEFORE = re.compile(
    rf"(?P<gap>)(?<![{LATIN}])(?P<form>[A-Z][{LATIN}'.-]*(?: [A-Z][{LATIN}'.-]*){{0,6}}) ?[（(]$"
)
_LOOK_BACK = 80


class Gloss(NamedTuple):
    text: str
    is_adjacent: bool
    """Whether no title stands between it and the name."""
    passage: str


def gloss_of(text: str, start: int, end: int, label: Label) -> Gloss | None:
    """What may be the name's other form. Whether it fits is for the caller to judge."""
    if not has_han(text[start:end]):
        match = _CHINESE_AFTER.match(text, end)
    elif not (match := _LATIN_AFTER.match(text, end)) and text[end : end + 1] in ("）", ")"):
        match = _LATIN_BEFORE.search(text, max(start - _LOOK_BACK, 0), start)
    if not match or match["form"].islower() or not any(map(str.isalpha, match["form"])):
        return None
    is_adjacent = not has_han(match["gap"])
    if label != "PERSON" and len(match["gap"]) > 2:
        return None
    return Gloss(normalize(match["form"]), is_adjacent, text[min(start, match.start()) : max(end + 1, match.end())])


def glossed(
    gloss: Gloss, name: str, answers: Sequence[Candidate], label: Label, translator: Translator
) -> list[Candidate]:
    """The gloss as a candidate, unless the bracket holds something else: an office, an owner, a stock symbol."""
    if label == "PERSON":
        gloss = gloss._replace(text=_without_titles(gloss.text, translator))
    confidence = _confidence(gloss, name, answers, label, translator)
    evidence = note(f"The document gives it: {' '.join(gloss.passage.split())}")
    return [candidate(gloss.text, confidence, "document", evidence)] if confidence else []


def _without_titles(form: str, translator: Translator) -> str:
    """Sen. Rick Scott is Rick Scott. The rest stays as the document types it."""
    kept = set(map(lookup_key, translator.bare_name(form).split()))
    return next((form[word.start() :] for word in re.finditer(r"[\w'’-]+", form) if lookup_key(word[0]) in kept), form)


def _confidence(gloss: Gloss, name: str, answers: Sequence[Candidate], label: Label, translator: Translator) -> float:
    form, best = gloss.text, answers[0]
    is_sure = best["method"] == "lexicon" and best["confidence"] >= SURE
    if form.isupper() and " " not in form:
        is_brand = lookup_key(best["text"]) == lookup_key(form)
        return FITS if is_brand else ACRONYM * (label == "ORG" and form.isalpha() and best["confidence"] < ACRONYM)
    if any(lookup_key(answer["text"]) == lookup_key(form) for answer in answers):
        return FITS
    if translator.models.get(Measure).chance(name, form, label) >= FITTING:
        return FITS
    owners = translator.known.translations(form, label, "en" if has_han(form) else "zh")
    if any(lookup_key(name) in lookup_key(other) for other, _ in owners):
        return FITS
    if label == "PERSON" and lookup_key(best["text"]) == lookup_key(form.split()[-1]):
        return FITS * _may_be(form, label, translator)
    if (is_sure and (owners or label != "PERSON")) or not _may_be(form, label, translator):
        return 0.0
    return PLAUSIBLE if gloss.is_adjacent or " " in form else 0.0


def _may_be(form: str, label: Label, translator: Translator) -> bool:
    [guess] = translator.labels([form])
    if label == "PERSON":
        return guess == label and (has_han(form) or " " in form)
    is_famous = any(entity.fame >= FAMOUS for entity in translator.known.entities(form))
    return guess == label or not (has_han(form) or is_famous)
