import json

import pytest

from spacy_nametrans import store
from spacy_nametrans.errors import InputError
from spacy_nametrans.mining.model import load_model
from spacy_nametrans.person.translator import PersonTranslator
from spacy_nametrans.search.service import Hit
from spacy_nametrans.store import Models
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.mining.examples import labelled
from spacy_nametrans.training.mining.finding import ExampleFinder
from spacy_nametrans.training.mining.fit import Settings, fit
from spacy_nametrans.training.mining.stock import StockName
from spacy_nametrans.translator import Translator


def found_in(text):
    stock = {
        "full": [StockName("Laura Benton", "萝拉·班顿")],
        "surname": [],
        "adopted": [StockName("Tom Hale", "何道明")],
    }
    finder = ExampleFinder(Corpus([]), stock, store.shipped().get(PersonTranslator))
    return [(example.latin, example.chinese, example.kind) for example in finder.examples([{"text": text}])]


@pytest.mark.parametrize(
    ("text", "examples"),
    [
        ("学者何道明（Tom Hale）", [("Tom Hale", "何道明", "adopted")]),
        ("作家约翰·威廉姆斯（John Williams）", [("John Williams", "约翰·威廉姆斯", "full")]),
        ("补丁由 Laura Quill 提交", [("Laura Quill", "", "alone")]),
        ("一位作者（Laura Quill）", []),
    ],
)
def test_examples_are_found_in_unlabelled_passages(text, examples):
    assert found_in(text) == examples


def test_a_name_without_its_kind_is_refused():
    with pytest.raises(InputError, match="needs a label and a kind"):
        list(labelled([{"text": "何道明", "names": [{"zh": "何道明"}]}]))


def test_a_new_rule_is_learned_from_a_users_passages(tmp_path):
    people = {"John Williams": "约翰·威廉姆斯", "Mary Smith": "玛丽·史密斯", "David Brown": "大卫·布朗"}
    passages = [
        {"text": f"作家{zh}~{en}", "names": [{"label": "PERSON", "kind": "full", "en": en, "zh": zh}]}
        for en, zh in people.items()
    ]
    (tmp_path / "passages.jsonl").write_text("\n".join(map(json.dumps, passages)))
    fit(Corpus([tmp_path]), tmp_path, Settings(variations=20))

    models = Models.from_folder(tmp_path)
    assert models.get(load_model).rules == {"CN~EN": 3}

    class OnePage:
        def search(self, query):
            return [Hit("", "作家萝拉·班顿~Laura Benton", "")]

    [[best, *_]] = Translator(models=models, search=OnePage()).translate(["Laura Benton"], "PERSON")
    assert (best["text"], best["method"]) == ("萝拉·班顿", "web")


def test_an_update_learns_a_rule_and_forgets_none(tmp_path):
    people = {"John Williams": "约翰·威廉姆斯", "Mary Smith": "玛丽·史密斯", "David Brown": "大卫·布朗"}
    passages = [
        {"text": f"作家{zh}~{en}", "names": [{"label": "PERSON", "kind": "full", "en": en, "zh": zh}]}
        for en, zh in people.items()
    ]
    (tmp_path / "passages.jsonl").write_text("\n".join(map(json.dumps, passages)))
    fit(Corpus([], own=[tmp_path]), tmp_path, Settings(), store.shipped())

    class Pages:
        def search(self, query):
            return [Hit("", "作家萝拉·班顿~Laura Benton", ""), Hit("", "汉学家戴仁（Jean Delorme）", "")]

    translator = Translator(models=Models.from_folder(tmp_path), search=Pages())
    found = translator.translate(["Laura Benton", "Jean Delorme"], "PERSON")
    assert [(each[0]["text"], each[0]["method"]) for each in found] == [("萝拉·班顿", "web"), ("戴仁", "web")]
