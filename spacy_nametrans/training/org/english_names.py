"""What English names alone teach: which words go together, and which bodies take "the"."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

from ...org.english import PREPOSITIONS, article_key, tokens_of
from ...org.rules.collocations import END
from .counting import count_english
from .material import Material


def english_side(material: Material) -> dict[str, Any]:
    """The grammar's English model, and the phrases that take the definite article."""
    names = [tokens_of(name) for name in material.english_names]
    vocabulary = {word for pair in material.aligned for token in pair.tokens for word in token.split()}
    vocabulary |= {END, *map(str.capitalize, material.english_words)}
    paired = [tokens_of(pair.english) for pair in material.pairs]
    return {"english": _english_model(names, vocabulary), "definite": _definite_keys(names + paired)}


def _english_model(names: Iterable[Sequence[str]], vocabulary: Container[str]) -> dict[str, Any]:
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


def _definite_keys(names: Iterable[Sequence[str]]) -> list[str]:
    """The `article_key`s of the phrases that mostly have "the" after a preposition."""
    votes: Counter[str] = Counter()
    for tokens in names:
        for index, token in enumerate(tokens[:-1]):
            if token in PREPOSITIONS:
                rest = " ".join(tokens[index + 1 :]).partition(" ,")[0].partition(" (")[0]
                votes[article_key(rest.removeprefix("the "))] += 1 if rest.startswith("the ") else -1
    return sorted(feature for feature, vote in votes.items() if vote > 1)
