"""Names that users reported, each with the right answer to the letter."""

from pathlib import Path

import pytest

ROWS = [line.split("\t") for line in Path(__file__).with_name("faults.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("name", "references"), [row[:2] for row in ROWS])
def test_reported_names(best, name, references):

    assert best(name) in references.split(" | ")
