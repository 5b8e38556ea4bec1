"""What English names alone teach: which words go together, and which bodies take "the"."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

from ...org.english import PREPOSITIONS, article_cue
from .extraction import count_english


def english_model(names: Iterable[Sequence[str]], vocabulary: Container[str]) -> dict[str, Any]:
    """Counts for the words that the rules can give."""
    counts = count_english(names)
    return {
        "words": {word: count for word, count in counts["words"].items() if word in vocabulary and count > 1},
        "pairs": {
            pair: count
            for pair, count in counts["pairs"].items()
            if count > 1 and all(word in vocabulary for word in pair.split())
        },
    }


def definite_cues(names: Iterable[Sequence[str]]) -> list[str]:
    """The `article_cue`s of the phrases that mostly have "the" after a preposition."""
    votes: Counter[str] = Counter()
    for tokens in names:
        for index, token in enumerate(tokens[:-1]):
            if token in PREPOSITIONS:
                rest = " ".join(tokens[index + 1 :]).partition(" ,")[0].partition(" (")[0]
                votes[article_cue(rest.removeprefix("the "))] += 1 if rest.startswith("the ") else -1
    return sorted(cue for cue, vote in votes.items() if vote > 1)
