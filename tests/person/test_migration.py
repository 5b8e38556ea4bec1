"""Tables that version 0.1.0 wrote, cut down to a few names."""

from pathlib import Path

import pytest

from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.known.store import Store
from spacy_nametrans.person.migration import recorded_names
from spacy_nametrans.store import Models, shipped
from spacy_nametrans.translator import Translator

MODELS = Models.from_folder(Path(__file__).parents[1] / "stored" / "person-1")


@pytest.mark.parametrize(
    ("name", "region", "expected"),
    [
        ("Dr. Laura Benton", None, "劳拉·本顿"),
        ("Kenta Sato", None, "佐藤健太"),
        ("劳拉·本顿", None, "Laura Benton"),
        ("曾立新", None, "Zeng Lixin"),
        ("謝榮傑", "TW", "Hsieh Jung-chieh"),
    ],
)
def test_the_tables_translate(name, region, expected):
    translator = Translator(models=MODELS, region=region, lookup=False)
    assert translator.translate([name], "PERSON")[0][0]["text"] == expected


def test_their_people_become_known_names():
    known = KnownNames([Store.of(recorded_names(MODELS))])
    assert known.translations("成龍", "PERSON", "en")[0][0] == "Jackie Chan"
    assert known.translations("Jackie Chan", "PERSON", "zh")[0][0] == "成龙"
    assert not list(recorded_names(shipped()))
