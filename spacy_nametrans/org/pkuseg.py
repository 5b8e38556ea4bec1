"""The one segmentation on which the published method works, by a pkuseg model trained on organization names."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ..store import Models
from ..text.scripts import HAN
from .lattice import Edge, EdgeFilter
from .words import NAME

FILES = ("features.msgpack", "weights.npz")

_HAN_RUN = re.compile(f"[{HAN}]+")
_UNKNOWN_WORD_COST = 40.0


class Pkuseg:
    def __init__(self, models: Models) -> None:
        from spacy_pkuseg import pkuseg

        data = models.load("org/pkuseg")
        with TemporaryDirectory() as folder:  # pkuseg reads a folder, and downloads a model unless it is given one
            for name in FILES:
                Path(folder, name).write_bytes(data[name])
            self.cut = pkuseg(folder, user_dict=None).cut

    def edge_filter(self, text: str) -> EdgeFilter:
        """Leaves the lattice only the choice of each word's kind."""
        lengths = {}
        for run in _HAN_RUN.finditer(text):
            start = run.start()
            for word in self.cut(run[0]):
                lengths[start] = len(word)
                start += len(word)

        def keep_words(start: int, edges: list[Edge]) -> list[Edge]:
            if start not in lengths:
                return edges[-1:]
            return [edge for edge in edges if edge[0] == lengths[start]] or [
                (lengths[start], NAME, _UNKNOWN_WORD_COST, None)
            ]

        return keep_words
