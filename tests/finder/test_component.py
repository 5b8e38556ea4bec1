"""The `name_finder` component: tokenizers, recognizers and the user's own entities."""

import pickle

import numpy as np
import pytest
import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_nametrans.errors import InputError
from spacy_nametrans.finder.spans import Name
from spacy_nametrans.known.entities import Entity, Form
from spacy_nametrans.known.store import FILE, packed
from spacy_nametrans.pipeline.splitting import split_tokens

TEXT = "Laura Benton joined the World Health Organization in Geneva."


def entities(doc):
    return [(ent.text, ent.label_) for ent in doc.ents]


def blank(language, **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("name_finder", config=config)
    return nlp


def segmented(nlp, text, **annotation):
    words = text.split()
    return Doc(nlp.vocab, words, [False] * len(words), **annotation)


@pytest.fixture(scope="module")
def recognizer():
    return pytest.importorskip("en_core_web_sm").load(exclude=["tagger", "parser", "attribute_ruler", "lemmatizer"])


@pytest.fixture
def english(recognizer):
    nlp = spacy.blank("en", vocab=recognizer.vocab)
    nlp.add_pipe("ner", source=recognizer)
    return nlp


@Language.component("first_word_is_a_body")
def first_word_is_a_body(doc):
    doc.set_ents([Span(doc, 0, 1, "ORG")], outside=[doc[1:2]], default="unmodified")
    return doc


def test_alone_on_blank_pipelines():
    assert entities(blank("en")(TEXT)) == [("Laura Benton", "PERSON"), ("World Health Organization", "ORG")]
    assert entities(blank("zh")("曾明远在清华大学工作。")) == [("曾明远", "PERSON"), ("清华大学", "ORG")]
    assert [doc.ents for doc in blank("zh").pipe(["", " \n"])] == [(), ()]


def test_mends_the_chinese_recognizer_and_keeps_its_other_entities():
    nlp = pytest.importorskip("zh_core_web_sm").load()
    nlp.add_pipe("name_finder")
    doc = nlp("2023年，绵阳市涪城区市场监督管理局的何志远去了法国。")
    assert entities(doc) == [
        ("2023年", "DATE"),
        ("绵阳市涪城区市场监督管理局", "ORG"),
        ("何志远", "PERSON"),
        ("法国", "GPE"),
    ]


@pytest.mark.parametrize("place", ["first", "last"])
@pytest.mark.parametrize("identifier", [{}, {"id": "mine"}])
@pytest.mark.parametrize(
    ("ruler", "config"),
    [("entity_ruler", {"overwrite_ents": True}), ("span_ruler", {"annotate_ents": True, "overwrite": False})],
)
def test_entities_set_by_rule_stay(english, ruler, config, identifier, place):
    pattern = {"label": "ORG", "pattern": "Laura Benton joined"} | identifier
    english.add_pipe(ruler, config=config, **{place: True}).add_patterns([pattern])
    english.add_pipe("name_finder")
    doc = english(TEXT)
    assert entities(doc) == [("Laura Benton joined", "ORG"), ("World Health Organization", "ORG"), ("Geneva", "GPE")]
    assert doc.ents[0].id_ == identifier.get("id", "")


def test_entities_of_a_users_component_stay(english):
    english.add_pipe("first_word_is_a_body")
    english.add_pipe("name_finder")
    assert entities(english(TEXT)) == [("Laura", "ORG"), ("World Health Organization", "ORG"), ("Geneva", "GPE")]


def test_without_a_recognizer_every_entity_stays():
    nlp = blank("en")
    doc = nlp.make_doc(TEXT)
    doc.ents = [Span(doc, 1, 2, "ORG", kb_id="Q1")]
    assert ("Benton", "ORG", "Q1") in [(ent.text, ent.label_, ent.kb_id_) for ent in nlp(doc).ents]


def test_a_token_that_straddles_an_edge_is_split_and_the_tree_holds():
    nlp = blank("zh")
    doc = nlp(
        segmented(nlp, "记者 采访 了曾明 远和李晓峰 。", heads=[1, 1, 3, 1, 1], deps=["a", "ROOT", "b", "c", "d"])
    )
    assert entities(doc) == [("曾明远", "PERSON"), ("李晓峰", "PERSON")]
    assert [token.text for token in doc] == ["记者", "采访", "了", "曾明", "远", "和", "李晓峰", "。"]
    assert [token.head.text for token in doc] == ["采访", "采访", "远", "了", "采访", "远", "远", "采访"]
    assert len(list(doc.sents)) == 1


def test_the_parts_of_a_split_token_share_its_row_of_the_tensor():
    nlp = blank("zh")
    doc = segmented(nlp, "局长 曾明 远说 。")
    doc.tensor = np.arange(4.0).reshape(4, 1)
    assert nlp(doc).tensor.ravel().tolist() == [0, 1, 2, 2, 3]


def test_names_grow_to_whole_tokens_where_splitting_is_off():
    nlp = blank("zh", split_tokens=False)
    assert entities(nlp(segmented(nlp, "局长 曾明 远说 ， 情况 良好 。"))) == [("曾明远说", "PERSON")]


def test_any_number_of_tokens_is_split_and_span_groups_move_along():
    nlp = blank("zh")
    doc = segmented(nlp, "局长 曾明 远说 ， 情况 良好 。 " * 150)
    doc.spans["mine"] = [Span(doc, len(doc) - 3, len(doc) - 2, "TOPIC", kb_id="Q1")]
    assert entities(nlp(doc)) == [("曾明远", "PERSON")] * 150
    assert [(span.text, span.label_, span.kb_id_) for span in doc.spans["mine"]] == [("情况", "TOPIC", "Q1")]


def test_splitting_keeps_all_else_that_a_doc_holds():
    words, spaces = ["Ann/Bob", "won", "It", "rained"], [True, True, True, False]
    annotation = {"tags": ["N", "V", "P", "V"], "lemmas": ["x", "win", "it", "rain"], "sent_starts": [1, -1, 1, -1]}
    doc = Doc(spacy.blank("en").vocab, words, spaces, user_data={"source": 7}, **annotation)
    doc.cats, held = {"sport": 1.0}, doc[1]
    split_tokens(doc, [3, 4])
    assert [(token.text_with_ws, token.tag_, token.lemma_, token.norm_) for token in doc[:4]] == [
        ("Ann", "N", "Ann", "ann"),
        ("/", "N", "/", "/"),
        ("Bob ", "N", "Bob", "bob"),
        ("won ", "V", "win", "won"),
    ]
    assert [sentence.text for sentence in doc.sents] == ["Ann/Bob won", "It rained"]
    assert (doc.cats, doc.user_data, held.text) == ({"sport": 1.0}, {"source": 7}, "won")


def test_places_are_marked_on_request_and_keep_a_recognizers_label(english):
    labels = ["PERSON", "ORG", "LOC"]
    assert entities(blank("en", labels=labels)(TEXT))[-1] == ("Geneva", "LOC")
    assert entities(blank("en", labels=["LOC"])(TEXT)) == [("Geneva", "LOC")]
    english.add_pipe("name_finder", config={"labels": labels})
    assert entities(english(TEXT))[-1] == ("Geneva", "GPE")


def test_a_name_added_to_a_store_is_found_without_training(tmp_path):
    text = "据了解，云边有间上个月调整了价格。"
    entity = Entity("ORG", 3.0, [Form("Cloudside", "mine", 1.0)], [Form("云边有间", "mine", 1.0)])
    (tmp_path / FILE).write_bytes(packed([entity]))
    assert ("云边有间", "ORG") not in entities(blank("zh")(text))
    assert entities(blank("zh", knowledge=str(tmp_path))(text)) == [("云边有间", "ORG")]


def test_a_pickled_pipeline_still_knows_its_ruler(english):
    english.add_pipe("entity_ruler", first=True).add_patterns([{"label": "ORG", "pattern": "Benton"}])
    english.add_pipe("name_finder")
    before = entities(english(TEXT))
    assert ("Benton", "ORG") in before
    assert entities(pickle.loads(pickle.dumps(english))(TEXT)) == before


def test_settings_are_checked():
    with pytest.raises(InputError, match="between 0 and 1"):
        blank("en", trust=2)
    with pytest.raises(InputError, match="DATE is not"):
        blank("en", labels=["DATE"])


def test_all_mentions_of_a_name_are_as_probable_as_the_likeliest(monkeypatch):
    names = {Name(0, 4, "ORG"): 0.5, Name(9, 13, "ORG"): 0.7, Name(18, 24, "ORG"): 0.95}
    monkeypatch.setattr("spacy_nametrans.pipeline.finder.find_names", lambda *_, **__: names)
    assert [ent._.name_probability for ent in blank("en")("Acme met Acme and Globex").ents] == [0.7, 0.7, 1.0]
