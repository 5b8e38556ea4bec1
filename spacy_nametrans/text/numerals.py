"""Numbers inside names: 第二 is Second or No. 2, and 七一五 is 715."""

import re

DIGITS = "零一二三四五六七八九"
NUMBER_PATTERN = re.compile(f"第[0-9{DIGITS}十百]{{1,6}}届|第[0-9]{{1,6}}|第?[{DIGITS}〇十百]{{1,6}}")

_ARABIC = str.maketrans(DIGITS + "〇", "01234567890")
_MULTIPLES = {"十": 10, "百": 100}
_ORDINALS = (
    "Zeroth", "First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth", "Eleventh",
    "Twelfth", "Thirteenth", "Fourteenth", "Fifteenth", "Sixteenth", "Seventeenth", "Eighteenth", "Nineteenth",
)  # fmt: skip
_TENS = ("Twent", "Thirt", "Fort", "Fift", "Sixt", "Sevent", "Eight", "Ninet")
_SPELLED_ORDINALS = {word: number for number, word in enumerate(_ORDINALS)}
for _tens, _stem in enumerate(_TENS, 2):
    _SPELLED_ORDINALS[_stem + "ieth"] = 10 * _tens
    _SPELLED_ORDINALS |= {f"{_stem}y-{_ORDINALS[ones]}": 10 * _tens + ones for ones in range(1, 10)}
_ENGLISH_NUMBER = re.compile(r"No\. ([0-9]{1,6})|([0-9]{1,6})(?:st|nd|rd|th)")
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def english_numbers(text: str) -> dict[str, str]:
    """The ways to write a Chinese number, by the name of each form."""
    digits = _digits(text.removeprefix("第").removesuffix("届"))
    number = int(digits)
    is_short = number < (10 if text.endswith("届") else len(_ORDINALS))
    ending = "th" if number % 100 // 10 == 1 else _ENDINGS.get(number % 10, "th")
    forms = {"ordinal": _ORDINALS[number] if is_short else digits + ending}
    if not text.endswith("届"):  # a session has only an ordinal
        forms["numbered"] = f"No. {digits}"
        if not (is_short and text.startswith("第")):
            forms["figures"] = digits
    return forms if is_short else {f"long {form}": english for form, english in forms.items()}


def chinese_numbers(token: str) -> list[tuple[str, str]]:
    """The Chinese for "Second", "2nd" or "No. 715", each with the name of the English form."""
    match = _ENGLISH_NUMBER.fullmatch(token)
    if token.title() in _SPELLED_ORDINALS:
        number = _SPELLED_ORDINALS[token.title()]
    elif match:
        number = int(match[1] or match[2])
    else:
        return []
    form = ("long " if number >= len(_ORDINALS) else "") + ("numbered" if match and match[1] else "ordinal")
    tens, ones = divmod(number, 10)
    if 0 < tens < 10:
        text = DIGITS[tens] * (tens > 1) + "十" + DIGITS[ones] * (ones > 0)
    else:
        text = "".join(DIGITS[int(digit)] for digit in str(number))
    return [("第" + text, form)]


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
