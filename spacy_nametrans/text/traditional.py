"""Traditional script for names, whose characters are there for their sound or as a surname, not for a meaning."""

from functools import lru_cache

from ..candidates import Label
from .scripts import converter

_UNCHANGED = frozenset("里范余于干岳台朴斗涂游郁咸后岩占采丑征种仆尸夸吁佣党")
"""In a name these are traditional characters already. Only in words do they stand for others (裡, 範, 餘)."""
_VARIANTS = {"冲": "沖", "冢": "塚", "钟": "鍾"}
_NAME_TAGS = ("nr", "ns", "x")


def to_traditional(name: str, label: Label) -> str:
    """A person is converted character by character. An organization goes by words, some of which are names."""
    if label == "PERSON":
        return "".join(map(_in_name, name))
    if _UNCHANGED.isdisjoint(name):
        return converter("s2tw")(name)
    import rjieba

    return "".join(
        to_traditional(word, "PERSON") if len(word) == 1 or tag.startswith(_NAME_TAGS) else converter("s2tw")(word)
        for word, tag in rjieba.tag(name, False)
    )


@lru_cache(maxsize=1 << 14)
def _in_name(character: str) -> str:
    return character if character in _UNCHANGED else _VARIANTS.get(character) or converter("s2tw")(character)
