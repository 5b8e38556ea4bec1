"""The Research Organization Registry's dump: one JSON array in its schema 2, small enough to be read at once."""

from collections.abc import Iterator

import msgspec

from ...errors import InputError
from ...formats.streams import Input
from ...text.scripts import has_han, language_of
from ..cleaning import tidy_english
from ..entities import Entity, Form, Role
from .parts import CHINESE_SPEAKING, Importer, NumberedSource, StorePart, chinese_form

FAME = 1.3
RELIABILITIES: dict[Role, float] = {"preferred": 0.92, "alias": 0.6}
"""Aliases include former names and acronyms."""
MAX_BYTES = 2_000_000_000
EDITIONS = ("ror-data_schema_v2.json", "ror-data.json")
"""Its archive holds the registry several times over. The first of these that it has is in schema 2."""


class _Name(msgspec.Struct):
    value: str
    types: list[str]
    lang: str | None = None

    @property
    def role(self) -> Role:
        return "preferred" if "label" in self.types or "ror_display" in self.types else "alias"


class _GeonamesDetails(msgspec.Struct):
    country_code: str | None = None


class _Location(msgspec.Struct):
    geonames_details: _GeonamesDetails


class _Organization(msgspec.Struct):
    id: str
    names: list[_Name]
    status: str = "active"
    locations: list[_Location] = []


def _batches(dump: Input) -> Iterator[list[_Organization]]:
    content = bytearray()
    while block := dump.stream.read(1 << 24):
        content += block
        if len(content) > MAX_BYTES:
            raise InputError(f"{dump.name} has over {MAX_BYTES:,} bytes, the limit for a ROR dump.")
    try:
        organizations = msgspec.json.decode(content, type=list[_Organization])
    except (ValueError, msgspec.DecodeError) as error:
        raise InputError(f"{dump.name} is not a whole ROR dump of schema 2 ({error}). Download the latest.") from error
    yield [one for one in organizations if one.status != "withdrawn" and any(has_han(n.value) for n in one.names)]


def _read(organizations: list[_Organization], source: NumberedSource) -> StorePart:
    entities = (_entity(organization, source) for organization in organizations)
    return StorePart(entities=[source.pack(entity) for entity in entities if entity.en and entity.zh])


def _entity(organization: _Organization, source: NumberedSource) -> Entity:
    country = next((location.geonames_details.country_code or "" for location in organization.locations), "")
    zh = [
        chinese_form(name.value, source, RELIABILITIES[name.role], name.role, country)
        for name in organization.names
        if has_han(name.value) and (name.lang == "zh" or (not name.lang and country in CHINESE_SPEAKING))
    ]
    latin = [name for name in organization.names if language_of(name.value) == "en"]
    labels = [name for name in latin if name.lang == "en" and name.role == "preferred"]
    displayed = [name for name in labels or latin if "ror_display" in name.types]
    en = []
    for name in latin:
        role: Role = "preferred" if name in (displayed or labels) else "alias"
        en.append(Form(tidy_english(name.value), source.name, RELIABILITIES[role], role))
    return Entity("ORG", FAME, en, zh, organization.id, country)


ROR = Importer("Research Organization Registry", _batches, _read)
