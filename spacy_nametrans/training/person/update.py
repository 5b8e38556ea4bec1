"""Adding a user's pairs to the tables of trained models. The networks and the classifiers stay as they are."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from ... import store
from ...candidates import Language
from ...measures import is_right
from ...person.migration import NAMES, VERSION
from ...person.origins import JAPANESE, WESTERN
from ...person.parts import GIVEN, look_up
from ...person.routes import Routes
from ...person.table import FormTable
from ...person.translator import PersonTranslator
from ...store import Models
from ...text.scripts import DOT
from ..corpus import Corpus, held_out
from ..known.sources import SOURCES
from .builder import TARGETS, WIKIDATA_LISTS
from .pairs import GIVEN_NAME, SURNAME, PersonPair, parts_of, read_pairs, single_words

ONE_PERSON = 2e-5
"""The share of all parts that one of the user's people counts for: enough to change a rare part, not a common one."""
DECISIVE = 9.0
"""A row of a table of parts outweighs all that was known of the part, this many times."""
HELD_BACK_PERCENT = 20


class TableAddition(NamedTuple):
    origin: str
    table: str
    part: PersonPair
    is_decisive: bool = False


def update(start: Models, own: Corpus, folder: Path) -> dict[str, float]:
    """The scores are those of some held-back people, who are then learned too."""
    people, parts = _new_pairs(own, "person-full"), single_words(_new_pairs(own, "person-parts"))
    back = [person for person in people if held_out(person.latin, HELD_BACK_PERCENT)]
    rest = [person for person in people if not held_out(person.latin, HELD_BACK_PERCENT)]
    scores = _scores(start, back, "before") | _scores(_updated(start, rest, parts), back, "after") if back else {}
    for name, content in _updated(start, people, parts).files(["person"]).items():
        store.write(folder / (name + store.SUFFIX), content)
    return scores


def _new_pairs(own: Corpus, kind: str) -> list[PersonPair]:
    """The public tables are in the shipped models already, weighed with more care than an update could."""
    public = {*SOURCES, *WIKIDATA_LISTS}
    return [pair for pair in read_pairs(own, kind) if pair.source not in public]


def _updated(start: Models, people: Sequence[PersonPair], parts: Sequence[PersonPair]) -> Models:
    translator, files = start.get(PersonTranslator), start.files(["person"])
    additions = [TableAddition(WESTERN, "parts", part, True) for part in parts]
    additions += [addition for person in people for addition in _additions(person, translator)]
    for target in TARGETS:
        stored = dict(start.load(f"person/names-{target}", NAMES))
        for origin, name in sorted({(each.origin, each.table) for each in additions}):
            some = [each for each in additions if (each.origin, each.table) == (origin, name)]
            table = _extended(FormTable(stored[origin][name]), some, translator.routes(target))
            stored[origin] = stored[origin] | {name: table}
        if target == "zh":
            stored[WESTERN] = stored[WESTERN] | {"styles": _styles(stored[WESTERN], additions, translator.routes("zh"))}
        files[f"person/names-{target}"] = store.pack(stored, VERSION)
    return Models(files)


def _additions(person: PersonPair, translator: PersonTranslator) -> Iterator[TableAddition]:
    """The parts of a transliterated name or of a Japanese one. Other names add nothing but themselves."""
    [origins] = [{WESTERN: 1.0}] if DOT in person.chinese else translator.origins([person.latin])
    origin, words = max(origins, key=origins.__getitem__), person.latin.title().split()
    if origin == WESTERN:
        yield from (TableAddition(WESTERN, "parts", part) for part in parts_of(person))
    elif origin == JAPANESE and len(words) == 2:
        surnames = translator.routes("en").eastern[JAPANESE].surnames
        for cut, (surname, given) in product(range(len(person.chinese) - 1, 0, -1), (words[::-1], words)):
            if surname in dict(surnames[person.chinese[:cut]]):
                yield TableAddition(JAPANESE, "surnames", PersonPair(surname, person.chinese[:cut], person.source))
                yield TableAddition(JAPANESE, "given", PersonPair(given, person.chinese[cut:], person.source))
                return


def _styles(western: dict[str, Any], additions: Sequence[TableAddition], routes: Routes) -> dict[str, Any]:
    """What the user's table of parts says holds for every region."""
    decisive = [addition for addition in additions if addition.is_decisive]
    return {
        region: style | {"parts": _extended(FormTable(style["parts"]), decisive, routes)} if decisive else style
        for region, style in western["styles"].items()
    }


def _extended(table: FormTable, additions: Sequence[TableAddition], routes: Routes) -> bytes:
    entries: dict[str, dict[str, float]] = {}
    for origin, _, part, is_decisive in additions:
        if routes.target == "en":
            key, form = part.chinese, part.latin.capitalize() if part.latin.islower() else part.latin
        else:
            key, form = part.key if origin == WESTERN else (routes.eastern[origin].key(part.word), part.chinese)
        for given in _roles(table, key, part) if origin == WESTERN else [False]:
            forms = entries.setdefault(GIVEN * given + key, dict(look_up(table, key, given)))
            forms[form] = forms.get(form, 0.0) + max(ONE_PERSON, DECISIVE * sum(forms.values()) * is_decisive)
    return table.updated(entries)


def _roles(table: FormTable, key: str, part: PersonPair) -> list[bool]:
    """Whether a part is for the entry of given names, for the other one, or for both."""
    if part.role == GIVEN_NAME:
        return [True] if table[key] else [True, False]
    return [False] if part.role == SURNAME or not table[GIVEN + key] else [True, False]


def _scores(models: Models, people: Sequence[PersonPair], moment: str) -> dict[str, float]:
    translator = models.get(PersonTranslator)
    return {f"your people into {target}, top-1 {moment}": top_1(translator, people, target) for target in TARGETS}


def top_1(translator: PersonTranslator, pairs: Sequence[PersonPair], target: Language) -> float:
    """The share of the pairs whose first candidate is their other side."""
    sides = [(pair.latin, pair.chinese) if target == "zh" else (pair.chinese, pair.latin) for pair in pairs]
    found = translator.translate([name for name, _ in sides], target)
    return fmean(
        bool(each) and is_right(each[0]["text"], [right]) for each, (_, right) in zip(found, sides, strict=True)
    )
