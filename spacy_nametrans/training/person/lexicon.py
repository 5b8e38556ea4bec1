"""The known parts of Western names: what every source says of a part, weighed by a learned ranker."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from ...candidates import Language, Region
from ...linear import Features, dot, softmax
from ...person.feminine import FEMININE, FEMININE_ENDINGS
from ...person.parts import GIVEN, grams
from ...person.table import Forms
from ...person.transliterator import capitalized
from ...text.scripts import without_accents
from ..fitting import fit_ranker
from .frequencies import Frequencies
from .pairs import GIVEN_NAME, MAINLAND_SOURCES, OWN, SURNAME, TRADITIONAL, PartKey, PersonPair

Reader = Region | Literal["en"]
"""For whom a table is: a reader of Chinese in one region, or a reader of English."""
Entries = dict[str, dict[str, float]]

MIN_SHARE, MIN_SHARE_BESIDE_STANDARD = 0.02, 0.001
"""Rarer forms of a part are left out, which keeps the tables small. A standard form's bonus shrinks its rivals."""
MIN_GUESS = 0.07
"""A form that the network finds at least this likely is a candidate, whether or not a source has it."""
UNLIKELY_GUESS = 0.002
LISTED_COUNT, OWN_COUNT, GUESSED_COUNT = 0.3, 3.0, 0.03
"""What a row in a list, a row of our own and a guess are worth, in people who bear the name."""
IN_ROLE, IF_RARE = " in role", " if rare"
START = {"guess": 0.5, "attested": 2.0, "count": 1.0, "bearers": 0.5}
PENALTY: Mapping[Reader, float] = {"CN": 5.0, "TW": 1.0, "HK": 1.0, "en": 1.0}
"""On the size of the weights. The mainland's is higher, or a famous name's odd character would be favoured in all."""
STANDARD_BONUSES = {IN_ROLE: 2.5, "": 1.5}
"""Added to the weight of our own lists of parts, which say what editors write where the sources vary."""
WOMENS_NAME = 0.9
"""From this share of women among its bearers on, a given name is also guessed with a feminine last character."""


