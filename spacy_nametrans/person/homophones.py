"""Finding a part that a writer spelled with other characters of much the same sound: 伦巴迪 for 隆巴尔迪."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .table import FormTable

MOST_CHANGES = 2
"""More find no more of the right names."""
OPTIONAL_R = "尔"


class Homophones:
    def __init__(self, groups: Iterable[str]) -> None:
        self._others: dict[str, str] = defaultdict(str)
        for group in groups:
            for character in group:
                self._others[character] += group.replace(character, "")

    def variants(self, part: str, table: FormTable) -> Iterator[tuple[str, int]]:
        """The other ways to write a part with which a key of the table starts, and how many changes each takes."""
        starts = [("", 0)]
        for place, character in enumerate(part):
            others = [*self._others.get(character, "")]
            if place:
                others.append("" if character == OPTIONAL_R else OPTIONAL_R + character)
            grown = [(start + character, changes) for start, changes in starts]
            grown += [(start + other, changes + 1) for start, changes in starts for other in others]
            starts = [
                (start, changes) for start, changes in grown if changes <= MOST_CHANGES and table.has_prefix(start)
            ]
        return ((variant, changes) for variant, changes in starts if variant != part)
