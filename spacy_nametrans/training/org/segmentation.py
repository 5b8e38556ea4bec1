"""Segmenting and aligning the pairs in rounds, each of which gives the next a better lattice."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any

from ...org.analysis.segmenter import Segmenter
from ...org.english import tokens_of
from ...org.words import BRACKET, HEAD, MODIFIER, NAME, Dictionary, Words
from .aligned import Aligned, Segmented
from .alignment import align
from .anchors import Anchors, Knowledge
from .entries import RARE_PRIOR, Entries
from .pairs import Casing, Pair
from .readings import Readings
from .tagging import estimate

_ROUNDS = 2
_FIRST_ROUND_STEP = 8
_SEED_WEIGHT = 2
_RIVAL_NAME_COUNT = 3


def segment_and_align(
    pairs: Sequence[Pair],
    companies: Sequence[str],
    entries: Entries,
    tagger: dict[str, Any],
    readings: Readings,
    casing: Casing,
    english: Container[str],
) -> tuple[list[Aligned], list[Words], dict[str, Any]]:
    """The aligned pairs, the words of the companies, and the tagger's data. New words are added to `entries`.

    `companies` are Chinese names without a translation, from which the tagger learns by its own best guesses.
    """
    tagger = tagger | estimate([], ())
    aligned: list[Aligned] = []
    for round_ in range(_ROUNDS):
        dictionary = Dictionary(entries.pack())
        segmenter, knowledge = Segmenter(dictionary, tagger), Knowledge(dictionary, readings)
        segmented = [
            piece
            for pair in pairs
            for piece in _segmented(pair, pair.style or segmenter.style(pair.chinese), segmenter, knowledge, casing)
        ]
        aligned = align(segmented, english, dictionary)
        tagged = [(pair.words, pair.style) for pair in aligned]
        segmenter = Segmenter(dictionary, tagger | estimate(tagged, entries.listed)) if not round_ else segmenter
        some = companies if round_ == _ROUNDS - 1 else companies[::_FIRST_ROUND_STEP]
        guessed = [segmenter.readings(name, segmenter.style(name))[0] for name in some]
        tagged += [(reading.words, reading.style) for reading in guessed]
        tagger |= estimate(tagged, entries.listed)
        _add_new_words(entries, tagged)
    return aligned, [reading.words for reading in guessed], tagger


def _segmented(
    pair: Pair, style: str, segmenter: Segmenter, knowledge: Knowledge, casing: Casing
) -> Iterator[Segmented]:
    """The pair, and the contents of each of its brackets as a pair of their own."""
    tokens = [casing.token(token) for token in tokens_of(pair.english)]
    if "(" not in pair.chinese:
        tokens = [token for token in tokens if not token.startswith("(")]
    anchors = Anchors(knowledge, pair.chinese, tokens, style)
    words = segmenter.readings(pair.chinese, style, [anchors.favour_supported])[0].words
    spans = anchors.spans(words)
    yield Segmented(words, tokens, spans, style, _SEED_WEIGHT if pair.regular else 1, pair.chinese)
    for word, span in zip(words, spans, strict=True):
        if word.kind == BRACKET and span:
            inner = pair._replace(chinese=word.text[1:-1], english=tokens[span.start][1:-1])
            yield from (
                piece._replace(key=pair.chinese) for piece in _segmented(inner, style, segmenter, knowledge, casing)
            )


def _add_new_words(entries: Entries, tagged: Sequence[tuple[Words, str]]) -> None:
    """Ordinary words that the dictionary lacked, and names that are words too, such as 东方 and 长城."""
    counts = Counter((word.text, word.kind) for words, _ in tagged for word in words)
    for (text, kind), count in counts.items():
        is_word = text in entries.words and len(text) > 1
        is_never_name = entries.get(text, HEAD) or (len(text) > 2 and (text, MODIFIER) in entries.listed)
        if kind in (MODIFIER, HEAD) or (kind == NAME and count >= _RIVAL_NAME_COUNT and is_word and not is_never_name):
            entries.add(text, kind, RARE_PRIOR / 10)
