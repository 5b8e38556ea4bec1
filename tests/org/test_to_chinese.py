"""The rules read from English to Chinese."""

import pytest

from spacy_nametrans.text.numerals import chinese_numbers


def texts(translator, name, glossary=None):
    return [candidate["text"] for candidate in translator.translate([name], "zh", glossary or {})[0]]


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Tsinghua University", "清华大学"),
        ("the World Health Organization's", "世界卫生组织"),
        ("WHO", "世界卫生组织"),
        ("Qujing Ninth People's Hospital", "曲靖市第九人民医院"),
        ("Ninth People's Hospital of Qujing", "曲靖市第九人民医院"),
        ("QUJING MUNICIPAL BUREAU OF STATISTICS", "曲靖市统计局"),
        ("Embassy of Norway in Kenya", "挪威驻肯尼亚大使馆"),
        ("Stomatological Hospital Affiliated to Yunnan University", "云南大学附属口腔医院"),
    ],
)
def test_known_and_derived_names(translator, name, chinese):
    assert texts(translator, name)[0] == chinese


def test_a_spelled_name_gets_characters_and_a_note(translator):
    found = translator.translate(["Mingyuan Food (Suzhou) Co., Ltd."], "zh")[0][0]
    assert found["text"][2:].startswith("食品（苏州）")
    assert "guess" in found["evidence"][1]["text"]


def test_a_foreign_name_is_transliterated(translator):
    assert texts(translator, "Laura Benton Foundation")[0] == "劳拉·本顿基金会"


def test_an_unknown_acronym_gets_no_answer(translator):
    assert texts(translator, "XQZW") == []


def test_a_glossary_entry_is_the_parent(translator):
    assert (
        texts(translator, "Farbright Group Shanghai Branch", {"farbright group": "明远集团"})[0] == "明远集团上海分公司"
    )


@pytest.mark.parametrize(("english", "chinese"), [("Second", "第二"), ("No. 12", "第十二"), ("715th", "第七一五")])
def test_numbers(english, chinese):
    assert chinese_numbers(english)[0][0] == chinese
