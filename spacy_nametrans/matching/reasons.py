"""Why two names match, in words."""

from collections import defaultdict

from ..text import romanization
from .features import Leftover, leftovers
from .links import BLEND, INITIALS, LITERAL, MEANING, SAME, SIMILAR
from .measure import Fit
from .spelling import COINED, JAPANESE, SOUND
from .words import NAME, ParsedName

LEFT = 0.55
"""A word is named as left over if this much of it is."""

_HEADINGS = {
    SAME: "same words",
    MEANING: "translation",
    LITERAL: "related meaning",
    BLEND: "translation inside a word",
    SIMILAR: "similar spelling",
    INITIALS: "initials",
    romanization.PINYIN: "pinyin",
    romanization.WADE_GILES: "Wade-Giles",
    romanization.CANTONESE: "Cantonese or Hokkien",
    romanization.KOREAN: "Korean reading",
    romanization.VIETNAMESE: "Vietnamese reading",
    JAPANESE: "Japanese reading",
    SOUND: "sounds alike",
    COINED: "coined name",
}


def reasons_of(fit: Fit) -> list[str]:
    """One line for each kind of link, and one for what either name alone has."""
    first, second = fit.first, fit.second
    if first.units == second.units:
        return ["same name" if first.text == second.text else "same name, written differently"]
    linked: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for link in sorted(fit.links, key=lambda link: (link.first.start, link.second.start)):
        linked[link.kind][_text(first, link.first)].append(_text(second, link.second))
    reasons = [
        f"{_HEADINGS[kind]}: "
        + ", ".join(ours if [ours] == theirs else f"{ours} = {' '.join(theirs)}" for ours, theirs in each.items())
        for kind, each in linked.items()
    ]
    for name, rest in zip((first, second), leftovers(first, second, fit.links), strict=True):
        if words := [text for left in rest if (text := _unlinked(left))]:
            reasons.append(f"only in {name.text}: {', '.join(words)}")
    return reasons


def _unlinked(left: Leftover) -> str:
    is_part = left.word.kind == NAME and left.share * left.word.size > 0.99
    return left.word.text if left.share > LEFT else f"part of {left.word.text}" if is_part else ""


def _text(name: ParsedName, span: range) -> str:
    return ("" if name.language == "zh" else " ").join(name.units[span.start : span.stop])
