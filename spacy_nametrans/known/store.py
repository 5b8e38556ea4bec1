"""The file of known names. It is memory-mapped, so processes share it and its size costs no time at the start.

After the magic bytes come the sections, each aligned to eight bytes, then a msgpack header and the header's length.

    entities   each entity in msgpack, end to end
    offsets    where each entity starts
    keys       a MARISA trie of the look-up keys of all forms, which numbers them
    starts     for each key, where its entities start in `postings`
    postings   numbers of entities
    fames      for each key, four bits for each kind: the fame of its best-known bearer
"""

import io
import mmap
from array import array
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, get_args

import msgpack
from marisa_trie import BinaryTrie, Trie

from ..candidates import Label
from ..errors import InputError, ModelError
from ..text.keys import lookup_key
from .entities import MAX_FAME, REGIONAL, Entity, Form, Role

FORMAT_VERSION = 1
FILE = "names.store"
KINDS: tuple[Label | None, ...] = (*get_args(Label), None)
FAME_BITS = 4
FAME_STEPS = 2
"""How many steps of a packed fame make one of fame. Step 0 is for a kind that has no bearer."""
MAX_ENTITY_BYTES = 2**32

_MAGIC = b"nametrns"
_ALIGNMENT = 8
_ROLES: tuple[Role, ...] = get_args(Role)
_REGIONS = ("", "CN", "TW", "HK", REGIONAL)
_MARKS = {pair: number for number, pair in enumerate(product(_REGIONS, _ROLES))}


class Store:
    def __init__(self, content: bytes | mmap.mmap, path: Path | None = None) -> None:
        self._content, self.path = content, path
        view, what = memoryview(content), f"The store of known names {path or 'in the models'}"
        try:
            length = int.from_bytes(view[-_ALIGNMENT:], "little")
            header = msgpack.unpackb(view[-_ALIGNMENT - length : -_ALIGNMENT])
            version = header["format"]
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{what} is truncated or damaged. Copy or build it again.") from error
        if version != FORMAT_VERSION:
            raise ModelError(
                f"{what} has format version {version}, and this release reads version {FORMAT_VERSION}. "
                "Upgrade spacy-nametrans."
            )
        sections = {name: view[start:end] for name, (start, end) in header["sections"].items()}
        self.sources: list[str] = header["sources"]
        self._entities, self._offsets = sections["entities"], sections["offsets"].cast("I")
        self._starts, self._postings = sections["starts"].cast("I"), sections["postings"].cast("I")
        self._fames = sections["fames"].cast("H")
        self._keys = Trie().map(sections["keys"])

    @classmethod
    def open(cls, folder: str | Path) -> "Store":
        path = Path(folder).absolute() / FILE
        try:
            with path.open("rb") as file:
                return cls(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), path)
        except (FileNotFoundError, NotADirectoryError, ValueError) as error:
            raise ModelError(f"{folder} holds no known names. Build them with `nametrans knowledge`.") from error

    @classmethod
    def of(cls, entities: Iterable[Entity]) -> "Store":
        """A store in memory."""
        return cls(packed(entities))

    def __getitem__(self, key: str) -> list[Entity]:
        """The entities that have a form with this look-up key."""
        if (number := self._keys.get(key)) is None:
            return []
        return [self._entity(entity) for entity in self._postings[self._starts[number] : self._starts[number + 1]]]

    def prefixes(self, key: str) -> list[tuple[int, int]]:
        """The length and the packed fames of each key with which `key` starts."""
        return [(len(prefix), self._fames[number]) for prefix, number in self._keys.iter_prefixes_with_ids(key)]

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __iter__(self) -> Iterator[Entity]:
        return map(self._entity, range(len(self)))

    def _entity(self, number: int) -> Entity:
        kind, fame, en, zh, *rest = msgpack.unpackb(self._entities[self._offsets[number] : self._offsets[number + 1]])
        return Entity(KINDS[kind], fame / 10, [*map(self._form, en)], [*map(self._form, zh)], *rest)

    def _form(self, fields: list[Any]) -> Form:
        text, source, percent, marks = fields
        region, role = divmod(marks, len(_ROLES))
        return Form(text, self.sources[source], percent / 100, _ROLES[role], _REGIONS[region])

    def __reduce__(self) -> tuple[Any, ...]:
        return (Store.open, (self.path.parent,)) if self.path else (Store, (self._content,))


def pack_fame(kind: Label | None, fame: float) -> int:
    return (1 + round(FAME_STEPS * min(max(fame, 0.0), MAX_FAME))) << FAME_BITS * KINDS.index(kind)


