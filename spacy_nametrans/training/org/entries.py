"""The dictionary while it is being built."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...org.english import STEM, fold
from ...org.kinds import HEAD, MODIFIER
from ...org.words import Sense, Translations
from ...packed_table import pack_table
from ...text.numerals import NUMBER_PATTERN

RARE_PRIOR = 3e-6
_MOST_TRANSLATIONS = 5
_MOST_RELIABILITY = 0.995


@dataclass
class DraftEntry:
    prior: float = 0.0
    division: str = ""
    reliabilities: dict[str, float] = field(default_factory=dict)

    def translations(self) -> Translations:
        """The best first. Rivals share the chance that at least one of them is right."""
        best = sorted(self.reliabilities.items(), key=lambda item: -item[1])[:_MOST_TRANSLATIONS]
        odds = [reliability / (1 - reliability) for _, reliability in best]
        return tuple((text, round(odd / (1 + sum(odds)), 4)) for (text, _), odd in zip(best, odds, strict=True))


class Entries:
    def __init__(self) -> None:
        self.words: defaultdict[str, dict[str, DraftEntry]] = defaultdict(dict)
        self.listed: set[tuple[str, str]] = set()
        """The (text, kind) of the word lists, into which compounds may be split."""

    def add(
        self, text: str, kind: str, prior: float, translations: Iterable[tuple[str, float]] = (), division: str = ""
    ) -> None:
        """Each translation comes with its source's reliability. Sources that agree add up."""
        if kind in (MODIFIER, HEAD) and self._is_numbered(text):
            return
        entry = self.words[text].setdefault(kind, DraftEntry(division=division))
        entry.prior = max(entry.prior, prior)
        for english, reliability in translations:
            same = next((other for other in entry.reliabilities if fold(other) == fold(english)), english)
            earlier = entry.reliabilities.get(same, 0.0)
            if reliability > earlier:
                entry.reliabilities.pop(same, None)
                same = english
            entry.reliabilities[same] = min(1 - (1 - earlier) * (1 - reliability), _MOST_RELIABILITY)

    def get(self, text: str, kind: str) -> DraftEntry | None:
        return self.words[text].get(kind) if text in self.words else None

    def has_ending(self, text: str, *kinds: str) -> bool:
        """Whether a listed word of one of these kinds ends `text` and is not all of it."""
        return any((text[start:], kind) in self.listed for start in range(1, len(text)) for kind in kinds)

    def pack(self) -> dict[str, Any]:
        return pack_table({text: self._senses(text) for text in self.words})

    def _is_numbered(self, text: str) -> bool:
        """第二 and 第二中学 are left to the rules for numbers."""
        number = NUMBER_PATTERN.match(text) if text.startswith("第") else None
        return bool(number and (number[0] == text or (text[number.end() :], HEAD) in self.listed))

    def _senses(self, text: str) -> list[Sense]:
        return [
            Sense(kind, entry.prior, entry.translations(), entry.division, self._parts(text, kind))
            for kind, entry in self.words[text].items()
        ]

    def _parts(self, text: str, kind: str) -> tuple[str, ...]:
        """The listed words of a compound, if its English shows them: 科学 and 院, but not 委员 and 会."""
        english = " ".join(self.words[text][kind].reliabilities).lower()
        return self._split(text, kind, english) if kind in (HEAD, MODIFIER) else ()

    def _split(self, text: str, kind: str, english: str) -> tuple[str, ...]:
        for cut in range(2, len(text) - (kind == MODIFIER)):
            first, rest = text[:cut], text[cut:]
            if (first, MODIFIER) in self.listed and any(
                one[:STEM].lower() in english for one in self.words[first][MODIFIER].reliabilities
            ):
                if parts := self._split(rest, kind, english):
                    return (first, *parts)
                if (rest, kind) in self.listed:
                    return first, rest
        return ()


def ranked_reliabilities(translations: Sequence[str], reliability: float) -> list[tuple[str, float]]:
    """Alternatives, best first, of which each has a third of the odds of the one before."""
    odds = [reliability / (1 - reliability) / 3**rank for rank in range(len(translations))]
    return [(english, odd / (1 + odd)) for english, odd in zip(translations, odds, strict=True)]
