from pathlib import Path

import pytest

from spacy_nametrans.errors import InputError, ModelError
from spacy_nametrans.glossary import Glossary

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
        "zh-CN,en-US\n明和科技,Brightwell\n",
        "ID,Chinese (Simplified),English (United States)\n1,明和科技,Brightwell\n",
        "name,translation,kind\n明和科技,Brightwell,client\n",
        "SourceTerm,TargetTerm\n明和科技,Brightwell\n",
        "id,note,zh,en\n1,checked,明和科技,Brightwell\n",
        "明和科技,Brightwell,ZH,EN\n",
        "Brightwell,Hellbrunnen,EN,DE\nBrightwell,明和科技,EN,ZH\n",
        "# Glossary in tab-separated format -*- coding: utf-8 -*-\n"
        "甲方\tParty A\n明和科技\tBrightwell\tour client, since 2020\n",
        '[\n  {"source": "明和科技",\n   "target": "Brightwell"}\n]',
        '[["明和科技", "Brightwell"]]',
        '{\n "明和科技": "Brightwell"\n}',
        '<tmx><header/><body><tu><tuv xml:lang="zh"><seg>明和科技</seg></tuv><tuv xml:lang="en"><seg>Brightwell</seg>'
        "</tuv></tu></body></tmx>",
        '<martif><text><body><termEntry><langSet xml:lang="zh-CN"><ntig><termGrp><term>明和科技</term></termGrp></ntig>'
        '</langSet><langSet xml:lang="EN"><tig><term>Brightwell</term></tig></langSet>'
        "</termEntry></body></text></martif>",
        '{"zh": "明和科技", "en": "Brightwell"}\n',
        '{"明和科技\\u200b": "Bright\\u00adwell\\u0000"}',
        "name,translation\n明和科技, Brightwell \n明和科技,Brightwell\n还没查的公司,\n",
    ],
)
def test_any_layout_holds_in_both_directions(glossary_of, text):
    glossary = glossary_of(text)
    assert glossary.translation("明和科技", "ORG") == "Brightwell"
    assert glossary.translation("brightwell", "PERSON") == "明和科技"


def test_a_termbase_gives_its_preferred_terms(glossary_of):
    def term(text, status=""):
        return f'<termSec><term>{text}</term><termNote type="administrativeStatus">{status}</termNote></termSec>'

    english = (
        term("Old Name Ltd", "deprecatedTerm-admn-sts") + term("BW") + term("Brightwell", "preferredTerm-admn-sts")
    )
    glossary = glossary_of(
        '<?xml version="1.0"?><tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body><conceptEntry>'
        f'<langSec xml:lang="en">{english}</langSec><langSec xml:lang="ja">{term("明和")}</langSec>'
        f'<langSec xml:lang="zh-Hans">{term("明和科技")}</langSec></conceptEntry></body></text></tbx>'
    )
    answers = [glossary.translation(name, "ORG") for name in ("明和科技", "BW", "Old Name Ltd", "明和")]
    assert answers == ["Brightwell", "明和科技", "明和科技", None]


def test_half_a_character_does_not_stop_saving(glossary_of):
    glossary = glossary_of('{"name": "明远", "translation": "A\\ud800"}', "glossary.jsonl")
    assert Glossary.from_bytes(glossary.to_bytes()).translation("明远", "ORG") == "A\ufffd"


@pytest.mark.parametrize(
    ("listed", "typed", "label"),
    [
        ("明遠（蘇州）", "明远 (苏州)", "ORG"),
        ("José Núñez", "Jose Nunez", "PERSON"),
        ("Jose Nunez", "JOSÉ NÚÑEZ", "PERSON"),
        ("劳拉·本顿", "劳拉本顿", "PERSON"),
        ("劳拉本顿", "勞拉•本頓", "PERSON"),
        ("Smith & Sons Corp.", "Smith and Sons Corp", "ORG"),
        ("Bright-Well Ltd", "Bright Well Ltd.", "ORG"),
    ],
)
def test_any_spelling_finds_the_entry(listed, typed, label):
    translation = "甲" if listed[0].isascii() else "A"
    assert Glossary({listed: translation}).translation(typed, label) == translation


