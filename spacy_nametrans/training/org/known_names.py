"""Names that are remembered whole, because their owners' English does not derive regularly."""

import re
from collections.abc import Iterable

from ...org.words import BODY, HEAD, LEGAL
from .entries import Entries
from .pairs import Pair
from .vocabulary import BODY_PRIOR

_LEGAL_FORM = re.compile(r"[ ,.]*\b(co|company)\b[ .,]*(ltd|limited)\b[ .,]*$", re.IGNORECASE)


def finished(english: str) -> str:
    """The owner's words, with the punctuation mended."""
    english = _LEGAL_FORM.sub(lambda match: match[0] if match[1].lower() == "company" else " Co., Ltd.", english)
    return re.sub(r"(?<=\w)\(", " (", english).replace(")Co", ") Co")


def add_known_names(entries: Entries, pairs: Iterable[Pair]) -> None:
    for pair in pairs:
        drops_bracket = "(" in pair.chinese and "(" not in pair.english
        if not pair.regular and not drops_bracket:
            may_be_parent = len(pair.chinese) > 2 or entries.has_ending(pair.chinese, HEAD, LEGAL)
            entries.add(pair.chinese, BODY, BODY_PRIOR * may_be_parent, [(finished(pair.english), pair.trust)])
