"""Choosing between namesakes by the words around a name in the user's document. Those words are never sent."""

import re
from collections.abc import Sequence

from ..search.phrases import fold
from ..store import Models
from .findings import Vote
from .model import load_model
from .pages import plain
from .tagger import nouns

NAME = "mining/glosses"
BOOST = 4.0
"""How much more a page counts for each word that it shares with the document."""
MAX_SHARED = 3
STEM = 6

_LATIN_TERM = re.compile(r"[a-z]{3,}|\d{4}")


def stem(word: str) -> str:
    return word.removesuffix("s")[:STEM]


class Namesakes:
    def __init__(self, models: Models) -> None:
        self._glosses: dict[str, str] = models.load(NAME)
        """English stems for Chinese nouns, as the document and the pages may be in different languages."""
        self._stop_words = models.get(load_model).stop_words

    def weights(self, votes: Sequence[Vote], name: str, context: str) -> list[float]:
        """A weight for each page, 1 on average, that grows with the topics it shares with the context."""
        wanted = set().union(*self._topics(context)) - set().union(*self._topics(name))
        weights = []
        for vote in votes:
            shared = {min(topic & wanted) for topic in self._topics(vote.hit.snippet) if topic & wanted}
            weights.append(BOOST ** min(len(shared), MAX_SHARED))
        return [weight * len(weights) / sum(weights) for weight in weights]

    def _topics(self, text: str) -> list[set[str]]:
        """For each noun, Latin word and year, the terms that express it."""
        text = plain(text)
        latin = [word for word in _LATIN_TERM.findall(fold(text)) if word not in self._stop_words]
        chinese = [noun for noun in nouns(text) if len(noun) > 1 and noun not in self._stop_words]
        return [{stem(word)} for word in latin] + [{noun, *self._glosses.get(noun, "").split()} for noun in chinese]
