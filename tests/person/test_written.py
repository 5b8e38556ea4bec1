"""Names as they come, strings that are no names, and the scripts."""

import pytest

from spacy_nametrans.person.written import tidy
from spacy_nametrans.store import shipped
from spacy_nametrans.text.pinyin import spell, syllables
from spacy_nametrans.text.scripts import normalize, to_simplified
from spacy_nametrans.text.traditional import to_traditional


@pytest.mark.parametrize(
    ("span", "name"),
    [
        ("Dr. BENTON, Laura's", "Laura Benton"),
        ("BENTON Laura", "Laura Benton"),
        ("Benton, Dr. Laura", "Laura Benton"),
        ("laura benton", "Laura Benton"),
        ("Laura Benton, Ph.D.", "Laura Benton"),
        ('Laura "Lo" Benton (chair)', "Laura Benton"),
        ("former US President Laura McBenton", "Laura McBenton"),
        ("Gen. Laura Benton", "Laura Benton"),
        ("Gen Hoshino", "Gen Hoshino"),
        ("King, Laura", "Laura King"),
        ("Laura Bishop", "Laura Bishop"),
        ("Prince", "Prince"),
        ("Rear Admiral Laura Benton", "Laura Benton"),
        ("Staff Sgt. Laura Benton", "Laura Benton"),
        ("Grand Duke Henri", "Henri"),
        ("Sheikha Moza", "Moza"),
        ("Major Laura Benton", "Laura Benton"),
        ("Major Harris", "Major Harris"),
        ("Prince Harry, Duke of Sussex", "Harry"),
        ("Ravi a/l Kumar", "Ravi Kumar"),
    ],
)
def test_latin_spans(span, name):
    assert tidy(shipped(), span) == name


@pytest.mark.parametrize("dot", ["·", "•", "‧", "・", ".", "．", " · ", " ", "?", ""])
def test_any_dot(best, dot):
    assert best(f"劳拉{dot}本顿") == "Laura Benton"


@pytest.mark.parametrize("span", ["曾立新先生", "公司董事长曾立新", "曾立新教授的", "曾立新（音）", "“曾立新”"])
def test_chinese_spans(best, span):
    assert best(span) == "Zeng Lixin"


@pytest.mark.parametrize("text", ["qxzvbkjw", "Annual Report 2023", "out of the question", "今天天气很好", "供应商"])
def test_what_is_no_name_says_so(candidates, text):
    first = candidates(text)[0]
    assert first["confidence"] < 0.1
    assert "not look like" in first["evidence"][0]["text"]


def test_a_character_without_a_reading_has_no_confidence(candidates):
    assert candidates("王𪜀")[0]["confidence"] < 0.01


@pytest.mark.parametrize(
    ("name", "label", "expected"),
    [
        ("余华", "PERSON", "余華"),
        ("范德比尔特", "PERSON", "范德比爾特"),
        ("克里斯·于", "PERSON", "克里斯·于"),
        ("陈乾安", "PERSON", "陳乾安"),
        ("钟楚红", "PERSON", "鍾楚紅"),
        ("周润发", "PERSON", "周潤發"),
        ("范德比尔特大学", "ORG", "范德比爾特大學"),
        ("余华基金会", "ORG", "余華基金會"),
        ("北京师范大学", "ORG", "北京師範大學"),
        ("中国旅游集团", "ORG", "中國旅遊集團"),
    ],
)
def test_traditional_script_keeps_names(name, label, expected):
    assert to_traditional(name, label) == expected


def test_simplified_script_keeps_qian():
    assert to_simplified("陳乾安") == "陈乾安"


def test_pinyin():
    assert syllables("吕A淮安") == ["lü", "A", "huai", "an"]
    assert [spell(["huai", "an"]), spell(["an", "ning"])] == ["Huai'an", "Anning"]


def test_normalize_drops_what_cannot_be_written():
    assert normalize("Laura\x00Benton\ud800") == "Laura Benton"
