"""Taiwan and Hong Kong, the countries around a name, and origins beyond China, Japan and Korea."""

import pytest


@pytest.mark.parametrize(
    ("name", "region", "expected"),
    [
        ("謝榮傑", "TW", "Hsieh Jung-chieh"),
        ("李雪貴", "TW", "Lee Hsueh-kuei"),
        ("歐陽志強", "TW", "Ou-yang Chih-chiang"),
        ("陳重陽", "TW", "Chen Chung-yang"),
        ("張詩成", "HK", "Cheung Sze-shing"),
        ("吳國榮", "HK", "Ng Kwok-wing"),
        ("謝榮傑", "CN", "Xie Rongjie"),
    ],
)
def test_a_region_spells_its_own_way(best, name, region, expected):
    assert best(name, region=region, lookup=False) == expected


def test_a_bare_traditional_name_offers_each_spelling_and_is_sure_of_none(candidates):
    found = candidates("謝榮傑")
    assert [each["text"] for each in found[:3]] == ["Xie Rongjie", "Hsieh Jung-chieh", "Tse Wing-kit"]
    assert found[0]["confidence"] < 0.6


def test_in_taiwan_only_a_famous_mainlander_keeps_pinyin(in_context):
    found = [in_context(name, lookup=True, TW=0.92, CN=0.08)["text"] for name in ("習近平", "李文忠")]
    assert found == ["Xi Jinping", "Lee Wen-chung"]


@pytest.mark.parametrize(
    ("name", "region", "expected"),
    [
        ("Scott Trump", "TW", "史考特·川普"),
        ("Michael Johnson", "TW", "麥可·強森"),
        ("Liam Kelly", "TW", "連恩·凱利"),
        ("Tom Lipscomb", "TW", "湯姆·利普斯科姆"),
        ("Michael Smith", "HK", "米高·史密夫"),
        ("Scott Johnson", "CN", "斯科特·约翰逊"),
    ],
)
def test_a_reader_gets_the_regions_parts(best, name, region, expected):
    assert best(name, region=region, lookup=False) == expected


def test_an_unknown_part_follows_the_regions_habits(best):
    assert [best("Stanbrindle", region=region)[0] for region in ("CN", "TW")] == ["斯", "史"]


@pytest.mark.parametrize(
    ("name", "country", "alone", "there"),
    [("金明浩", "KR", "Jin Minghao", "Kim Myung-ho"), ("陈文雄", "VN", "Chen Wenxiong", "Tran Van Hung")],
)
def test_a_country_nearby_chooses_the_origin(in_context, name, country, alone, there):
    assert [in_context(name)["text"], in_context(name, country)["text"]] == [alone, there]


def test_a_chinese_envoy_in_korea_stays_chinese(in_context):
    assert in_context("邢海涛", "KR")["text"] == "Xing Haitao"


@pytest.mark.parametrize(
    ("name", "countries", "given"),
    [
        ("Charles Benton", [], "查尔斯"),
        ("Charles Boisselier", [], "夏尔"),
        ("Charles Brindeau", ["FR"], "夏尔"),
        ("Michael Brindelhofer", ["DE"], "米夏埃尔"),
        ("Michael Smith", ["DE"], "迈克尔"),
        ("Jorge Brindeira", [], "若热"),
    ],
)
def test_a_given_name_follows_its_bearers_language(in_context, name, countries, given):
    assert in_context(name, *countries)["text"].partition("·")[0] == given


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("阮氏红绒", "Nguyen Thi Hong Nhung"),
        ("Nguyễn Văn Hưng", "阮文兴"),
        ("Le Thi Lan", "黎氏兰"),
        ("索朗顿珠", "Sonam Dondrup"),
        ("扎西尼玛", "Tashi Nyima"),
        ("Sonam Dondrup", "索朗顿珠"),
        ("阿依古丽·吐尔逊", "Aygul Tursun"),
        ("买买提·库热西", "Memet Kurexi"),
        ("乌兰巴特尔·其其格", "Wulan Bate'er Qiqige"),
        ("乌云其其格", "Wuyun Qiqige"),
        ("山田きょうこ", "Kyoko Yamada"),
        ("罗布·史密斯", "Rob Smith"),
    ],
)
def test_other_origins(best, name, expected):
    assert best(name, lookup=False) == expected


def test_a_habit_leaves_a_short_name_both_characters(best):
    assert best("Conor Lamb", region="TW", lookup=False) == "康納·蘭姆"
