"""Ruling out the wordings that score well, and are wrong for a kind of body."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from ..known.names import KnownNames
from .analysis.chunker import FC
from .english import fold
from .kinds import BODY, FOREIGN, MODIFIER, NAME, PLACE
from .known_parts import country_of, recorded
from .ranking import Answer
from .styles import INSTITUTION

_RIVAL_HEADS = {"科技学院": "科技大学", "协会": "学会", "学会": "协会"}
"""Endings that tell two bodies apart though their English may be the same: 湖南科技学院 is not 湖南科技大学.

Most other pairs of a 学院 and a 大学 are one school before and after its promotion, with one English name.
"""
_COMMUNIST = re.compile("中共|共产党|党委|中央|[省市县区]委(?!员)")
_MISWORDINGS = [
    (re.compile(chinese), re.compile(english))
    for chinese, english in (
        ("^(?!联合国).*基金会$", r"\bFund\b"),
        ("^美国.*(?:协会|学会|促进会)$", r"^(?:US|United)\b"),
        ("^(?:美国|香港|加州)|^(?!.*部).*司$", "Ministry"),
        ("^(?!.*(?:自治州|日本|县)).*(?:^|[国亚])州", "Prefectur"),
        ("^(?!.*(?:生产|食品|药|交通|运输|航空|核|工程)).*(?:国际|国防|亚太|外交|情报|间谍|战略|国家安全)", "Safety"),
        ("(?:议院|议会|国会|立法院|立法会).*委员?会$", "Commission"),
        ("中[共央].*军事?委", "Armed Services"),
        ("[省市县区]委$", "Commission$"),
        ("^[^教堂]*会$", "Church"),
        ("^(?!.*会计).*事务所", "Certified Public"),
        ("[东南西北中]区", r"\b(?:Dong|Nan|Xi|Bei|Zhong) District"),
        ("^(?!英国|加拿大|国会|议会).+[上下]议院", "House of (?:Lords|Commons)"),
        ("^(?!.*[学园校院乐])", "Minzu"),
        ("^(?!.*(..)\\1)", r"\b(\w+) \1\b"),
    )
]
"""A kind of Chinese name, and English that is frequent in training but wrong for it."""
_PLACE_FIRST = ("JP", "KR")
"""Their universities have the place before the head: Chiba University."""
_PUBLIC_HEALTH = "人民医院|中心医院|中医医?院|肿瘤医院|妇幼保健院|精神卫生中心|疾病预防控制中心"
"""In nine of ten such names the place has its rank in Chinese, though English leaves it out."""
_UNRANKED = re.compile(f"..[^省市县区州旗]??(?=(?:第..?)?(?:{_PUBLIC_HEALTH})$)")


def with_rank(answers: list[Answer]) -> list[Answer]:
    """Into Chinese: 江阴人民医院 gives its share to 江阴市人民医院, if that is among the answers."""
    best, *others = answers
    if place := _UNRANKED.match(best.derivation.text):
        texts = {place[0] + rank + best.derivation.text[place.end() :] for rank in "省市县区"}
        if twin := next((answer for answer in others if answer.derivation.text in texts), None):
            return [replace(twin, share=twin.share + best.share), *(one for one in others if one is not twin)]
    return answers


def with_owner_first(answers: list[Answer]) -> list[Answer]:
    """Into Chinese: the place that follows "of" owns the whole name, and never stands after a word of its subject."""

    def is_inside(answer: Answer) -> bool:
        return any(
            before.derivation.symbol.kind == MODIFIER and part.label == FC and part.placed_by.endswith("X of FC")
            for before, part in pairwise(answer.derivation.parts)
        )

    return _without(answers, is_inside)


def well_worded(text: str, answers: list[Answer], known: KnownNames) -> list[Answer]:
    """Into English: the answers that no check rules out."""
    if head := next(filter(text.endswith, _RIVAL_HEADS), ""):
        rival = text.removesuffix(head) + _RIVAL_HEADS[head]
        taken = {fold(name) for name, _ in recorded(known, rival, "ORG", "en")}
        answers = _without(answers, lambda answer: fold(answer.derivation.text) in taken)
    for chinese, english in _MISWORDINGS:
        if chinese.search(text):
            answers = _without(answers, partial(_says, english))
    return _without(answers, lambda answer: _is_misworded(text, answer, known))


def _without(answers: list[Answer], is_wrong: Callable[[Answer], bool]) -> list[Answer]:
    """A check that would leave no answer is passed over."""
    return [answer for answer in answers if not is_wrong(answer)] or answers


def _says(english: re.Pattern[str], answer: Answer) -> bool:
    return english.search(answer.derivation.text) is not None


def _is_misworded(text: str, answer: Answer, known: KnownNames) -> bool:
    """The same for the kinds of body that only their words and the known names tell."""
    english = answer.derivation.text.replace(",", "").split()
    first, *others = answer.segmentation.words
    is_of_name = len(others) == 1 and text.endswith(("大学", "学院")) and english[1:2] == ["of"]
    if is_of_name and (first.kind == FOREIGN or country_of(known, first.text, "LOC") in _PLACE_FIRST):
        return True  # a name that is no known place may be a founder's
    if text.endswith("部") and first.kind in (NAME, BODY) and first.given and "Ministry" not in first.given[0][0]:
        return "Ministry" in english and "政府" not in text
    if first.division == "州" and len(others) == 2 and others[0].kind in (PLACE, FOREIGN) and text.endswith("大学"):
        return english[0] != "University" and "University of" in answer.derivation.text  # the state only tells where
    if "CPC" in english and first.kind == BODY and not _COMMUNIST.search(text):  # other parties have committees too
        return True
    if text.endswith("研究院") and first.given:
        return english[-1] == "Academy"
    if text.endswith("学院") and "大学" in text:
        return english.count("University") > text.count("大学")
    if text.endswith("学院") and text.startswith(("香港", "澳门")):  # mostly a College
        is_institute = any(word in text for word in ("研究", "理工", "技", "教育", "设计"))
        return english.count("University") > text.count("大") or ("Institute" in english and not is_institute)
    is_local = answer.segmentation.style == INSTITUTION and first.kind == PLACE
    return is_local and "民族" in text and "国" not in text and "National" in english
