"""The one segmentation on which the published method works, by a pkuseg model trained on organization names."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ...store import Models
from ...text.scripts import HAN
from ..model import PKUSEG
from .lattice import LONGEST_NAME, Edge, EdgeFilter

FILES = ("features.msgpack", "weights.npz")

_HAN_RUN = re.compile(f"[{HAN}]+")


class Pkuseg:
    def __init__(self, models: Models) -> None:
        from spacy_pkuseg import pkuseg

        data = models.load(PKUSEG)
        with TemporaryDirectory() as folder:  # pkuseg reads a folder, and downloads a model unless it is given one
            for name in FILES:
                Path(folder, name).write_bytes(data[name])
            self.cut = pkuseg(folder, user_dict=None).cut

    def edge_filter(self, text: str) -> EdgeFilter:
        """Leaves the lattice only the choice of each word's kind, and of the parts of a long unknown word."""
        words: dict[int, tuple[int, int]] = {}
        for run in _HAN_RUN.finditer(text):
            start = run.start()
            for word in self.cut(run[0]):
                words |= dict.fromkeys(range(start, start + len(word)), (start, len(word)))
                start += len(word)

        def keep_words(start: int, edges: list[Edge]) -> list[Edge]:
            if start not in words:
                return edges[-1:]
            first, length = words[start]
            whole = [edge for edge in edges if (start, edge.length) == (first, length)]
            if whole and (length < LONGEST_NAME or any(edge.words for edge in whole)):
                return whole
            return [edge for edge in edges if start + edge.length <= first + length]

        return keep_words
