"""Telling scripts apart, and folding the many ways to type one name into one."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ..candidates import Language

HAN = "\u2e80-\u2fd5\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
"""The Chinese characters, for use inside a regular expression's brackets."""
LATIN = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff"
DOT = "·"
VARIANTS = Path(__file__).with_name("variants.txt")
"""Pairs of a traditional or Japanese character and its simplified form, from OpenCC.

Stored keys depend on it, so it is a file of ours that no upgrade of OpenCC can change.
"""
TRADITIONAL_SHARE = 0.06
"""About a third of the characters of a traditional text have a simplified form. Less than this may be a quoted name."""

_HAN = re.compile(f"[{HAN}]+")
_LATIN = re.compile(f"[{LATIN}]+")
# PDFs give some characters as radicals, of which NFKC maps only the Kangxi block. These are Unicode's equivalents.
_RADICALS = (
    "⺁⺂⺃⺄⺅⺆⺈⺉⺊⺌⺍⺎⺏⺐⺒⺓⺔⺕⺖⺗⺘⺙⺛⺜⺝⺞⺟⺠⺡⺢⺣⺤⺥⺦⺧⺨⺩⺫⺬⺭⺯⺰⺱⺲⺴⺶⺹⺺⺻⺼"
    "⺾⺿⻀⻁⻂⻃⻄⻅⻆⻈⻉⻋⻌⻍⻎⻏⻐⻑⻒⻓⻔⻖⻗⻘⻙⻚⻛⻜⻝⻟⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
    "厂乛乚乙亻冂刀刂卜小小兀尣尢巳幺彑彐忄心扌攵旡日月歺母民氵氺灬爫爫丬牛犭王目示礻糹纟罓罒冗羊耂肀聿肉"
    "艹艹艹虎衤覀西见角讠贝车辶辶辶邑钅長镸长门阝雨青韦页风飞食飠饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
)
_PLAIN = str.maketrans(
    dict(zip(*_RADICALS, strict=True))
    | dict.fromkeys("•‧・∙⋅●▪", DOT)
    | dict.fromkeys("’‘ʼ`", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "")  # halves of surrogate pairs, which no file can hold
    | dict.fromkeys(map(chr, [*range(0x20), *range(0x7F, 0xA0)]), " ")  # control characters
)
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øłıđðħŋəØŁĐÐĦŊƏ", "oliddhnaOLDDHNA", strict=True))
    | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "Æ": "Ae", "Œ": "Oe", "Þ": "Th"}
)
_QIAN = "乾"
_SPACE_IN_CHINESE = re.compile(f" (?=[{HAN}])|(?<=[{HAN}]) ")


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def language_of(name: str) -> Language | None:
    """ "zh" for a name with any Chinese character, else "en" for one with a Latin letter."""
    return "zh" if _HAN.search(name) else "en" if _LATIN.search(name) else None


def main_language(text: str) -> Language:
    """The language of running text, which may quote the other."""
    characters = sum(map(len, _HAN.findall(text)))
    return "zh" if characters and characters > len(_LATIN.findall(text)) else "en"


def is_traditional_text(text: str) -> bool:
    """Whether running text is in traditional script, which one quoted name does not make it."""
    characters = "".join(_HAN.findall(text))
    return sum(map(str.__ne__, characters, simplified_characters(characters))) > TRADITIONAL_SHARE * len(characters)


def normalize(name: str) -> str:
    """One form for widths, dots, dashes, apostrophes and runs of white space."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_PLAIN).split())


def to_simplified(text: str) -> str:
    """Simplified script. 乾 stays, as in names it is Qian and not the traditional form of 干 (dry)."""
    return _QIAN.join(map(converter("t2s"), text.split(_QIAN)))


def simplified_characters(text: str) -> str:
    """A text of the same length in simplified script, character by character."""
    return text.translate(variants())


def without_accents(text: str) -> str:
    """Latin letters as an English keyboard types them."""
    if text.isascii():
        return text
    return "".join(
        c for c in unicodedata.normalize("NFD", text.translate(_PLAIN_LETTERS)) if not unicodedata.combining(c)
    )


def folded(name: str) -> str:
    """A name in one script, width and case, and still readable: its words and signs stay."""
    name = normalize(name).casefold()
    return to_simplified(_SPACE_IN_CHINESE.sub("", name)) if has_han(name) else name


def is_traditional(text: str) -> bool:
    """Whether some character has a simplified form."""
    return to_simplified(text) != text


@cache
def variants() -> dict[int, str]:
    """`VARIANTS` as a table for `str.translate`."""
    return {ord(pair[0]): pair[1] for pair in VARIANTS.read_text("utf-8").split()}


@cache
def converter(config: str) -> Callable[[str], str]:
    """One of OpenCC's conversions, such as "t2s"."""
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(config).convert
    return convert
