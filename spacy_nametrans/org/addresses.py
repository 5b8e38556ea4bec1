"""The address after an affiliation, as the bylines of papers have it: 北京大学化学学院, 北京 100871."""

import re
from typing import NamedTuple

from ..candidates import Language
from ..known.names import KnownNames
from ..text.scripts import HAN

_POSTCODE = re.compile(r"(?:邮编:? ?)?(?<![\w-])(\d{5,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b(?!号)", re.ASCII)
_CHINESE_BORDER = re.compile(rf"(?<=[{HAN})])(?: ?[,;] ?| | ?\((?=[^()]*\d{{6}}\)$))(?=[{HAN}\d])")
_STATE = re.compile(r"[A-Z]{2}")
_CHINA = re.compile(r"\b(?:Peoples R|P\.? ?R\.?) China\b")
_UNIVERSITY = re.compile(r"\b(?:Univ|University|Acad|Academy)\b")
_MOST_PLACES = 4


class Address(NamedTuple):
    body: str
    places: tuple[str, ...] = ()
    """The smallest first."""
    postcode: str = ""

    def written(self, places: list[str], target: Language) -> str:
        """What follows the translated body, given the translated places."""
        if target == "zh":
            return "，" + " ".join(filter(None, ["".join(reversed(places)), self.postcode]))
        city = max(len(places) - 2, 0)
        parts = [f"{place} {self.postcode}".strip() if index == city else place for index, place in enumerate(places)]
        return ", " + ", ".join(parts or [self.postcode])


def split_address(name: str, target: Language, known: KnownNames) -> Address:
    """An address has a postcode, or in English a city and a country. University of California, Berkeley has none."""
    if " " not in name and "," not in name and ";" not in name and not name.endswith(")"):
        return Address(name)
    return _chinese_address(name) if target == "en" else _english_address(name, known)


def _chinese_address(name: str) -> Address:
    if not (postcode := _POSTCODE.search(name)):
        return Address(name)
    pieces = _CHINESE_BORDER.split(name[: postcode.start()] + name[postcode.end() :].replace(")", ""))
    pieces = _CHINESE_BORDER.split(_POSTCODE.sub("000000", name)) if len(pieces) == 1 else pieces
    pieces = [piece.replace("000000", "").strip(" ,;()") if index else piece for index, piece in enumerate(pieces)]
    last = max(index for index, piece in enumerate(pieces) if not index or piece.endswith(tuple("院系所室心科部学司")))
    if len(pieces) == 1:
        return Address(name)
    return Address("".join(pieces[: last + 1]), tuple(filter(None, pieces[:last:-1])), postcode[1])


def _english_address(name: str, known: KnownNames) -> Address:
    parts = [part.strip() for part in _CHINA.sub("China", name).rstrip(".").split(",")]
    places: list[str] = []
    postcode = ""
    while len(parts) > 1 and len(places) < _MOST_PLACES:
        code = _POSTCODE.search(parts[-1])
        place = _POSTCODE.sub("", parts[-1]).strip()
        is_street = bool(places) and bool(re.match(r"(?:No\. ?)?\d+ ", place))
        if not (code or is_street or _STATE.fullmatch(place) or known.records(place, "LOC", "zh")):
            break
        if (
            not code
            and known.records(place, "ORG", "zh")
            and (" " in place or place.isupper())
            and len(place) > 2
            and not known.is_country(place)
        ):
            break
        postcode = postcode or (code[1] if code else "")
        places[:0] = filter(None, [place])
        parts.pop()
    if len(parts) > 1 and _UNIVERSITY.search(parts[0]) and not _UNIVERSITY.search(parts[-1]):
        parts.reverse()  # citation indexes put the university first
    return Address(", ".join(parts), tuple(places), postcode) if postcode or len(places) > 1 else Address(name)
