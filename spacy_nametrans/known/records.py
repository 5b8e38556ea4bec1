"""What one entity's forms say of a name: which of them translates it, for a reader in which region."""

from collections.abc import Iterator
from typing import NamedTuple

from ..candidates import Evidence, Language, Region
from ..text.keys import is_same_name, lookup_key
from ..text.scripts import DOT
from .entities import REGIONAL, Entity, Form, Role, mentions

ROLE_SHARES: dict[Role, float] = {"preferred": 1.0, "short": 0.5, "alias": 0.2}
"""How much of an entity's fame a form of each role carries."""
REGION_FITS: dict[Region, dict[str, float]] = {
    "CN": {"CN": 1.0, "": 0.5, REGIONAL: 0.04, "TW": 0.01, "HK": 0.01},
    "TW": {"TW": 1.0, REGIONAL: 0.1, "": 0.02, "CN": 0.01, "HK": 0.002},
    "HK": {"HK": 1.0, REGIONAL: 0.03, "": 0.02, "CN": 0.02, "TW": 0.005},
}
"""For a reader in each region, how the forms of each region compete."""
ACCEPTED: dict[Region, dict[str, float]] = {
    "CN": {"CN": 1.0, "": 0.85, REGIONAL: 0.3, "TW": 0.2, "HK": 0.1},
    "TW": {"TW": 1.0, REGIONAL: 0.55, "": 0.45, "CN": 0.45, "HK": 0.1},
    "HK": {"HK": 1.0, REGIONAL: 0.7, "": 0.7, "CN": 0.7, "TW": 0.4},
}
"""How often an editor in each region accepts a foreigner's name as another region writes it."""
SHARED_NAMES = 0.65
"""The share of places and bodies that all regions call alike, and of famous people."""
FAMOUS = 3.0
OTHER_ROLE = 0.03
DECISIVENESS = 2
"""Rival forms share an entity by their odds to this power, since an editor accepts the best-attested one."""

_EAST_ASIA = frozenset({"CN", "TW", "HK", "MO", "JP", "KR", "KP", "SG", "VN"})


class Record(NamedTuple):
    """A translation on record."""

    form: Form
    entity: Entity
    matched: Form
    """The form by which the entity was found."""
    mentions: float
    """The share of all mentions of names that are this name, with this translation."""
    reliability: float
    """The chance that an editor would accept it, if this entity is meant."""

    @property
    def text(self) -> str:
        return self.form.text

    def completed(self, pattern: str, share: float) -> "Record":
        """As the translation of a longer or otherwise written name, which is this entity's with the chance `share`."""
        return self._replace(
            form=self.form._replace(text=pattern.format(self.text)), reliability=self.reliability * share
        )

    def evidence(self) -> Evidence:
        return {"kind": "record", "source": self.form.source} | ({"id": self.entity.id} if self.entity.id else {})


def records_of(entity: Entity, name: str, key: str, target: Language, region: Region) -> Iterator[Record]:
    """The translations of `name`, if it is one of the entity's forms in the other language."""
    spacing_counts = entity.kind in ("PERSON", None)  # an untyped title may be a song's: Tik Tok
    matches = [
        form
        for form in entity.forms("zh" if target == "en" else "en")
        if lookup_key(form.text) == key and is_same_name(name, form.text, spacing_counts=spacing_counts)
    ]
    if not matches:
        return
    matched = max(matches, key=lambda form: ROLE_SHARES[form.role] * form.reliability)
    forms = _in_role(entity, target, matched.role, region)
    fits = REGION_FITS[region]
    odds = [_odds(form) * (fits[form.region] if target == "zh" else 1.0) for form in forms]
    if forms and entity.kind != "PERSON":  # the long name of a body is an alternative to its short one, and the reverse
        others = [form for form in entity.forms(target) if form.role != "alias" and form not in forms]
        forms, odds = forms + others, odds + [OTHER_ROLE * max(odds)] * len(others)
    total = sum(odd**DECISIVENESS for odd in odds)
    bearers = mentions(entity.fame) * ROLE_SHARES[matched.role] * matched.reliability
    for form, odd in zip(forms, odds, strict=True):
        accepted = _accepted(form, entity, region) if target == "zh" else 1.0
        reliability = accepted * min(form.reliability, matched.reliability)
        claim = bearers * odd**DECISIVENESS / total * (ACCEPTED[region][form.region] ** 2 if accepted < 1 else 1.0)
        yield Record(form, entity, matched, claim, reliability)


def _accepted(form: Form, entity: Entity, region: Region) -> float:
    """The characters of an East Asian name are the same everywhere."""
    accepted = ACCEPTED[region][form.region]
    if entity.kind == "PERSON":
        is_foreign = DOT in form.text or form.role == "short" or form.region in ("TW", "HK")
        if not is_foreign or entity.country in _EAST_ASIA:
            return 1.0
        if entity.fame < FAMOUS:
            return accepted
    return 1.0 if entity.country in _EAST_ASIA and form.region == "CN" else SHARED_NAMES + (1 - SHARED_NAMES) * accepted


def _in_role(entity: Entity, target: Language, role: Role, region: Region) -> list[Form]:
    """Short for short where there is one, else the preferred forms. The reader's region comes before the role."""
    written = [form for form in entity.forms(target) if form.role != "alias"]
    own = [form for form in written if form.region == region] if target == "zh" and region != "CN" else []
    written = own or written
    short = [form for form in written if form.role == "short" and (own or form.region not in ("TW", "HK"))]
    preferred = [form for form in written if form.role == "preferred"]
    if role == "short":
        return short or preferred or written
    return preferred or (written if own or entity.kind != "PERSON" else [])  # a surname is not a full name


def _odds(form: Form) -> float:
    return form.reliability / (1.01 - form.reliability)
