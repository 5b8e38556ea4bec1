"""The known parts of Western names: what every source says of a part, weighed by a learned ranker."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from ...candidates import Language
from ...linear import Features, dot, softmax
from ...person.table import Forms, Table
from ...person.transliterator import capitalized
from ...person.western import GIVEN, grams
from ...text.scripts import without_accents
from ..fitting import fit_ranker
from .pairs import FULL_NAMES, GIVEN_NAME, MAINLAND_SOURCES, OWN, SURNAME, Pair

MIN_SHARE = 0.01
MIN_GUESS = 0.07
"""A form that the network finds at least this likely is a candidate, whether or not a source has it."""
UNLIKELY_GUESS = 0.002
LISTED_COUNT, OWN_COUNT, GUESSED_COUNT = 0.3, 3.0, 0.03
"""What a row in a list, a row of our own and a guess are worth, in people who bear the name."""
START = {"guess": 0.5, "attested": 2.0, "count": 1.0, "bearers": 0.5}
ESTABLISHED_BONUS = 1.0
IN_ROLE, IF_RARE = " in role", " if rare"


class Lexicon:
    """Evidence about pairs of a Latin word and a Chinese form, to be ranked for either language."""

    def __init__(
        self, parts: Iterable[Pair], guesses: Mapping[str, Forms], usage: Mapping[str, int], standard: Collection[str]
    ) -> None:
        self._usage, self._standard = usage, frozenset(standard)
        self._rows: dict[tuple[str, str], list[Pair]] = defaultdict(list)
        self._bearers: Counter[tuple[str, str]] = Counter()
        for part in parts:
            self._rows[part.key].append(part)
            self._bearers[part.key[0], part.role] += 1
        self._guesses = {(word, form): chance for word, forms in guesses.items() for form, chance in forms}
        attested = {word for word, _ in self._rows}
        self._rivals: dict[Language, dict[str, list[str]]] = {"zh": defaultdict(list), "en": defaultdict(list)}
        guessed = [key for key, chance in self._guesses.items() if chance >= MIN_GUESS and key not in self._rows]
        for word, form in [*self._rows, *guessed]:
            self._rivals["en"][form].append(word)
            if word in attested:
                self._rivals["zh"][word].append(form)

    def fit_weights(self, others: Sequence[Pair], target: Language) -> dict[str, float]:
        """Learn which evidence to believe from the parts of other people's names."""
        choices = []
        for part in others:
            word, form = part.key
            pairs = self._pairs(word if target == "zh" else form, target)
            right = [pair[1] == form and without_accents(pair[0]) == without_accents(word) for pair in pairs]
            choices.append(
                list(zip([self._features(pair, part.role or SURNAME) for pair in pairs], right, strict=True))
            )
        weights = fit_ranker(choices, start=START)
        return _favouring_mainland(weights) if target == "zh" else weights

    def table(self, weights: Features, target: Language) -> bytes:
        """P(source part, target part). A part that people bear as a given name also has an entry for that role."""
        entries = {}
        everyone = sum(map(self._count, self._rows))
        for key in self._rivals[target]:
            pairs = self._pairs(key, target)
            rate = sum(map(self._count, pairs)) / everyone
            entries[key] = self._forms(pairs, SURNAME, weights, target, rate)
            if any(row.role == GIVEN_NAME for pair in pairs for row in self._rows.get(pair, ())):
                entries[GIVEN + key] = self._forms(pairs, GIVEN_NAME, weights, target, rate)
        if target == "zh":
            entries = {without_accents(key): forms for key, forms in entries.items()} | entries
        return Table.pack(entries)

    def gram_weights(self, target: Language) -> dict[str, float]:
        """log P(last symbol | those before it), for the spelling of the source language's parts."""
        counts = Counter(gram for word, form in self._rows for gram in grams(word if target == "zh" else form))
        contexts: Counter[str] = Counter()
        for gram, count in counts.items():
            contexts[gram[:-1]] += count
        return {gram: round(math.log(count / (contexts[gram[:-1]] + 1)), 2) for gram, count in counts.items()}

    def _pairs(self, key: str, target: Language) -> list[tuple[str, str]]:
        return [(key, rival) if target == "zh" else (rival, key) for rival in self._rivals[target].get(key, ())]

    def _forms(
        self, pairs: Sequence[tuple[str, str]], role: str, weights: Features, target: Language, rate: float
    ) -> dict[str, float]:
        scores = [dot(weights, self._features(pair, role)) for pair in pairs] if len(pairs) > 1 else [0.0]
        forms: dict[str, float] = defaultdict(float)
        printed: dict[str, str] = {}
        for share, pair in sorted(zip(softmax(scores), pairs, strict=True), reverse=True):
            if share >= MIN_SHARE or not forms:
                form = pair[1] if target == "zh" else printed.setdefault(without_accents(pair[0]), self._printed(pair))
                forms[form] += share * rate
        return forms

    def _printed(self, pair: tuple[str, str]) -> str:
        """A source that keeps capitals knows DiCaprio and van der Sar."""
        cased = [row.latin for row in self._rows.get(pair, ()) if not row.latin.islower() and not row.latin.isupper()]
        return max(cased, key=cased.count) if cased else capitalized(pair[0])

    def _count(self, pair: tuple[str, str]) -> float:
        worth = {FULL_NAMES: 1.0, OWN: OWN_COUNT}
        return sum(worth.get(row.source, LISTED_COUNT) for row in self._rows.get(pair, ())) or GUESSED_COUNT

    def _features(self, pair: tuple[str, str], role: str) -> Features:
        word, form = pair
        rows = self._rows.get(pair, ())
        rare = IF_RARE * (not self._bearers[word, GIVEN_NAME] and not self._bearers[word, SURNAME])
        features = {
            "guess": math.log(self._guesses.get(pair, 0.0) + UNLIKELY_GUESS),
            "guess share" + rare: self._guesses.get(pair, 0.0),
            "standard": float(self._standard.issuperset(form)),
            "usage": math.log1p(self._usage.get(word, 0)),
            "bearers": math.log1p(self._bearers[word, role]),
            "listings": math.log1p(self._bearers[word, ""]),
            "accents": float(not word.isascii()),
        }
        if rows:
            features |= {"attested": 1.0, "count": math.log(self._count(pair))}
            kinds = Counter(
                row.source + " traditional" * row.traditional + IN_ROLE * (row.role == role) for row in rows
            )
            features |= {kind + rare: math.log2(1 + count) for kind, count in kinds.items()}
        return features


def _favouring_mainland(weights: dict[str, float]) -> dict[str, float]:
    """The titles that taught the weights often stray from the mainland's forms, so they underrate its own lists."""
    best = max((weight for name, weight in weights.items() if name.endswith(IF_RARE)), default=0.0)
    established = {OWN + IN_ROLE: weights.get(OWN + IN_ROLE, 0.0) + ESTABLISHED_BONUS}
    return weights | established | {source + IF_RARE: best for source in sorted(MAINLAND_SOURCES)}
