"""What one entity's forms say of a name: which of them translates it, for a reader in which region."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..candidates import Evidence, Label, Language, Region
from ..text.keys import is_same_name, lookup_key
from ..text.scripts import DOT
from .entities import TRADITIONAL, Entity, Form, Role, mentions

ROLE_SHARES: dict[Role, float] = {"preferred": 1.0, "short": 0.5, "alias": 0.2}
"""How much of an entity's fame a form of each role carries."""
REGION_FITS: dict[Region, dict[str, float]] = {
    "CN": {"CN": 1.0, "": 0.5, TRADITIONAL: 0.04, "TW": 0.01, "HK": 0.01},
    "TW": {"TW": 1.0, TRADITIONAL: 0.1, "": 0.02, "CN": 0.01, "HK": 0.002},
    "HK": {"HK": 1.0, TRADITIONAL: 0.03, "": 0.02, "CN": 0.02, "TW": 0.005},
}
"""For a reader in each region, how the forms of each region compete."""
OTHER_REGION: dict[Label | None, float] = {"PERSON": 0.3, "LOC": 0.75, "ORG": 0.75, None: 0.6}
"""What is left of the reliability of a foreign name's Taiwanese or Hong Kong form, for a mainland reader."""
DECISIVENESS = 2
"""Rival forms share an entity by their odds to this power, since an editor accepts the best-attested one."""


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
    matches = [
        form
        for form in entity.forms("zh" if target == "en" else "en")
        if lookup_key(form.text) == key and is_same_name(name, form.text, person=entity.kind == "PERSON")
    ]
    if not matches:
        return
    matched = max(matches, key=lambda form: ROLE_SHARES[form.role] * form.reliability)
    forms = _in_role(entity.forms(target), matched.role, region if target == "zh" else None)
    fits = REGION_FITS[region]
    odds = [_odds(form) * (fits[form.region] if target == "zh" else 1.0) for form in forms]
    total = sum(odd**DECISIVENESS for odd in odds)
    bearers = mentions(entity.fame) * ROLE_SHARES[matched.role] * matched.reliability
    for form, odd in zip(forms, odds, strict=True):
        reliability = min(form.reliability, matched.reliability)
        if target == "zh" and region == "CN" and _is_regional(form, entity):
            reliability *= OTHER_REGION[entity.kind]
        yield Record(form, entity, matched, bearers * odd**DECISIVENESS / total, reliability)


def _is_regional(form: Form, entity: Entity) -> bool:
    """The characters of an East Asian person's name are the same everywhere."""
    is_own = entity.kind == "PERSON" and DOT not in form.text and form.role == "preferred"
    return form.region in ("TW", "HK") or (form.region == TRADITIONAL and not is_own)


def _in_role(forms: Sequence[Form], role: Role, region: Region | None) -> list[Form]:
    """Short for short where there is one, else the preferred forms. The reader's region comes before the role."""
    written = [form for form in forms if form.role != "alias"]
    if region not in (None, "CN"):
        written = [form for form in written if form.region == region] or written
    wanted = "short" if role == "short" else "preferred"
    usable = [form for form in written if form.role == wanted and (region != "CN" or form.region not in ("TW", "HK"))]
    return usable or [form for form in written if form.role == "preferred"] or written


def _odds(form: Form) -> float:
    return form.reliability / (1.01 - form.reliability)