def test_labels_keep_namesakes_apart(glossary_of):
    glossary = glossary_of("name,translation,label\nBenton,本顿,per\nBenton,奔腾公司,Organization\n")
    assert [glossary.translation("benton", label) for label in ("PERSON", "ORG")] == ["本顿", "奔腾公司"]


def test_the_way_back_is_an_own_row_or_else_the_full_name():
    entries = [("明和", "Brightwell"), ("明和智能科技", "Brightwell")]
    assert Glossary(entries).translation("Brightwell", "ORG") == "明和智能科技"
    assert Glossary([*entries, ("Brightwell", "明和")]).translation("Brightwell", "ORG") == "明和"


def test_a_name_can_be_kept_as_it_is():
    glossary = Glossary({"IBM": "IBM"})
    assert glossary.translation("IBM", "ORG") == "IBM"


@pytest.mark.parametrize("row", ["高峰,,NONE", "高峰,Gao Feng,none", "高峰,,Not a name", "高峰,不是名字,PERSON"])
def test_a_row_can_say_not_a_name(glossary_of, row):
    glossary = glossary_of(f"name,translation,label\n{row}\n")
    assert glossary and glossary.excludes("高峰") and not glossary.excludes("高峰会")
    assert glossary.translation("高峰", "PERSON") is glossary.translation("Gao Feng", "PERSON") is None
    assert glossary.prefixes("高峰会") == []


def test_a_name_can_be_none_as_one_kind_and_listed_as_another():
    glossary = Glossary([("Jordan", "乔丹", "NONE"), ("Jordan", "约旦", "LOC")])
    assert (glossary.excludes("Jordan"), glossary.translation("Jordan", "LOC")) == (False, "约旦")


def test_the_later_glossary_wins_in_both_directions_and_when_saved(tmp_path):
    (house := tmp_path / "house.csv").write_text(
        "Trump,特朗普\nBush,布什\nWill,威尔\nMay,not a name\n李娜,Li Na\n", "utf-8"
    )
    (job := tmp_path / "job.csv").write_text("川普,Trump\nBush,布希\nWill,not a name\nMay,梅伊\n", "utf-8")
    layered = Glossary.from_files([house, job])
    for glossary in (layered, Glossary.from_bytes(layered.to_bytes())):
        answers = [glossary.translation(name, "PERSON") for name in ("Trump", "Bush", "Will", "May", "李娜")]
        assert answers == ["川普", "布希", None, "梅伊", "Li Na"]
        assert (glossary.excludes("Will"), glossary.excludes("May")) == (True, False)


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
        ("name,translation\n明远,\n", "no row with both"),
        ("name,translation\n明远,A\n明远,not a name\n", "both A .* and not a name"),
        ("EN,ZH,Brightwell,明和\nEN,ZH,Benton,本顿\n", "languages in place of a name"),
        ("chinese,remark\n明远,checked\n", "needs two columns"),
    ],
)
def test_bad_glossaries_are_refused(glossary_of, text, message):
    with pytest.raises(InputError, match=message):
        glossary_of(text)


def answers_of(glossary):
    return [glossary.translation(*asked) for asked in [("曾明远", "PERSON"), ("曾明远", "ORG"), ("明和科技", "ORG")]]


def test_the_stored_format_of_the_first_release_is_still_read():
    glossary = Glossary.from_bytes(STORED.read_bytes())
    assert answers_of(glossary) == ["Michael Tsang", None, "Brightwell"]


def test_the_stored_sample_of_format_2_keeps_its_layers():
    glossary = Glossary.from_bytes(STORED.with_name("glossary-2.json").read_bytes())
    assert answers_of(glossary) == ["M. Y. Tsang", None, "Brightwell"]
    assert glossary.excludes("高峰")


@pytest.mark.parametrize(("content", "message"), [(b'{"format": 1, "ent', "damaged"), (b'{"format": 9}', "version 9")])
def test_a_stored_glossary_that_cannot_be_read(content, message):
    with pytest.raises(ModelError, match=message):
        Glossary.from_bytes(content)
