"""English to Chinese: the name in use if it is known, then what the rules derive when read backwards."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...candidates import Candidate
from ...linear import Features, probability
from ...store import Models
from ...text.scripts import has_han
from ..collocations import Collocations
from ..english import LINK_WORDS, tokens_of
from ..foreign import with_foreign_spellings
from ..grammar import PUBLISHED_WEIGHTS, Grammar
from ..model import load_dictionary, load_grammar
from ..ranking import Answer, after_known, derived_candidates, ranked
from ..segmenter import Reading
from ..steps import Steps
from ..words import BODY, BRACKET, COMPANY, FOREIGN, INSTITUTION, NAME, Dictionary, Table, Word, Words
from .lexicon import Lexicon, key_of
from .parser import Parser

PLAIN_WEIGHTS = {**PUBLISHED_WEIGHTS, "spelling": 1.0, "foreign given": 1.0, "kept False": -20.0, "kept True": -5.0}

_COMPANY_WORD = re.compile(r"\b(Ltd|Limited|Inc|Corporation|Company|Co|Group|Holdings?|LLC|PLC)\b", re.IGNORECASE)
_POSSESSIVE = re.compile(r"'s?$")
_GUESSED_KINDS = (NAME, FOREIGN)


def load_reverse(models: Models) -> dict[str, Any]:
    return models.load("org/reverse")


def load_listed(models: Models) -> Table:
    return Table(models.load("org/reverse-dictionary"))


def build_parser(
    listed: Table,
    dictionary: Dictionary,
    data: Mapping[str, Any],
    rules: Mapping[str, Any],
    weights: Features,
    **search: Any,
) -> Parser:
    grammar = Grammar(rules, weights, Collocations({"words": {}, "pairs": {}}))
    return Parser(Lexicon(listed, dictionary, data, grammar), grammar, data, **search)


def reading_of(name: str) -> Reading:
    """Every token counts as foreign until the lexicon says otherwise."""
    return Reading(0.0, _tokens(name), COMPANY if _COMPANY_WORD.search(name) else INSTITUTION)


def _tokens(name: str) -> Words:
    words: list[Word] = []
    for token in tokens_of(name):
        if token.startswith("(") and (inner := _tokens(token[1:-1])):
            words.append(Word(token, BRACKET, inner=inner))
        elif token.lower() in LINK_WORDS:
            words += [Word(token.lower(), "")] * (token.lower() != "the")
        else:
            words += [Word(piece, FOREIGN) for piece in token.split("-") if piece]
    return tuple(words)


def trust_features(answer: Answer) -> Features:
    derivation, (_, words, style) = answer.derivation, answer.reading
    features = {
        "share": math.log(answer.share),
        "score": derivation.score / 10,
        f"tokens {style} {min(len(words), 8)}": 1.0,
        f"ends in {derivation.last}": 1.0,
    }
    return features | {f"has {symbol.kind} {symbol.form} {style}": 1.0 for symbol in derivation.leaf_symbols()}


class ToChinese:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        self._listed = models.get(load_listed)
        data = models.get(load_reverse)
        self._weights = data["weights"] if steps.learned_weights else PLAIN_WEIGHTS
        self._trust = data["trust"]
        self._parser = build_parser(
            self._listed, models.get(load_dictionary), data, models.get(load_grammar)["rules"], self._weights
        )

    def translate(self, names: Sequence[str], glossary: Mapping[str, str]) -> list[list[Candidate]]:
        names = [_POSSESSIVE.sub("", name) or name for name in names]
        readings = [[_with_glossary(reading_of(name), glossary)] for name in names]
        readings = with_foreign_spellings(readings, self._parser.covers, self._models, "zh")
        return [self._candidates(name, some) for name, some in zip(names, readings, strict=True)]

    def _candidates(self, name: str, readings: list[Reading]) -> list[Candidate]:
        if not readings[0].words:
            return []
        answers = ranked(readings, self._parser, self._weights)
        derived = derived_candidates(answers, probability(self._trust, trust_features(answers[0])), _guess)
        derived = [one for one in derived if has_han(one["text"])]
        parents = [word.given[0][0] for word in readings[0].words if word.kind == BODY]
        rows = self._listed[key_of(" ".join(tokens_of(name)))] if self._steps.known_names else ()
        known = {
            text: trust
            for text, kind, _, _, trust in rows
            if kind == BODY and all(parent in text for parent in parents)
        }
        return after_known(known, derived) if known else derived


def _with_glossary(reading: Reading, glossary: Mapping[str, str]) -> Reading:
    """Each longest run of tokens that the glossary holds becomes one token, a parent body."""
    tokens, words, start = reading.words, [], 0
    while glossary and start < len(tokens):
        runs = (" ".join([token.text for token in tokens[start:end]]) for end in range(len(tokens), start, -1))
        size, run = next(
            ((len(tokens) - start - shorter, run) for shorter, run in enumerate(runs) if run.casefold() in glossary),
            (0, ""),
        )
        words.append(Word(run, BODY, given=((glossary[run.casefold()], 1.0),)) if size else tokens[start])
        start += size or 1
    return reading._replace(words=tuple(words)) if words else reading


def _guess(answer: Answer) -> str:
    is_guess = any(
        symbol.kind in _GUESSED_KINDS and symbol.form != "known" for symbol in answer.derivation.leaf_symbols()
    )
    return "A guess: the English spelling does not tell which characters the name is written with." if is_guess else ""
