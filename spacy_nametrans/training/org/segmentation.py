"""Segmenting and aligning the pairs in rounds, each of which gives the next a better lattice."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ...known.names import KnownNames
from ...org.analysis.company_reader import Company, CompanyReader, split_branch
from ...org.analysis.known_edges import KnownEdges
from ...org.analysis.segmenter import Segmenter
from ...org.english import tokens_of
from ...org.kinds import BRACKET, HEAD, MODIFIER, NAME
from ...org.styles import COMPANY
from ...org.words import Dictionary, Words
from .aligned import Aligned, Segmented
from .alignment import align
from .anchors import Anchors, Renderings
from .entries import RARE_PRIOR, Entries
from .pairs import Casing, OrgPair
from .tagging import estimate

_ROUNDS = 2
_FIRST_ROUND_STEP = 8
_SEED_WEIGHT = 2
_RIVAL_NAME_COUNT = 3


class Aligner(NamedTuple):
    known: KnownNames
    casing: Casing
    english: Container[str]
    """The ordinary English words."""

    def align(self, pairs: Sequence[OrgPair], dictionary: Dictionary, segmenter: Segmenter) -> list[Aligned]:
        known_english = Renderings(dictionary)
        segmented = [
            piece
            for pair in pairs
            for piece in self._segmented(pair, pair.style or segmenter.style(pair.chinese), segmenter, known_english)
        ]
        return align(segmented, self.english, dictionary)

    def _segmented(
        self, pair: OrgPair, style: str, segmenter: Segmenter, known_english: Renderings
    ) -> Iterator[Segmented]:
        """The pair, and the contents of each of its brackets as a pair of their own."""
        tokens = [self.casing.token(token) for token in tokens_of(pair.english)]
        if "(" not in pair.chinese:
            tokens = [token for token in tokens if not token.startswith("(")]
        anchors = Anchors(known_english, pair.chinese, tokens, style)
        known = KnownEdges(pair.chinese, known_english.dictionary, self.known)
        words = segmenter.segmentations(pair.chinese, style, known, anchors.favour_supported, prune=False)[0].words
        spans = anchors.spans(words)
        yield Segmented(words, tokens, spans, style, _SEED_WEIGHT if pair.regular else 1, pair.chinese)
        for word, span in zip(words, spans, strict=True):
            if word.kind == BRACKET and span:
                inner = pair._replace(chinese=word.text[1:-1], english=tokens[span.start][1:-1])
                for piece in self._segmented(inner, style, segmenter, known_english):
                    yield piece._replace(key=pair.chinese)


def segment_and_align(
    pairs: Sequence[OrgPair], companies: Sequence[str], entries: Entries, tagger: dict[str, Any], aligner: Aligner
) -> tuple[list[Aligned], list[Company], dict[str, Any]]:
    """The aligned pairs, the companies as they are read, and the tagger's data. New words are added to `entries`.

    `companies` are Chinese names without a translation, from which the tagger learns by its own best guesses.
    """
    tagger = tagger | estimate([], ())
    for round_ in range(_ROUNDS):
        dictionary = Dictionary(entries.pack())
        aligned = aligner.align(pairs, dictionary, Segmenter(dictionary, tagger))
        tagged = [(pair.words, pair.style) for pair in aligned]
        tagger |= {} if round_ else estimate(tagged, entries.listed)
        read = read_companies(
            companies if round_ == _ROUNDS - 1 else companies[::_FIRST_ROUND_STEP], dictionary, tagger
        )
        tagged += [(company.words, COMPANY) for company in read]
        tagger |= estimate(tagged, entries.listed)
        _add_new_words(entries, tagged)
    return aligned, read, tagger | {"trade names": _bearers(read)}


def read_companies(names: Sequence[str], dictionary: Dictionary, tagger: dict[str, Any]) -> list[Company]:
    """Those that end in a legal form or the word for a shop, without their branches and the "and" that English adds."""
    reader = CompanyReader(dictionary, Segmenter(dictionary, tagger), tagger)
    owners = [split_branch(name)[0] for name in names]
    read = [reader.read(owner, ending) for owner in owners if (ending := reader.ending(owner))]
    return [replace(company, trade=tuple(word for word in company.trade if word.text)) for company in read]


def _bearers(companies: Sequence[Company]) -> dict[str, tuple[int, int]]:
    """For each common trade name, how many firms open with it, and how many have it after a place."""
    counts = Counter((company.name[0].text, bool(company.places)) for company in companies if company.name)
    return {name: (counts[name, False], count) for (name, is_local), count in counts.items() if is_local and count > 1}


def _add_new_words(entries: Entries, tagged: Sequence[tuple[Words, str]]) -> None:
    """Ordinary words that the dictionary lacked, and names that are words too, such as 东方 and 长城."""
    counts = Counter((word.text, word.kind) for words, _ in tagged for word in words)
    for (text, kind), count in counts.items():
        is_word = text in entries.words and len(text) > 1
        is_never_name = entries.get(text, HEAD) or (len(text) > 2 and (text, MODIFIER) in entries.listed)
        if kind in (MODIFIER, HEAD) or (kind == NAME and count >= _RIVAL_NAME_COUNT and is_word and not is_never_name):
            entries.add(text, kind, RARE_PRIOR / 10)
