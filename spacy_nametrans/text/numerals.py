"""Numbers inside names: 第二 is Second or No. 2, and 七一五 is 715."""

import re
from functools import cache

DIGITS = "零一二三四五六七八九"
NUMBER_PATTERN = re.compile(f"第[0-9{DIGITS}十百]{{1,6}}届|第[0-9]{{1,6}}|第?[{DIGITS}〇十百]{{1,6}}")

_ARABIC = str.maketrans(DIGITS + "〇", "01234567890")
_MULTIPLES = {"十": 10, "百": 100}
_LONG, _LONG_SESSION = 20, 10
"""From these on, English writes an ordinal in figures."""
_COUNTED = 100
"""From this on, Chinese reads a number in a name digit by digit."""
_ENGLISH_NUMBER = re.compile(r"No\. ([0-9]{1,6})|([0-9]{1,6})(?:st|nd|rd|th)")
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def english_numbers(text: str) -> dict[str, str]:
    """The ways to write a Chinese number, by the name of each form."""
    digits = _digits(text.removeprefix("第").removesuffix("届"))
    number = int(digits)
    is_short = number < (_LONG_SESSION if text.endswith("届") else _LONG)
    ending = "th" if number % 100 // 10 == 1 else _ENDINGS.get(number % 10, "th")
    forms = {"ordinal": _spelled("en")[number].title() if is_short else digits + ending}
    if not text.endswith("届"):  # a session has only an ordinal
        forms["numbered"] = f"No. {digits}"
        if not (is_short and text.startswith("第")):
            forms["figures"] = digits
    return forms if is_short else {f"long {form}": english for form, english in forms.items()}


def chinese_numbers(token: str) -> list[tuple[str, str]]:
    """The Chinese for "Second", "2nd" or "No. 715", each with the name of the English form."""
    if match := _ENGLISH_NUMBER.fullmatch(token):
        number = int(match[1] or match[2])
    elif (word := token.lower()).endswith(("first", "second", "third", "th")) and word in _spelled("en"):
        number = _spelled("en").index(word)
    else:
        return []
    form = "long " * (number >= _LONG) + ("numbered" if match and match[1] else "ordinal")
    text = _spelled("zh")[number] if 0 < number < _COUNTED else "".join(DIGITS[int(digit)] for digit in str(number))
    return [("第" + text, form)]


def in_characters(digits: str) -> str:
    """The Chinese for a number below 100."""
    return _spelled("zh")[int(digits)]


@cache
def _spelled(language: str) -> list[str]:
    """The English ordinals or the Chinese numbers from zero on, by the rules of CLDR."""
    from unicode_rbnf import FormatPurpose, RbnfEngine  # slow to load, and most names have no number

    engine = RbnfEngine.for_language(language)
    purpose = FormatPurpose.ORDINAL if language == "en" else FormatPurpose.CARDINAL
    return [engine.format_number(number, purpose).text for number in range(_COUNTED)]


def _digits(text: str) -> str:
    text = text.translate(_ARABIC)
    if text.isdigit():
        return text
    total = pending = 0
    for character in text:
        if character in _MULTIPLES:
            total, pending = total + (pending or 1) * _MULTIPLES[character], 0
        else:
            pending = int(character)
    return str(total + pending)
