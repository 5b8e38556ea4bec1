"""English to Chinese: the name in use if it is known, then what the rules derive when read backwards."""

import math
from collections.abc import Mapping, Sequence

from ..candidates import Candidate
from ..linear import Features, probability
from ..store import Models
from ..text.scripts import has_han
from .foreign import with_foreign_spellings
from .model import load_dictionary, load_grammar, load_reverse_dictionary, load_reverse_grammar
from .ranking import Answer, after_known, derived_candidates, ranked
from .reverse.parser import Parser
from .reverse.tokens import name_key, reading_of
from .rules.grammar import PUBLISHED_WEIGHTS
from .rules.leaves import KNOWN
from .steps import Steps
from .words import BODY, FOREIGN, NAME, Reading

PLAIN_WEIGHTS = PUBLISHED_WEIGHTS | {"spelling": 1.0, "foreign given": 1.0, "kept word": -20.0, "kept sign": -5.0}

_MANY_TOKENS = 8


class ToChinese:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        self._listed = models.get(load_reverse_dictionary)
        reverse, rules = models.get(load_reverse_grammar), models.get(load_grammar)["rules"]
        self._weights = reverse["weights"] if steps.learned_weights else PLAIN_WEIGHTS
        self._trust = reverse["trust"]
        self._parser = Parser(self._listed, models.get(load_dictionary), reverse, rules, self._weights)

    def translate(self, names: Sequence[str], glossary: Mapping[str, str]) -> list[list[Candidate]]:
        readings = [[reading_of(name, glossary)] for name in names]
        readings = with_foreign_spellings(readings, self._parser.lexicon.covers, self._models, "zh")
        return [self._candidates(name, reading) for name, (reading,) in zip(names, readings, strict=True)]

    def _candidates(self, name: str, reading: Reading) -> list[Candidate]:
        """An acronym that nothing explains gets no answer, rather than itself."""
        if not reading.words:
            return []
        answers = [one for one in ranked([reading], self._parser, self._weights) if has_han(one.derivation.text)]
        trust = probability(self._trust, trust_features(answers[0])) if answers else 0.0
        derived = derived_candidates(answers, trust, _guess) if answers else []
        rows = self._listed[name_key(name)] if self._steps.known_names else ()
        return after_known([(text, share) for text, kind, _, _, share in rows if kind == BODY], derived, reading)


def trust_features(answer: Answer) -> Features:
    """What tells whether the best answer is the name in use."""
    derivation, (_, words, style) = answer.derivation, answer.reading
    features = {
        "share": math.log(answer.share),
        "score": derivation.score / 10,
        f"tokens {style} {min(len(words), _MANY_TOKENS)}": 1.0,
        f"ends in {derivation.last}": 1.0,
    }
    return features | {f"has {symbol.kind} {symbol.form} {style}": 1.0 for symbol in derivation.leaf_symbols()}


def _guess(answer: Answer) -> str:
    if any(symbol.kind in (NAME, FOREIGN) and symbol.form != KNOWN for symbol in answer.derivation.leaf_symbols()):
        return "A guess: the English spelling does not tell which characters the name is written with."
    return ""
