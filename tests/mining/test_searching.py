"""What is asked of the search service, what is remembered, and what happens when it fails."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.errors import SearchError, SearchOutage
from spacy_nametrans.mining import miner
from spacy_nametrans.search.service import PartialOutage
from spacy_nametrans.translator import Translator

PAIRED = "物理学家萝拉·班顿（Laura Benton）说"
UNPAIRED = [f"物理学家 Laura Benton 的第{number}篇论文" for number in range(12)]


def failures(candidate):
    return [item["text"] for item in candidate["evidence"] if item["kind"] == "search_failed"]


@pytest.mark.parametrize("pages", [[PAIRED, *UNPAIRED], UNPAIRED[:2], []])
def test_one_query_is_enough_when_it_is_decisive_or_exhaustive(reading, pages):
    translator = reading(*pages)
    translator.translate(["Laura Benton"], "PERSON")
    assert len(translator.search.queries) == 1


def test_a_supporting_word_reaches_a_page_that_the_name_alone_does_not(reading):
    translator = reading(*["Laura Benton (2020)"] * 4, *UNPAIRED[:8], PAIRED, per_query=12)
    assert translator.translate(["Laura Benton"], "PERSON")[0][0]["text"] == "萝拉·班顿"
    assert [query.word for query in translator.search.queries] == ["", "物理学家"]


def test_each_distinct_name_is_searched_once_across_batches(reading):
    translator = reading(PAIRED)
    first = translator.translate(["Laura Benton", "LAURA BENTON", "Benton, Laura"], "PERSON")
    assert translator.translate(["Laura Benton"], "PERSON") * 3 == first
    assert len(translator.search.queries) == 1


def test_the_memory_is_bounded(reading, monkeypatch):
    monkeypatch.setattr(miner, "REMEMBERED_CHARACTERS", 2 * miner.RESULT_OVERHEAD)
    translator = reading()
    for name in ("Ann Lee", "Bob Ray", "Cal Fox", "Cal Fox", "Ann Lee"):
        translator.translate([name], "PERSON")
    assert [query.name for query in translator.search.queries] == ["Ann Lee", "Bob Ray", "Cal Fox", "Ann Lee"]


def test_an_outage_gives_the_offline_answer_and_is_not_remembered(reading):
    translator = reading(PAIRED)
    translator.search.outage = SearchOutage("timed out")
    [during] = translator.translate(["Laura Benton"], "PERSON")
    [offline] = Translator().translate(["Laura Benton"], "PERSON")
    assert [(c["text"], c["confidence"]) for c in during] == [(c["text"], c["confidence"]) for c in offline]
    assert all(failures(candidate) == ["timed out"] for candidate in during)

    translator.search.outage = None
    [after] = translator.translate(["Laura Benton"], "PERSON")
    assert after[0]["method"] == "web"
    assert not any(map(failures, after))


def test_the_hits_of_a_partial_outage_are_used(reading):
    translator = reading(PAIRED)
    translator.search.outage = PartialOutage("one service is down", translator.search.hits)
    [[best, *_]] = translator.translate(["Laura Benton"], "PERSON")
    assert (best["text"], failures(best)) == ("萝拉·班顿", ["one service is down"])


def test_a_lasting_failure_is_raised(reading):
    translator = reading()
    translator.search.outage = SearchError("wrong key")
    with pytest.raises(SearchError, match="wrong key"):
        translator.translate(["Laura Benton"], "PERSON")


def test_a_batch_equals_its_names_one_by_one(reading):
    pages = PAIRED, "部长凯瑞（John Kerry）", "汉学家孔飞力（Philip Kuhn）"
    names = ["Laura Benton", "John Kerry", "Philip Kuhn", "孔飞力", "Ann Lee"]
    assert reading(*pages).translate(names, "PERSON") == [reading(*pages).translate([n], "PERSON")[0] for n in names]


PIECES = ["Laura Benton", "萝拉", "班顿", "总统", "公司", "J.", "A", "7", "𠀀", "é", *"·-.,（）()/：&' \n"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    page=st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    name=st.sampled_from(["Laura Benton", "萝拉·班顿", "班顿", "A", "J. A", "班顿-", "A-"]),
    label=st.sampled_from(["PERSON", "ORG"]),
    ranker=st.booleans(),
)
def test_any_page_gives_clean_candidates(reading, page, name, label, ranker):
    [candidates] = reading(page, ranker=ranker).translate([name], label)
    assert json.loads(json.dumps(candidates)) == candidates
    assert all(candidate["text"] and 0 <= candidate["confidence"] <= 1 for candidate in candidates)
    assert all(candidate["evidence"][0]["snippet"] == page for candidate in candidates if candidate["method"] == "web")


@pytest.mark.parametrize(
    ("span", "sought"),
    [("BENTON, Laura", "Laura Benton"), ("ZENG Mingyuan", "Zeng Mingyuan"), ("Park, Sung-hwan", "Park Sung-hwan")],
)
def test_a_name_is_sought_in_the_order_that_pages_print(reading, span, sought):
    translator = reading()
    translator.translate([span], "PERSON")
    assert [query.name for query in translator.search.queries] == [sought]
