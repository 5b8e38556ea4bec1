"""Chinese to English: the name in use if it is known, then what the grammar derives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from ..candidates import MAX_CANDIDATES, Candidate, candidate, note
from ..linear import probability
from ..store import Models
from .english import fold
from .grammar import PUBLISHED_WEIGHTS
from .lattice import LONGEST_WORD, Edge
from .model import build_decoder, load_dictionary, load_grammar, load_tagger
from .ranking import Answer, ranked, spelled_names, trust_features
from .segmenter import Reading, Segmenter, tidy
from .steps import Steps
from .words import BODY, COMPANY, FOREIGN, Word

_GLOSSARY_COST = 2.0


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
        readings = [self._readings(text, glossary) for text in texts]
        return [self._candidates(text, some) for text, some in zip(texts, readings, strict=True)]

    def _readings(self, text: str, glossary: Mapping[str, str]) -> list[Reading]:
        with_glossary = partial(_with_glossary, text, glossary) if glossary else None
        return self._segmenter.readings(text, self._segmenter.style(text), with_glossary)

    def _candidates(self, text: str, readings: list[Reading]) -> list[Candidate]:
        answers = ranked(readings, self._decoder, self._weights)
        known = dict(self._dictionary.translations(text, BODY)) if self._steps.known_names else {}
        for word in answers[0].reading.words:
            if word.kind == BODY and word.given:
                known = {english: trust for english, trust in known.items() if word.given[0][0] in english}
        confidences = _confidences(answers, probability(self._trust, trust_features(answers[0])))
        derived = [_derived(answer, confidence) for answer, confidence in zip(answers, confidences, strict=False)]
        return _after_known(text, known, derived) if known else derived


def _with_glossary(text: str, glossary: Mapping[str, str], start: int, edges: list[Edge]) -> Iterable[Edge]:
    """Entries of the glossary as parent bodies, which take the place of the dictionary's."""
    pieces = [text[start:end] for end in range(start + 1, min(start + LONGEST_WORD, len(text)) + 1)]
    parents = [Word(piece, BODY, given=((glossary[key], 1.0),)) for piece in pieces if (key := piece.casefold()) in glossary]
    if not parents:
        return edges
    return [*(edge for edge in edges if edge[1] != BODY), *((len(word.text), BODY, _GLOSSARY_COST, (word,)) for word in parents)]


def _confidences(answers: Sequence[Answer], best: float) -> list[float]:
    """The others keep their odds against the best one, as far as the total stays within one."""
    top = answers[0].share
    scale = min(best / top, (1 - best) / max(1 - top, 1e-9))
    return [best, *[answer.share * scale for answer in answers[1:MAX_CANDIDATES]]]


def _derived(answer: Answer, confidence: float) -> Candidate:
    derivation = answer.derivation
    evidence = [{"kind": "derivation", "tree": derivation.tree()}]
    if answer.reading.style == COMPANY and (names := spelled_names(answer)):
        evidence.append(note(f"A guess: the company may have coined its own English for {names[0]}."))
    return candidate(derivation.text[:1].upper() + derivation.text[1:], confidence, "grammar", *evidence)


def _after_known(text: str, known: Mapping[str, float], derived: list[Candidate]) -> list[Candidate]:
    """Known names come first and take over the derivation of the same text. The rest share what is left."""
    by_text = {fold(other["text"]): other for other in derived}
    left = 1 - sum(known.values())
    candidates = []
    for english, trust in known.items():
        same = by_text.pop(fold(english), None)
        evidence = [note(f"A recorded name of {text}."), *(same["evidence"][:1] if same else ())]
        candidates.append(candidate(english, trust + left * (same["confidence"] if same else 0), "lexicon", *evidence))
    candidates += [candidate(other["text"], left * other["confidence"], "grammar", *other["evidence"]) for other in by_text.values()]
    return sorted(candidates, key=lambda other: -other["confidence"])[:MAX_CANDIDATES]
