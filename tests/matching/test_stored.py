"""A measure saved with format version 1 keeps opening. The sample holds only what these names need."""

from pathlib import Path

import pytest

from spacy_nametrans import match
from spacy_nametrans.store import Models


@pytest.mark.parametrize(
    ("name", "same", "other", "label"),
    [
        ("宁波恒达贸易有限公司", "Ningbo Hengda Trading Co., Ltd.", "Ningbo Jinyuan Trading Co., Ltd.", "ORG"),
        ("王小明", "Wang Hsiao-ming", "Wang Xiaomin", "PERSON"),
    ],
)
def test_a_stored_measure_still_matches(name, same, other, label):
    models = Models.from_folder(Path(__file__).parents[1] / "stored/matching-1")
    [found] = match([name], [other, same], label, models=models, lookup=False)
    assert [one["name"] for one in found] == [same]
