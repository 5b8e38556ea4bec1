"""The other ways in which Chinese news writes one body's name."""

import re
from collections.abc import Iterator

from ..text.numerals import in_characters

_EXCHANGES = [
    (re.compile(pattern), replacements)
    for pattern, replacements in (
        ("(?<=..)(?:[与和及暨]|以及)(?=...)", ("与", "和", "及", "暨", "")),
        ("(?<=..)(?:问题)?研究(?=[所院]$|中心$)", ("研究", "问题研究")),
        ("预防[与和及]?控制|控制[与和及]?预防|疾控", ("控制与预防", "预防控制")),
        ("(?<=美国)(?:国会|联邦)(?=[参众]议院|[^政].+[部局]$)|(?<=[国本])智库(?=...)", ("",)),
        ("(?<=..)药厂$|(?<=....)组织$|(?<=...[^学院])分校$|(?<=电视)网$|(?<=..)汽车公司$|(?<=...办)公室$", ("",)),
        ("(?<=美国)全国", ("", "国家")),
        ("^(?:中国|中国大陆|大陆)(?=[^大].+[委局署办会]$)", ("", "国家", "全国", "中国国家", "中国全国")),
        ("^中共(?:中央)?(?=.+[委局部办室会组]$)", ("中央", "中共中央", "")),
    )
]
_INSTITUTE = re.compile("(?<=..)(?:研究[所院]|研究中心)$")
_FIGURES = re.compile("(?<![0-9A-Za-z])[0-9]{1,2}(?![0-9A-Za-z])")


def respellings(name: str) -> Iterator[str]:
    """Each differs from `name` in one point: 20国集团 is 二十国集团, and 中国卫健委 is 国家卫健委."""
    if _FIGURES.search(name):
        yield _FIGURES.sub(lambda figures: in_characters(figures[0]), name)
    for pattern, replacements in _EXCHANGES:
        if pattern.search(name):
            yield from (pattern.sub(replacement, name) for replacement in replacements)


def other_institutes(name: str) -> list[str]:
    """Abroad, an institute is called a 研究所, a 研究院 or a 研究中心 at the writer's whim."""
    stem = _INSTITUTE.sub("", name)
    return [stem + head for head in ("研究所", "研究院", "研究中心")] if stem != name else []
