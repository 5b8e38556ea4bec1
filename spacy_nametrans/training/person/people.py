"""The table of well-known people, whose established names come before anything that the routes derive."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from ...candidates import Language
from ...person.reading import WESTERN
from ...person.table import Table
from ...person.translator import person_key
from ...person.written import LatinName, Tidier
from ...text.scripts import DOT
from .pairs import DICTIONARY, MAINLAND_SOURCES, OWN, TITLES, Pair

OWN_FAME, DICTIONARY_FAME, ENCYCLOPEDIA_FAME = 1.5e-5, 4e-6, 2e-6
"""The share of all mentions that go to one person, by where the person is listed."""
LONGEST_ADOPTED_NAME = 4


def known_people(people: Iterable[Pair], tidier: Tidier, surnames: Collection[str], target: Language) -> bytes:
    """Where sources differ, only the most selective are heard, and of our own rows only the first."""
    entries: dict[str, dict[str, float]] = defaultdict(dict)
    for person in sorted(people, key=_fame, reverse=True):
        if person.source == OWN or _is_usable(person, surnames, target):
            for forms in map(entries.__getitem__, _keys(person, tidier, target)):
                if not forms or (_fame(person) >= max(forms.values()) and person.source != OWN):
                    forms[person.chinese if target == "zh" else person.latin] = _fame(person)
    return Table.pack(entries)


def _keys(person: Pair, tidier: Tidier, target: Language) -> Iterator[str]:
    """An East Asian name is also found in the other order, unless it is so short that this is someone else's."""
    if target == "en":
        yield person_key(tidier.chinese(person.chinese))
        return
    name = tidier.latin(person.latin)
    if len(name.words) < len(person.latin.split()):  # without its title, Lord Byron is any Byron
        return
    yield person_key(name)
    if person.origin not in ("", WESTERN) and len(person.chinese) > 2:
        yield person_key(LatinName(name.words[::-1], False))


def _fame(person: Pair) -> float:
    if person.source == OWN:
        return OWN_FAME
    return DICTIONARY_FAME if person.source in {DICTIONARY, *MAINLAND_SOURCES} else ENCYCLOPEDIA_FAME


def _is_usable(person: Pair, surnames: Collection[str], target: Language) -> bool:
    """Encyclopedias also pair a name with a fuller one, a Hong Kong form, a nickname or an event."""
    if " " not in person.latin:
        return False
    if person.origin != WESTERN:
        return bool(person.origin) or (len(person.chinese) <= LONGEST_ADOPTED_NAME and person.chinese[0] in surnames)
    is_mainland = not person.traditional and person.latin.count(" ") == person.chinese.count(DOT)
    return person.source != TITLES and (is_mainland or target == "en")
