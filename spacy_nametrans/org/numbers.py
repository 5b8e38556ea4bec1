"""Numbers inside names: 第二 is Second or No. 2, and 七一五 is 715."""

import re

DIGITS = "零一二三四五六七八九"
NUMBER_PATTERN = re.compile(f"第[0-9]{{1,6}}|第?[{DIGITS}〇十百]{{1,6}}")

_ARABIC = str.maketrans(DIGITS + "〇", "01234567890")
_MULTIPLES = {"十": 10, "百": 100}
_ORDINALS = (
    "Zeroth First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth Thirteenth "
    "Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth Twentieth"
).split()
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def english_numbers(text: str) -> dict[str, str]:
    """The ways to write a Chinese number, by the name of each form."""
    digits = _digits(text.removeprefix("第"))
    return {"ordinal": _ordinal(int(digits)), "numbered": f"No. {digits}", "figures": digits}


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


def _ordinal(number: int) -> str:
    if number < len(_ORDINALS):
        return _ORDINALS[number]
    return f"{number}{'th' if number % 100 // 10 == 1 else _ENDINGS.get(number % 10, 'th')}"
