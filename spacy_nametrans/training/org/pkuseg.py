"""Training spacy-pkuseg on the words of aligned names."""

import contextlib
import io
import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy_pkuseg

from ...org.analysis.pkuseg import FILES
from .aligned import Aligned

_NAMES = 5000
_PASSES = 3
_RAREST_FEATURE = 3


def fit_pkuseg(pairs: Sequence[Aligned], seed: int) -> dict[str, bytes]:
    """The files of a pruned model."""
    random.seed(seed)  # pkuseg shuffles with the global generator
    lines = [" ".join(word.text for word in pair.words) for pair in random.sample(pairs, min(len(pairs), _NAMES))]
    spacy_pkuseg.config.featureTrim = _RAREST_FEATURE - 1
    with TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        train, check = Path(folder, "train.txt"), Path(folder, "check.txt")
        train.write_text("\n".join(lines), "utf-8")
        check.write_text("\n".join(lines[:10]), "utf-8")
        spacy_pkuseg.train(str(train), str(check), folder, train_iter=_PASSES)
        return {name: Path(folder, name).read_bytes() for name in FILES}
