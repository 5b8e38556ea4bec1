"""The dictionary's rarer words, from CC-CEDICT and the titles of Wikipedia."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from operator import add

from ...org.analysis.segmenter import tidy
from ...org.english import LINK_WORDS
from ...org.kinds import HEAD, LEGAL, MODIFIER
from ...text.scripts import DOT, HAN, has_han, normalize
from ..cedict import read_cedict
from ..corpus import Corpus
from .entries import RARE_PRIOR, Entries, ranked_reliabilities
from .pairs import Casing
from .vocabulary import LISTED_PRIORS, QUALIFIER

_GLOSSED_PRIOR = 1.5e-5
_GLOSS_RELIABILITY = 0.3
_MOST_GLOSSES = _LONGEST_GLOSS = 3
_LONGEST_WORD = 6
_USUAL_LENGTH, _LEAST_COUNT = 2, 3
_LATER_GLOSS = 4
"""How many times as frequent a word must be to win with its next gloss, or with a verb against a noun."""

_NOUN_ENDINGS = (("", "ing"), ("e", "ing"), ("", "ion"), ("e", "ion"), ("", "ation"), ("e", "ation"), ("y", "ication"))
_SHORT_VERB = 5
"""One of up to so many letters takes only -ing, since a mission is no missing and a station no stating."""
_CHINESE = re.compile(f"[{HAN}{DOT}]{{2,20}}")
_PLAIN_GLOSS = re.compile(r"[a-z][a-z'-]+( [a-z][a-z'-]+){0,2}")
_NOT_A_GLOSS = re.compile(r"\b(see|also|variant|sb|sth|one's|oneself|classifier|be|pr|abbr|etc)\b")
_NOT_A_NAME = re.compile(r"\d|^List of|-.*-|:|^$")


def add_cedict(entries: Entries, casing: Casing) -> set[str]:
    """Returns the ordinary English words of the glosses."""
    english = set(LINK_WORDS)
    for entry in read_cedict():
        glosses = _plain_glosses(entry.definitions)
        english.update(word for gloss in glosses for word in gloss.split())
        if glosses and not entry.is_proper and _CHINESE.fullmatch(entry.simplified):
            nouns = sorted((_as_noun(gloss, casing) for gloss in glosses), key=lambda gloss: gloss.startswith("to "))
            titles = dict.fromkeys(casing.title(noun.removeprefix("to ")) for noun in nouns)
            _add_word(entries, entry.simplified, [*titles][:_MOST_GLOSSES])
    return english


def _as_noun(gloss: str, casing: Casing) -> str:
    """Names have no verbs, so "to negotiate" becomes the noun that they use most. Without one, it stays."""
    verb = gloss.removeprefix("to ")
    endings = _NOUN_ENDINGS if len(verb) > _SHORT_VERB else _NOUN_ENDINGS[:2]
    nouns = [verb.removesuffix(ending) + suffix for ending, suffix in endings if verb.endswith(ending)]
    noun = max([verb, *nouns], key=casing.count)
    return noun if verb != gloss and casing.count(noun) else gloss


def usual_chinese(corpus: Corpus) -> dict[str, str]:
    """For each English word, the most frequent of the Chinese words that it glosses: 记忆 for memory, not 存储器."""
    entries = [entry for entry in read_cedict() if not entry.is_proper and len(entry.simplified) == _USUAL_LENGTH]
    counts: Counter[str] = Counter()
    for record in corpus.records("news-text-zh"):
        counts.update(map(add, record["text"], record["text"][1:]))
    scored = [
        ((counts[entry.simplified] + 1) / _LATER_GLOSS ** (rank + gloss.startswith("to ")), entry.simplified, gloss)
        for entry in entries
        for rank, gloss in enumerate(_plain_glosses(entry.definitions))
        if counts[entry.simplified] >= _LEAST_COUNT
    ]
    return {gloss.removeprefix("to "): chinese for _, chinese, gloss in sorted(scored)}


def _plain_glosses(definitions: Iterable[str]) -> list[str]:
    glosses = [QUALIFIER.sub("", gloss).strip() for gloss in definitions]
    return [gloss for gloss in glosses if not _NOT_A_GLOSS.search(gloss) and _is_plain(gloss.removeprefix("to "))]


def _is_plain(gloss: str) -> bool:
    words = gloss.split()
    return bool(_PLAIN_GLOSS.fullmatch(gloss)) and LINK_WORDS.isdisjoint((words[0], words[-1]))


def read_titles(corpus: Corpus) -> Iterator[tuple[str, str]]:
    """Chinese and English, without the qualifiers in brackets."""
    for row in corpus.rows("wiki-titles", "zh", "en"):
        text, title = tidy(normalize(QUALIFIER.sub("", row["zh"]))), QUALIFIER.sub("", row["en"]).strip()
        if _CHINESE.fullmatch(text) and not _NOT_A_NAME.search(title) and not has_han(title):
            yield text, title


def add_terms(entries: Entries, titles: list[tuple[str, str]], casing: Casing, english: Container[str]) -> None:
    """A title whose later words are in lower case is a term (Chemical engineering) and no name."""
    for text, title in titles:
        first, *others = words = title.split()
        is_term = all(word in english or word.removesuffix("s") in english for word in (first.lower(), *others))
        if is_term and others and len(words) <= _LONGEST_GLOSS and len(text) <= _LONGEST_WORD:
            _add_word(entries, text, [casing.title(title)])


def _add_word(entries: Entries, text: str, glosses: list[str]) -> None:
    """A gloss is only for words that the lists lack, since most glosses are not the words that names use."""
    if len(text) <= _LONGEST_WORD and not any((text, kind) in entries.listed for kind in LISTED_PRIORS):
        is_head = len(text) > 2 and entries.has_ending(text, HEAD, LEGAL)
        kind, prior = (HEAD, RARE_PRIOR) if is_head else (MODIFIER, _GLOSSED_PRIOR)
        entries.add(text, kind, prior, ranked_reliabilities(glosses, _GLOSS_RELIABILITY))
