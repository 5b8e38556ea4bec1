import pytest

from spacy_nametrans.errors import InputError
from spacy_nametrans.linear import probability
from spacy_nametrans.training.checks import check_corpus
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.fitting import fit_logistic

PAIR = {"zh": "青禾书院", "en": "Greenfield Academy", "type": "education"}


def test_pairs_as_excel_saves_them(tmp_path):
    text = "我们公司的客户名单\n\nZH;En;Type\n青禾书院;Greenfield Academy;education\n;;\n"
    (tmp_path / "Org-Pairs-mine.csv").write_text(text, "utf-16")
    corpus = Corpus([tmp_path])
    assert list(corpus.rows("org-pairs", "zh", "en")) == [PAIR]
    assert corpus.used == {str(tmp_path / "Org-Pairs-mine.csv"): 1}


def test_test_files_never_train(tmp_path):
    (tmp_path / "test").mkdir()
    for name in ("org-pairs_EVALONLY.tsv", "test/org-pairs.tsv"):
        (tmp_path / name).write_text("zh\ten\n青禾书院\tGreenfield Academy\n", "utf-8")
    assert list(Corpus([tmp_path]).rows("org-pairs")) == []


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("org-pairs.tsv", "zh\ten\n甲\tA\n\n乙\n", r"org-pairs\.tsv, line 4: no value for en"),
        ("org-pairs.tsv", "zh\ten\n甲\tA\tB\n", r"org-pairs\.tsv, line 2: 3 cells"),
        ("person-full.csv", "zh,en\nLaura Benton,劳拉·本顿\n", "line 2: .* changed places"),
        ("passages.jsonl", '{"text": "甲"}\n{"body": "乙"}\n', r"passages\.jsonl, line 2: no text"),
        ("customers.csv", "zh,en\n甲,A\n", "must say what it holds: org-pairs"),
    ],
)
def test_bad_data_is_named_with_its_place(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        check_corpus(Corpus([tmp_path]))


def test_a_logistic_fit_recovers_the_rates():
    cases = [({"listed": 1.0}, n < 90) for n in range(100)] + [({}, n < 20) for n in range(100)]
    weights = fit_logistic(cases, l2=0.001)
    assert [probability(weights, case) for case in ({"listed": 1.0}, {})] == pytest.approx([0.9, 0.2], abs=0.01)
