"""A miner saved with format version 1 keeps working. The sample holds only the characters that these pages need."""

from pathlib import Path

import pytest

from spacy_nametrans.search.service import Hit
from spacy_nametrans.store import Models
from spacy_nametrans.translator import Translator


class Pages:
    def search(self, query):
        return [Hit("", "汉学家戴仁（Jean Delorme）", ""), Hit("", "朗峻科技（Lumora Technology）发布了新产品。", "")]


@pytest.mark.parametrize(
    ("name", "label", "answer"), [("Jean Delorme", "PERSON", "戴仁"), ("朗峻科技", "ORG", "Lumora Technology")]
)
def test_a_stored_miner_still_reads_pages(name, label, answer):
    models = Models.from_folder(Path(__file__).parents[1] / "stored/mining-1")
    [[best, *_]] = Translator(models=models, search=Pages()).translate([name], label)
    assert (best["text"], best["method"]) == (answer, "web")
