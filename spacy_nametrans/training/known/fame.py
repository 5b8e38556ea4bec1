"""Raising the fame of the entities that the news text often names."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from marisa_trie import Trie

from ...known.entities import Entity
from ...text.keys import lookup_key, running_key
from ...text.scripts import HAN, has_han
from ..corpus import Corpus
from .sources import is_checked

FAME_OF_ONE_MENTION = 1.8
MOST_COUNTED_FAME = 3.8
"""The text has its own favourites, such as one city's mayor."""
DISTINCTIVE = 4
"""A Chinese name of fewer characters may be a word or someone else, as may an English name of one word."""
LONGEST_NAME = 20

_CAPITALIZED = re.compile(r"[A-Z][\w'.-]+(?: (?:of |for |and |the |de |van |von )*[A-Z][\w'.-]+)+")
_CHINESE = re.compile(f"[{HAN}·•]{{{DISTINCTIVE},}}")


def with_counted_fame(entities: Sequence[Entity], corpus: Corpus) -> Iterator[Entity]:
    """The mentions of a name go to its best-known bearer. The lists of our own state their fame themselves."""
    bearers: dict[str, int] = {}
    for number in sorted(range(len(entities)), key=lambda number: entities[number].fame):
        for form in (*entities[number].en, *entities[number].zh):
            if form.role != "alias" and (" " in form.text or (has_han(form.text) and len(form.text) >= DISTINCTIVE)):
                bearers[lookup_key(form.text)] = number
    counts = Counter(bearers[key] for key in _mentions(corpus, Trie(bearers)))
    for number, entity in enumerate(entities):
        if number in counts and not is_checked(entity):
            counted = min(FAME_OF_ONE_MENTION + math.log10(counts[number]), MOST_COUNTED_FAME)
            yield entity._replace(fame=max(entity.fame, counted))
        else:
            yield entity


def _mentions(corpus: Corpus, names: Trie) -> Iterator[str]:
    for record in corpus.records("news-text"):
        found = {key for phrase in _CAPITALIZED.findall(record["text"]) for key in _endings(phrase) if key in names}
        for run in map(running_key, _CHINESE.findall(record["text"])):
            found.update(key for start in range(len(run) - DISTINCTIVE + 1) for key in names.prefixes(run[start:]))
        yield from found


def _endings(phrase: str) -> Iterator[str]:
    """A title may stand before the name."""
    words = phrase.removesuffix("'s").split()[-LONGEST_NAME:]
    return (lookup_key("".join(words[start:])) for start in range(len(words) - 1))
