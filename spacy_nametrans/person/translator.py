"""Translating people's names from their parts, by the route of each likely origin."""

import math
from collections.abc import Sequence
from functools import cached_property

from ..candidates import MAX_CANDIDATES, Candidate, Language, candidate, note
from ..store import Models
from ..text.pinyin import spell
from ..text.romanization import usual_syllables
from ..text.scripts import DOT, has_han
from .confidence import candidates
from .migration import NAMES, TITLES
from .origins import CANTONESE, CHINESE, HOKKIEN, NO_HINTS, TAIWANESE, Hints
from .routes import RenderedParse, Routes, render
from .table import Forms, shares, total
from .transliterator import Transliterator
from .written import LatinName, Tidier, given_spelling

WORTH_READING = 0.005
"""Below this confidence, plain pinyin comes before any guess at a spelling."""
AS_GIVEN = 0.98
ONLY_PINYIN = "No likely spelling was found, so this is only how the characters sound."


class PersonTranslator:
    """Each model loads when a name first needs it."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._transliterator = Transliterator(models.load)
        self._routes: dict[Language, Routes] = {}

    def translate(self, names: Sequence[str], target: Language) -> list[list[Candidate]]:
        """Candidates for each name, best first, in simplified script."""
        return [found for found, _ in self.derive(names, target, [NO_HINTS] * len(names))]

    def derive(
        self, names: Sequence[str], target: Language, hints: Sequence[Hints]
    ) -> list[tuple[list[Candidate], list[RenderedParse]]]:
        """Each name's candidates, and the renderings from which they come."""
        routes, is_title = self.routes(target), self._models.get(Tidier).is_title
        tidied = [self._tidied(name, target) for name in names]
        likely = [
            [] if is_title(span) else routes.likely(name, each)
            for span, name, each in zip(names, tidied, hints, strict=True)
        ]
        results = []
        for span, name, renderings in zip(names, tidied, render(likely, self._transliterator, target), strict=True):
            found = candidates(renderings, routes)
            if isinstance(name, str) and not is_title(span):
                found = self._into_english(span, name, found)
            results.append((found, renderings))
        return results

    def score(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """log P(Chinese | Latin) for pairs of name parts, in any regional style. Established forms count too."""
        pairs = [(latin.lower(), chinese) for latin, chinese in pairs]
        parts = self.routes("zh").western.parts
        tables = [parts.table, *(style.table for style in parts.styles.values())]
        scores = self._transliterator.score(pairs)
        for row, (latin, chinese) in enumerate(pairs):
            for known in [table[latin] for table in tables]:
                if weight := dict(known).get(chinese):
                    scores[row] = max(scores[row], math.log(weight / total(known)))
        return scores

    def by_sound(self, words: Sequence[str], target: Language) -> list[Forms]:
        """Single foreign words by their sound, with each form's chance. Latin words come in lower case."""
        table = self.routes(target).western.table
        known = {word: shares(forms) for word in words if (forms := table[word])}
        known |= self._transliterator.best([word for word in words if word not in known], target)
        return [known[word] for word in words]

    def origins(self, names: Sequence[str]) -> list[dict[str, float]]:
        """The chances of "western", "chinese", "japanese" and so on. They add up to little for what is no name."""
        return [self._origin(name, "en" if has_han(name) else "zh") for name in names]

    def romanize(self, name: str) -> str:
        """A name in pinyin, taken to be Chinese whatever it looks like."""
        if parse := self.routes("en").eastern[CHINESE].parse(name):
            return parse.pieces[0]()[0][0]
        return " ".join(spell(usual_syllables(part)) for part in name.split(DOT))

    @cached_property
    def surnames(self) -> frozenset[str]:
        """Chinese surnames of one and two characters, in simplified script."""
        return frozenset(self._models.load("person/titles", TITLES)["surnames"])

    def routes(self, target: Language) -> Routes:
        if target not in self._routes:
            self._routes[target] = Routes(self._models.load(f"person/names-{target}", NAMES), target)
        return self._routes[target]

    def _into_english(self, span: str, name: str, found: list[Candidate]) -> list[Candidate]:
        """A spelling in the span itself wins. Where no route has one worth reading, pinyin at least shows the sound."""
        if spelling := given_spelling(span):
            return [candidate(spelling, AS_GIVEN, "document")]
        if (found and found[0]["confidence"] >= WORTH_READING) or not (pinyin := self.romanize(name)):
            return found
        confidence, doubts = (found[0]["confidence"], found[0]["evidence"]) if found else (0.0, [])
        first = candidate(pinyin, confidence, "romanization", *doubts, note(ONLY_PINYIN))
        return [first, *(other for other in found if other["text"] != pinyin)][:MAX_CANDIDATES]

    def _origin(self, name: str, target: Language) -> dict[str, float]:
        chances: dict[str, float] = {}
        for parse, chance in self.routes(target).chances(self._tidied(name, target)):
            origin = CHINESE if parse.origin in (TAIWANESE, CANTONESE, HOKKIEN) else parse.origin
            chances[origin] = chances.get(origin, 0.0) + chance
        return chances

    def _tidied(self, name: str, target: Language) -> LatinName | str:
        tidier = self._models.get(Tidier)
        return tidier.latin(name) if target == "zh" else tidier.chinese(name)
