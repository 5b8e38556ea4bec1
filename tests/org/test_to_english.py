"""One or two names for each kind of thing that a translation into English must get right."""

import pytest

from spacy_nametrans.candidates import DOUBTFUL
from spacy_nametrans.text.numerals import english_numbers


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("清华大学", "Tsinghua University"),
        ("中国工商银行", "Industrial and Commercial Bank of China"),
        ("世界卫生组织", "World Health Organization"),
        ("华为技术有限公司", "Huawei Technologies Co., Ltd."),
        ("北大", "Peking University"),
        ("美国斯坦福大学", "Stanford University"),
    ],
)
def test_well_known_names_are_their_owners(best, name, english):
    found = best(name)
    assert (found["text"], found["method"]) == (english, "lexicon")
    assert found["confidence"] > 0.8


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("清华大学明远海洋研究中心", ["Tsinghua University", "Mingyuan", "Center"]),
        ("中国工商银行曲靖分行明远支行", ["Industrial and Commercial Bank of China", "Qujing Branch", "Mingyuan Sub"]),
        ("六安市市监局", ["Lu'an", "Market"]),
        ("省发改委", ["Provincial Development and Reform Commission"]),
        ("吕梁市一中", ["Lüliang", "School"]),
        ("第七一五海洋研究所", ["715"]),
        ("呼和浩特明远乳业有限公司", ["Hohhot Mingyuan Dairy Co., Ltd."]),
        ("大连冰山食品有限公司", ["Dalian Bingshan Food"]),
        ("镇宁布依族苗族自治县气象局", ["Zhenning", "Miao Autonomous County"]),
        ("海西蒙古族藏族自治州明远医院", ["Haixi Mongolian and Tibetan Autonomous Prefecture"]),
        ("江苏省泰州中学", ["Jiangsu", "Taizhou"]),
        ("甘肃明远旅游投资集团有限公司", ["Group Co., Ltd."]),
        ("和田地区第一中学", ["Hotan Prefecture"]),
        ("南方科技大学明远学院", ["Southern University of Science and Technology"]),
        ("淄博市委", ["CPC", "Zibo"]),
        ("保良局陈志远小学", ["Po Leung Kuk Chan Chi Yuen Primary School"]),
        ("青岛3D打印(明远)有限公司", ["3D", "(Mingyuan)"]),
    ],
)
def test_every_part_is_translated_once(best, name, parts):
    text = best(name)["text"]
    assert [text.count(part) for part in parts] == [1] * len(parts), text


@pytest.mark.parametrize(
    ("name", "borrowed"),
    [
        ("河北科技学院", "Hebei University of Science and Technology"),
        ("日本教育部", "China"),
        ("泰国国家统计局", "China"),
    ],
)
def test_a_near_match_borrows_no_name(translator, name, borrowed):
    assert not any(borrowed in candidate["text"] for candidate in translator.translate([name], "en")[0])


def test_a_college_is_not_the_university(best):
    assert best("湖南科技学院")["text"] != best("湖南科技大学")["text"]


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("安庆师范学院", "Anqing Normal University"),
        ("铜仁大学", "Tongren University"),
    ],
)
def test_a_promoted_school_keeps_its_english(best, name, english):
    assert best(name, lookup=False)["text"] == english


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("航运材料与安全国家重点实验室", "State Key Laboratory of Shipping Materials and Safety"),
        ("医学毒理学全国重点实验室", "State Key Laboratory of Medical Toxicology"),
        ("海洋毒理学湖北省重点实验室", "Hubei Key Laboratory of Marine Toxicology"),
    ],
)
def test_the_whole_subject_follows_a_key_laboratory(best, name, english):
    assert best(name)["text"] == english


def test_a_filled_gap_has_its_own_article(translator):
    texts = [one["text"] for found in translator.translate(["日本教育部", "挪威驻菲律宾大使馆"], "en") for one in found]
    assert not any("the Japan" in text or "the Norway" in text or "in Philippines" in text for text in texts)


