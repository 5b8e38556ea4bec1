"""A place name taken apart, and put together again once its parts are translated."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, NamedTuple

from ..candidates import Candidate, Language, Method, candidate, note
from ..person.table import Forms, joined
from ..person.translator import PersonTranslator

BY_SOUND = 0.75
"""The chance that an editor accepts the likeliest transliteration, at best. Into Chinese, any fair one will do."""
LEAST_BY_SOUND = {"zh": 0.45, "en": 0.1}
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."

_NEUTRAL = str.maketrans("妮娜娅莉丽琳丝玛黛芙蕾萝", "尼纳亚利利林斯马代夫雷罗")
"""The standard keeps the first characters for women's names."""


class PlacePart(NamedTuple):
    source: str
    rule: str
    """How it is translated: "known", "word", "pinyin", "characters" or "sound"."""
    forms: Forms = []  # noqa: RUF012
    """With the chance that each is right. A part that goes by its sound gets them later, in a batch."""


Layout = Sequence[PlacePart | str]
"""The parts in the order of the translation, with the spaces and commas between them."""


def candidates(
    names: Sequence[str], layouts: Sequence[Layout], target: Language, people: PersonTranslator
) -> Iterator[list[Candidate]]:
    unspelled = list({part.source: None for layout in layouts for part in _parts(layout) if not part.forms})
    sounds = dict(zip(unspelled, people.by_sound(unspelled, target) if unspelled else (), strict=True))
    for name, layout in zip(names, layouts, strict=True):
        filled = [
            part if isinstance(part, str) or part.forms else part._replace(forms=_believed(sounds[part.source], target))
            for part in layout
        ]
        forms = joined([[(part, 1.0)] if isinstance(part, str) else part.forms for part in filled]) if filled else []
        yield [
            _candidate(name, text, chance, _parts(filled), first=not rank) for rank, (text, chance) in enumerate(forms)
        ]


def _parts(layout: Layout) -> list[PlacePart]:
    return [part for part in layout if not isinstance(part, str)]


def _believed(forms: Forms, target: Language) -> Forms:
    if not forms:
        return []
    neutral: dict[str, float] = defaultdict(float)
    for form, chance in forms:
        neutral[form.translate(_NEUTRAL)] += chance
    (best, chance), *rest = sorted(neutral.items(), key=lambda form: -form[1])
    first = max(BY_SOUND * chance, LEAST_BY_SOUND[target])
    return [(best, first), *((form, min(other * (1 - first), first)) for form, other in rest)]


def _candidate(name: str, text: str, chance: float, parts: Sequence[PlacePart], *, first: bool) -> Candidate:
    rules = {part.rule for part in parts}
    method: Method = "grammar"
    if len(parts) == 1 and parts[0].rule != "word":
        method = "romanization" if rules == {"pinyin"} else "transliteration"
    found = candidate(text[:1].upper() + text[1:], chance, method)
    if first and len(parts) > 1:
        children = [_node("part", part.source, part.forms[0][0].strip(), part.rule, []) for part in parts]
        tree = _node("place", name, text, "", children) | {"score": prod(part.forms[0][1] for part in parts) - 1}
        found["evidence"].append({"kind": "derivation", "tree": tree})
    if "characters" in rules:
        found["evidence"].append(note(GUESSED_CHARACTERS))
    return found


def _node(label: str, source: str, target: str, rule: str, children: list[dict[str, Any]]) -> dict[str, Any]:
    return {"label": label, "source": source, "target": target, "rule": rule, "score": 0.0, "children": children}
