"""How common each Latin spelling of a name is: in birth records, the census, an encyclopedia and the news."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...text.scripts import LATIN, without_accents
from ..corpus import Corpus
from .pairs import GIVEN_NAME, SURNAME, PersonPair

LEAST_USAGE, LEAST_BIRTHS, LEAST_BEARERS = 2, 500, 400
"""From these counts on, a spelling is offered for the characters that it sounds like. Lower ones swell the table."""
FEW_PEOPLE = 100
"""About the smallest count that the records show."""

_CAPITALIZED = re.compile(f"[A-Z][{LATIN}']+")
_PHRASE = re.compile(rf"(?:\b[A-Z][{LATIN}']+[ -])+[A-Z][{LATIN}']+")


class Frequencies(NamedTuple):
    usage: Counter[str]
    """In titles and in the pronouncing dictionary."""
    news: dict[str, Counter[str]]
    """By role: in how many different names of the news text a word stands."""
    births: dict[str, int]
    female: dict[str, float]
    """The share of women among the bearers of a given name."""
    bearers: dict[str, int]
    """Of a surname."""

    def usual(self) -> Iterator[str]:
        yield from (word for word, count in (self.usage + self.news[SURNAME]).items() if count >= LEAST_USAGE)
        yield from (word for word, count in self.births.items() if count >= LEAST_BIRTHS)
        yield from (word for word, count in self.bearers.items() if count >= LEAST_BEARERS)

    def is_given_name(self, word: str) -> bool:
        return self.births.get(word, 0) >= LEAST_BIRTHS

    def features(self, word: str, role: str) -> dict[str, float]:
        plain = without_accents(word)
        return {
            "usage": math.log1p(self.usage.get(word, 0)),
            f"news as {role}": math.log1p(self.news[role].get(plain, 0)),
            f"births as {role}": math.log1p(self.births.get(plain, 0) / FEW_PEOPLE),
            f"census as {role}": math.log1p(self.bearers.get(plain.replace("'", ""), 0) / FEW_PEOPLE),
        }


def read_frequencies(corpus: Corpus, titles: Iterable[PersonPair], english: Iterable[str]) -> Frequencies:
    usage = Counter(word.lower() for title in titles for word in _CAPITALIZED.findall(title.latin))
    usage.update(english)
    phrases = {phrase for record in corpus.records("news-text-en") for phrase in _PHRASE.findall(record["text"])}
    names = {tuple(re.split("[ -]", without_accents(phrase).lower().removesuffix("'s"))[-2:]) for phrase in phrases}
    news = {role: Counter(name[place] for name in names) for place, role in enumerate((GIVEN_NAME, SURNAME))}
    given = list(corpus.rows("english-given-names", "name", "births_1940_2024", "female_share"))
    return Frequencies(
        usage,
        news,
        {row["name"].lower(): int(row["births_1940_2024"]) for row in given},
        {row["name"].lower(): float(row["female_share"]) for row in given},
        {
            row["name"].lower(): int(row["people_2010"])
            for row in corpus.rows("english-surnames", "name", "people_2010")
        },
    )
