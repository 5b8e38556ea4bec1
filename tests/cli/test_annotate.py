import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_nametrans.candidates import candidate
from spacy_nametrans.cli.glosses import first_mentions
from spacy_nametrans.formats.annotated import AnnotatedDocument, TranslatedSpan
from spacy_nametrans.formats.documents import Document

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
    write("glossary.csv", "name,translation,label\n慢慢飞,Easy Does It,ORG\n清华大学,THU,\n")
    text = "记者从清华大学明远研究院获悉，他们请来了慢慢飞。"
    [result] = nametrans("annotate", "-", "-g", "glossary.csv", "-f", "jsonl", stdin=text).objects
    school, band = result["ents"]
    assert (school["text"], band["translation"]) == ("清华大学明远研究院", "Easy Does It")
    assert "THU" in school["translation"]


def test_tbx(nametrans):
    terms = ElementTree.fromstring(nametrans("annotate", "-", "-f", "tbx", stdin=ENGLISH).out.encode()).iter("term")
    assert [term.text for term in terms] == ["比尔·盖茨", "Bill Gates"]


@pytest.mark.parametrize(
    ("text", "options", "tag"),
    [
        (ENGLISH, [], "zh-Hans"),
        (ENGLISH, ["--script", "traditional"], "zh-Hant"),
        (ENGLISH, ["--region", "HK"], "zh-Hant-HK"),
        ("記者採訪了教授王明。", [], "zh-Hant"),
    ],
)
def test_tbx_names_the_script_and_region(nametrans, text, options, tag):
    assert f'<langSet xml:lang="{tag}">' in nametrans("annotate", "-", "-f", "tbx", *options, stdin=text).out


@pytest.mark.parametrize("chosen", ["tbx", "deepl", "omegat", "xlsx"])
def test_every_exported_glossary_reads_back(nametrans, chosen):
    Path("a.txt").write_text(CHINESE, "utf-8")
    nametrans("annotate", "a.txt", "-f", chosen, "-o", "names")
    [row] = nametrans("translate", "Zeng Mingyuan", "-g", "names", "-f", "jsonl").objects
    assert (row["translation"], row["method"]) == ("曾明远", "glossary")


def test_what_is_not_a_name_stays_unmarked_and_out_of_the_termbase(nametrans, write):
    write("glossary.csv", "name,translation,label\n曾明远,Zeng Mingyuan,NONE\n")
    assert "Zeng" not in nametrans("annotate", "-", "-g", "glossary.csv", stdin=CHINESE).out
    prompt = nametrans("annotate", "-", "-g", "glossary.csv", "-f", "prompt", stdin=CHINESE).out
    assert prompt.splitlines()[2:] == ["清华大学 = Tsinghua University"]


@pytest.mark.parametrize(
    ("text", "label", "translation", "method", "glossed"),
    [
        ("法国", "LOC", "France", "lexicon", False),
        ("欧洲", "LOC", "Europe", "lexicon", False),
        ("巴黎", "LOC", "Paris", "lexicon", True),
        ("Jordan", "PERSON", "乔丹", "lexicon", True),
        ("RedState", "ORG", "RedState", "unchanged", False),
        ("麥考爾", "PERSON", "McCaul", "document", False),
    ],
)
def test_only_what_tells_something_is_glossed(text, label, translation, method, glossed):
    mention = TranslatedSpan(text, 0, len(text), label, [candidate(translation, 0.9, method)])
    assert bool(list(first_mentions(AnnotatedDocument(Document("a", text, {}), [mention])))) == glossed


def test_subtitles_keep_their_times(nametrans, write):
    cues = "1\n00:00:01,000 --> 00:00:02,500\n你好。\n\n2\n00:00:03,000 --> 00:00:04,000\n记者采访了曾明远{}。\n\n"
    write("a.srt", cues.format(""))
    assert nametrans("annotate", "a.srt").out == cues.format("（Zeng Mingyuan）")
    assert nametrans("annotate", "a.srt", "-f", "jsonl").objects[0]["ents"][0]["place"] == "00:00:03,000"


def test_skipped_files_are_reported(nametrans, write):
    write("examples/letter.rtf", "")
    assert "nametrans: examples: skipped" in (message := nametrans("annotate", "examples", "-o", "a.csv").err)
    assert "letter.rtf" in message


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
