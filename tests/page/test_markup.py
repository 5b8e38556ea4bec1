"""The text of a page."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.formats.documents import Document, SectionStart
from spacy_nametrans.page.findings import side_by_side
from spacy_nametrans.page.markup import Mark, heading, language_tag, marked_lines

TEXTS = st.text('a甲<&"{ \n', max_size=30)


def lines_of(text, marks=(), starts=()):
    return marked_lines(Document("", text, {}, starts), marks)


@settings(derandomize=True, deadline=None)
@given(TEXTS, st.lists(st.tuples(st.integers(0, 30), st.integers(1, 5), TEXTS), max_size=5))
def test_marks_add_nothing_to_the_text_and_lose_nothing(text, spans):
    marks = [Mark(at, at + size, 0, 0, 0, "ORG", gloss) for at, size, gloss in spans if at + size <= len(text)]
    shown = "\n".join(unescape(re.sub("<[^>]*>", "", line.html)) for line in lines_of(text, marks))
    assert shown.split() == text.split()


@settings(derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_each_paragraph_stands_once_and_in_order_beside_the_other_side(source, translation):
    sides = lines_of(source), lines_of(translation)
    rows = side_by_side(*sides)
    for side, lines in enumerate(sides):
        assert [line for row in rows for line in row[side]] == [line for line in lines if line.html]


def test_a_paragraph_that_the_translator_split_stays_beside_its_source():
    source, translation = (
        "甲" * 10 + "\n" + "乙" * 40 + "\n" + "丙" * 10,
        "\n".join(["a" * 30, "b" * 50, "b" * 70, "c" * 30]),
    )
    rows = side_by_side(lines_of(source), lines_of(translation))
    assert [[line.html[0] for line in right] for _, right in rows] == [["a"], ["b", "b"], ["c"]]


def test_a_page_or_a_cue_is_named_where_it_begins():
    lines = lines_of("a\r\nb\n\nc", starts=[SectionStart(0, "page 1", ""), SectionStart(5, "page 2", "")])
    assert [line.place for line in lines] == ["page 1", "", "", "page 2"]


def test_a_heading_has_the_title_and_no_folders():
    assert heading(Document("/home/me/news.jsonl, line 3", "", {"title": "Robots"})) == "Robots · news.jsonl, line 3"


@pytest.mark.parametrize(
    ("text", "tag"),
    [("他说这个问题", "zh-Hans"), ("他說這個問題", "zh-Hant"), ("He met Wang (王) today", "en"), ("", "en")],
)
def test_the_script_is_declared(text, tag):
    assert language_tag(text) == tag
