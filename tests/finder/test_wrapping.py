"""Hard-wrapped text gives the names of the unwrapped text."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.finder.names import find_names
from spacy_nametrans.store import shipped
from spacy_nametrans.text.wrapping import Unwrapped, unwrapped

ENGLISH = (
    "The grant was announced by Laura Benton of the World Health Organization on Monday. Dr. Peter J. Walsh, "
    "who teaches at the University of Leeds, told the Financial Times that Morgan Stanley had also been asked."
)
CHINESE = (
    "记者昨天采访了北京医科大学第一附属医院的主任医师曾明远。他说，中国工商银行已经提供了贷款，"
    "绵阳市涪城区市场监督管理局副局长何志远也表示支持，世界卫生组织的专家下月将前来考察。"
)


def names(text):
    return [(unwrapped(text[start:end]), label) for start, end, label in find_names(shipped(), text)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n  "])
def test_every_usual_width(newline):
    for width in range(28, 121, 3):
        assert names(newline.join(textwrap.wrap(ENGLISH, width))) == names(ENGLISH), width
    for width in range(12, 51):
        assert names(newline.join(textwrap.wrap(CHINESE, width))) == names(CHINESE), width


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "记者昨天采访了北京医科大学第一附\n属医院的主任医师曾明\n远。他说，中国工商\n银行已经提供了贷款。\n",
            ["北京医科大学第一附属医院", "曾明远", "中国工商银行"],
        ),
        (
            "The grant was announced by Laura\nBenton of the World Health\nOrganization on Monday.\n",
            ["Laura Benton", "World Health Organization"],
        ),
        (
            "The grant from the World Health Organi-\nzation was praised by Professor Jean-\nPierre Dubois on Monday.",
            ["World Health Organization", "Jean-Pierre Dubois"],
        ),
    ],
)
def test_uneven_and_hyphenated_lines(text, expected):
    assert [name for name, _ in names(text)] == expected


@pytest.mark.parametrize(
    "head",
    ["Prize for Laura Benton", "Top Science Prize This Year Goes to Professor Laura Benton", "# Prize for Laura"],
)
@pytest.mark.parametrize("width", [60, 72, 1000])
def test_an_english_headline_is_not_joined(head, width):
    body = f"Peter Walsh was pleased. {ENGLISH}"
    assert Unwrapped("\n".join([head, *textwrap.wrap(body, width)])).text == f"{head}\n{body}"


@pytest.mark.parametrize("width", [18, 25, 40, 1000])
def test_a_chinese_headline_is_not_joined(width):
    head = "市长会见主任医师曾明"
    assert Unwrapped("\n".join([head, *textwrap.wrap(CHINESE, width)])).text == f"{head}\n{CHINESE}"


@pytest.mark.parametrize(
    "text",
    [
        "Laura Benton\nPeter Walsh\t王建国\n李晓明",
        "北京医科大学第一附属医院\n绵阳市涪城区市场监督管理局\n中国工商银行北京市分行",
        "World Health Organization\nInternational Monetary Fund\nUniversity of Leeds",
        "- The prize went to Laura Benton\n- Peter Walsh came second this year.",
    ],
)
def test_the_lines_of_a_list_stay_apart(text):
    assert Unwrapped(text).text == text


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["word", "Name", " ", "\n", "\r\n", "-", "。", "北京医科大学，附属", "\t"]), max_size=40)
)
def test_every_letter_keeps_its_place(parts):
    text = "".join(parts)
    joined = Unwrapped(text)
    for place, character in enumerate(joined.text):
        if character.isalpha():
            start, end = joined.in_original(place, place + 1)
            assert (text[start:end], joined.in_text(start, end)) == (character, (place, place + 1))
