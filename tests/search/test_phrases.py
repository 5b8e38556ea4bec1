import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.search.phrases import CONTEXT, Phrase, excerpts, fold


def found(name, text):
    return [text[start:end] for start, end in Phrase(name).find(text, fold(text))]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Bill Gates", "BILL  GATES"),
        ("Bill Gates", "Ｂｉｌｌ　Ｇａｔｅｓ"),
        ("Bill Gates", "Bill\nGa\u00adtes"),
        ("Kurt Godel", "Kurt Gödel"),
        ("Kurt Gödel", unicodedata.normalize("NFD", "Kurt Gödel")),
        ("Lech Walesa", "Lech Wałęsa"),
        ("Johann Strauss", "Johann Strauß"),
        ("Conan O'Brien", "Conan O’Brien"),
        ("J.K. Rowling", "J. K. Rowling"),
        ("Jean Paul Sartre", "Jean-Paul Sartre"),
        ("比尔·盖茨", "比爾‧蓋茨"),
        ("比爾．蓋茨", "比尔盖茨"),
        ("TCL集团", "TCL 集團"),
        ("陈乾安", "陳乾安"),
    ],
)
def test_a_phrase_is_found_however_it_is_written(name, written):
    assert found(name, f"据{written}所说") == [written]


@pytest.mark.parametrize("text", ["Bill Gateson", "Playbill Gates", "Gates Bill", "Bill H. Gates"])
def test_only_whole_neighbouring_words_match(text):
    assert found("Bill Gates", text) == []


def test_places_are_right_after_characters_that_fold_to_another_length():
    assert found("Gates", "ß" * 500 + " Gates " + "e\u0301" * 500 + " GATES") == ["Gates", "GATES"]


def test_near_excerpts_merge_and_far_ones_do_not():
    text = "甲乙甲" + "乙" * (3 * CONTEXT) + "甲"
    assert excerpts(text, Phrase("甲").find(text, text)) == [text[: CONTEXT + 3], text[-CONTEXT - 1 :]]


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=20))
def test_any_name_with_words_is_found_once_where_it_stands(name):
    assert len(found(name, f"（{name}）")) == bool(Phrase(name).words)
