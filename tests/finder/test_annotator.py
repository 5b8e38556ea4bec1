"""The pipelines behind `annotate`: glossary names, and long texts with a trained pipeline."""

import pytest

from spacy_nametrans.glossary import Glossary
from spacy_nametrans.pipeline.annotator import annotated, build_pipeline

GLOSSARY = Glossary(
    [
        ("方明", "Fang Ming"),
        ("高峰", "Gao Feng"),
        ("劳拉·本顿", "Laura Benton"),
        ("何塞·努涅斯", "José Núñez"),
        ("云边有间", "Will", "ORG"),
        ("明和（苏州）", "Minghe & Sons, Ltd.", "ORG"),
        ("苹果", "Apple", "ORG"),
        ("曾明远", "", "NONE"),
    ]
)


def pipeline(name, finder=True, **settings):
    return build_pipeline(name, settings, finder=finder, labels=["PERSON", "ORG"], max_length=10**6)


@pytest.mark.parametrize("finder", [True, False])
@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("春运客流达到高峰。中方明确表示反对。", []),
        ("发言人高峰表示，方明已经辞职。", ["高峰", "方明"]),
        ("他昨天見到了勞拉本頓，還去了雲邊有間。", ["勞拉本頓", "雲邊有間"]),
        ("货物由明和(苏州)发出。", ["明和(苏州)"]),
        ("曾明远教授说，情况良好。", []),
        ("I wrote to jose nunez and to MINGHE AND SONS LTD about an apple.", ["jose nunez", "MINGHE AND SONS LTD"]),
        ("Will you ask Apple? They will be willing.", ["Apple"]),
        ("The grant was announced on Monday by Laura\nBenton, who is in charge.", ["Laura\nBenton"]),
        ("资料见 https://example.org/云边有间/index.html 这个网址。", []),
    ],
)
def test_glossary_names_are_marked_however_spelled_but_not_as_ordinary_words(text, names, finder):
    nlp = pipeline("blank:en" if text.isascii() else "blank:zh", finder, glossary=GLOSSARY)
    assert [ent.text for ent in nlp.get_pipe("name_finder")(nlp.make_doc(text)).ents] == names


def test_a_glossary_name_inside_a_longer_name_is_not_marked():
    nlp = pipeline("blank:zh", glossary=GLOSSARY)
    doc = nlp.get_pipe("name_finder")(nlp.make_doc("杭州方明电子科技有限公司董事长李高峰表示欢迎。"))
    assert [ent.text for ent in doc.ents] == ["杭州方明电子科技有限公司", "李高峰"]


def test_a_trained_pipeline_gets_a_long_text_in_pieces():
    pytest.importorskip("en_core_web_sm")
    nlp = pipeline("en_core_web_sm")
    nlp.select_pipes(enable=["ner", "name_finder"])
    lengths, tokenizer = [], nlp.tokenizer
    nlp.tokenizer = lambda text: lengths.append(len(text)) or tokenizer(text)
    texts = ["Laura Benton spoke about the extraordinarily unsatisfactory circumstances on Monday.\n" * 150, "", "Yes."]
    docs = list(annotated(nlp, texts))
    assert [doc.text for doc in docs] == texts
    assert max(lengths) < len(texts[0])
    assert [ent.text for ent in docs[0].ents] == ["Laura Benton", "Monday"] * 150
