"""Names that Chinese writes by their sound."""

import pytest


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Shakespeare", "莎士比亚"),
        ("Einstein", "爱因斯坦"),
        ("Trump", "特朗普"),
        ("Henry Einstein", "亨利·爱因斯坦"),
        ("Laura Holmes", "劳拉·霍姆斯"),
        ("Benton J.K.", "J·K·本顿"),
        ("Laura Y. Benton", "劳拉·Y·本顿"),
        ("Laura Ng", "劳拉·吴"),
        ("Jean-Paul Benton", "让-保罗·本顿"),
        ("J.K. Benton", "J·K·本顿"),
        ("JK Benton", "J·K·本顿"),
        ("Laura M. Benton", "劳拉·M·本顿"),
        ("Laura V. Benton", "劳拉·V·本顿"),
        ("Robert Benton Jr.", "小罗伯特·本顿"),
        ("Benton, Robert, Jr.", "小罗伯特·本顿"),
        ("Henry XIV", "亨利十四世"),
        ("Karl von Benton", "卡尔·冯·本顿"),
        ("Peter van der Benton", "彼得·范德本顿"),
        ("Ahmed al-Hassan", "艾哈迈德·哈桑"),
        ("Al Benton", "阿尔·本顿"),
        ("İbrahim Benton", "易卜拉欣·本顿"),
    ],
)
def test_into_chinese(best, name, expected):
    assert best(name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("比尔·盖茨", "Bill Gates"),
        ("劳拉·本顿", "Laura Benton"),
        ("奥巴马", "Obama"),
        ("让-保罗·本顿", "Jean-Paul Benton"),
        ("J·K·本顿", "J. K. Benton"),
        ("小罗伯特·本顿", "Robert Benton Jr."),
        ("亨利十四世", "Henry XIV"),
        ("劳拉·冯·本顿", "Laura von Benton"),
        ("劳拉·麦卡锡", "Laura McCarthy"),
        ("劳拉·达席尔瓦", "Laura da Silva"),
    ],
)
def test_into_latin(best, name, expected):
    assert best(name) == expected


def test_an_unknown_part_is_transliterated(candidates):
    found = candidates("Brindlewick")
    assert found[0]["text"].startswith("布林德")
    assert [each["method"] for each in found] == ["transliteration"] * 5


def test_an_unknown_part_is_read_back(candidates):
    found = candidates("劳拉·布林德威克")[0]
    assert found["text"].startswith("Laura Brind")
    assert found["method"] == "transliteration"


def test_a_word_that_only_sounds_like_a_part_is_not_sure(candidates):
    found = candidates("希兹曼")
    assert len(found) > 1
    assert found[0]["confidence"] < 0.7


def test_a_part_is_not_cut_short(best):
    assert all(len(best(f"Omar {word}", lookup=False)) > len("奥马尔·阿卜杜勒") for word in ("Abdelnaby", "Abdelghani"))


def test_a_glottal_stop_is_not_left_in_letters(best):
    assert best("Laura Mataʻafa") == best("Laura Mata'afa")


def test_accents_may_be_left_out(best):
    assert best("Jurgen Muller") == best("Jürgen Müller")


def test_score_prefers_what_sounds_alike(people):
    mainland, taiwanese, stranger, rare, empty = people.score(
        [("Brindlewick", chinese) for chinese in ("布林德威克", "布琳德維克", "史密斯", "𪜀爨", "")]
    )
    assert 0 > mainland > taiwanese > stranger > -200
    assert -200 < rare < taiwanese
    assert -200 < empty < mainland


def test_score_knows_established_forms_and_ignores_case(people):
    assert people.score([("EINSTEIN", "爱因斯坦")])[0] > -1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Kenneth Murray", "肯尼思·默里"),
        ("Laura Farmer", "劳拉·法默"),
        ("Seamus O'Halloran", "谢默斯·奥哈洛伦"),
        ("Sean O Brien", "肖恩·奥布赖恩"),
        ("John O Smith", "约翰·O·史密斯"),
        ("Sarah Mac Donald", "萨拉·麦克唐纳"),
        ("Tom Mc Carthy", "汤姆·麦卡锡"),
        ("Mac Benton", "麦克·本顿"),
        ("Emily Yamamoto", "埃米莉·山本"),
        ("Jean Harris", "琼·哈里斯"),
        ("Jean Moreau", "让·莫罗"),
        ("Andrea Benton", "安德烈娅·本顿"),
        ("Andrea Rossini", "安德烈亚·罗西尼"),
        ("Olga Brindlovskaya", "奥莉加·布林德洛夫斯卡娅"),
        ("Robert Benton Jnr", "小罗伯特·本顿"),
        ("Md Rahman", "穆罕默德·拉赫曼"),
        ("Anna Brindlova", "安娜·布林德洛娃"),
        ("Maria Cordova", "玛丽亚·科尔多瓦"),
        ("Det Insp Tom Benton", "汤姆·本顿"),
        ("Mr and Mrs Benton", "本顿"),
        ("Marc St-Pierre", "马克·圣皮埃尔"),
        ("Saleh Al Thani", "萨利赫·阿勒萨尼"),
        ("Rachel Linley", "蕾切尔·林利"),
        ("Tom Annesi", "汤姆·安尼西"),
        ("the Duchess of Kent", "肯特公爵夫人"),
        ("Lord Benton of Finsbury", "芬斯伯里的本顿"),
    ],
)
def test_an_unknown_person_gets_the_standard_form_of_each_part(best, name, expected):
    assert best(name, lookup=False) == expected


def test_a_name_abroad_is_not_pronounced_as_english(in_context):
    assert in_context("Madobe")["text"] == "马多布"
    assert in_context("Madobe", "KE")["text"] == "马多贝"


@pytest.mark.parametrize(("name", "expected"), [("あいみょん", "Aimyon"), ("さとう たろう", "Sato Taro")])
def test_a_name_in_kana_alone_is_romanized(best, name, expected):
    assert best(name) == expected