def test_a_country_is_no_adjective_at_the_end(translator):
    texts = [candidate["text"] for candidate in translator.translate(["挪威驻肯尼亚大使馆"], "en")[0]]
    assert not any(text.endswith("Kenyan") for text in texts)


def test_a_glossary_entry_is_the_parent(best):
    assert "PKU" in best("北京大学第九十医院", {"北京大学": "PKU"})["text"]
    assert best("明远集团上海分公司", {"明远集团": "Farbright"})["text"] == "Farbright Shanghai Branch"


def test_without_lookup_a_parent_is_known_and_the_whole_name_is_not(best):
    assert best("清华大学", lookup=False)["method"] == "grammar"
    assert "Tsinghua University" in best("清华大学明远研究中心", lookup=False)["text"]
    assert "BYD" not in best("比亚迪股份有限公司", lookup=False)["text"]


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("俄农业部", "Russia"),
        ("挪威驻华大使馆", "in China"),
        ("香港驻多伦多经济贸易办事处", "Hong Kong Economic and Trade Office in Toronto"),
        ("中芬创新研究中心", "China-Finland"),
        ("热带作物生物技术国家重点实验室", "State Key Laboratory of Tropical Crop"),
        ("生物医学工程学院", "School of Biomedical Engineering"),
        ("曲靖市明远镇人民政府", "Mingyuan Town"),
        ("莫德纳公司", "Moderna"),
    ],
)
def test_the_shapes_of_names_in_the_news(best, name, english):
    assert english in best(name)["text"]


def test_a_name_of_ordinary_words_is_the_body_of_the_country_at_hand(best):
    assert best("参议院")["text"] == "Senate"
    assert best("內政部", home="TW", countries=("TW",))["text"] == "Ministry of the Interior"
    assert best("池上鄉公所", home="TW")["text"] == "Chishang Township Office"


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("北京大学化学学院, 北京 100871", ", Peking University, Beijing 100871"),
        ("武汉大学物理学院,湖北 武汉 430072", ", Wuhan University, Wuhan 430072, Hubei"),
        ("清华大学(北京 100084)", "Tsinghua University, Beijing 100084"),
    ],
)
def test_an_address_follows_the_affiliation(best, name, english):
    assert best(name)["text"].endswith(english)


@pytest.mark.parametrize("text", ["今天天气很好", "我们明天去看电影吧", "的", "苏州)有限公司"])
def test_what_is_no_name_has_a_low_confidence(best, text):
    assert best(text)["confidence"] < DOUBTFUL


@pytest.mark.parametrize(
    ("chinese", "english"),
    [("第二", "Second"), ("第十四", "No. 14"), ("第二十一", "21st"), ("三〇一", "301"), ("第一百一十二", "112th")],
)
def test_numbers(chinese, english):
    assert english in english_numbers(chinese).values()


@pytest.mark.parametrize(
    ("name", "countries", "parent"),
    [
        ("西北大学化学系", (), "Northwest University"),
        ("西北大学化学系", ("GB",), "Northwest University"),
        ("西北大学化学系", ("US",), "Northwestern University"),
        ("美国西北大学化学系", (), "Northwestern University"),
    ],
)
def test_the_country_chooses_between_parents_of_one_name(best, name, countries, parent):
    assert parent in best(name, countries=countries)["text"]


def test_a_nested_name_does_not_claim_the_rule_of_its_last_unit(best):
    tree = best("北京医科大学第一附属医院", lookup=False)["evidence"][0]["tree"]
    assert tree["rule"] == ""
    assert "X of parent" in tree["children"][1]["rule"]


def test_an_english_speaking_country_in_the_text_gives_its_own_name_for_a_body(best):
    assert best("能源部", countries=("US", "CN"))["text"] in ("US Department of Energy", "Department of Energy")
    assert "Ministry" in best("能源部", countries=("RU",))["text"]
    assert best("商务部", countries=("US", "CN"))["text"] == "Ministry of Commerce"
