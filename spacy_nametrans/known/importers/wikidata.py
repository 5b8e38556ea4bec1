"""Wikidata's JSON dump, which has one entity a line. The format is Wikibase's docs/topics/json.md."""

import math
from collections.abc import Iterator
from itertools import compress
from operator import attrgetter
from typing import Any

import msgspec

from ...errors import InputError
from ...formats.streams import Input
from ...text.keys import lookup_key
from ...text.scripts import has_han, language_of
from ..cleaning import tidy_chinese, tidy_english
from ..entities import REGIONAL, Entity, Form
from .parts import Importer, Item, NumberedSource, StorePart, blocks_of, chinese_form
from .wikidata_classes import CONTINENT, HUMAN, LIKE_A_PLACE, LIKE_AN_ORGANIZATION, NO_NAMES

LABEL_RELIABILITY, ALIAS_RELIABILITY = 0.9, 0.8
MAX_ALIASES = 12
"""For each language. The first ones tend to be the names, and the later ones misspellings and jokes."""

_ENGLISH = ("en", "mul")
"""`mul` is the label for all languages, and many people have no other."""
_REGIONS = {"zh-cn": "CN", "zh-hans": "", "zh-sg": "", "zh": "", "zh-hant": REGIONAL, "zh-tw": "TW", "zh-hk": "HK"}
_AROUND_AN_ENTITY = b"[], \t\r\n"


class _Term(msgspec.Struct, gc=False):
    value: str


class _Reference(msgspec.Struct, gc=False):
    id: str = ""


class _DataValue(msgspec.Struct, gc=False):
    value: _Reference | str


class _Snak(msgspec.Struct, gc=False):
    datavalue: _DataValue | None = None
    """None for "no value" and "unknown value"."""


class _Statement(msgspec.Struct, gc=False):
    mainsnak: _Snak
    rank: str = "normal"


class _Claims(msgspec.Struct, gc=False):
    instance_of: tuple[_Statement, ...] = msgspec.field(default=(), name="P31")
    subclass_of: tuple[_Statement, ...] = msgspec.field(default=(), name="P279")
    country: tuple[_Statement, ...] = msgspec.field(default=(), name="P17")
    citizenship: tuple[_Statement, ...] = msgspec.field(default=(), name="P27")
    country_code: tuple[_Statement, ...] = msgspec.field(default=(), name="P297")
    headquarters: tuple[_Statement, ...] = msgspec.field(default=(), name="P159")
    located_in: tuple[_Statement, ...] = msgspec.field(default=(), name="P131")


def _in_languages(name: str, term: Any) -> Any:
    """A structure for our languages, so that the decoder skips the hundreds of others."""
    fields = [(code.replace("-", "_"), term | None, msgspec.field(default=None, name=code)) for code in _CODES]
    return msgspec.defstruct(name, fields, gc=False)


_CODES = (*_ENGLISH, *_REGIONS)
_Labels, _Aliases = _in_languages("_Labels", _Term), _in_languages("_Aliases", list[_Term])


class _Line(msgspec.Struct, gc=False):
    """The dumps write an empty map as an empty list."""

    id: str
    labels: _Labels | tuple[()] = ()  # type: ignore[valid-type]
    aliases: _Aliases | tuple[()] = ()  # type: ignore[valid-type]
    claims: _Claims | tuple[()] = ()
    sitelinks: dict[str, msgspec.Raw] | tuple[()] = ()


_rank = attrgetter("rank")
_decode = msgspec.json.Decoder(_Line).decode


def _batches(dump: Input) -> Iterator[bytes]:
    for block in blocks_of(dump):
        if not block.endswith(b"\n") and _read(block[block.rfind(b"\n") + 1 :], NumberedSource("", 0)).unread:
            raise InputError(f"{dump.name} ends in the middle of an entity. Copy or download it again.")
        yield block


def _read(block: bytes, source: NumberedSource) -> StorePart:
    part = StorePart()
    for line in block.split(b"\n"):
        try:
            if content := line.strip(_AROUND_AN_ENTITY):
                _add(part, _decode(content), source)
        except (ValueError, msgspec.DecodeError, RecursionError):
            part.unread += 1
    return part


def _add(part: StorePart, line: _Line, source: NumberedSource) -> None:
    if not line.id.startswith("Q") or not (claims := line.claims):
        return
    number, classes = int(line.id[1:]), _numbers(claims.instance_of)
    if classes and NO_NAMES.issuperset(classes):
        return
    code = str(next(iter(_values(claims.country_code)), "")) if claims.country_code else ""
    if code:
        part.country_codes[number] = code
    elif claims.subclass_of and HUMAN not in classes:
        part.subclasses += [(number, above) for above in _numbers(claims.subclass_of)]
        return  # a class, such as "hospital", is no name
    en, zh = _forms(line, source, is_person=HUMAN in classes)
    if en and zh:
        is_country = bool(code) or CONTINENT in classes
        entity = Entity(None, _fame(len(line.sitelinks)), en, zh, line.id, code, is_country)
        hints = (LIKE_AN_ORGANIZATION,) if claims.headquarters else (LIKE_A_PLACE,) if claims.located_in else ()
        countries = _numbers(claims.citizenship or claims.country)
        part.items.append(Item(source.pack(entity), (*classes, *hints), countries[0] if countries else 0))


def _fame(sitelinks: int) -> float:
    """On the scale of the shipped names: 0.6 with one article, 1.9 with ten, 3.1 with a hundred."""
    return 1.25 * math.log10(sitelinks) + 0.6 if sitelinks else 0.0


def _values(statements: tuple[_Statement, ...]) -> list[_Reference | str]:
    """Those of the best rank."""
    best = "preferred" if "preferred" in map(_rank, statements) else "normal"
    return [one.mainsnak.datavalue.value for one in statements if one.rank == best and one.mainsnak.datavalue]


def _numbers(statements: tuple[_Statement, ...]) -> list[int]:
    return [int(value.id[1:]) for value in _values(statements) if isinstance(value, _Reference)]


def _forms(line: _Line, source: NumberedSource, *, is_person: bool) -> tuple[list[Form], list[Form]]:
    """The English and the Chinese forms. Both are empty unless each language has a label."""
    labels = {code: term.value for code, term in _by_code(line.labels)}
    english = labels.get("en") or labels.get("mul")
    # Bots copy English labels, so one in Latin letters counts only beside a Chinese article, and never for a person.
    takes_latin = "zhwiki" in line.sitelinks and not is_person
    chinese = {code: text for code, text in labels.items() if code in _REGIONS and (takes_latin or has_han(text))}
    if not chinese or not english or language_of(english) != "en":
        return [], []
    en, zh = [Form(tidy_english(english), source.name, LABEL_RELIABILITY)], _chinese_labels(chinese, source)
    aliases = [(code, term.value) for code, terms in _by_code(line.aliases) for term in terms]
    if texts := [text for code, text in aliases if code in _ENGLISH]:
        en += _aliases(texts, en, is_person)
    if texts := [text for code, text in aliases if code in _REGIONS and has_han(text)]:
        zh += _aliases(texts, zh, is_person)
    return en, zh


def _by_code(terms: Any) -> Iterator[tuple[str, Any]]:
    values = msgspec.structs.astuple(terms) if terms else ()
    return compress(zip(_CODES, values, strict=False), values)


def _chinese_labels(labels: dict[str, str], source: NumberedSource) -> list[Form]:
    """A label of no stated region adds nothing if it is the mainland's."""
    forms = [
        chinese_form(text, source, LABEL_RELIABILITY, "preferred")
        if code == "zh"
        else Form(tidy_chinese(text), source.name, LABEL_RELIABILITY, "preferred", _REGIONS[code])
        for code, text in labels.items()
        if _REGIONS[code] or text != labels.get("zh-cn")
    ]
    return list(dict.fromkeys(forms))


def _aliases(texts: list[str], labels: list[Form], is_person: bool) -> list[Form]:
    """A part of a person's name is left out, or every Smith would get one Smith's given name."""
    label_keys = [lookup_key(label.text) for label in labels]
    aliases: dict[str, Form] = {}
    for text in texts[:MAX_ALIASES]:
        key = lookup_key(text)
        is_part = is_person and (any(key in whole for whole in label_keys) or not (" " in text or has_han(text)))
        if len(key) > 1 and key not in label_keys and not is_part:
            aliases[key] = Form(text, labels[0].source, ALIAS_RELIABILITY, "alias")
    return list(aliases.values())


WIKIDATA = Importer("Wikidata", _batches, _read)
