"""An endless supply of training sentences: labelled ones with other names put in, and ones made from frames."""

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
WORD_SWAPS = 0.2
"""The chance that a common Chinese word gives way to another of its class."""
JOINED = 0.3
"""The chance that a sentence runs on into another, as in a paragraph."""
SPACED = 0.03
"""The chance that names in a Chinese sentence have spaces around them."""
SHOUTED = 0.01
"""The chance that an English sentence is all in capitals."""
NAME_KINDS = {("PERSON", True): "per", ("ORG", True): "org", ("PERSON", False): "per-en", ("ORG", False): "org-en"}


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
        return self._vary_chinese(sentence) if chinese else self._vary_english(sentence)

    def _swap_name(self, piece: Piece) -> Piece:
        if piece.label and self._happens(NAME_SWAPS):
            return self._frames.make(NAME_KINDS[piece.label, has_han(piece.text)], self._random)[0]
        return piece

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
