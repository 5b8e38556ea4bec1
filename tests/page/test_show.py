"""The call for notebooks."""

import re

import pytest
import spacy

from spacy_nametrans.errors import InputError
from spacy_nametrans.pipeline.display import show


def marks(page):
    return re.findall(r'<span class="name (\w+)[^>]*data-gloss="([^"]*)">([^<]*)<', page.html)


def pipeline(ruler, label, **config):
    nlp = spacy.blank("zh")
    patterns = [{"label": label, "pattern": "清华大学"}, {"label": "DATE", "pattern": "昨天"}]
    nlp.add_pipe(ruler).add_patterns(patterns)
    nlp.add_pipe("org_scfg_translator", config=config)
    return nlp


TSINGHUA = "ORG", "Tsinghua University", "清华大学"


def test_a_doc_a_span_or_several_are_shown(tmp_path):
    doc = pipeline("entity_ruler", "ORG")("昨天他在清华大学，今天也在清华大学。")
    assert marks(show(doc)) == [TSINGHUA] * 2
    assert marks(show(doc[9:])) == [TSINGHUA]
    assert marks(show(one for one in (doc, doc[:0], doc[:9]))) == [TSINGHUA] * 3
    show(doc).save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text("utf-8") == show(doc).html


def test_span_groups_and_labels_of_ones_own_are_shown():
    nlp = pipeline("span_ruler", "SCHOOL", labels=["SCHOOL"], spans_key="ruler")
    assert marks(show(nlp("昨天他在清华大学。"))) == [TSINGHUA]


def test_a_translation_that_a_program_set_is_the_one_shown():
    doc = pipeline("entity_ruler", "ORG")("清华大学")
    doc.ents[0]._.translation = "THU"
    assert marks(show(doc)) == [("ORG", "THU", "清华大学")]


def test_a_string_is_refused_with_advice():
    with pytest.raises(InputError, match=r"show\(nlp\(text\)\)"):
        show("清华大学")
