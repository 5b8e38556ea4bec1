import pytest

from spacy_nametrans import match
from spacy_nametrans.errors import InputError


def names(found):
    return [[one["name"] for one in each] for each in found]


def test_either_side_may_be_in_either_language_and_labels_are_guessed():
    left = ["宁波恒达贸易有限公司", "Zeng Mingyuan", "李建华", None, "12"]
    right = ["曾明遠", "NINGBO HENGDA TRADING CO LTD", "", "Ningbo Hongda Trading Co., Ltd."]
    assert names(match(left, right)) == [["NINGBO HENGDA TRADING CO LTD"], ["曾明遠"], [], [], []]


def test_every_row_that_is_the_same_is_given():
    spellings = [f"{title}Wang Xiaoming{mark}" for title in ("", "Mr. ", "Dr. ") for mark in ("", ".", " *")] * 3
    [found] = match(["王小明"], ["Wang Xiaomin", *spellings], "PERSON")
    assert sorted(one["row"] for one in found) == list(range(1, 28))


def test_an_alias_on_record_counts_unless_look_up_is_off():
    left, right = ["李家超"], ["John Lee"]
    [[found]] = match(left, right, "PERSON")
    assert found["reasons"][0].startswith("also known as John Lee")
    assert match(left, right, "PERSON", lookup=False) == [[]]


def test_a_surname_on_record_is_nobodys_alias():
    assert match(["乔·拜登"], ["Biden", "Jill Biden"], "PERSON") == [[]]


def test_an_alias_from_the_glossary_fits_under_another_legal_form(tmp_path):
    (tmp_path / "glossary.csv").write_text("name,translation\n朗峻科技,Brightwell Systems\n", "utf-8")
    found = match(["朗峻科技有限公司"], ["Brightwell Systems, Inc."], "ORG", glossary=tmp_path / "glossary.csv")
    assert names(found) == [["Brightwell Systems, Inc."]]


def test_a_japanese_reading_counts_only_as_it_is_spelled():
    assert names(match(["野澤雅子"], ["Masao Nozaka", "Nozawa Masako"], "PERSON", lookup=False)) == [["Nozawa Masako"]]


def test_a_lower_threshold_gives_more():
    left, right = ["宁波恒达贸易有限公司"], ["Hengda Trading Ltd.", "Ningbo Hengda Trading Co., Ltd."]
    assert names(match(left, right, "ORG", threshold=0.01)) == [right[::-1]]
    assert names(match(left, right, "ORG", threshold=0.9)) == [right[1:]]


def test_empty_lists():
    assert match(["王小明"], []) == [[]]
    assert match([], ["Wang Xiaoming"]) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"threshold": 85}, "at most 1"), ({"label": "GPE"}, "label must be"), ({"right": "Wang"}, "list of strings")],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        match(**{"left": ["王小明"], "right": ["Wang"], **arguments})
