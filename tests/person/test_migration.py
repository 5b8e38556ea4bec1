"""Models that each release wrote, cut down to a few names."""

from pathlib import Path

import pytest

from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.known.store import Store
from spacy_nametrans.person.migration import recorded_names
from spacy_nametrans.person.transliterator import FOREIGN, Transliterator
from spacy_nametrans.store import Models, shipped
from spacy_nametrans.translator import Translator

STORED = Path(__file__).parents[1] / "stored"
FIRST, SECOND, THIRD = (Models.from_folder(STORED / f"person-{version}") for version in (1, 2, 3))


@pytest.mark.parametrize("models", [FIRST, SECOND, THIRD], ids=["version 1", "version 2", "version 3"])
@pytest.mark.parametrize(
    ("name", "region", "expected"),
    [
        ("Dr. Laura Benton", None, "劳拉·本顿"),
        ("Major Laura Benton", None, "劳拉·本顿"),
        ("Duchess of Benton", None, "本顿公爵夫人"),
        ("Kenta Sato", None, "佐藤健太"),
        ("劳拉·本顿", None, "Laura Benton"),
        ("曾立新", None, "Zeng Lixin"),
        ("謝榮傑", "TW", "Hsieh Jung-chieh"),
    ],
)
def test_the_tables_translate(models, name, region, expected):
    translator = Translator(models=models, region=region, lookup=False)
    assert translator.translate([name], "PERSON")[0][0]["text"] == expected


def test_the_people_of_version_1_become_known_names():
    known = KnownNames([Store.of(recorded_names(FIRST))])
    assert known.translations("成龍", "PERSON", "en")[0][0] == "Jackie Chan"
    assert known.translations("Jackie Chan", "PERSON", "zh")[0][0] == "成龙"
    assert not list(recorded_names(shipped()))


def test_networks_in_integers_transliterate():
    transliterator = Transliterator(SECOND.load)
    assert transliterator.best(["baliton"], "zh", FOREIGN)["baliton"][0][0] == "巴利顿"
    assert transliterator.best(["巴利顿"], "en")["巴利顿"][0][0] == "Baliton"


def test_a_network_without_the_foreign_style_writes_the_usual_one():
    transliterator = Transliterator(lambda name: SECOND.load(name) | {"styles": ["mainland"]})
    assert transliterator.best(["baliton"], "zh", FOREIGN) == transliterator.best(["baliton"], "zh")
