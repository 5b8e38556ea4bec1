"""An endless supply of training sentences: labelled ones with other names put in, and ones made from frames."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from ...finder.tagger import LABELS
from ...text.scripts import has_han
from ..corpus import Corpus
from .dictionaries import WORD_KINDS
from .frames import Frames, Piece, Sentence, read_labelled, text_of

CHINESE_SHARE = 0.66
LABELLED_SHARE = 0.3
NAME_SWAPS = 0.5
INSERTIONS = 0.4
"""The chance that a pronoun or a noun in a stretch of text gives way to a name, so that names meet many contexts."""
UNFINISHED = 0.05
"""The chance that a sentence lacks its final stop, like a heading or a query."""
WORD_SWAPS = 0.2
"""The chance that a common Chinese word gives way to another of its class."""
JOINED = 0.3
"""The chance that a sentence runs on into another, as in a paragraph."""
SPACED = 0.03
"""The chance that names in a Chinese sentence have spaces around them."""
SHOUTED = 0.01
"""The chance that an English sentence is all in capitals."""
NAME_KINDS = {("PERSON", True): "per", ("ORG", True): "org", ("PERSON", False): "per-en", ("ORG", False): "org-en"}

_REPLACEABLE = re.compile(
    r"(?P<PERSON>(?<![其吉])[他她](?![们人])|\b(?:[Hh]e|[Ss]he|him)\b)"
    r"|(?P<ORG>(?<!其)它(?!们)|该公司|\b(?:[Tt]hey|them)\b)"
    r"|(?<=[的在和与了是对由从向把被给、])(?P<noun>\w\w)(?=[的在和与是也都将等，。、])"
)


def read_sentences(corpus: Corpus) -> list[Sentence]:
    """Sentences with their names marked: records with offsets, and lines with slots."""
    sentences = [read_labelled(line) for line in corpus.lines("entities-sentences")]
    for record in corpus.records("entities"):
        text, pieces, position = record["text"], [], 0
        for start, end, label in sorted(record["ents"]):
            pieces += [Piece(text[position:start]), Piece(text[start:end], label if label in LABELS else "")]
            position = end
        sentences.append([*pieces, Piece(text[position:])])
    return sentences


class Sentences:
    def __init__(
        self, frames: Frames, labelled: Sequence[Sentence], lists: Mapping[str, Sequence[str]], seed: int
    ) -> None:
        self._frames, self._random = frames, Random(seed)
        self._labelled = {zh: [s for s in labelled if has_han(text_of(s)) == zh] for zh in (True, False)}
        self._nouns = set(lists["noun"])
        self._peers = {word: lists[kind] for kind in WORD_KINDS.values() for word in lists[kind]}

    def __iter__(self) -> Iterator[Sentence]:
        while True:
            chinese = self._happens(CHINESE_SHARE)
            sentence = self._sentence(chinese)
            while self._happens(JOINED):
                sentence += [Piece("" if chinese else " "), *self._sentence(chinese)]
            yield sentence

    def _sentence(self, chinese: bool) -> Sentence:
        if self._labelled[chinese] and self._happens(LABELLED_SHARE):
            sentence = [self._swap_name(piece) for piece in self._random.choice(self._labelled[chinese])]
        else:
            sentence = self._frames.make("sentence-zh" if chinese else "sentence-en", self._random)
        sentence = [part for piece in sentence for part in self._insert_name(piece, chinese)]
        if not sentence[-1].label and self._happens(UNFINISHED):
            sentence[-1] = Piece(sentence[-1].text.rstrip("。."))
        return self._vary_chinese(sentence) if chinese else self._vary_english(sentence)

    def _swap_name(self, piece: Piece) -> Piece:
        if piece.label and self._happens(NAME_SWAPS):
            return self._name(piece.label, has_han(piece.text))
        return piece

    def _insert_name(self, piece: Piece, chinese: bool) -> Sentence:
        if piece.label or not self._happens(INSERTIONS):
            return [piece]
        slots = [slot for slot in _REPLACEABLE.finditer(piece.text) if not slot["noun"] or slot[0] in self._nouns]
        if not slots:
            return [piece]
        slot = self._random.choice(slots)
        label = slot.lastgroup if slot.lastgroup in LABELS else self._random.choice(LABELS)
        return [Piece(piece.text[: slot.start()]), self._name(label, chinese), Piece(piece.text[slot.end() :])]

    def _name(self, label: str, chinese: bool) -> Piece:
        return self._frames.make(NAME_KINDS[label, chinese], self._random)[0]

    def _vary_english(self, sentence: Sentence) -> Sentence:
        if self._happens(SHOUTED):
            return [Piece(text.upper(), label) for text, label in sentence]
        first = next((place for place, piece in enumerate(sentence) if piece.text.strip('"“')), 0)
        text, label = sentence[first]
        return [*sentence[:first], Piece(text if label else text[:1].upper() + text[1:], label), *sentence[first + 1 :]]

    def _vary_chinese(self, sentence: Sentence) -> Sentence:
        gap = [Piece(" ")] if self._happens(SPACED) else []
        varied = []
        for piece in sentence:
            varied += [*gap, piece, *gap] if piece.label else [Piece(self._swap_words(piece.text))]
        return varied

    def _swap_words(self, text: str) -> str:
        parts, position = [], 0
        while position < len(text):
            word = text[position : position + 2]
            peers = self._peers.get(word)
            parts.append(word[0] if not peers else self._random.choice(peers) if self._happens(WORD_SWAPS) else word)
            position += 2 if peers else 1
        return "".join(parts)

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance
