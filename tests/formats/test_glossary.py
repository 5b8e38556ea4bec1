from pathlib import Path

import pytest

from spacy_nametrans.errors import InputError, ModelError
from spacy_nametrans.glossary import Glossary
from spacy_nametrans.text.scripts import folded

STORED = Path(__file__).parents[1] / "stored" / "glossary-1.json"


@pytest.fixture
def glossary_of(tmp_path):
    def read(text, name="glossary.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return Glossary.from_file(tmp_path / name)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "name,translation\n明和科技,Brightwell\n",
        "Source;Target;Note\nBrightwell;明和科技;checked\n",
        "术语表\n\n英文,中文\nBrightwell,明和科技\n",
        "English,Translation\nBrightwell,明和科技\n",
        "明和科技,Brightwell\n",
        '{"zh": "明和科技", "en": "Brightwell"}\n',
        "name,translation\n明和科技, Brightwell \n明和科技,Brightwell\n还没查的公司,\n",
    ],
)
def test_any_layout_holds_in_both_directions(glossary_of, text):
    glossary = glossary_of(text)
    assert glossary.table("ORG", "en") == {"明和科技": "Brightwell"}
    assert glossary.table("PERSON", "zh") == {"brightwell": "明和科技"}


def test_half_a_character_does_not_stop_saving(glossary_of):
    glossary = glossary_of('{"name": "明远", "translation": "A\\ud800"}', "glossary.jsonl")
    assert Glossary.from_bytes(glossary.to_bytes()).entries == [("明远", "A\ufffd", None)]


def test_any_spelling_finds_the_entry():
    assert Glossary([("明遠（蘇州）", "Brightwell")]).table("ORG", "en")[folded("明远 (苏州)")] == "Brightwell"


def test_labels_keep_namesakes_apart(glossary_of):
    glossary = glossary_of("name,translation,label\nBenton,本顿,per\nBenton,奔腾公司,Organization\n")
    assert [glossary.table(label, "zh")["benton"] for label in ("PERSON", "ORG")] == ["本顿", "奔腾公司"]


def test_the_way_back_is_an_own_row_or_else_the_full_name():
    entries = [("明和", "Brightwell"), ("明和智能科技", "Brightwell")]
    assert Glossary(entries).table("ORG", "zh") == {"brightwell": "明和智能科技"}
    assert Glossary([*entries, ("Brightwell", "明和")]).table("ORG", "zh") == {"brightwell": "明和"}


def test_a_name_can_be_kept_as_it_is():
    glossary = Glossary({"IBM": "IBM"})
    assert (glossary.table("ORG", "zh"), glossary.table("ORG", "en")) == ({"ibm": "IBM"}, {})


def test_all_conflicts_are_reported_with_their_lines(glossary_of):
    with pytest.raises(InputError) as error:
        glossary_of("Names\nname,translation,label\n明远,A,\n\n明遠,B,ORG\nBenton,本顿,\nBENTON,班顿,\n")
    assert "A (line 3) and B (line 5)" in str(error.value)
    assert "本顿 (line 6) and 班顿 (line 7)" in str(error.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,translation\n明远,明遠\n", "line 2: .* not a pair"),
        ("name,translation,label\n明远,A,CITY\n", "line 2: CITY is not a label"),
        ("name,remark\n明远,checked\n", "no column called translation"),
        ("chinese,remark\n明远,checked\n", "needs two columns"),
    ],
)
def test_bad_glossaries_are_refused(glossary_of, text, message):
    with pytest.raises(InputError, match=message):
        glossary_of(text)


def test_the_stored_format_is_still_read_and_written():
    glossary = Glossary.from_bytes(STORED.read_bytes())
    assert glossary.entries == [("曾明远", "Michael Tsang", "PERSON"), ("明和科技", "Brightwell", None)]
    assert glossary.to_bytes() == STORED.read_bytes()


@pytest.mark.parametrize(("content", "message"), [(b'{"format": 1, "ent', "damaged"), (b'{"format": 9}', "version 9")])
def test_a_stored_glossary_that_cannot_be_read(content, message):
    with pytest.raises(ModelError, match=message):
        Glossary.from_bytes(content)
