"""Making one list of candidates from a well-known person's forms and the answers of the routes."""

import math
from collections.abc import Sequence

from ..candidates import Candidate, Method, candidate, note
from ..text.pinyin import UNREADABLE
from .reading import CANTONESE, CHINESE, JAPANESE, KOREAN, LIKELIHOOD, TAIWANESE, WESTERN
from .routes import Answer, Routes
from .table import Forms, ranked, scaled, total

DOUBT = 3e-7
"""What a well-known person's share of all mentions is weighed against when there are no namesakes."""
ORIGIN_SHARES = {CHINESE: 0.5, TAIWANESE: 0.02, CANTONESE: 0.02, JAPANESE: 0.02, KOREAN: 0.02}
"""Of all mentions, for counting the namesakes of a well-known person. Western namesakes are written alike."""
MIN_NAME_CHANCE = 0.5
MIN_CONFIDENCE = 0.0005
"""Only a first candidate may be less likely."""
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."
NOT_A_NAME = "This does not look like a person's name."


def merged(known: Forms, answers: Sequence[Answer], routes: Routes) -> list[Candidate]:
    """Equal forms pool their chances. The method of a form is that of the likeliest origin that gives it."""
    chances = dict(_against_namesakes(known, answers)) if known else {}
    rest = 1 - sum(chances.values())
    sources: dict[str, tuple[Method, list[str]]] = dict.fromkeys(chances, ("lexicon", []))
    is_name = known or sum([answer.chance for answer in answers]) >= MIN_NAME_CHANCE
    for answer in answers:
        method, doubts = _source(answer, routes)
        source = method, doubts if is_name else [NOT_A_NAME, *doubts]
        for form, chance in routes.calibrated(answer):
            chances[form] = chances.get(form, 0.0) + rest * chance * (UNREADABLE not in form)
            sources.setdefault(form, source)
    return [
        candidate(form, chance, sources[form][0], *map(note, sources[form][1]))
        for rank, (form, chance) in enumerate(ranked(chances.items()))
        if form and (chance >= MIN_CONFIDENCE or not rank)
    ]


def _against_namesakes(known: Forms, answers: Sequence[Answer]) -> Forms:
    readings = [answer.reading for answer in answers]
    namesakes = sum(ORIGIN_SHARES.get(each.origin, 0.0) * math.exp(each.clues[LIKELIHOOD]) for each in readings)
    return scaled(known, 1 / (total(known) + namesakes + DOUBT))


def _source(answer: Answer, routes: Routes) -> tuple[Method, list[str]]:
    """The method of an answer, and the doubts that the reader should know of."""
    if answer.reading.origin == WESTERN:
        return "transliteration" if answer.reading.clues["new parts"] else "lexicon", []
    if routes.target == "en":
        return "romanization", []
    return "lexicon" if answer.reading.origin == JAPANESE else "transliteration", [GUESSED_CHARACTERS]
