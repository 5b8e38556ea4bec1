"""Pairs of names, with the English put into one house style and cut into tokens."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ...org.analysis.segmenter import tidy
from ...org.english import LINK_WORDS
from ...org.styles import ABROAD, COMPANY, HONG_KONG, INSTITUTION, TAIWAN
from ...text.scripts import has_han, normalize
from ..corpus import Corpus

OWN_RELIABILITY = 0.95
"""How often a pair from the project's assets or from a user is taken to be right."""
SOURCE_RELIABILITY = {
    "ashare": 0.9,
    "hk_schools": 0.9,
    "cn_universities": 0.88,
    "ror": 0.85,
    "cedpane_org": 0.75,
    "aspi_defence": 0.75,
    "wikidata_titles": 0.72,
    "cedict_org_BYSA": 0.7,
    "firstdata": 0.7,
    "nsi": 0.65,
    "grid_order_joined": 0.65,
    "ragflow_schools": 0.6,
    "ror_aliases": 0.45,
}
_REGION_STYLES = {"HK": HONG_KONG, "MO": HONG_KONG, "TW": TAIWAN}

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")


class OrgPair(NamedTuple):
    chinese: str
    english: str
    """As its source has it, apart from capitals and punctuation."""
    reliability: float
    style: str
    """Empty if the source does not tell."""
    regular: bool = False
    """Whether it only shows a pattern, and is not a name to remember."""


class Casing:
    """The usual capitals of each word in names."""

    def __init__(self, names: Iterable[str]) -> None:
        forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for word, count in Counter(_WORD.findall(" ".join(name for name in names if not name.isupper()))).items():
            forms[word.lower()][word[0].upper() + word[1:]] += count
        self._usual = {word: counts.most_common(1)[0][0] for word, counts in forms.items() if counts.total() > 1}
        self._forms = forms

    def count(self, word: str) -> int:
        """How often names have a word, which is given in lower case."""
        return self._forms[word].total() if word in self._usual else 0

    def title(self, text: str) -> str:
        """Every word in its usual case, small words in lower case."""
        return _WORD.sub(lambda match: self._word(match[0]), text)

    def token(self, token: str) -> str:
        """A coined word keeps its own capitals, as LONGi does."""
        is_coined = not token.islower() and token.lower() not in self._usual
        return token if is_coined or token.isupper() else self.title(token)

    def repair(self, name: str) -> str:
        """A name of several words that was typed all in one case gets its capitals back."""
        if " " in name and (name.isupper() or name.islower()):
            name = self.title(name)
            return name[0].upper() + name[1:]
        return name

    def _word(self, word: str) -> str:
        lower = word.lower()
        return lower if lower in LINK_WORDS else self._usual.get(lower) or word.capitalize()


def read_pairs(corpus: Corpus, casing: Casing) -> list[OrgPair]:
    regular = {row["zh"] for row in corpus.rows("org-pairs-regular", "zh", "en")}
    pairs = []
    for row in corpus.rows("org-pairs", "zh", "en"):
        chinese, english = tidy(normalize(row["zh"])), casing.repair(normalize(row["en"]))
        if has_han(chinese) and not has_han(english):
            source = row.get("from", "")
            reliability = SOURCE_RELIABILITY.get(source, OWN_RELIABILITY)
            pairs.append(OrgPair(chinese, english, reliability, _style(row), not source and row["zh"] in regular))
    return pairs


def _style(row: dict[str, str]) -> str:
    region = row.get("region", "CN")
    if region in _REGION_STYLES:
        return _REGION_STYLES[region]
    if row.get("type") == "company":
        return COMPANY
    return {"CN": INSTITUTION, "foreign": ABROAD}.get(region, "") if row.get("type") else ""
