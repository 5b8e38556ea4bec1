"""What the dictionary and the readings of characters already tell about a pair, before statistics do."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

from msgspec.structs import replace

from ...org.analysis.lattice import LONGEST_NAME, Edge
from ...org.english import LINK_WORDS, STEM, fold
from ...org.kinds import BRACKET, COMMON_KINDS, DIVISION, FOREIGN, NAME, NUMBER, VERBATIM
from ...org.rules.leaves import form_of
from ...org.rules.spelling import PERSON, REGIONAL
from ...org.words import Dictionary, Word
from ...text.numerals import english_numbers
from ...text.pinyin import syllables
from ...text.romanization import PINYIN, System
from .aligned import Span
from .readings import matches

_COST_PER_UNSUPPORTED_CHARACTER = 3.0


class Renderings:
    """The English that each word is known to have."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.renderings = cache(self._renderings)
        self.stems = cache(self._stems)

    def _renderings(self, word: Word) -> list[tuple[str, str]]:
        """Each folded translation with its form, the longest first."""
        names = [english for english, _ in word.given or self.dictionary.translations(word.text, word.kind)]
        if word.kind == NUMBER:
            forms = english_numbers(word.text)
            found = [(english, form) for form, english in forms.items()]
            figures = forms.get("numbered", "").removeprefix("No. ")
            found += [(figures + ending, "ordinal") for ending in ("st", "nd", "rd", "th") if figures]
        elif word.kind == VERBATIM:
            found = [(word.text, "")]
        elif word.division:
            ranks = [rank for rank, _ in self.dictionary.translations(word.division, DIVISION)]
            names = names or ["".join(syllables(word.text.removesuffix(word.division)))]
            found = [(name + rank, rank) for name in names for rank in ranks]
        else:
            found = [(name, form_of(word, is_first=not rank)) for rank, name in enumerate(names)]
        return sorted(((fold(english), form) for english, form in found), key=lambda item: -len(item[0]))

    def _stems(self, word: Word) -> list[str]:
        """Pieces of English that speak for this word."""
        if word.kind not in COMMON_KINDS:
            return [english for english, _ in self.renderings(word)]
        tokens = " ".join(english for english, _ in self.dictionary.translations(word.text, word.kind)).split()
        return [fold(token)[:STEM] for token in tokens if token not in LINK_WORDS or len(tokens) == 1]


class Anchors:
    """The sure links between one Chinese name and its English tokens."""

    def __init__(self, known_english: Renderings, chinese: str, tokens: Sequence[str], style: str) -> None:
        self._known_english = known_english
        self._chinese = chinese
        self._tokens = tokens
        folded = ["" if token.startswith("(") else fold(token) for token in tokens]
        self._english = "".join(folded)
        offsets = list(accumulate(map(len, folded), initial=0))
        self._starts = {offsets[index]: index for index, token in enumerate(folded) if token}
        self._ends = {offsets[index + 1]: index + 1 for index, token in enumerate(folded) if token}
        self._spelled: dict[str, list[Span]] = {}
        self._find_spellings(PINYIN)
        if style in REGIONAL:
            self._find_spellings(REGIONAL[style])

    def favour_supported(self, start: int, edges: list[Edge]) -> list[Edge]:
        """A filter for the lattice that makes words dearer when the English shows no trace of them."""
        dearer = []
        for edge in edges:
            words = edge.words or [Word(self._chinese[start : start + edge.length], edge.kind)]
            unsupported = sum(len(word.text) for word in words if not self._supports(word))
            dearer.append(replace(edge, cost=edge.cost + _COST_PER_UNSUPPORTED_CHARACTER * unsupported))
        return dearer

    def spans(self, words: Sequence[Word]) -> list[Span | None]:
        """For each word the tokens that are a known rendering of it. Proper names choose first."""
        spans: list[Span | None] = [None] * len(words)
        taken: set[int] = set()
        for index in sorted(range(len(words)), key=lambda index: words[index].kind in COMMON_KINDS):
            for span in self._candidates(words[index]):
                if taken.isdisjoint(range(span.start, span.end)):
                    spans[index] = span
                    taken.update(range(span.start, span.end))
                    break
        return spans

    def _supports(self, word: Word) -> bool:
        if word.kind == BRACKET or (word.kind == NAME and word.text in self._spelled):
            return True
        return any(stem in self._english for stem in self._known_english.stems(word))

    def _candidates(self, word: Word) -> Iterator[Span]:
        if word.kind == BRACKET:
            yield from (Span(index, index + 1) for index, token in enumerate(self._tokens) if token.startswith("("))
        if word.kind in (NAME, FOREIGN, NUMBER):
            yield from self._spelled.get(word.text, ())
        for english, form in self._known_english.renderings(word):
            for offset, start in self._starts.items():
                if english and self._english.startswith(english, offset) and offset + len(english) in self._ends:
                    yield Span(start, self._ends[offset + len(english)], form)

    def _find_spellings(self, system: System) -> None:
        for position in range(len(self._chinese)):
            text = self._chinese[position : position + 2 * LONGEST_NAME]
            for offset, start in self._starts.items():
                for spelled in matches(text, self._english[offset:], system):
                    if end := self._ends.get(offset + len("".join(spelled))):
                        surname_apart = (
                            end - start == 2 and len(spelled) == 3 and fold(self._tokens[start]) == spelled[0]
                        )
                        form = PERSON if system == PINYIN and surname_apart else system
                        self._spelled.setdefault(text[: len(spelled)], []).append(Span(start, end, form, spelled))
