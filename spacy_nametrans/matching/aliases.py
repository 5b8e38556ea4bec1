"""The other names that are on record for the bearer of a name."""

from typing import NamedTuple

from ..candidates import Label
from ..known.entities import mentions
from ..known.names import KnownNames
from ..known.records import ROLE_SHARES
from ..text.keys import is_same_name, lookup_key

MOST_ALIASES = 8
LEAST_SHARE = 0.2
"""The bearers of less than this share of a name's mentions lend it no aliases."""
NAMESAKE = 0.75
"""What is left of the chance for a person whom few have heard of, since anyone may have the same name."""
WELL_KNOWN = 3.0


class Alias(NamedTuple):
    text: str
    chance: float
    """That it is another name of whoever is meant."""
    source: str
    is_exact: bool = False
    """Whether it counts only for a name that is spelled just so."""


def aliases_of(name: str, label: Label, known: KnownNames) -> list[Alias]:
    """The surest first. A person's short form is a surname, which is nobody's alias."""
    key, claims = lookup_key(name), []
    for entity in known.entities(name):
        forms = [form for form in (*entity.en, *entity.zh) if label != "PERSON" or form.role != "short"]
        own = [form for form in forms if lookup_key(form.text) == key and is_same_name(name, form.text)]
        if own and entity.kind == label:
            best = max(own, key=lambda form: form.reliability)
            weight = mentions(entity.fame) * ROLE_SHARES[best.role]
            reliability = best.reliability * (NAMESAKE if label == "PERSON" and entity.fame < WELL_KNOWN else 1.0)
            claims.append((weight, reliability, forms))
    most = max((weight for weight, _, _ in claims), default=0.0)
    found = [
        Alias(form.text, min(reliability, form.reliability) * (weight / most) ** 0.25, form.source)
        for weight, reliability, forms in claims
        for form in forms
        if weight >= LEAST_SHARE * most
    ]
    distinct = {lookup_key(alias.text): alias for alias in sorted(found, key=lambda alias: alias.chance)}
    distinct.pop(key, None)
    return sorted(distinct.values(), key=lambda alias: -alias.chance)
