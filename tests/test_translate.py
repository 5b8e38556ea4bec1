"""The Python API, and what holds for every name."""

import gc
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans import translate
from spacy_nametrans.errors import InputError
from spacy_nametrans.text.scripts import has_han
from spacy_nametrans.training.corpus import table_rows
from spacy_nametrans.translator import Translator

CASES = list(table_rows(Path(__file__).with_name("cases.tsv"), "source", "references", "label"))
CHINESE = "中国|北京|市|大学|有限公司|第二|医院|局|驻|（|）|·|王|明|斯|基|乾|𠮷|〇|　"
WORDS = f"{CHINESE}|ABC|3|Bank|of|van|Li|Smith|,|'|-|.".split("|")
NAMES = st.text(st.characters(), max_size=30) | st.lists(st.sampled_from([*WORDS, " ", "\ud800"]), max_size=9).map(
    "".join
)
LABELS = st.sampled_from(["ORG", "PERSON", "LOC", None])
SEEDED = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
@pytest.mark.parametrize("labelled", [True, False])
def test_kinds_of_fault_in_other_tools(case, labelled):
    [found] = translate([case["source"]], case["label"] if labelled else None)
    assert found[0]["text"] in case["references"].split(" | ")


@SEEDED
@given(NAMES, LABELS)
def test_any_string_gets_clean_candidates_or_none(name, label):
    [found] = translate([name], label)
    assert json.loads(json.dumps(found, ensure_ascii=False, allow_nan=False).encode()) == found
    assert len({candidate["text"] for candidate in found}) == len(found) <= 5
    assert all(candidate["text"].strip() and 0 <= candidate["confidence"] <= 1 for candidate in found)
    assert not (has_han(name) and any(has_han(candidate["text"]) for candidate in found))


@settings(SEEDED, max_examples=40)
@given(st.lists(NAMES, max_size=8), LABELS)
def test_one_by_one_equals_batched(names, label):
    assert translate(names, label) == [translate([name], label)[0] for name in names]


@pytest.mark.parametrize(
    ("label", "variants"),
    [
        ("ORG", ["苏州ABC电子有限公司", "蘇州ＡＢＣ電子有限公司", " 苏州 ABC 电子　有限公司\n"]),
        ("ORG", ["中国石油大学（华东）", "中國石油大學(華東)", "中国石油大学 （华东）"]),
        ("PERSON", ["比尔·盖茨", "比爾・蓋茨", "比尔•盖茨", "比尔 · 盖茨", "比尔．盖茨"]),
        ("PERSON", ["欧阳明远", "歐陽明遠", "欧阳 明远"]),
        ("PERSON", ["Laura Benton", "ＬＡＵＲＡ　ＢＥＮＴＯＮ", "laura  benton", "Laura\u00a0Benton\u200b"]),
    ],
)
def test_script_width_and_spacing_variants_agree(label, variants):
    assert len({found[0]["text"] for found in translate(variants, label)}) == 1


def test_names_that_get_no_answer_keep_their_place():
    found = translate(["", "  ", "1234", "局" * 200, "Laura Benton", "曾明远"], "PERSON", target="en")
    assert [len(candidates) > 0 for candidates in found] == [False] * 5 + [True]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"names": "曾明远"}, "list of strings"),
        ({"names": ["曾明远", 7]}, r"names\[1\]"),
        ({"names": [], "label": "GPE"}, "label must be"),
        ({"names": [], "target": "fr"}, "target must be"),
        ({"names": [], "search": "wikipedia"}, "search must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        translate(**arguments)


def test_a_glossary_also_settles_the_label(tmp_path):
    (tmp_path / "names.csv").write_text("name,translation,label\n王小二,Waiter Wang Restaurants,ORG\n", "utf-8")
    assert translate(["王小二"], glossary=tmp_path / "names.csv")[0][0]["text"] == "Waiter Wang Restaurants"


def test_a_glossary_wins_whatever_came_with_a_name(tmp_path):
    (tmp_path / "names.csv").write_text("name,translation\nLaura Benton,卞罗兰\n", "utf-8")
    found = translate(["Dr. BENTON, Laura", "Laura Benton's", "卞羅蘭教授"], "PERSON", glossary=tmp_path / "names.csv")
    assert [candidates[0]["text"] for candidates in found] == ["卞罗兰", "卞罗兰", "Laura Benton"]


def test_missing_values_get_no_candidates_and_a_table_is_refused():
    pandas = pytest.importorskip("pandas")
    table = pandas.DataFrame({"name": ["曾明远", None, float("nan"), pandas.NA]})
    assert [len(found) > 0 for found in translate(table["name"])] == [True, False, False, False]
    with pytest.raises(InputError, match="whole table"):
        translate(table)


def test_the_caller_owns_the_answer_and_the_process_is_left_alone(monkeypatch):
    monkeypatch.delattr(gc, "disable")
    translator = Translator()
    [[first, *_]] = translator.translate(["曲靖青禾包装有限公司"], "ORG")
    before = json.dumps(first)
    first["evidence"][0]["tree"]["children"].clear()
    first["evidence"].clear()
    assert json.dumps(translator.translate(["曲靖青禾包装有限公司"], "ORG")[0][0]) == before
