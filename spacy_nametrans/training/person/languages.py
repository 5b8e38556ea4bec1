"""The languages of Western names: their rules of transcription, and a classifier of their spellings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...person.languages import spelling_features
from ...text.scripts import DOT
from ..corpus import Corpus
from ..known.lists import listed_entities

ANY, JOINS = "any", "joins"
"""In place of a language: rows for all languages, and rules that work on the sounds that the others give."""
SMOOTHING = 1000
"""How many features of all languages together each one is imagined to have had. More suits the large ones."""
EVIDENCE = 0.26
"""The weight of one feature. A word's features overlap, so they are far from independent."""
LEAST_PEOPLE = 120
"""Added to each language's people, since the lists of famous ones are mostly American and British."""


def listed_names(corpus: Corpus) -> Iterator[tuple[str, str]]:
    """Common parts of names in lower case, each with its language."""
    for row in corpus.rows("person-names-by-language", "language", "names"):
        yield from ((name.replace("İ", "I").lower(), row["language"]) for name in row["names"].split())


def fit_languages(corpus: Corpus) -> dict[str, Any]:
    """The stored form of `Languages`. The known people of a country count as speakers of its language."""
    languages = list(read_languages(corpus))
    spoken = {country: language["name"] for language in languages for country in language["countries"]}
    people = [
        (entity.en[0].text.lower(), spoken[entity.country])
        for entity in listed_entities(corpus)
        if entity.kind == "PERSON" and entity.country in spoken and DOT in entity.zh[0].text
    ]
    speakers = Counter(language for _, language in people)
    priors = np.log([speakers[language["name"]] + LEAST_PEOPLE for language in languages])
    words = [(word, language) for name, language in people for word in name.split()] + list(listed_names(corpus))
    return {"each": languages, "priors": priors.tolist()} | _weights(words, [each["name"] for each in languages])


def _weights(words: Sequence[tuple[str, str]], names: list[str]) -> dict[str, Any]:
    seen: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(names)))
    for word, language in words:
        for feature in spelling_features(word):
            seen[feature][names.index(language)] += 1
    counts = np.array(list(seen.values()))
    usual = counts.sum(axis=1, keepdims=True) / counts.sum()
    ratios = (counts / usual + SMOOTHING) / (counts.sum(axis=0) + SMOOTHING)
    return {"features": list(seen), "weights": (EVIDENCE * np.log(ratios)).astype("<f2").tobytes()}


def read_languages(corpus: Corpus) -> Iterator[dict[str, Any]]:
    given: dict[str, dict[str, str]] = defaultdict(dict)
    syllables: dict[str, dict[str, str]] = defaultdict(dict)
    rules = defaultdict(list)
    for row in corpus.rows("person-given-by-language", "en", "zh", "language"):
        given[row["language"]][row["en"].lower()] = row["zh"]
    for row in corpus.rows("person-syllables", "language", "sound", "zh"):
        syllables[row["language"]][row["sound"]] = row["zh"]
    for row in corpus.rows("person-sounds", "language", "pattern"):
        rules[row["language"]].append((row["pattern"], row["sound"]))
    for row in corpus.rows("person-languages", "language", "countries", "by_rule"):
        name = row["language"]
        yield {
            "name": name,
            "countries": row["countries"].split(),
            "separator": row["separator"],
            "by_rule": float(row["by_rule"]),
            "given": given[name],
            "rules": {
                "letters": rules[name] + rules[ANY],
                "joins": rules[JOINS],
                "syllables": syllables[ANY] | syllables[name],
                "feminine": row["feminine"],
            },
        }
