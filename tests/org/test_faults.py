"""Names that this or another tool once got wrong, each with every right answer to the letter."""

import re
from itertools import product
from pathlib import Path

import pytest

ROWS = [line.split("\t") for line in Path(__file__).with_name("faults.tsv").read_text("utf-8").splitlines()[1:]]


def expanded(references):
    """Braces hold alternatives: Valve{s|}."""
    for reference in references.split(" | "):
        pieces = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(re.split("[{}]", reference))]
        yield from (" ".join("".join(choice).split()) for choice in product(*pieces))


@pytest.mark.parametrize(("name", "references", "kind"), ROWS, ids=[row[0] for row in ROWS])
def test_the_first_answer_is_right(best, name, references, kind):
    assert best(name)["text"] in list(expanded(references)), kind
