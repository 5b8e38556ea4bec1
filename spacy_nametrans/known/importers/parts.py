"""What an importer does: it cuts a dump into batches, and any process can turn a batch into a part of the store."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec

from ...errors import InputError
from ...formats.streams import Input
from ...text.scripts import is_traditional
from ..cleaning import tidy_chinese
from ..entities import REGIONAL, Entity, Form, Role
from ..store import PackedEntity, pack_entity

CHINESE_SPEAKING = ("CN", "TW", "HK", "MO", "SG")
BLOCK_BYTES = 2 << 20
"""Larger blocks cost less to hand to a worker, and more memory for each one."""
MAX_LINE_BYTES = 100_000_000


class Item(msgspec.Struct, array_like=True, gc=False):
    """An entity of Wikidata. Its kind and country are other items, which may come later in the dump."""

    entity: PackedEntity
    classes: tuple[int, ...]
    country: int


class Outline(msgspec.Struct):
    """What must be known of all parts before any is written."""

    subclasses: list[tuple[int, int]] = []
    """Pairs of a class and one above it."""
    country_codes: dict[int, str] = {}
    unread: int = 0
    """How many lines were not in the format."""


class StorePart(Outline):
    entities: list[PackedEntity] = []
    items: list[Item] = []


class NumberedSource(NamedTuple):
    name: str
    number: int

    def pack(self, entity: Entity) -> PackedEntity:
        return pack_entity(entity, {self.name: self.number})


class Importer(NamedTuple):
    source: str
    """As the evidence of a candidate gives it."""
    batches: Callable[[Input], Iterator[Any]]
    """The same ones in every run, so that a later run can skip those that are done."""
    read: Callable[[Any, NumberedSource], StorePart]


def blocks_of(dump: Input) -> Iterator[bytes]:
    """The rest of a dump, cut at the ends of lines."""
    while block := dump.stream.read(BLOCK_BYTES):
        yield block + line_of(dump)


def line_of(dump: Input) -> bytes:
    if len(line := dump.stream.readline(MAX_LINE_BYTES)) == MAX_LINE_BYTES:
        raise InputError(f"{dump.name} has a line of over {MAX_LINE_BYTES:,} bytes, the limit.")
    return line


def chinese_form(text: str, source: NumberedSource, reliability: float, role: Role, country: str = "") -> Form:
    """Of unstated region. In traditional script it is not the mainland's form, unless it is the bearer's own name."""
    is_regional = country not in CHINESE_SPEAKING and is_traditional(text)
    return Form(tidy_chinese(text), source.name, reliability, role, REGIONAL if is_regional else "")
