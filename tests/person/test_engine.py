"""People on record against their namesakes, and parts that come from the user."""

import pytest

from spacy_nametrans.glossary import Glossary
from spacy_nametrans.translator import Translator


@pytest.mark.parametrize(("name", "expected"), [("李家超", "John Lee"), ("李小龙", "Bruce Lee"), ("肖邦", "Chopin")])
def test_a_famous_bearer_wins(best, name, expected):
    assert expected in best(name)


@pytest.mark.parametrize("name", ["Benedict XVI", "Pope Benedict XVI", "Pope Benedict"])
def test_a_title_or_numeral_leaves_few_namesakes(best, name):
    assert "本笃" in best(name)


def test_a_lesser_bearer_is_an_alternative(candidates):
    first, *others = [found["text"] for found in candidates("陈志远")]
    assert first == "Chen Zhiyuan"
    assert "Vincent Tan" in others


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("President Donald J. Trump's", "唐纳德·特朗普"),
        ("Xiaoping Deng", "邓小平"),
        ("DENG Xiao-ping1,2*", "邓小平"),
        ("Mao Tse-tung", "毛泽东"),
        ("Ch'ien Hsüeh-sen", "钱学森"),
        ("习近平主席", "Xi Jinping"),
    ],
)
def test_a_record_is_found_however_the_name_is_typed(candidates, name, expected):
    first = candidates(name)[0]
    assert (first["text"], first["method"]) == (expected, "lexicon")


@pytest.mark.parametrize(("name", "expected"), [("Bruce A. Lee", "布鲁斯·A·李"), ("Trump Donald", "特朗普·唐纳德")])
def test_a_record_is_not_stretched_to_other_people(best, name, expected):
    assert best(name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Jay Shambaugh", "杰伊·尚博"), ("Jane Fairbank", "简·费尔班克"), ("Brandon Nakashima", "布兰登·中岛")],
)
def test_a_part_is_not_another_bearer_s_whole_name(best, name, expected):
    assert best(name) == expected


def test_a_short_given_name_is_not_replaced_by_the_recorded_one(best):
    assert best("Bill Barr") == "比尔·巴尔"


@pytest.mark.parametrize("name", ["El Chapo", "Hemedti"])
def test_a_record_of_the_person_s_other_name_is_not_sure(candidates, name):
    assert candidates(name)[0]["confidence"] < 0.8


def test_the_engine_holds_no_whole_names(candidates):
    assert candidates("成龙", lookup=False)[0]["text"] == "Cheng Long"
    assert {found["method"] for found in candidates("Donald Trump", lookup=False)} == {"transliteration"}


@pytest.mark.parametrize(
    ("row", "name", "expected"),
    [
        (("Trump", "川普"), "Eric Trump", "埃里克·川普"),
        (("Brindlewick", "布林德威", "PERSON"), "Laura Brindlewick", "劳拉·布林德威"),
        (("Bentonne", "本顿", "PERSON"), "劳拉·本顿", "Laura Bentonne"),
        (("Ford", "福特汽车公司"), "Laura Ford", "劳拉·福特"),
    ],
)
def test_a_glossary_gives_parts(row, name, expected):
    assert Translator(glossary=Glossary([row])).translate([name], "PERSON")[0][0]["text"] == expected


@pytest.mark.parametrize("title", ["Dr.", "Mr", "Prof. Dr.", "the President", "先生", "總統"])
def test_a_title_alone_is_no_name(candidates, title):
    assert candidates(title) == []


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("King", "金"),
        ("张某", "Zhang"),
        ("王某某", "Wang"),
        ("老王", "Lao Wang"),
        ("小李", "Xiao Li"),
        ("曾院长", "Zeng"),
    ],
)
def test_short_ways_to_name_someone(best, name, expected):
    assert best(name) == expected
