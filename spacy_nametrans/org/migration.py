"""Opening models of format version 1, whose dictionaries held whole names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..known.entities import Entity, Form
from ..known.names import KnownNames
from ..packed_table import PackedTable, pack_table
from ..store import Models, Upgrade, shipped
from .kinds import BODY, FOREIGN, NAME
from .rules.grammar import SEGMENTATION_COST
from .words import Dictionary

SOURCE = "the pairs that the models were trained on"
TAUGHT_FAME, OTHER_FAME = 4.5, 1.0

_OWN_SHARE = 0.94
"""A pair of the user's or the project's had a reliability of 0.95, and public ones less."""


def recorded_names(models: Models) -> Iterator[Entity]:
    """The bodies in a user's dictionary of version 1, apart from those that the shipped store has in the same words."""
    if (stored := models.trained("org/dictionary", 1)) is None:
        return
    dictionary, known = PackedTable(stored), KnownNames()
    for text, senses in dictionary.items():
        for kind, _, translations, *_ in senses:
            if kind in (BODY, FOREIGN) and translations and not _is_shipped(known, text, translations[0][0]):
                is_own = kind == BODY and sum(share for _, share in translations) > _OWN_SHARE
                en = [
                    Form(english, SOURCE, max(share, _OWN_SHARE * is_own * (not rank)))
                    for rank, (english, share) in enumerate(translations)
                ]
                fame, label = TAUGHT_FAME if is_own else OTHER_FAME, "ORG" if kind == BODY else None
                yield Entity(label, fame, en, [Form(text, SOURCE, en[0].reliability)])  # type: ignore[arg-type]


def _is_shipped(known: KnownNames, chinese: str, english: str) -> bool:
    return any(form.text == english for entity in known.entities(chinese) for form in entity.en)


def _without_whole_names(data: dict[str, Any]) -> dict[str, Any]:
    """Brands go to the store too, while a trade name that only the user's lists have stays taught."""
    table, known = Dictionary(data), KnownNames()
    rows = {
        text: [
            sense._replace(translations=())
            if sense.kind == NAME and any(_is_shipped(known, text, english) for english, _ in sense.translations)
            else sense
            for sense in table.senses(text)
            if sense.kind not in (BODY, FOREIGN)
        ]
        for text in table
    }
    return pack_table({text: senses for text, senses in rows.items() if senses})


def _without_bodies(data: dict[str, Any]) -> dict[str, Any]:
    rows = {key: [row for row in some if row[1] != BODY] for key, some in PackedTable(data).items()}
    return pack_table({key: some for key, some in rows.items() if some})


def _with_new_tables(model: str) -> Upgrade:
    """Version 2 added tables that come from the project's lists alone, so the shipped ones serve."""
    return lambda data: shipped().load(model, UPGRADES[model]) | data


def _with_new_weight_names(data: dict[str, Any]) -> dict[str, Any]:
    weights = dict(data["weights"])
    weights[SEGMENTATION_COST] = weights.pop("reading cost")
    return data | {"weights": weights}


def _reverse_grammar(data: dict[str, Any]) -> dict[str, Any]:
    data["confidence"] = data.pop("trust")
    return _with_new_tables("org/reverse-grammar")(_with_new_weight_names(data))


UPGRADES: Mapping[str, Sequence[Upgrade]] = {
    "org/dictionary": [_without_whole_names],
    "org/reverse-dictionary": [_without_bodies],
    "org/tagger": [_with_new_tables("org/tagger")],
    "org/grammar": [_with_new_weight_names],
    "org/reverse-grammar": [_reverse_grammar],
}
