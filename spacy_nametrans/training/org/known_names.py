"""The known names that training reads inside longer ones. The shipped store holds test names, so it does not serve."""

from collections.abc import Iterable

from ...known.entities import Entity, Form
from ...known.names import KnownNames
from ...known.store import Store
from ...org.analysis.segmenter import tidy
from ...org.kinds import COUNTRY, HEAD, LEGAL, PLACE
from ...org.known_parts import WELL_KNOWN
from ..corpus import Corpus
from .entries import Entries
from .pairs import OWN_RELIABILITY, OrgPair

_SHORT_HEAD_PRIOR = 5e-3
_LARGE_PLACE_PRIOR = 3e-5
_TITLE_RELIABILITY = 0.6
_LITTLE_KNOWN = 1.3


def known_parts(corpus: Corpus, pairs: Iterable[OrgPair], titles: Iterable[tuple[str, str]]) -> KnownNames:
    def entity(chinese: str, english: str, reliability: float) -> Entity:
        fame = WELL_KNOWN + 0.5 if reliability == OWN_RELIABILITY else _LITTLE_KNOWN
        return Entity("ORG", fame, [Form(english, "", reliability)], [Form(chinese, "", reliability)])

    entities = [entity(pair.chinese, pair.english, pair.reliability) for pair in pairs if not pair.regular]
    brands = (row for row in corpus.rows("org-words", "zh", "en", "kind") if row["kind"] == "brand")
    entities += [entity(row["zh"], row["en"].split(" | ")[0], OWN_RELIABILITY) for row in brands]
    entities += [entity(row["zh"], row["en"], OWN_RELIABILITY) for row in corpus.rows("org-english-forms", "en", "zh")]
    entities += [
        entity(*title, _TITLE_RELIABILITY)._replace(kind=None) for title in titles if not title[1].split()[-1].islower()
    ]
    return KnownNames([Store.of(entities)])


def read_short_forms(corpus: Corpus) -> dict[str, str]:
    return {tidy(row["short"]): tidy(row["full"]) for row in corpus.rows("org-short-forms", "short", "full")}


def add_short_heads(entries: Entries, short_forms: dict[str, str]) -> None:
    """A short form whose full name opens with no place, such as 市监局, is a head word."""
    for short, full in short_forms.items():
        places = [entries.get(full[:end], kind) for end in range(2, len(full)) for kind in (PLACE, COUNTRY)]
        is_placed = any(place and place.prior > _LARGE_PLACE_PRIOR for place in places)
        if not is_placed and entries.has_ending(full, HEAD, LEGAL):
            entries.add(short, HEAD, _SHORT_HEAD_PRIOR)
