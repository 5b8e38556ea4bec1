"""Which mentions a reader wants a translation after."""

import re
from collections.abc import Iterator

from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..known.names import KnownNames
from ..text.keys import lookup_key, running_key
from ..text.scripts import folded, has_han

_ROOM_FOR_BRACKETS = 6
_ROOM_FOR_A_DEFINITION = 12
_OPENING = re.compile(r"[(（]\s*$")


def first_mentions(result: AnnotatedDocument) -> Iterator[TranslatedSpan]:
    known = KnownNames()
    seen: set[tuple[str, str]] = set()
    done, last = 0, ""
    for mention in result.translated():
        translation = mention.candidates[0]["text"]
        key = folded(mention.name), translation
        if translation == last and mention.start - done < _ROOM_FOR_A_DEFINITION:
            continue  # a short form that is being defined
        if key not in seen and _tells_something(result.document.text, mention, known):
            yield mention
            done, last = mention.end, translation
        seen.add(key)


def gloss_of(mention: TranslatedSpan) -> str:
    translation = mention.candidates[0]["text"]
    return f"（{translation}）" if has_han(mention.text) else f" ({translation})"


def _tells_something(text: str, mention: TranslatedSpan, known: KnownNames) -> bool:
    """Not if the name stays as it is, is a country's, or has this translation from the author."""
    best = mention.candidates[0]
    if best["method"] in ("document", "unchanged") or best["text"] == mention.name:
        return False
    if mention.label == "LOC" and best["method"] != "glossary" and known.is_country(mention.name):
        return False
    key, room = lookup_key(best["text"]), len(best["text"]) + _ROOM_FOR_BRACKETS
    before, after = text[max(mention.start - room, 0) : mention.start], text[mention.end : mention.end + room]
    is_the_gloss = _OPENING.search(before) and running_key(before).endswith(key)
    return not (is_the_gloss or lookup_key(after.lstrip("(（ ")).startswith(key))
