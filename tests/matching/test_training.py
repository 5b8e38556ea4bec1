import shutil
from pathlib import Path

from spacy_nametrans import store
from spacy_nametrans.matching.measure import Measure
from spacy_nametrans.store import Models
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.matching.fit import Settings, fit

ASSETS = Path(__file__).parents[2] / "assets"


def score(models, name, other):
    return models.get(Measure).of(name, other, "ORG").score


def test_the_measure_is_learned_from_nothing(tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    for name in ("matching-words", "org-words-heads", "org-pairs-companies", "chinese-surnames"):
        shutil.copy(ASSETS / f"{name}.tsv", data)
    fit(Corpus([data]), tmp_path, Settings(names=200))
    models = Models.from_folder(tmp_path)
    name = "宁波恒达贸易有限公司"
    assert (
        score(models, name, "Ningbo Hengda Trading Co., Ltd.") > 0.5 > score(models, name, "Wuxi Jinyuan Trading Ltd.")
    )


def test_a_users_pairs_teach_a_trade_name_and_the_rest_stays(tmp_path):
    trades = {"物流": "Logistics", "食品": "Food", "电子": "Electronics", "建材": "Building Materials"}
    rows = [f"朗峻{chinese}有限公司,Oakmere {english} Ltd." for chinese, english in trades.items()]
    (tmp_path / "org-pairs.csv").write_text("\n".join(["zh,en", *rows]), "utf-8")
    fit(Corpus([], own=[tmp_path]), tmp_path, Settings(), store.shipped())
    models = Models.from_folder(tmp_path)
    taught, other = ("朗峻医药有限公司", "Oakmere Pharmaceutical Ltd."), ("苏州市教育局", "Suzhou Education Bureau")
    assert score(models, *taught) > 0.5 > score(store.shipped(), *taught)
    assert score(models, *other) == score(store.shipped(), *other)
