"""Names that users reported, each with the right answer to the letter."""

from pathlib import Path

import pytest

from spacy_nametrans.person.style import styled
from spacy_nametrans.store import shipped

ROWS = [line.split("\t") for line in Path(__file__).with_name("faults.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("name", "references"), [row[:2] for row in ROWS])
def test_reported_names(candidates, name, references):
    found = styled(candidates(name), name, order="customary", passport=False, models=shipped())
    assert found[0]["text"] in references.split(" | ")
