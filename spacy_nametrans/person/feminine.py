"""The characters that mark a transliterated name as a woman's: 娜 for 纳. Given names have them, and few surnames."""

import re

from .table import Forms, mixed, pooled

FEMININE = frozenset("娅玛娜妮莉丽丝黛莎琳蕾萝珍芭茜露薇莲妲茱")
FEMININE_ENDINGS = dict(zip("亚马纳尼利里斯沙林西", "娅玛娜妮莉丽丝莎琳茜", strict=True))
NEUTRAL_SURNAMES = 0.8
"""How often a rare surname has none of them, though the lists know it as a woman's given name."""

_INSIDE = str.maketrans("利里尼林", "莉丽妮琳")
_NEUTRAL = str.maketrans("娅玛娜妮莉丽丝黛莎琳蕾萝芭茜露薇", "亚马纳尼利利斯代沙林雷罗巴西鲁维")
_SLAVIC = re.compile("...(?:ova|[^u]eva|skaya)$")
_SLAVIC_ENDINGS = {"瓦": "娃", "亚": "娅"}
_MAY_BE_SLAVIC = re.compile("...(?:aya|aia|[iy]na)$")


def is_feminine(forms: Forms) -> bool:
    return not FEMININE.isdisjoint(forms[0][0])


def as_womans_name(form: str) -> str:
    return form[:-1].translate(_INSIDE) + FEMININE_ENDINGS.get(form[-1], form[-1])


def as_surname(part: str, forms: Forms) -> Forms:
    """Tom Allyn is not 艾琳."""
    if not forms or not is_feminine(forms) or _MAY_BE_SLAVIC.search(part):
        return forms
    return mixed([(form.translate(_NEUTRAL), weight) for form, weight in forms], forms, NEUTRAL_SURNAMES)


def with_feminine_ending(part: str, forms: Forms) -> Forms:
    """The transliterations of a Slavic woman's surname end in 娃 or 娅, which the network seldom writes."""
    if not _SLAVIC.search(part):
        return forms
    return pooled((form[:-1] + _SLAVIC_ENDINGS.get(form[-1], form[-1]), weight) for form, weight in forms)
