"""Chinese to English: the name in use if it is known, then what the grammar derives."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..candidates import Candidate
from ..linear import probability
from ..store import Models
from .foreign import with_foreign_spellings
from .grammar import PUBLISHED_WEIGHTS
from .lattice import LONGEST_WORD, Edge
from .model import build_decoder, load_dictionary, load_grammar, load_tagger
from .pkuseg import Pkuseg
from .ranking import Answer, after_known, derived_candidates, ranked
from .segmenter import Reading, Segmenter, tidy
from .steps import Steps
from .trust import spelled_names, trust_features
from .words import BODY, COMPANY, COUNTRY, FOREIGN, LEGAL, NAME, PLACE, Word

_GLOSSARY_COST = 2.0
_CHINA = "中国"
_PROPER = (NAME, FOREIGN, PLACE)


class ToEnglish:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        self._dictionary = models.get(load_dictionary)
        self._segmenter = Segmenter(self._dictionary, models.get(load_tagger), steps.known_names)
        data = models.get(load_grammar)
        self._weights = data["weights"] if steps.learned_weights else PUBLISHED_WEIGHTS
        self._trust = data["trust"]
        self._decoder = build_decoder(self._dictionary, data, self._weights, steps)

    def translate(self, names: Sequence[str], glossary: Mapping[str, str]) -> list[list[Candidate]]:
        texts = [tidy(name) for name in names]
        readings = [self._readings_in_full(text, glossary) for text in texts]
        if self._steps.spellings:
            readings = with_foreign_spellings(readings, self._is_known_foreign, self._models, "en")
        return [self._candidates(text, some) for text, some in zip(texts, readings, strict=True)]

    def _is_known_foreign(self, text: str) -> bool:
        return bool(self._dictionary.translations(text, FOREIGN))

    def _readings_in_full(self, text: str, glossary: Mapping[str, str]) -> list[Reading]:
        readings = self._readings(text, glossary)
        full = self._segmenter.in_full(text, readings[0].words)
        return readings if full == text else self._readings(full, glossary)

    def _known(self, text: str, reading: Reading) -> Mapping[str, float]:
        """The recorded names of a body, under the name as given, as written out, or without its country."""
        words, full = reading.words, "".join([word.text for word in reading.words])
        known = self._dictionary.translations(text, BODY)
        if full != text:
            known = self._dictionary.translations(full, BODY) or known
        # Without its country 日本教育部 would be China's ministry, but 美国斯坦福大学 is still Stanford.
        if (
            not known
            and words[0].kind == COUNTRY
            and (reading.style == COMPANY or any(word.kind in _PROPER for word in words[1:]))
        ):
            rest = full.removeprefix(words[0].text)
            known = self._dictionary.translations(rest, BODY)
            if not known and words[-1].kind == LEGAL and words[0].text != _CHINA:
                known = self._dictionary.translations(rest.removesuffix(words[-1].text), BODY)
        parents = [word.given[0][0] for word in words if word.kind == BODY and word.given]
        return {english: trust for english, trust in known if all(parent in english for parent in parents)}

    def _readings(self, text: str, glossary: Mapping[str, str]) -> list[Reading]:
        filters = [] if self._steps.lattice else [self._models.get(Pkuseg).edge_filter(text)]
        if glossary:
            filters.append(partial(_with_glossary, text, glossary))
        return self._segmenter.readings(text, self._segmenter.style(text), filters)

    def _candidates(self, text: str, readings: list[Reading]) -> list[Candidate]:
        answers = ranked(readings, self._decoder, self._weights)
        known = self._known(text, readings[0]) if self._steps.known_names else None
        derived = derived_candidates(answers, probability(self._trust, trust_features(answers[0])), _guess)
        return after_known(known, derived) if known else derived


def _guess(answer: Answer) -> str:
    names = spelled_names(answer) if answer.reading.style == COMPANY else None
    return f"A guess: the company may have coined its own English for {names[0]}." if names else ""


def _with_glossary(text: str, glossary: Mapping[str, str], start: int, edges: list[Edge]) -> list[Edge]:
    """Entries of the glossary as parent bodies, which take the place of the dictionary's."""
    pieces = [text[start:end] for end in range(start + 1, min(start + LONGEST_WORD, len(text)) + 1)]
    parents = [
        Word(piece, BODY, given=((glossary[key], 1.0),)) for piece in pieces if (key := piece.casefold()) in glossary
    ]
    if not parents:
        return edges
    return [
        *(edge for edge in edges if edge[1] != BODY),
        *((len(word.text), BODY, _GLOSSARY_COST, (word,)) for word in parents),
    ]