class PartLexicon:
    """Evidence about pairs of a Latin word and a Chinese form, to be ranked for each reader."""

    def __init__(
        self,
        parts: Iterable[PersonPair],
        guesses: Mapping[str, Forms],
        frequencies: Frequencies,
        standard: Collection[str],
    ) -> None:
        self._frequencies, self._standard = frequencies, frozenset(standard)
        self._rows: dict[PartKey, list[PersonPair]] = defaultdict(list)
        self._bearers: Counter[tuple[str, str]] = Counter()
        for part in parts:
            self._rows[part.key].append(part)
            self._bearers[part.word, part.role] += 1
        self._row_counts = Counter(word for (word, _), rows in self._rows.items() for _ in rows)
        self._counts = {key: sum(map(_worth, rows)) for key, rows in self._rows.items()}
        self.everyone = sum(self._counts.values())
        self._totals: dict[str, float] = defaultdict(float)
        for (word, _), count in self._counts.items():
            self._totals[word] += count
        self._guesses = {PartKey(word, form): chance for word, forms in guesses.items() for form, chance in forms}
        feminine = dict(self._feminine_guesses(guesses))
        self._guesses |= feminine
        womens_names = {word for word, _ in feminine}
        self._rivals: dict[Language, dict[str, list[PartKey]]] = {"zh": defaultdict(list), "en": defaultdict(list)}
        guessed = [key for key, chance in self._guesses.items() if chance >= MIN_GUESS and key not in self._rows]
        for key in [*self._rows, *guessed]:
            self._rivals["en"][key.form].append(key)
            if self._totals.get(key.word) or key.word in womens_names:
                for word in {key.word, without_accents(key.word)}:  # English often drops the accents
                    self._rivals["zh"][word].append(key)

    def _feminine_guesses(self, guesses: Mapping[str, Forms]) -> Iterator[tuple[PartKey, float]]:
        """The network does not know a name's gender."""
        for word, forms in guesses.items():
            if forms and self._frequencies.is_given_name(word) and self._frequencies.female[word] >= WOMENS_NAME:
                form, chance = forms[0]
                if form[-1] in FEMININE_ENDINGS:
                    yield PartKey(word, form[:-1] + FEMININE_ENDINGS[form[-1]]), chance

    def fit_weights(self, others: Sequence[PersonPair], reader: Reader) -> dict[str, float]:
        """Learn which evidence to believe from the parts of other people's names."""
        choices = []
        for part in others:
            word, form = part.key
            pairs = self._rivals[target_of(reader)].get(form if reader == "en" else word, ())
            right = [pair.form == form and without_accents(pair.word) == without_accents(word) for pair in pairs]
            if len(pairs) > 1 and any(right):
                features = [self._features(pair, part.role or SURNAME, reader) for pair in pairs]
                choices.append(list(zip(features, right, strict=True)))
        weights = fit_ranker(choices, l2=PENALTY[reader], start=START)
        own = OWN + reader * (reader in ("TW", "HK"))
        bonuses = {} if reader == "en" else STANDARD_BONUSES
        return weights | {own + role: weights.get(own + role, 0.0) + bonus for role, bonus in bonuses.items()}

    def entries(self, weights: Features, reader: Reader, only: Iterable[str] | None = None) -> Entries:
        """P(source part, target part). A part that people bear as a given name also has an entry for that role.

        Taiwan and Hong Kong get entries only where a source of theirs has the first form.
        """
        rivals, entries = self._rivals[target_of(reader)], {}
        for key in rivals if only is None else rivals.keys() & only:
            pairs = rivals[key]
            local = {pair.form for pair in pairs if self._is_local(pair, reader)} if reader in ("TW", "HK") else None
            if local == set():
                continue
            rate = sum(self._counts.get(pair, GUESSED_COUNT) for pair in pairs) / self.everyone
            roles = [SURNAME, GIVEN_NAME] if any(map(self._is_given_name, pairs)) else [SURNAME]
            for role in roles:
                forms = self._forms(pairs, role, weights, reader, rate)
                if local is None or next(iter(forms)) in local:
                    entries[GIVEN * (role == GIVEN_NAME) + key] = forms
        return entries

    def gram_weights(self, target: Language) -> dict[str, float]:
        """log P(last symbol | those before it), for the spelling of the source language's parts."""
        counts = Counter(gram for word, form in self._rows for gram in grams(word if target == "zh" else form))
        contexts: Counter[str] = Counter()
        for gram, count in counts.items():
            contexts[gram[:-1]] += count
        return {gram: round(math.log(count / (contexts[gram[:-1]] + 1)), 2) for gram, count in counts.items()}

    def _is_local(self, pair: PartKey, region: Reader) -> bool:
        """One row in traditional script may be from either region, or a mere conversion."""
        regions = [row.region for row in self._rows.get(pair, ())]
        return region in regions or regions.count(TRADITIONAL) > 1

    def _is_given_name(self, pair: PartKey) -> bool:
        rows = self._rows.get(pair, ())
        return any(row.role == GIVEN_NAME for row in rows) or self._frequencies.is_given_name(pair.word)

    def _forms(
        self, pairs: Sequence[PartKey], role: str, weights: Features, reader: Reader, rate: float
    ) -> dict[str, float]:
        scores = [dot(weights, self._features(pair, role, reader)) for pair in pairs] if len(pairs) > 1 else [0.0]
        forms: dict[str, float] = defaultdict(float)
        printed: dict[str, str] = {}
        has_standard = reader != "en" and any(row.source == OWN for pair in pairs for row in self._rows.get(pair, ()))
        least = MIN_SHARE_BESIDE_STANDARD if has_standard else MIN_SHARE
        for share, pair in sorted(zip(softmax(scores), pairs, strict=True), reverse=True):
            if share >= least or not forms:
                form = (
                    printed.setdefault(without_accents(pair.word), self._printed(pair)) if reader == "en" else pair.form
                )
                forms[form] += share * rate
        return forms

    def _printed(self, pair: PartKey) -> str:
        """A source that keeps capitals knows DiCaprio and van der Sar."""
        cased = [row.latin for row in self._rows.get(pair, ()) if not row.latin.islower() and not row.latin.isupper()]
        return max(cased, key=cased.count) if cased else capitalized(pair.word)

    def _features(self, pair: PartKey, role: str, reader: Reader) -> Features:
        word, form = pair
        guess, count = self._guesses.get(pair, 0.0), self._counts.get(pair, 0.0)
        rare = IF_RARE * (not self._bearers[word, GIVEN_NAME] and not self._bearers[word, SURNAME])
        features = {
            "guess": math.log(guess + UNLIKELY_GUESS),
            "guess share" + rare: guess,
            "share": math.log((count + guess + UNLIKELY_GUESS) / (self._totals.get(word, 0.0) + 1)),
        }
        if not FEMININE.isdisjoint(form):
            features[f"feminine {role}"] = 2 * self._frequencies.female.get(word, 0.5) - 1
        if reader == "en":
            features |= self._frequencies.features(word, role)
            features["bearers"] = math.log1p(self._bearers[word, role])
            features["listings"] = math.log1p(self._bearers[word, ""])
            features["accents"] = float(not word.isascii())
        else:
            features |= dict.fromkeys(form, 1.0)
            features["standard"] = float(self._standard.issuperset(form))
            features["guess if few rows"] = features["guess"] / math.sqrt(1 + self._row_counts[word])
            in_simplified = sum(not row.is_regional for row in self._rows.get(pair, ()))
            features["rows in simplified script"] = math.log1p(in_simplified)
        if count:
            features |= {"attested": 1.0, "count": math.log(count)}
            kinds = Counter(_kind(row) + IN_ROLE * (row.role == role) for row in self._rows[pair])
            features |= {kind + rare: math.log2(1 + count) for kind, count in kinds.items()}
        return features


def target_of(reader: Reader) -> Language:
    return "en" if reader == "en" else "zh"


def _kind(row: PersonPair) -> str:
    return row.source + row.region * (row.source not in MAINLAND_SOURCES or row.is_regional)


def _worth(row: PersonPair) -> float:
    return OWN_COUNT if row.source == OWN else 1.0 if row.role else LISTED_COUNT