def unpack_fame(fames: int, kind: Label | None) -> float | None:
    """The fame of the best-known bearer of one kind, if there is any."""
    step = (fames >> FAME_BITS * KINDS.index(kind)) % (1 << FAME_BITS)
    return (step - 1) / FAME_STEPS if step else None


def highest_fames(first: int, second: int) -> int:
    return sum(max(first & mask, second & mask) for mask in (0xF, 0xF0, 0xF00, 0xF000))


def packed(entities: Iterable[Entity]) -> bytes:
    stream = io.BytesIO()
    write_store(stream, entities)
    return stream.getvalue()


def write_store(stream: BinaryIO, entities: Iterable[Entity]) -> int:
    """Write the entities as they come, keeping only their keys in memory. Returns their number."""
    sources: dict[str, int] = {}
    return write_packed(stream, (pack_entity(entity, sources) for entity in entities), sources)


class PackedEntity(NamedTuple):
    """An entity on which the slow work is done, perhaps by another process."""

    kind: Label | None
    fame: float
    forms: bytes
    keys: bytes
    """One a line."""
    id: str
    country: str
    is_country: bool


def pack_entity(entity: Entity, sources: dict[str, int]) -> PackedEntity:
    """`sources` numbers the sources, and gains those that it lacks."""

    def fields(form: Form) -> tuple[str, int, int, int]:
        source = sources.setdefault(form.source, len(sources))
        return form.text, source, round(100 * form.reliability), _MARKS[form.region, form.role]

    forms = msgpack.packb(([*map(fields, entity.en)], [*map(fields, entity.zh)]))[1:]  # without the pair's header
    keys = dict.fromkeys(map(lookup_key, dict.fromkeys([form.text for form in (*entity.en, *entity.zh)])))
    lines = "".join([f"{key}\n" for key in keys if key]).encode()
    return PackedEntity(entity.kind, entity.fame, forms, lines, entity.id, entity.country, entity.is_country)


def write_packed(stream: BinaryIO, entities: Iterable[PackedEntity], sources: Iterable[str]) -> int:
    """`sources` are in the order of their numbers, and are read after the entities."""
    packer, keys = msgpack.Packer(), io.BytesIO()
    offsets, key_counts, fames = array("I", [0]), array("I"), array("H")
    stream.write(_MAGIC)
    for entity in entities:
        before = packer.pack((KINDS.index(entity.kind), round(10 * entity.fame)))
        after = packer.pack((entity.id, entity.country, True) if entity.is_country else (entity.id, entity.country))
        content = packer.pack_array_header(6 + entity.is_country) + before[1:] + entity.forms + after[1:]
        if (end := offsets[-1] + stream.write(content)) >= MAX_ENTITY_BYTES:
            raise InputError(f"A store is full at {len(fames):,} such names. Build several from fewer files.")
        offsets.append(end)
        keys.write(entity.keys)
        key_counts.append(entity.keys.count(b"\n"))
        fames.append(pack_fame(entity.kind, entity.fame))
    sections = {"entities": (len(_MAGIC), stream.tell())}
    for name, content in _index_sections(offsets, keys, key_counts, fames):
        stream.write(bytes(-stream.tell() % _ALIGNMENT))
        sections[name] = stream.tell(), stream.tell() + stream.write(content)
    header = msgpack.packb({"format": FORMAT_VERSION, "sections": sections, "sources": list(sources)})
    stream.write(header + len(header).to_bytes(_ALIGNMENT, "little"))
    return len(fames)


def _index_sections(offsets: array, keys: io.BytesIO, key_counts: array, fames: array) -> Iterator[tuple[str, bytes]]:
    import numpy as np

    def each_key() -> Iterator[bytes]:
        keys.seek(0)
        return map(bytes.rstrip, keys)

    yield "offsets", np.asarray(offsets, "<u4").tobytes()
    trie = BinaryTrie(each_key())
    yield "keys", trie.tobytes()
    numbers = np.fromiter(map(trie.key_id, each_key()), np.uint32)
    yield "starts", np.append(0, np.bincount(numbers, minlength=len(trie)).cumsum()).astype("<u4").tobytes()
    owners = np.arange(len(fames), dtype="<u4").repeat(key_counts)
    yield "postings", owners[numbers.argsort(kind="stable")].tobytes()
    best = np.zeros((len(KINDS), len(trie)), "<u2")
    for kind, row in enumerate(best):
        np.maximum.at(row, numbers, np.asarray(fames)[owners] & (0xF << FAME_BITS * kind))
    yield "fames", best.sum(axis=0, dtype="<u2").tobytes()
