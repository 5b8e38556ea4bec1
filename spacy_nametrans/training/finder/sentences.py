"""An endless supply of training sentences: labelled ones with other names put in, and ones made from frames."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from ...finder.names import kind_of
from ...finder.spans import Name
from ...finder.tagger import LABELS
from ...text.scripts import has_han
from ..corpus import Corpus
from .dictionaries import WORD_KINDS
from .frames import UNSURE, Fragment, Frames, Sentence, marked, read_labelled, text_of


class SentenceSource(NamedTuple):
    chinese: float
    english: float
    """Its shares of the sentences in each language."""
    name_swaps: float
    """The chance that a name gives way to another. A small source needs more, or its names are learned by heart."""
    word_swaps: float
    """The chance that a common Chinese word gives way to another of its class."""


SOURCES = {
    "frames": SentenceSource(0.14, 0.06, 0.0, 0.2),
    "written": SentenceSource(0.42, 0.42, 0.4, 0.1),
    "labelled": SentenceSource(0.03, 0.1, 0.2, 0.05),
    "taught": SentenceSource(0.41, 0.42, 0.15, 0.0),
}
CHINESE_SHARE = 0.48
INSERTIONS = 0.2
"""The chance that a pronoun or a noun in a fragment of text gives way to a name, so that names meet many contexts."""
UNFINISHED = 0.05
"""The chance that a sentence lacks its final stop, like a heading or a query."""
JOINED = 0.15
"""The chance that a sentence runs on into another, as in a paragraph."""
SPACED = 0.02
"""The chance that names in a Chinese sentence have spaces around them."""
SHOUTED, TITLED = 0.01, 0.04
"""The chances that an English sentence is all in capitals, and that its words are capitalized as in a headline."""
NAME_KINDS = {"PERSON": ("per-en", "per"), "ORG": ("org-en", "org"), "LOC": ("loc-en", "loc")}
"""The frames for English and for Chinese names of each label."""

_POST = re.compile(r"[@#]|http|URL\d")
_TITLE_WORD = re.compile(r"(?<![\w'’])(?!(?:a|an|the|of|in|on|at|to|for|and|as|by)\b)[a-z]")
_REPLACEABLE = re.compile(
    r"(?P<PERSON>(?<![其吉])[他她](?![们人])|\b(?:[Hh]e|[Ss]he|him)\b)"
    r"|(?P<ORG>(?<!其)它(?!们)|该公司|\b(?:[Tt]hey|them)\b)"
    r"|(?<=[的在和与了是对由从向把被给、])(?P<noun>\w\w)(?=[的在和与是也都将等，。、])"
)


def read_sentences(corpus: Corpus) -> dict[str, list[Sentence]]:
    """Sentences with their names marked, by source: lines with slots, and records with offsets."""
    sentences = {"written": [*map(read_labelled, corpus.lines("entities-sentences"))], "labelled": [], "taught": []}
    for record in corpus.records("entities"):
        text, labels = record["text"], (*LABELS, UNSURE)
        # Posts mark handles and tags as names, which the news does not have.
        if "from" not in record or not _POST.search(text):
            names = [
                Name(start + 4 * text.startswith("the ", start, end), end, kind_of(label))
                for start, end, label in record["ents"]
            ]
            sentence = marked(text, [name for name in names if name.label in labels])
            sentences["taught" if "teacher" in record else "labelled"].append(sentence)
    return sentences


class Sentences:
    def __init__(
        self, frames: Frames, sources: Mapping[str, Sequence[Sentence]], lists: Mapping[str, Sequence[str]], seed: int
    ) -> None:
        self._frames, self._random = frames, Random(seed)
        self._pools: dict[tuple[str, bool], list[Sentence]] = defaultdict(list)
        for source, sentences in sources.items():
            for sentence in sentences:
                self._pools[source, has_han(text_of(sentence))].append(sentence)
        self._shares = {
            chinese: [
                (source.chinese if chinese else source.english) * (name == "frames" or (name, chinese) in self._pools)
                for name, source in SOURCES.items()
            ]
            for chinese in (True, False)
        }
        self._nouns = set(lists.get("noun", ()))
        self._peers = {word: lists[kind] for kind in WORD_KINDS.values() for word in lists.get(kind, ())}

    def __iter__(self) -> Iterator[Sentence]:
        while True:
            chinese = self._happens(CHINESE_SHARE)
            sentence = self._sentence(chinese)
            while self._happens(JOINED):
                sentence += [Fragment("" if chinese else " "), *self._sentence(chinese)]
            yield sentence

    def _name(self, label: str, chinese: bool) -> Fragment:
        return self._frames.make(NAME_KINDS[label][chinese], self._random)[0]

    def _sentence(self, chinese: bool) -> Sentence:
        (name,) = self._random.choices(list(SOURCES), self._shares[chinese])
        source = SOURCES[name]
        if name == "frames":
            sentence = self._frames.make("sentence-zh" if chinese else "sentence-en", self._random)
        else:
            sentence = [
                self._swap_name(fragment, source) for fragment in self._random.choice(self._pools[name, chinese])
            ]
        sentence = [part for fragment in sentence for part in self._insert_name(fragment, chinese)]
        if not sentence[-1].label and self._happens(UNFINISHED):
            sentence[-1] = Fragment(sentence[-1].text.rstrip("。."))
        return self._vary_chinese(sentence, source) if chinese else self._vary_english(sentence)

    def _swap_name(self, fragment: Fragment, source: SentenceSource) -> Fragment:
        if fragment.label in LABELS and len(fragment.text) > 1 and self._happens(source.name_swaps):
            return self._name(fragment.label, has_han(fragment.text))
        return fragment

    def _insert_name(self, fragment: Fragment, chinese: bool) -> Sentence:
        if fragment.label or not self._happens(INSERTIONS):
            return [fragment]
        slots = [slot for slot in _REPLACEABLE.finditer(fragment.text) if not slot["noun"] or slot[0] in self._nouns]
        if not slots:
            return [fragment]
        slot = self._random.choice(slots)
        label = slot.lastgroup if slot.lastgroup in LABELS else self._random.choice(LABELS)
        return [
            Fragment(fragment.text[: slot.start()]),
            self._name(label, chinese),
            Fragment(fragment.text[slot.end() :]),
        ]

    def _vary_english(self, sentence: Sentence) -> Sentence:
        if self._happens(SHOUTED):
            return [Fragment(text.upper(), label) for text, label in sentence]
        if self._happens(TITLED):
            sentence = [Fragment(text if label else _TITLE_WORD.sub(_upper, text), label) for text, label in sentence]
        first = next((place for place, fragment in enumerate(sentence) if fragment.text.strip('"“')), 0)
        text, label = sentence[first]
        return [
            *sentence[:first],
            Fragment(text if label else text[:1].upper() + text[1:], label),
            *sentence[first + 1 :],
        ]

    def _vary_chinese(self, sentence: Sentence, source: SentenceSource) -> Sentence:
        gap = [Fragment(" ")] if self._happens(SPACED) else []
        varied = []
        for fragment in sentence:
            varied += (
                [*gap, fragment, *gap]
                if fragment.label
                else [Fragment(self._swap_words(fragment.text, source.word_swaps))]
            )
        return varied

    def _swap_words(self, text: str, chance: float) -> str:
        if not chance:
            return text
        parts, position = [], 0
        while position < len(text):
            word = text[position : position + 2]
            peers = self._peers.get(word)
            parts.append(word[0] if not peers else self._random.choice(peers) if self._happens(chance) else word)
            position += 2 if peers else 1
        return "".join(parts)

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance


def _upper(letter: re.Match[str]) -> str:
    return letter[0].upper()
