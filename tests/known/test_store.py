import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans import translate
from spacy_nametrans.errors import ModelError
from spacy_nametrans.glossary import Glossary
from spacy_nametrans.known import store
from spacy_nametrans.known.entities import Entity, Form
from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.known.store import Store
from spacy_nametrans.text.keys import lookup_key, running_key
from spacy_nametrans.translator import Translator


def form(text, role="preferred", region=""):
    return Form(text, "a list", 0.9, role, region)


ACADEMY = Entity(
    "ORG",
    3.0,
    [form("Greenfield Academy"), form("Greenfield", "short"), form("GFA", "alias")],
    [form("青禾书院", region="CN"), form("青禾", "short", "CN"), form("綠野書院", region="TW")],
    "Q1",
    "GB",
)
DOCTOR = Entity("PERSON", 4.5, [form("Michael Tsang")], [form("曾明远")])


@pytest.fixture
def folder(tmp_path):
    (tmp_path / store.FILE).write_bytes(store.packed([ACADEMY, DOCTOR]))
    return tmp_path


def test_entities_come_back_as_they_were_written(folder):
    opened = Store.open(folder)
    assert list(opened) == [ACADEMY, DOCTOR]
    assert opened[lookup_key("青禾書院")] == opened["gfa"] == [ACADEMY]
    assert opened["nobody"] == []
    assert list(pickle.loads(pickle.dumps(opened))) == [ACADEMY, DOCTOR]
    assert list(Store.of([])) == []


def test_the_stored_sample_of_version_1_opens():
    assert list(Store.open(Path(__file__).parents[1] / "stored/knowledge-1")) == [ACADEMY, DOCTOR]


@pytest.mark.parametrize(
    ("name", "target", "region", "expected"),
    [
        ("青禾书院", "en", "CN", "Greenfield Academy"),
        ("青禾", "en", "CN", "Greenfield"),
        ("綠野書院", "en", "CN", "Greenfield Academy"),
        ("the GREENFIELD academy", "zh", "CN", "青禾书院"),
        ("Greenfield", "zh", "CN", "青禾"),
        ("GFA", "zh", "CN", "青禾书院"),
        ("Greenfield Academy", "zh", "TW", "綠野書院"),
    ],
)
def test_roles_and_regions_choose_the_form(name, target, region, expected):
    assert KnownNames([Store.of([ACADEMY])]).records(name, "ORG", target, region)[0].text == expected


def test_a_short_acronym_needs_its_capitals():
    assert not KnownNames([Store.of([ACADEMY])]).records("Gfa", "ORG", "zh")


def test_prefixes_give_kind_and_fame_through_all_layers():
    known = KnownNames([Store.of([ACADEMY])], Glossary([("青禾书院分院", "Greenfield Annex", "ORG")]))
    found = known.prefixes(running_key("青禾書院分院昨天"))
    assert [(one.length, one.fame("ORG"), one.fame("LOC"), one.listed) for one in found] == [
        (2, 3.0, None, False),
        (4, 3.0, None, False),
        (6, 5.0, None, True),
    ]


def test_a_users_store_lies_on_the_shipped_one(folder):
    [[doctor, *_], [bank, *_]] = translate(["曾明远", "中国工商银行"], knowledge=folder)
    assert (doctor["text"], doctor["method"]) == ("Michael Tsang", "lexicon")
    assert doctor["evidence"][0] == {"kind": "record", "source": "a list"}
    assert bank["text"] == "Industrial and Commercial Bank of China"
    copy = pickle.loads(pickle.dumps(Translator(knowledge=[folder])))
    assert copy.translate(["青禾书院"], "ORG")[0][0]["evidence"][0]["id"] == "Q1"


def test_a_missing_truncated_or_newer_store_is_named(folder, monkeypatch):
    with pytest.raises(ModelError, match="holds no known names"):
        Translator(knowledge=folder / "absent")
    with pytest.raises(ModelError, match="truncated or damaged"):
        Store((folder / store.FILE).read_bytes()[:-50])
    with monkeypatch.context() as patch:
        patch.setattr(store, "FORMAT_VERSION", 99)
        newer = store.packed([DOCTOR])
    with pytest.raises(ModelError, match="format version 99"):
        Store(newer)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("José Núñez", "JOSE NUNEZ"),
        ("劳拉·本顿", "勞拉本頓"),
        ("The Marks & Spencer", "marks and spencer"),
        ("⻢⻓⻘", "马长青"),
        ("Ｕ.Ｓ. Steel", "US Steel"),
        ("小沢一郎", "小泽一郎"),
    ],
)
def test_spellings_that_share_a_key(one, other):
    assert lookup_key(one) == lookup_key(other)


@settings(derandomize=True, max_examples=200)
@given(st.text(max_size=12), st.text(max_size=12))
def test_the_keys_of_pieces_add_up(first, second):
    assert running_key(first + second) == running_key(first) + running_key(second)
