"""Linking two lists of names, with all that a translator knows of them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ..candidates import DOUBTFUL, MAX_NAME_LENGTH, Candidate, Label
from ..errors import InputError
from ..text.scripts import has_han, language_of
from .aliases import Alias, aliases_of
from .lists import IndexedList, ListedName, ListMatch
from .measure import Measure

if TYPE_CHECKING:
    from ..translator import Translator

READING = 0.85
"""The chance that a listed name is the person, where it is one of the five likeliest readings."""


class MatchedName(NamedTuple):
    matches: list[ListMatch]
    """Best first."""
    searched: list[Candidate]
    """The name's translations, if a search service was asked for them."""


class Matcher:
    """Holds the right list, as pairs of a row and a name. Each process builds its index on first use."""

    def __init__(
        self,
        translator: "Translator",
        right: Iterable[tuple[int, str]],
        label: Label | None = None,
        threshold: float = DOUBTFUL,
    ) -> None:
        if not 0 < threshold <= 1:
            raise InputError(f"threshold must be above 0 and at most 1, not {threshold}.")
        self.translator, self.label, self.threshold = translator, label, threshold
        self._rows: dict[str, list[int]] = {}
        for row, name in right:
            if _is_name(name):
                self._rows.setdefault(name, []).append(row)

    def __call__(self, names: Sequence[str]) -> list[MatchedName]:
        distinct = [name for name in dict.fromkeys(names) if _is_name(name)]
        labels = dict(zip(distinct, self._labels(distinct), strict=True))
        answers = self.translator.translate(distinct, self.label) if self.translator.search else []
        searched, read = dict(zip(distinct, answers, strict=False)), self._readings(labels)
        found = {}
        for name, label in labels.items():
            aliases = self._aliases(name, label, searched.get(name, ())) + read.get(name, [])
            found[name] = self._list.matches(name, label, aliases, self.threshold)
        return [MatchedName([one.copy() for one in found.get(name, ())], searched.get(name, [])) for name in names]

    def _aliases(self, name: str, label: Label, searched: Sequence[Candidate]) -> list[Alias]:
        translator, found = self.translator, []
        bare = translator.bare_name(name) if label == "PERSON" else self._measure.reader.without_legal_form(name)
        forms = dict.fromkeys([name, bare])
        for form in forms:
            if listed := translator.glossary.translation(form, label):
                found.append(Alias(listed, 1.0, "glossary"))
        found += [Alias(one["text"], one["confidence"], "search") for one in searched if one["method"] == "web"]
        if translator.lookup:
            found += next(filter(None, (aliases_of(form, label, translator.known) for form in forms)), [])
        return found

    def _readings(self, labels: dict[str, Label]) -> dict[str, list[Alias]]:
        """A Japanese name is not read character by character, so the translator's readings count as aliases."""
        read = self._measure.reader.read
        people = [read(name, label) for name, label in labels.items() if label == "PERSON" and has_han(name)]
        names = [name.text for name in people if len(name.words) == 1 and not name.is_native]
        return {
            name: [
                Alias(" ".join(words), READING, "a reading", is_exact=True)
                for one in found
                if one["method"] != "lexicon" and " " in one["text"]
                for words in (one["text"].split(), one["text"].split()[::-1])
            ]
            for name, found in zip(names, self.translator.translate(names, "PERSON", offline=True), strict=True)
        }

    def _labels(self, names: list[str]) -> list[Label]:
        return [self.label] * len(names) if self.label else self.translator.labels(names)

    @cached_property
    def _measure(self) -> Measure:
        return Measure(self.translator.models, self.translator.known)

    @cached_property
    def _list(self) -> IndexedList:
        return IndexedList(
            self._measure, list(map(ListedName, self._rows, self._labels(list(self._rows)), self._rows.values()))
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_measure", "_list")}


def _is_name(text: str) -> bool:
    return len(text) < MAX_NAME_LENGTH and language_of(text) is not None
