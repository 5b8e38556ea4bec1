"""From a name as typed to its style and its best segmentations as tagged words."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ...text.scripts import HAN, to_simplified
from ..kinds import BODY, BRACKET, HEAD, PLACE
from ..styles import STYLES, style_of
from ..words import Dictionary, Segmentation, Words
from .lattice import EdgeFilter, Lattice, cuts_word

_PLAIN = str.maketrans(
    dict.fromkeys("【〔〈[", "(") | dict.fromkeys("】〕〉]", ")") | dict.fromkeys('“”「」『』《》、"', "")
)
_LOOSE_SPACE = re.compile(f" +(?=[{HAN}()])|(?<=[{HAN}()]) +")
_HOSTS = {"华": "中国", "台": "台湾", "港": "香港", "京": "北京", "沪": "上海", "粤": "广东", "渝": "重庆"}
_CITIES = {"北": "台北", "中": "台中", "南": "台南", "高": "高雄", "桃": "桃园", "竹": "新竹", "嘉": "嘉义"}
_SHORT_CITY = re.compile(f"^[{''.join(_CITIES)}](?=市(?![区场街监]).*(?:[局处府]|议会|大队)$)")
"""Taiwan's press cuts a city's name before its offices: 南市教育局."""
_UNTRANSLATED = re.compile("^[财社]团法人(?=...)|(?<=..[中小]学)校$|国会(?=[参众][众议两]*院)")
"""The legal status with which names open in Taiwan, the formal ending of a school's, and Congress before its houses."""
_CONGLOMERATE = re.compile("航天|航空|集团|公司|中[铁建交核冶航船]|电科|核工业|兵器|机械|地质|[研勘]|设计")
"""Its 五院 is an academy, and no hospital."""
_OTHER_PARTY = re.compile("(?:共青团|民[盟革建进]|[工公]党|九三学社|台盟).{2,5}[省市县区]委$")
"""Alone, a 省委 is the Communist Party's."""
_BEFORE_STUDENTS = re.compile("..?大(?=学生会)")
"""港大学生会 has no 大学生 in it."""
_SHORTEST_PARENT, _LONGEST_PARENT = 3, 6
"""The lengths of a short form that is written out before a unit. A shorter one opens other names too: 北大荒."""
_SHORT_HOST = re.compile("(?<=驻).|(?<=..在)[华台港]")


@lru_cache(1 << 10)  # each name is tidied to be looked up, and again to be derived
def tidy(name: str) -> str:
    """One form for traditional and simplified script, kinds of bracket, quotation marks and stray spaces."""
    return _LOOSE_SPACE.sub("", to_simplified(name).translate(_PLAIN))


class Segmenter:
    """Holds a lattice for each style."""

    def __init__(self, dictionary: Dictionary, data: Mapping[str, Any]) -> None:
        self._dictionary = dictionary
        self._style_weights = data["styles"]
        self._short_forms: Mapping[str, str] = data["short forms"]
        self._initials: Mapping[str, str] = data["initials"]
        self._hosts = {**self._initials, **_HOSTS}
        self.lattices = {style: Lattice(dictionary, data, style) for style in STYLES}

    def style(self, text: str) -> str:
        return style_of(text, self._style_weights)

    def segmentations(self, text: str, style: str, *filters: EdgeFilter, prune: bool = True) -> list[Segmentation]:
        """The best first. All have its known bodies and glossary entries. The `filters` do not reach into brackets."""
        paths = self.lattices[style].paths(text, filters, prune=prune)
        settled = [word for word in paths[0].words if word.kind == BODY or word.is_listed]
        paths = [path for path in paths if all(word in path.words for word in settled)]
        return [replace(path, words=self.with_brackets(path.words, style)) for path in paths] if "(" in text else paths

    def in_full(self, text: str, words: Words = ()) -> str:
        """The name with its short forms written out: 俄外交部 is 俄罗斯外交部, and 市监局 is 市场监督管理局."""
        short, is_generic = self._short_forms, self._dictionary.is_generic
        if text in short:
            return short[text]
        if _OTHER_PARTY.search(text):
            return text + "员会"
        for end in range(min(_LONGEST_PARENT, len(text) - 2), _SHORTEST_PARENT - 1, -1):
            if text[:end].endswith("院") and short.get(text[:end], "").startswith("中国"):
                return short[text[:end]] + text[end:]
        if (university := _BEFORE_STUDENTS.match(text)) and short.get(university[0], "").endswith("大学"):
            return short[university[0]] + text[university.end() :]
        if _SHORT_CITY.match(text):
            return _CITIES[text[0]] + text[1:]
        if text[0] in self._initials and len(text) > 2 and is_generic(text[1:]) and not is_generic(text):
            opening = self._dictionary.prefixes(text)
            if self._dictionary.ends_in_head(text) and all(len(word) == 1 for word in opening):
                return self._initials[text[0]] + text[1:]
        pieces, start = [], 0
        for word in words:
            is_head = word.kind == HEAD and not word.given and not cuts_word(text, start + len(word.text))
            full = short.get(word.text) if is_head else None
            if full and _CONGLOMERATE.search(text, 0, start):
                full = full.replace("医院", "研究院")
            pieces.append(full if full and not text.startswith(full, start) else word.text)
            start += len(word.text)
        return _SHORT_HOST.sub(self._host, _UNTRANSLATED.sub("", "".join(pieces) or text))

    def _host(self, initial: re.Match[str]) -> str:
        """驻美 is in the United States, unless the character opens a longer word (驻法兰克福) or a pair (驻港澳)."""
        hosts, rest = self._hosts, initial.string[initial.start() :]
        is_alone = rest[1:2] not in hosts and len(self._dictionary.opening(rest, PLACE)) < 2
        return hosts.get(initial[0], initial[0]) if is_alone and self._dictionary.is_generic(rest[1:]) else initial[0]

    def with_brackets(self, words: Words, style: str) -> Words:
        return tuple(
            replace(word, inner=self.segmentations(word.text[1:-1], style)[0].words) if word.kind == BRACKET else word
            for word in words
        )
