"""The spellings under which a person may be on record, and how far a record under each is to be believed."""

import math
import re
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from ..candidates import Language
from ..engine import NameQuery, Variant
from ..known.names import KnownNames
from ..known.records import FAMOUS, Record
from ..store import Models
from ..text.keys import lookup_key
from ..text.scripts import DOT, to_simplified
from .origins import CHINESE, JAPANESE, LIKELIHOOD, Hints
from .parts import PartLookup
from .table import shares
from .translator import PersonTranslator
from .written import LatinName, Tidier, given_spelling


class _Spelling(NamedTuple):
    preference: float
    """By which a bearer's mentions are multiplied, to choose between spellings that are both on record."""
    share: float = 1.0
    is_dotted: bool | None = None
    """Whether the record must be a transliteration, or must not. Bruce A. Lee is not 李小龙."""


AS_TYPED, TIDIED, SURNAME_FIRST = _Spelling(1.0), _Spelling(1e-3), _Spelling(1.0, is_dotted=False)
REORDERED, WITHOUT_INITIAL = _Spelling(0.02, 0.9, is_dotted=False), _Spelling(1e-6, 0.8, is_dotted=True)
STRAY, USUAL_SHARE = 0.3, 0.1
"""What is left of a record from a mixed source if it gives a part a form that has less than this share."""
OTHER_NAME = 0.7
"""What is left of a record that translates another name of the person: Puff Daddy is on record as Sean Combs."""
UNSETTLED = 0.7
"""The same for a lesser person's record from Taiwan or Hong Kong with an unusual part, since they have no standard."""
CHECKED_RELIABILITY = 0.93
"""A form of this reliability comes from a source that keeps to one region's style, or from several."""
LOCAL_PEOPLE = 0.2
"""Of the mentions in a text from Taiwan or Hong Kong, those that go to ordinary people there."""

_TYPED_UMLAUT = re.compile(r"\b([ln])(?:v|yu)")


class PersonVariants:
    def __init__(self, models: Models) -> None:
        self._tidier, self._people = models.get(Tidier), models.get(PersonTranslator)

    def of(self, query: NameQuery, target: Language, known: KnownNames) -> list[Variant]:
        """The spelling with the best claim to a record, if any has one."""
        if self._tidier.is_title(query.name) or (target == "en" and given_spelling(query.name)):
            return []
        region = query.regions.likeliest if target == "zh" else "CN"
        spellings = self._latin(query.name) if target == "zh" else self._chinese(query.name)
        claims = []
        for name, (preference, share, is_dotted) in spellings.items():
            for record in known.records(name, "PERSON", target, region)[:1]:
                if is_dotted in (None, DOT in record.text):
                    claims.append((preference * record.mentions, name, share, record))
        if not claims:
            return []
        _, name, share, record = max(claims, key=itemgetter(0))
        belief = self._in_style if target == "zh" else self._from_mainland
        return [Variant(name, share * belief(name, record, query))]

    def _chinese(self, span: str) -> dict[str, _Spelling]:
        return (
            {span: AS_TYPED}
            if span.isalpha() and len(span) < 3
            else {self._tidier.chinese(span): TIDIED, span: AS_TYPED}
        )

    def _latin(self, span: str) -> dict[str, _Spelling]:
        """A later spelling overrules an equal one before it."""
        name = self._tidier.latin(span)
        words, spellings = name.words, {}
        if len(words) < 2:
            return {span: AS_TYPED} if span.isalpha() else {"".join(words): TIDIED, span: AS_TYPED}
        spellings[" ".join([words[0], *(word for word in words[1:-1] if len(word) > 1), words[-1]])] = WITHOUT_INITIAL
        if len(words) < 5 and self._is_eastern(name):
            words = [_TYPED_UMLAUT.sub(r"\1ü", word) for word in words]
            spellings[" ".join(words)] = TIDIED
            spellings[" ".join([words[-1], *words[:-1]])] = SURNAME_FIRST if name.surname_last else REORDERED
        spellings[" ".join(name.words)] = TIDIED
        spellings.pop(span.lower(), None)
        return spellings | {span: AS_TYPED}

    def _is_eastern(self, name: LatinName) -> bool:
        """Only these names come in either order. James Dean is not Dean James."""
        routes = self._people.routes("zh")
        return routes.may_be_syllabic(name) or routes.eastern[JAPANESE].parse(name) is not None

    def _from_mainland(self, name: str, record: Record, query: NameQuery) -> float:
        """In a text from Taiwan or Hong Kong, a record in pinyin competes with the ordinary people there."""
        route = self._people.routes("en").eastern[CHINESE]
        parse = route.parse(to_simplified(name)) if query.regions.CN < 1 else None
        if not parse or record.text.lower() != self._people.romanize(to_simplified(name)).lower():
            return 1.0
        claim = record.mentions * query.regions.CN
        return claim / (claim + LOCAL_PEOPLE * (1 - query.regions.CN) * math.exp(parse.features[LIKELIHOOD]))

    def _in_style(self, name: str, record: Record, query: NameQuery) -> float:
        """Encyclopedias mix the regions' forms unmarked, and the tables of parts know which are usual for a reader."""
        region, words, forms = query.regions.likeliest, name.lower().split(), to_simplified(record.text).split(DOT)
        is_checked = record.form.region == region or (region == "CN" and record.form.reliability >= CHECKED_RELIABILITY)
        if len(forms) == 1:
            return 1.0 if is_checked or len(words) == 1 else self._without_dot(name, forms[0], record)
        if record.matched.role == "alias":
            recorded = record.entity.en[0].text
            if not any(lookup_key(word) in lookup_key(recorded) for word in words):
                return OTHER_NAME
            if len(words) == len(forms) and words[-1] == recorded.lower().split()[-1]:  # Bill Barr is not 威廉·巴尔
                return self._as_usual([(words[0], forms[0], True)], query)
        if len(words) != len(forms) or (is_checked and (region == "CN" or record.entity.fame >= FAMOUS)):
            return 1.0
        usual = self._as_usual(zip(words, forms, [*[True] * (len(words) - 1), False], strict=True), query)
        return max(usual, UNSETTLED) if is_checked else usual

    def _without_dot(self, name: str, form: str, record: Record) -> float:
        """Hong Kong runs a foreigner's name together, and gives officials Chinese names that no one else uses."""
        if record.entity.fame >= FAMOUS or self._is_eastern(self._tidier.latin(name)):
            return 1.0
        return OTHER_NAME if form[0] in self._people.surnames else STRAY

    def _as_usual(self, parts: Iterable[tuple[str, str, bool]], query: NameQuery) -> float:
        """Each part is a word, its form on record, and whether it is a given name."""
        lookup = PartLookup(self._people.routes("zh").western.parts, 2, Hints(query.regions))
        for word, form, given in parts:
            if (usual := dict(shares(lookup.forms(word, given)))) and usual.get(form, 0.0) < USUAL_SHARE:
                return STRAY
        return 1.0
