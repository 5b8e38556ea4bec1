"""Places that are on record under nearly the same name: in another spelling, or only with a generic word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..candidates import Language
from ..engine import NameQuery
from ..known.names import KnownNames
from ..person.table import Forms
from ..text.keys import lookup_key
from ..text.pinyin import syllables
from ..text.scripts import has_han, to_simplified
from .parts import Layout, PlacePart
from .words import PlaceWords

SAME_PLACE = 0.8
"""The chance that such a record is the place that is meant, or a namesake with the same translation."""
ALIKE, SHORTEST_SPELLING = 0.87, 6
"""How much of their letters two spellings of one name share, and how long they must be for that to tell."""
SHORTEST_WORD = {"zh": 5, "en": 3}
"""For each target. A shorter word has too many namesakes."""
WELL_KNOWN = 2.2
"""Of a place of less fame, only a plain transliteration is taken, and none of English, where the transliterator is
nearer to the standard than the records are."""
PROVINCES = ("Region", "Province", "Oblast", "Governorate", "State", "Krai")
"""The news writes the first two for any of those after them."""

_ENGLISH_SPEAKING = frozenset({"US", "GB", "AU", "CA", "NZ"})
_GENERICS = {
    "zh": [f" {word}" for word in (*PROVINCES, "Department", "District", "County", "Island", "River")],
    "en": [*"州省县区岛河湖", "山脉", "群岛"],
}
_CHINESE_ENDING = re.compile("(边疆区|大区|地区|专区|山脉|群岛|[州省邦府郡县区市岛河江湖])$")
_ENGLISH_ENDING = re.compile(f"({'|'.join(_GENERICS['zh'])}| Raion| Mountains| Islands| Lake)$|^Lake ")
_ARTICLE = re.compile(r"\b[AaEe][ldnrstz][- ]")
_CONSONANTS = str.maketrans("cqgxzdpv", "kkksstbf", "aeiouüyhw")


def spelling(name: str) -> str:
    return "".join(syllables(lookup_key(name))) if has_han(name) else lookup_key(_ARTICLE.sub("", name))


def skeleton(letters: str) -> str:
    """What the spellings of a name have in common: the classes of its consonants."""
    return re.sub(r"(.)\1+", r"\1", letters.translate(_CONSONANTS))


def stem(name: str) -> str:
    return (_CHINESE_ENDING if has_han(name) else _ENGLISH_ENDING).sub("", name)


def respelled(name: str, words: PlaceWords) -> Iterator[str]:
    """The well-known foreign place, if any, of which this is another spelling: Fallujah for Falluja."""
    if len(letters := spelling(name)) >= SHORTEST_SPELLING:
        others = words.spellings["zh" if has_han(name) else "en"].get(skeleton(letters), "").split("|")
        shares = {other: SequenceMatcher(None, letters, spelling(other)).ratio() for other in others}
        best = max(shares, key=shares.__getitem__)
        if shares[best] >= ALIKE and best != name and (len(best) == len(name) or not has_han(name)):
            yield best


def recognized(layout: Layout, query: NameQuery, target: Language, words: PlaceWords, known: KnownNames) -> Layout:
    """With the translation that a near record gives to a specific part that would go by its sound."""
    is_english = target == "zh" and not _ENGLISH_SPEAKING.isdisjoint(query.countries[:1])

    def forms(name: str) -> Forms:
        for longer in (name + generic for generic in ("", *_GENERICS[target])):
            if known.entities(longer) and lookup_key(longer) != lookup_key(query.name):
                for record in known.records(longer, "LOC", target, query.regions.likeliest)[:1]:
                    bare = stem(to_simplified(record.text))
                    is_sound = words.is_foreign(bare, wholly=True) if target == "zh" else " " not in bare
                    is_plain = is_sound and not is_english and (longer == name or bare != to_simplified(record.text))
                    if record.entity.kind == "LOC" and (is_plain or record.entity.fame >= WELL_KNOWN):
                        return [(bare, SAME_PLACE * record.reliability)]
        return []

    def near(part: PlacePart | str) -> PlacePart | str:
        if isinstance(part, str) or part.forms or len(part.source) < SHORTEST_WORD[target]:
            return part
        found = forms(part.source) or next(map(forms, respelled(part.source, words)), [])
        return part._replace(rule="known", forms=found) if found else part

    is_phrase = target == "zh" and sum(isinstance(part, PlacePart) and part.rule != "word" for part in layout) > 1
    return layout if is_phrase and "," not in query.name else [near(part) for part in layout]
