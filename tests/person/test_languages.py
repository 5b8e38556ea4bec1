"""Western names as their bearers' languages pronounce them."""

import re
from pathlib import Path

import pytest

from spacy_nametrans.person.transcription import Transcriber
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.person.languages import listed_names, read_languages

ASSETS = Corpus([Path(__file__).parents[2] / "assets"])
RULES = {each["name"]: each["rules"] for each in read_languages(ASSETS) if each["by_rule"]}


@pytest.mark.parametrize(
    ("language", "word", "expected"),
    [
        ("Spanish", "olmedilla", "奥尔梅迪利亚"),
        ("Spanish", "bejarano", "贝哈拉诺"),
        ("Portuguese", "peixoto", "佩绍托"),
        ("French", "marchand", "马尔尚"),
        ("Italian", "zanchetta", "赞凯塔"),
        ("German", "steinbach", "施泰因巴赫"),
        ("Polish", "szymczak", "希姆恰克"),
        ("Russian", "demidova", "杰米多娃"),
        ("Turkish", "karaca", "卡拉贾"),
        ("African", "dagale", "达加莱"),
    ],
)
def test_the_rules_give_the_standard_form(language, word, expected):
    assert Transcriber(RULES[language]).forms(word, given=False)[0][0] == expected


def test_a_woman_s_given_name_has_feminine_characters():
    russian = Transcriber(RULES["Russian"])
    assert [russian.forms("valeriya", given)[0][0] for given in (True, False)] == ["瓦列丽娅", "瓦列里亚"]


def test_the_rules_read_every_listed_name_and_no_other_script():
    transcribers = {language: Transcriber(rules) for language, rules in RULES.items()}
    names = [(word, language) for word, language in listed_names(ASSETS) if language in RULES and word.isalpha()]
    assert [word for word, language in names if not transcribers[language].forms(word, given=False)] == []
    assert transcribers["Russian"].forms("иванов", given=False) == []


def test_no_pattern_has_a_group_of_its_own():
    patterns = {pattern for rules in RULES.values() for pattern, _ in [*rules["letters"], *rules["joins"]]}
    assert [pattern for pattern in patterns if re.compile(pattern).groups] == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ignacio Olmedilla", "伊格纳西奥·奥尔梅迪利亚"),
        ("Vitaly Telegin", "维塔利·捷列金"),
        ("Salvatore Zanchetta", "萨尔瓦托雷·赞凯塔"),
        ("Omar Alghamdi", "奥马尔·加姆迪"),
        ("U Thein Htay", "吴登泰"),
        ("Tom Allender", "汤姆·阿伦德"),
    ],
)
def test_the_spelling_tells_the_language(best, name, expected):
    assert best(name, lookup=False) == expected


def test_a_country_tells_the_language(in_context):
    assert in_context("Daniel Mangel", "MX")["text"] == "丹尼尔·曼赫尔"
    assert in_context("Daniel Mangel", "US")["text"] == "丹尼尔·曼格尔"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("林内娅·舍贝里", "Linnea Sjöberg"),
        ("拉里莎·杰米多娃", "Larisa Demidova"),
        ("基娅拉·贝维拉夸", "Chiara Bevilacqua"),
    ],
)
def test_the_way_back_keeps_to_one_language(best, name, expected):
    assert best(name, lookup=False).replace("é", "e") == expected


@pytest.mark.parametrize(
    ("part", "expected"),
    [("伦巴迪", "Lombardi"), ("弗尔德曼", "Feldman"), ("卡尔迪罗", "Cardillo"), ("布雷思卫特", "Braithwaite")],
)
def test_a_part_is_found_with_similar_characters(best, part, expected):
    assert best(f"汤姆·{part}", lookup=False) == f"Tom {expected}"
