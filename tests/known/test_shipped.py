import pytest

from spacy_nametrans import translate
from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.translator import Context, Translator


def texts(name, label=None, **settings):
    return [found["text"] for found in translate([name], label, **settings)[0]]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("金正恩", "Kim Jong Un"),
        ("金正恩基金会", "Kim Jong Un Foundation"),
        ("李家超", "John Lee"),
        ("李小龙", "Bruce Lee"),
        ("乌鲁木齐", "Urumqi"),
        ("中华人民共和国", "People's Republic of China"),
        ("Nasa", "美国国家航空航天局"),
        ("Fauci", "福奇"),
    ],
)
def test_well_known_names(name, expected):
    assert texts(name)[0].replace("-un", " Un") == expected


def test_ordinary_bearers_outweigh_a_little_known_one():
    first, *others = texts("陈志远")
    assert first == "Chen Zhiyuan"
    assert "Vincent Tan" in others


@pytest.mark.parametrize(("name", "country"), [("法国中央银行", "Fr"), ("挪威工党", "Norw"), ("智利财政部", "Chile")])
def test_a_look_up_keeps_the_country(name, country):
    assert country in texts(name, "ORG")[0]


@pytest.mark.parametrize(
    ("name", "expected"), [("Town Hall", "市政厅"), ("Parliament House", "议会大厦"), ("Presidential Palace", "总统府")]
)
def test_a_kind_of_building_is_not_one_town_s(name, expected):
    assert texts(name, "LOC")[0] == expected


def test_a_stage_name_keeps_its_own_translation():
    assert texts("Puff Daddy", "PERSON")[0] == "吹牛老爹"


def test_a_full_name_is_not_translated_by_a_surname():
    assert "·" in texts("John Kennedy", "PERSON")[0]


@pytest.mark.parametrize(
    ("name", "label", "region", "expected"),
    [
        ("Trump", "PERSON", None, "特朗普"),
        ("Trump", "PERSON", "TW", "川普"),
        ("Nvidia", "ORG", "TW", "輝達"),
        ("Sydney", "LOC", "TW", "雪梨"),
        ("Sydney", "LOC", "HK", "悉尼"),
        ("Thatcher", "PERSON", "HK", "戴卓爾"),
    ],
)
def test_each_region_gets_its_form(name, label, region, expected):
    assert texts(name, label, region=region)[0] == expected


def test_the_label_and_the_countries_nearby_choose_between_namesakes():
    assert texts("Jordan", "LOC")[0] == "约旦"
    assert texts("Jordan", "PERSON")[0] == "乔丹"
    contexts = [Context(countries=("US",)), Context(countries=("GE",))]
    found = Translator().translate(["Georgia", "Georgia"], "LOC", contexts)
    assert [some[0]["text"] for some in found] == ["佐治亚州", "格鲁吉亚"]


def test_without_look_up_only_the_parts_are_known():
    [[person, *_], [school, *_]] = translate(["李小龙", "北京大学明远研究中心"], lookup=False)
    assert (person["text"], person["method"]) == ("Li Xiaolong", "romanization")
    assert "Peking University" in school["text"]


def test_countries_and_continents_are_marked():
    known = KnownNames()
    assert [known.is_country(name) for name in ("美國", "Europe", "U.S.", "北京", "青禾")] == [1, 1, 1, 0, 0]
