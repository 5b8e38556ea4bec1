"""Korean syllables as people spell their names: the Revised Romanization, and the customary spellings beside it."""

import re
import unicodedata

_AS_REVISED = {"^c": "ch", "(?<!n)g$": "k", "b$": "p", "weo": "wo", "yi": "ui"}
"""Where the Revised Romanization differs from Unicode's names of the hangul syllables."""
_CUSTOMARY = (
    ("^g", "k"), ("^b", "p"), ("^d", "t"), ("^j", "ch"), ("^r", "l"), ("eo", "u"), ("eo", "o"), ("eo(?=ng)", "ou"),
    ("(?<![eo])u(?!i)", "oo"), ("(?<![aeouw])i$|ui$", "ee"), ("^si", "shi"), ("^i$", "yi"), ("^u", "wu"),
    ("^oo", "woo"), ("(?<=^[ao])$", "h"), ("oe", "oi"), ("k$", "ck"),
)  # fmt: skip


def from_hangul(syllable: str) -> list[str]:
    """The spellings of one syllable, the Revised Romanization first."""
    revised = unicodedata.name(syllable).split()[-1].lower()
    for pattern, usual in _AS_REVISED.items():
        revised = re.sub(pattern, usual, revised)
    found = [revised]
    for pattern, customary in _CUSTOMARY:
        found += [changed for spelling in found if (changed := re.sub(pattern, customary, spelling)) not in found]
    return found
