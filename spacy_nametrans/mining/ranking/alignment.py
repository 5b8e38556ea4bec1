"""Which words of a person's Latin name a Chinese form may be transliterating."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...text.scripts import DOT
from ..sounds import REMEMBERED, likeness

MIN_LIKENESS = {"surname": 0.25, "given": 0.4, "joined": 0.35}
"""How alike the parts of a form without dots must sound to be worth scoring."""
IN_PLACE = 0.25
"""The likeness that a word is credited with for standing where it is expected."""
PARTICLE_LIKENESS = 0.5
MAX_PARTICLE = 3
"""The most letters in a particle such as "van", which Chinese may write as one word with the surname."""

_SEPARATOR = re.compile(f"[{DOT}-]")
_WORD_BREAK = re.compile(r"[ ,]+|(?<=\.)(?=\w)")
_SUFFIX = re.compile(r",? (?:jr|sr|ii|iii|iv)\.?$", re.IGNORECASE)


class LatinPart(NamedTuple):
    """A stretch of a Latin name that Chinese may write without a dot, and the words that it covers."""

    text: str
    start: int
    end: int


class PartAlignment(NamedTuple):
    kind: str
    """full, joined (full, but written without dots), surname or given."""
    chinese: str
    """With dots between the parts."""
    links: list[tuple[LatinPart, str]]

    @property
    def partial(self) -> bool:
        """Whether it is a surname or a given name alone. A surname may have a dot after its particle."""
        first = self.links[0][0]
        return len(self.links) == 1 or (
            first.start > 0 and _is_particle(first.text) and _fit(self.links[0]) > PARTICLE_LIKENESS
        )


def words_of(latin: str) -> list[str]:
    return _WORD_BREAK.split(_SUFFIX.sub("", latin))


def alignments(latin: str, chinese: str) -> Iterator[PartAlignment]:
    parts = _parts(latin)
    if DOT in chinese or "-" in chinese:
        yield from (PartAlignment("full", chinese, links) for links in _linkings(parts, _SEPARATOR.split(chinese)))
        return
    given = [part for part in parts if part.start == 0]
    surnames = [part for part in parts if part.start > 0]
    options = [PartAlignment("surname", chinese, [_link(surnames or given, chinese)])]
    if surnames:
        options.append(PartAlignment("given", chinese, [_link(given, chinese)]))
    if surnames and len(chinese) > 2:
        splits = [[_link(given, chinese[:at]), _link(surnames, chinese[at:])] for at in range(1, len(chinese))]
        links = max(splits, key=lambda links: sum(map(_fit, links)))
        options.append(PartAlignment("joined", DOT.join(piece for _, piece in links), links))
    yield from (option for option in options if min(map(_fit, option.links)) >= MIN_LIKENESS[option.kind])


@lru_cache(REMEMBERED)
def _parts(latin: str) -> list[LatinPart]:
    """Last words first, so that they win a tie."""
    words = [word.strip(".").lower() for word in words_of(latin)]
    parts = []
    for end in range(len(words), 0, -1):
        word, start = words[end - 1], end - 1
        parts += [
            LatinPart(text, start, end) for text in dict.fromkeys([word.replace("-", ""), *word.split("-")]) if text
        ]
        while start > 1 and _is_particle(words[start - 1]):
            start -= 1
            parts.append(LatinPart("".join(words[start:end]), start, end))
    return parts


def _is_particle(word: str) -> bool:
    return 1 < len(word) <= MAX_PARTICLE


def _linkings(parts: Sequence[LatinPart], pieces: Sequence[str]) -> Iterator[list[tuple[LatinPart, str]]]:
    """The last piece is the last word unless another sounds much more like it. The first is any word before that."""
    last = max(parts, key=lambda part: likeness(part.text, pieces[-1]) + IN_PLACE * (part.end == parts[0].end))
    middle = [_link(parts, piece) for piece in pieces[1:-1]]
    for start in range(max(last.start, 1)):
        if firsts := [part for part in parts if (part.start, part.end) == (start, start + 1)]:
            yield [_link(firsts, pieces[0]), *middle, (last, pieces[-1])]


def _link(parts: Sequence[LatinPart], chinese: str) -> tuple[LatinPart, str]:
    return max(parts, key=lambda part: likeness(part.text, chinese)), chinese


def _fit(link: tuple[LatinPart, str]) -> float:
    return likeness(link[0].text, link[1])
