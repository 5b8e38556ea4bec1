"""What holds for any name."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.candidates import MAX_CANDIDATES, MAX_NAME_LENGTH
from spacy_nametrans.org.engine import OrgEngine
from spacy_nametrans.store import shipped
from spacy_nametrans.text.scripts import has_han, language_of, normalize

CHINESE = (
    "北京 市 县 厂 银行 , 100871 中国 驻 大学 学院 第二 一 附属 医院 明远 科技 与 有限公司 北大 发改委 劳拉 "
    "· ( ) ABC 3 - 𠮷 〇 {0} | 《"
)
ENGLISH = (
    "Beijing China University of for and the , Second No. 3 Hospital Mingyuan Co., Ltd. Air City Embassy in Univ "
    "against Lakers 100871 ( ) Benton WHO - 's {0} é"
)
quick = settings(derandomize=True, max_examples=120, deadline=None)


def names(pieces, separator, language):
    joined = st.lists(st.sampled_from(pieces.split()), min_size=1, max_size=8).map(separator.join)
    return joined.map(normalize).filter(lambda name: language_of(name) == language)


def check(candidates):
    confidences = [candidate["confidence"] for candidate in candidates]
    assert len({candidate["text"] for candidate in candidates}) == len(candidates) <= MAX_CANDIDATES
    assert confidences == sorted(confidences, reverse=True)
    assert sum(confidences) <= 1.01
    assert all(candidate["evidence"] for candidate in candidates[:1])


@quick
@given(names(CHINESE, "", "zh"))
def test_any_chinese_name_gets_english(translator, patent, name):
    for candidates in (translator.translate([name], "en")[0], patent.translate([name], "en")[0]):
        check(candidates)
        assert candidates
        assert not any(has_han(candidate["text"]) for candidate in candidates)


@quick
@given(names(ENGLISH, " ", "en"))
def test_any_english_name_gets_chinese_or_stays(translator, name):
    candidates = translator.translate([name], "zh")[0]
    check(candidates)
    assert all(has_han(one["text"]) or one["method"] == "unchanged" for one in candidates)


@settings(quick, max_examples=10)
@given(st.lists(names(CHINESE, "", "zh"), min_size=2, max_size=6))
def test_neither_neighbours_nor_earlier_names_matter(translator, batch):
    fresh = OrgEngine(shipped())
    assert translator.translate(batch, "en") == [fresh.translate([name], "en")[0] for name in reversed(batch)][::-1]


def test_script_brackets_and_spaces_do_not_matter(translator):
    variants = [
        "明远机械(苏州)有限公司",
        "明遠機械【蘇州】有限公司",
        "明远 机械 (苏州) 有限公司",
        "“明远”机械(苏州)有限公司",
    ]
    first, *others = translator.translate(variants, "en")
    assert others == [first] * len(others)


@pytest.mark.parametrize(
    ("piece", "target"),
    [("大学", "en"), ("局", "en"), ("科技", "en"), ("鑫", "en"), ("(京)", "en"), ("Bank of ", "zh")],
)
def test_a_name_at_the_length_limit_keeps_every_word(translator, piece, target):
    name = (piece * ((MAX_NAME_LENGTH - 1) // len(piece))).strip()
    found = translator.translate([name], target)[0][0]
    assert found["evidence"][0]["tree"]["source"] == name
    assert found["confidence"] < 0.5


def test_a_used_translator_pickles(translator):
    names = ["曲靖市明远中学"]
    expected = translator.translate(names, "en")
    assert pickle.loads(pickle.dumps(translator)).translate(names, "en") == expected
