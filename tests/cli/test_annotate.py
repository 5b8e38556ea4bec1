import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
import spacy
from spacy.tokens import DocBin

CHINESE = "记者采访了清华大学教授曾明远。曾明远说，研究仍在继续。\n"
ENGLISH = "Yesterday Bill Gates said that the work goes on.\n"


def test_text_has_translations_after_first_mentions(nametrans):
    assert nametrans("annotate", "-", stdin=CHINESE).out == (
        "记者采访了清华大学（Tsinghua University）教授曾明远（Zeng Mingyuan）。曾明远说，研究仍在继续。\n"
    )


def test_a_translation_that_the_author_gave_is_not_repeated(nametrans):
    text = ENGLISH.replace("Gates", "Gates (比尔·盖茨)")
    assert nametrans("annotate", "-", stdin=text).out == text


def test_a_short_form_is_translated_where_it_is_used_not_where_it_is_defined(nametrans):
    text = "曲靖明远贸易有限公司{0}（以下简称“明远贸易”）昨日发布公告。公告称，明远贸易{0}将扩大出口。\n"
    gloss = "（Qujing Mingyuan Trading Co., Ltd.）"
    assert nametrans("annotate", "-", stdin=text.format("")).out == text.format(gloss)


def test_each_document_is_read_in_its_own_language(nametrans, write):
    write("examples/a.jsonl", f'{{"id": 7, "text": "{ENGLISH.strip()}"}}\n{{"text": ""}}\n')
    write("examples/b.txt", CHINESE, "gbk")
    english, empty, chinese, *_ = nametrans("annotate", "examples", "--format", "jsonl").objects
    [gates] = english["ents"]
    assert (english["id"], english["text"][gates["start"] : gates["end"]]) == (7, "Bill Gates")
    assert (gates["label"], gates["translation"], empty["ents"]) == ("PERSON", "比尔·盖茨", [])
    assert chinese["ents"][0]["candidates"][0]["text"] == "Tsinghua University"


def test_a_doc_bin_keeps_the_translations(nametrans, write):
    write("a.txt", CHINESE)
    write("b.txt", ENGLISH)
    nametrans("annotate", "a.txt", "b.txt", "-o", "out.spacy")
    docs = DocBin().from_disk("out.spacy").get_docs(spacy.blank("xx").vocab)
    assert [(doc.text, doc.ents[-1]._.translation) for doc in docs] == [
        (CHINESE, "Zeng Mingyuan"),
        (ENGLISH, "比尔·盖茨"),
    ]


def test_the_name_list_is_corrected_and_passed_back(nametrans, write):
    write("a.txt", CHINESE)
    nametrans("annotate", "a.txt", "-o", "names.csv")
    table = Path("names.csv").read_text("utf-8-sig")
    assert [(row["name"], row["label"], row["count"]) for row in csv.DictReader(io.StringIO(table))] == [
        ("曾明远", "PERSON", "2"),
        ("清华大学", "ORG", "1"),
    ]
    write("names.csv", table.replace("Zeng Mingyuan", "Michael Tsang"), "gbk")
    assert "曾明远（Michael Tsang）" in nametrans("annotate", "a.txt", "--glossary", "names.csv").out


def test_glossary_names_are_found_but_do_not_cut_longer_ones(nametrans, write):
    write("glossary.csv", "name,translation,label\n慢慢来,Easy Does It,ORG\n清华大学,THU,\n")
    text = "记者从清华大学附属中学获悉，他们慢慢来了。"
    [result] = nametrans("annotate", "-", "-g", "glossary.csv", "-f", "jsonl", stdin=text).objects
    school, band = result["ents"]
    assert (school["text"], band["translation"]) == ("清华大学附属中学", "Easy Does It")
    assert "THU" in school["translation"]


def test_tbx(nametrans):
    terms = ElementTree.fromstring(nametrans("annotate", "-", "-f", "tbx", stdin=ENGLISH).out.encode()).iter("term")
    assert [term.text for term in terms] == ["比尔·盖茨", "Bill Gates"]


@pytest.fixture
def ruled():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "Gates"}])
    return nlp


def test_the_users_pipeline_finds_the_names(nametrans, ruled):
    ruled.to_disk("ruled")
    text = "Gates met Laura Benton on Monday."
    assert nametrans("annotate", "-", "-p", "ruled", "--no-finder", stdin=text).out == (
        "Gates (盖茨) met Laura Benton on Monday.\n"
    )


def test_a_pipeline_with_translators_keeps_their_settings(nametrans, ruled):
    ruled.add_pipe("person_web_translator", config={"script": "traditional"})
    ruled.to_disk("ruled")
    assert nametrans("annotate", "-", "-p", "ruled", stdin="Gates").out == "Gates (蓋茨)\n"
    assert nametrans("annotate", "-", "-p", "ruled", "--script", "simplified", stdin="Gates").out == "Gates (盖茨)\n"


def test_a_pipelines_own_length_limit_holds(nametrans, ruled):
    ruled.to_disk("ruled")
    assert "over 1,000,000 characters" in nametrans("annotate", "-", "-p", "ruled", stdin="a " * 500_001, code=1).err


def test_a_missing_pipeline_says_how_to_install_it(nametrans):
    message = nametrans("annotate", "examples", "--pipeline", "zh_core_web_xl", code=1).err
    assert "python -m spacy download zh_core_web_xl" in message
    assert "spacy-model-zh_core_web_xl" in message


def test_a_document_in_a_folder_is_never_replaced(nametrans):
    assert "also an input" in nametrans("annotate", "examples", "-o", "examples/news-en.txt", code=1).err
