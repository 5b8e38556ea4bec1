"""House style, and which part is the surname."""

import pytest

from spacy_nametrans.candidates import candidate
from spacy_nametrans.person.style import styled
from spacy_nametrans.store import shipped


def style(name, *texts, method="lexicon", order="customary", passport=False):
    found = [candidate(text, 0.4, method) for text in texts]
    return styled(found, name, order=order, passport=passport, models=shipped())


@pytest.mark.parametrize(
    ("name", "text", "surname", "first", "last"),
    [
        ("曾立新教授", "Zeng Lixin", "Zeng", "Zeng Lixin", "Lixin Zeng"),
        ("歐陽明", "Ouyang Ming", "Ouyang", "Ouyang Ming", "Ming Ouyang"),
        ("山田健太", "Kenta Yamada", "Yamada", "Yamada Kenta", "Kenta Yamada"),
        ("金正恩", "Kim Jong-un", "Kim", "Kim Jong-un", "Jong-un Kim"),
        ("马友友", "Yo-Yo Ma", "Ma", "Ma Yo-Yo", "Yo-Yo Ma"),
        ("武文赏", "Vo Van Thuong", "Vo", "Vo Van Thuong", "Van Thuong Vo"),
        ("李家超", "John Lee", "Lee", "John Lee", "John Lee"),
        ("梁朝偉", "Tony Leung Chiu-wai", "Leung", "Tony Leung Chiu-wai", "Tony Leung Chiu-wai"),
        ("賀錦麗", "Kamala Harris", "Harris", "Kamala Harris", "Kamala Harris"),
        ("小彼得·范德本顿", "Peter van der Benton Jr.", "van der Benton", *["Peter van der Benton Jr."] * 2),
        ("亨利八世", "Henry VIII", None, "Henry VIII", "Henry VIII"),
    ],
)
def test_order_and_surname(name, text, surname, first, last):
    assert [(found["text"], found.get("surname")) for found in style(name, text)] == [(text, surname)]
    assert [style(name, text, order=order)[0]["text"] for order in ("surname-first", "surname-last")] == [first, last]


@pytest.mark.parametrize(
    ("name", "text", "expected", "surname"),
    [
        ("吕西安", "Lü Xi'an", "LYU XIAN", "LYU"),
        ("吕小军", "Lu Xiaojun", "LYU XIAOJUN", "LYU"),
        ("呂秀蓮", "Lu Hsiu-lien", "LU HSIU-LIEN", "LU"),
        ("于尔根·吕克", "Jürgen Lück", "JURGEN LUCK", "LUCK"),
    ],
)
def test_passport(name, text, expected, surname):
    [found] = style(name, text, passport=True)
    assert (found["text"], found["surname"]) == (expected, surname)


def test_untidy_records_of_a_mainland_name_are_put_right_and_pooled():
    [found] = style("何文龙", "Wenlong He", "He wenlong")
    assert (found["text"], found["confidence"]) == ("He Wenlong", 0.8)


def test_a_tibetan_name_has_no_surname():
    assert "surname" not in style("格桑旺堆", "Kelsang Wangdu", method="romanization")[0]


@pytest.mark.parametrize(
    ("name", "text", "surname"),
    [
        ("Laura Benton", "劳拉·本顿", "本顿"),
        ("Kenta Sato", "佐藤健太", "佐藤"),
        ("Ouyang Ming", "歐陽明", "歐陽"),
        ("Bruce Lee", "李小龙", "李"),
        ("Henry VIII", "亨利八世", None),
    ],
)
def test_chinese_candidates(name, text, surname):
    assert style(name, text)[0].get("surname") == surname
