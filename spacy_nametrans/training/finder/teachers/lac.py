"""Baidu's lexical analyser LAC, run from the weights inside jieba: two bidirectional GRUs and a CRF."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from scipy.special import expit

from ....finder.spans import Name
from ..dictionaries import jieba_folder

WIDTH = 128
BATCH = 200
LABELS = {"PER": "PERSON", "nr": "PERSON", "LOC": "LOC", "ns": "LOC", "ORG": "ORG", "nt": "ORG", "nz": "OTHER"}

_PLAIN = str.maketrans("、。—…‘’“”《》【】「」\u3000", ',.-.\'\'""<>[]"" ') | {
    code + 0xFEE0: code for code in range(33, 127)
}
"""The model was trained on the signs of ASCII."""


class Lac:
    def __init__(self) -> None:
        self._folder = jieba_folder() / "lac_small"
        self._numbers = {character: number for number, character in self._listed("word.dic").items()}
        self._tags = self._listed("tag.dic")
        tags = len(self._tags)
        self._vectors = self._weights("word_emb", max(self._numbers.values()) + 1, WIDTH)
        self._crf = self._weights("crfw", tags + 2, tags)
        self._output = self._weights("fc_4.w_0", 2 * WIDTH, tags), self._weights("fc_4.b_0", 1, tags)

    def names(self, texts: Sequence[str]) -> list[list[Name]]:
        """The names of each text, which is in simplified script. Other proper nouns have the label OTHER."""
        found: dict[str, list[Name]] = {}
        for _, group in groupby(sorted(set(texts), key=len), len):
            equal = list(group)
            for start in range(0, len(equal), BATCH):
                batch = equal[start : start + BATCH]
                found |= {text: list(self._names(tags)) for text, tags in zip(batch, self._tag(batch), strict=True)}
        return [found[text] for text in texts]

    def _tag(self, texts: list[str]) -> list[list[int]]:
        unknown = self._numbers["OOV"]
        states = self._vectors[
            np.array([[self._numbers.get(c.lower(), unknown) for c in text.translate(_PLAIN)] for text in texts]).T
        ]
        for layer in (0, 2):
            states = np.concatenate([self._gru(states, layer), self._gru(states[::-1], layer + 1)[::-1]], -1)
        scores = states @ self._output[0] + self._output[1]
        best, steps = [scores[0] + self._crf[0]], self._crf[2:]
        for score in scores[1:]:
            best.append((best[-1][:, :, None] + steps).max(1) + score)
        path = [(best.pop() + self._crf[1]).argmax(1)]
        while best:
            path.append((best.pop() + steps.T[path[-1]]).argmax(1))
        tags: list[list[int]] = np.array(path[::-1]).T.tolist()
        return tags

    def _gru(self, inputs: np.ndarray, number: int) -> np.ndarray:
        """As PaddlePaddle's `dynamic_gru`, whose weights for the two gates stand before those for the new state."""
        bias = sum(self._weights(f"{kind}_{number}.b_0", 1, 3 * WIDTH) for kind in ("fc", "gru"))
        inputs = np.ascontiguousarray(inputs) @ self._weights(f"fc_{number}.w_0", inputs.shape[-1], 3 * WIDTH) + bias
        weights = self._weights(f"gru_{number}.w_0", 3 * WIDTH, WIDTH)
        gates, renewal = weights[: 2 * WIDTH].reshape(WIDTH, -1), weights[2 * WIDTH :]
        states = [np.zeros((inputs.shape[1], WIDTH), np.float32)]
        for step in inputs:
            update, reset = np.split(expit(step[:, : 2 * WIDTH] + states[-1] @ gates), 2, 1)
            new = np.tanh(step[:, 2 * WIDTH :] + (reset * states[-1]) @ renewal)
            states.append(states[-1] + update * (new - states[-1]))
        return np.array(states[1:])

    def _names(self, tags: list[int]) -> Iterator[Name]:
        starts = [place for place, tag in enumerate(tags) if not place or not self._tags[tag].endswith("-I")]
        for start, end in zip(starts, [*starts[1:], len(tags)], strict=True):
            if label := LABELS.get(self._tags[tags[start]][:-2]):
                yield Name(start, end, label)

    def _listed(self, name: str) -> dict[int, str]:
        rows = (line.split("\t") for line in (self._folder / name).read_text("utf-8").split("\n") if "\t" in line)
        return {int(row[0]): row[1] for row in rows}

    def _weights(self, name: str, rows: int, columns: int) -> np.ndarray:
        """The numbers stand at the end of the file, after a header."""
        content = (self._folder / "model_baseline" / name).read_bytes()
        return np.frombuffer(content[-4 * rows * columns :], "<f4").reshape(rows, columns)
