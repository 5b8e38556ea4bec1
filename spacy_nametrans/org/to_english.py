"""Chinese to English: the name in use if it is known, then what the grammar derives."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from ..candidates import Candidate
from ..linear import Features, probability
from ..store import Models
from .analysis.lattice import LONGEST_WORD, Edge
from .analysis.pkuseg import Pkuseg
from .analysis.segmenter import Segmenter, tidy
from .english import fold
from .foreign import with_foreign_spellings
from .model import load_dictionary, load_grammar, load_tagger
from .ranking import Answer, after_known, derived_candidates, ranked
from .rules.decoder import Decoder
from .rules.grammar import PUBLISHED_WEIGHTS
from .steps import Steps
from .words import (
    BODY,
    COMMON_KINDS,
    COMPANY,
    COUNTRY,
    FOREIGN,
    HEAD,
    LEGAL,
    NAME,
    PLACE,
    VERBATIM,
    Reading,
    Translations,
    Word,
)

STRAY_BRACKET = "stray bracket"

_CHINA, _FIRM = "中国", "公司"
_BRAND_SHARE = 0.6
_GLOSSARY_COST = 2.0
_LONG_NAME = 5
_RIVAL_HEADS = {"学院": "大学", "大学": "学院", "协会": "学会", "学会": "协会"}
"""Heads that tell two bodies apart though their English may be the same: 湖南科技学院 is not 湖南科技大学."""


class ToEnglish:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        self._dictionary = models.get(load_dictionary)
        self._segmenter = Segmenter(self._dictionary, models.get(load_tagger), steps.known_names)
        grammar = models.get(load_grammar)
        self._weights = grammar["weights"] if steps.learned_weights else PUBLISHED_WEIGHTS
        self._trust = grammar["trust"]
        self._decoder = Decoder(self._dictionary, grammar, self._weights, steps)

    def translate(self, names: Sequence[str], glossary: Mapping[str, str]) -> list[list[Candidate]]:
        texts = [tidy(name) for name in names]
        readings = [self._readings_in_full(text, glossary) for text in texts]
        if self._steps.spellings:
            readings = with_foreign_spellings(readings, self._dictionary.has_foreign, self._models, "en")
        return [self._candidates(text, some) for text, some in zip(texts, readings, strict=True)]

    def _readings_in_full(self, text: str, glossary: Mapping[str, str]) -> list[Reading]:
        readings = self._readings(text, glossary)
        full = self._segmenter.in_full(text, readings[0].words)
        return readings if full == text else self._readings(full, glossary)

    def _readings(self, text: str, glossary: Mapping[str, str]) -> list[Reading]:
        filters = [] if self._steps.lattice else [self._models.get(Pkuseg).edge_filter(text)]
        if glossary:
            filters.append(partial(_with_glossary, text, glossary))
        return self._segmenter.readings(text, self._segmenter.style(text), filters)

    def _candidates(self, text: str, readings: list[Reading]) -> list[Candidate]:
        answers = ranked(readings, self._decoder, self._weights)
        if self._steps.known_names and (rival := _RIVAL_HEADS.get(text[-2:])):
            taken = {fold(name) for name, _ in self._dictionary.translations(text[:-2] + rival, BODY)}
            answers = [answer for answer in answers if fold(answer.derivation.text) not in taken] or answers
        derived = derived_candidates(answers, probability(self._trust, trust_features(answers[0])), _guess)
        known = self._known(text, readings[0]) if self._steps.known_names else ()
        return after_known(known, derived, readings[0]) if known else derived

    def _known(self, text: str, reading: Reading) -> Translations:
        """The recorded names of a body: with its short forms written out, as given, or without its country."""
        lookup, words = self._dictionary.translations, reading.words
        full = "".join([word.text for word in words])
        if known := lookup(full, BODY) or (lookup(text, BODY) if text != full else ()):
            return known
        # 美国斯坦福大学 is still Stanford, but without its country 日本教育部 would be China's ministry.
        is_proper = reading.style == COMPANY or any(word.kind in (NAME, FOREIGN, PLACE) for word in words[1:])
        if words[0].kind != COUNTRY or not is_proper:
            return ()
        rest = full.removeprefix(words[0].text)
        if (known := lookup(rest, BODY)) or words[-1].kind != LEGAL or words[0].text == _CHINA:
            return known
        brand = rest.removesuffix(words[-1].text)
        ending = "" if words[-1].text == _FIRM else " " + lookup(words[-1].text, LEGAL)[0][0]
        known = lookup(brand, NAME) or lookup(brand, BODY)
        return [(name.removesuffix(ending) + ending, share * _BRAND_SHARE) for name, share in known]


def trust_features(answer: Answer) -> Features:
    """What tells whether the best answer is the name in use."""
    cost, words, style = answer.reading
    first, last, names = words[0], words[-1], [word.text for word in words if word.kind in (NAME, FOREIGN)]
    has_head, share = last.kind in (HEAD, LEGAL), math.log(answer.share)
    features = {
        "share": share,
        f"share {style}": share,
        "score": answer.derivation.score / 10,
        "cost": cost / 10,
        "cost per character": cost / len(answer.derivation.source),
        f"ends in {last.text if has_head else last.kind}": 1.0,
        f"headless {style}": float(not has_head),
        f"starts with {first.kind}{first.division} {style}": 1.0,
        f"common words {style}": sum([word.kind in COMMON_KINDS for word in words]),
        f"spelled {style} {min(len(''.join(names)), _LONG_NAME)}": 1.0,
        f"several names {style}": float(len(names) > 1),
        STRAY_BRACKET: sum([word.kind == VERBATIM and word.text[0] in "()" for word in words]),
    }
    for character in names[0] if names else ():  # 斯 and 特 hint at a coined English name, 鑫 and 宏 at pinyin
        features["name has " + character] = 1.0
    return features


def _guess(answer: Answer) -> str:
    for word in answer.reading.words if answer.reading.style == COMPANY else ():
        if word.kind in (NAME, FOREIGN):
            return f"A guess: the company may have coined its own English for {word.text}."
    return ""


def _with_glossary(text: str, glossary: Mapping[str, str], start: int, edges: list[Edge]) -> list[Edge]:
    """Entries of the glossary as parent bodies, which take the place of the dictionary's."""
    parents: list[Edge] = []
    for end in range(start + 1, min(start + LONGEST_WORD, len(text)) + 1):
        if english := glossary.get(text[start:end].casefold()):
            parents.append((end - start, BODY, _GLOSSARY_COST, (Word(text[start:end], BODY, given=((english, 1.0),)),)))
    return [*(edge for edge in edges if edge[1] != BODY), *parents] if parents else edges
