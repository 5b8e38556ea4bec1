"""Chinese, Japanese and Korean names, and telling them apart."""

import pytest


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("曾立新", "Zeng Lixin"),
        ("仇立新", "Qiu Lixin"),
        ("解立新", "Xie Lixin"),
        ("查立新", "Zha Lixin"),
        ("尉迟立新", "Yuchi Lixin"),
        ("司马立", "Sima Li"),
        ("王长青", "Wang Changqing"),
        ("王西安", "Wang Xi'an"),
        ("陳乾安", "Chen Qian'an"),
        ("张绿萍", "Zhang Lüping"),
        ("周梁美仪", "Zhou Liang Meiyi"),
        ("王", "Wang"),
        ("山田健太", "Kenta Yamada"),
        ("佐々木健太", "Kenta Sasaki"),
        ("沢田健太", "Kenta Sawada"),
        ("戸田健太", "Kenta Toda"),
        ("井上太郎", "Taro Inoue"),
        ("朴成焕", "Park Sung-hwan"),
        ("成龙", "Jackie Chan"),
    ],
)
def test_into_latin(best, name, expected):
    assert best(name) == expected


@pytest.mark.parametrize("name", ["Kenta Sato", "Sato Kenta", "Kenta Satō", "Kenta Satou", "SATOH Kenta"])
def test_japanese_names_in_any_order_and_spelling(best, name):
    assert best(name) == "佐藤健太"


def test_an_english_name_may_come_before_a_spaced_chinese_one(best):
    assert best("Tony Chan Tai Man") == "陈大文"


def test_japanese_characters_are_simplified(best):
    assert best("Taro Watanabe") == "渡边太郎"


@pytest.mark.parametrize(
    ("name", "surname"),
    [
        ("Zeng Lixin", "曾"),
        ("Lixin Zeng", "曾"),
        ("Zeng Li-xin", "曾"),
        ("Lü Lixin", "吕"),
        ("Lv Lixin", "吕"),
        ("Ouyang Lixin", "欧阳"),
        ("Li, Yang", "李"),
        ("Yang, Li", "杨"),
        ("Cheung Siu-ming", "张"),
        ("Hsieh Chih-ming", "谢"),
        ("Park Min-soo", "朴"),
        ("Min-soo Park", "朴"),
    ],
)
def test_characters_from_a_spelling_are_a_guess(candidates, name, surname):
    first, *others = candidates(name, lookup=False)
    assert first["text"].startswith(surname)
    assert first["confidence"] < 0.9
    assert "guess" in first["evidence"][0]["text"]
    assert len(others) == 4


def test_a_well_known_person_wins_unless_the_name_is_common(candidates):
    assert candidates("Jinping Xi")[0]["confidence"] > 0.8
    assert candidates("Wang Wei")[0]["confidence"] < 0.5


def test_a_doubtful_name_has_candidates_from_several_routes(candidates):
    assert {found["text"].split()[0] for found in candidates("金明浩")} >= {"Jin", "Kim"}


@pytest.mark.parametrize(
    ("name", "origin"),
    [
        ("Laura Benton", "western"),
        ("劳拉·本顿", "western"),
        ("Zeng Lixin", "chinese"),
        ("Cheung Siu-ming", "chinese"),
        ("吕立新", "chinese"),
        ("Kenta Yamada", "japanese"),
        ("山田健太", "japanese"),
        ("Park Min-soo", "korean"),
        ("朴成焕", "korean"),
    ],
)
def test_origins(people, name, origin):
    assert people.origins([name])[0][origin] > 0.8


def test_romanize_takes_any_name_to_be_chinese(people):
    assert [people.romanize(name) for name in ("朴立新", "阿依古丽·吐尔逊")] == ["Piao Lixin", "Ayiguli Tu'erxun"]


@pytest.mark.parametrize(("name", "expected"), [("Goh Kok Leong", "吴国良"), ("Ong Teck Chye", "王德财")])
def test_a_name_from_singapore_gets_guessed_characters(candidates, name, expected):
    first = candidates(name, lookup=False)[0]
    assert first["text"] == expected
    assert "a guess" in first["evidence"][0]["text"]
    assert first["confidence"] < 0.7
