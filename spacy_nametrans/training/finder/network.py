"""The tagger's network, and its way to ONNX and back."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from ...finder.lexicon import MAX_PHRASE
from ...finder.matches import COLUMNS
from ...finder.tagger import AFFIXES, CLUSTERS, LABELS, MATCHES, PHRASES, SHAPE, WORD
from ...finder.units import AFFIX_CLASSES, ROLES, SHAPES
from ...graphs import quantized

WORD_WIDTH = 64
WORD_STEP = 1 / 32
"""Word vectors are stored as bytes that count in this step."""
PROFILE_WIDTH = CLUSTER_WIDTH = 32
AFFIX_WIDTH = 16
PROFILE_VIEWS = 6
"""The unit itself, pairs and longer phrases that start at it, the same two that end at it, and phrases around it."""
MATCH_SCALE = 6
DROPOUT = 0.15

_TABLES = ("words", "clusters")


class Network(nn.Module):
    """Vectors of each unit and the phrases and known names about it, a convolution, and an LSTM in both directions."""

    facts: Tensor
    clusters: Tensor

    def __init__(self, words: np.ndarray, clusters: np.ndarray, facts: np.ndarray, width: int) -> None:
        """The vectors of `words` learn, and those of `clusters` stay. A profile sums those of its `facts`."""
        super().__init__()
        self.words = nn.Parameter(torch.tensor(words, dtype=torch.float32))
        self.register_buffer("clusters", _in_bytes(torch.tensor(clusters)))
        self.register_buffer("facts", torch.tensor(facts, dtype=torch.uint8))
        self.fact_vectors = nn.Parameter(torch.randn(facts.shape[1], PROFILE_WIDTH) / 3)
        self.shapes = nn.Parameter(torch.randn(2 * len(SHAPES), AFFIX_WIDTH) / 2)
        self.affixes = nn.Parameter(torch.randn(AFFIX_CLASSES, AFFIX_WIDTH) / 10)
        phrases = PROFILE_VIEWS * (PROFILE_WIDTH + CLUSTER_WIDTH)
        self.mix = nn.Linear(WORD_WIDTH + 2 * AFFIX_WIDTH + phrases + 2 * COLUMNS, width)
        self.window = nn.Linear(3 * width, width)
        self.norm = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(3 * width, 1 + len(LABELS) * len(ROLES))

    @classmethod
    def restore(cls, data: Mapping[str, Any]) -> "Network":
        """The network that `export` was called on."""
        state = {name: np.frombuffer(one, np.float16).reshape(shape) for name, (shape, one) in data["weights"].items()}
        stored = {one.name: one for one in onnx.load_from_string(data["network"]).graph.initializer}
        words, clusters = (onnx.numpy_helper.to_array(stored[f"0.{name}"]) * WORD_STEP for name in _TABLES)
        network = cls(words, clusters, state["facts"], len(state["mix.bias"]))
        network.load_state_dict({name: torch.tensor(values) for name, values in state.items()}, strict=False)
        return network

    def forward(self, units: Tensor) -> Tensor:
        """Log odds of the tags, from rows that `Encoder` made."""
        matches = units[..., MATCHES].float()
        words = nn.functional.embedding(units[..., WORD], self.words, sparse=self.training)
        clusters = nn.functional.embedding(units[..., CLUSTERS], self.clusters).float() * WORD_STEP
        vectors = [
            words if words.is_floating_point() else words.float() * WORD_STEP,
            nn.functional.embedding(units[..., SHAPE], self.shapes),
            nn.functional.embedding(units[..., AFFIXES], self.affixes).sum(2),
            *_views(torch.cat([self._profiles(units[..., PHRASES]), clusters], -1)),
            matches / MATCH_SCALE,
            matches.clamp(max=1) / 2,
        ]
        mixed = self._drop(self.mix(torch.cat(vectors, -1)).relu())
        local = self.norm(mixed + self.window(torch.cat([_shift(mixed, 1), mixed, _shift(mixed, -1)], -1)).relu())
        context, _ = self.lstm(local)
        logits: Tensor = self.tags(torch.cat([local, self._drop(context)], -1))
        return logits

    def _profiles(self, numbers: Tensor) -> Tensor:
        """Training works out only the profiles that it meets. The runtime works them all out once, on loading."""
        if not self.training:
            return nn.functional.embedding(numbers, self.facts.float() @ self.fact_vectors)
        present, places = np.unique(numbers.numpy(), return_inverse=True)
        return nn.functional.embedding(torch.from_numpy(places), self.facts[present].float() @ self.fact_vectors)

    def _drop(self, vectors: Tensor) -> Tensor:
        """Dropout with one mask for a whole sentence, which costs far fewer random numbers."""
        if not self.training:
            return vectors
        return vectors * nn.functional.dropout(torch.ones_like(vectors[:, :1]), DROPOUT)

    def export(self, example: np.ndarray) -> dict[str, Any]:
        """The graph in eight bits, which runs twice as fast, and the weights that `restore` cannot read from it."""
        weights = {name: values.half().numpy() for name, values in self.state_dict().items() if name not in _TABLES}
        self.words = nn.Parameter(_in_bytes(self.words), requires_grad=False)
        with TemporaryDirectory() as folder, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            path = Path(folder, "tagger.onnx")
            torch.onnx.export(
                nn.Sequential(self, nn.Softmax(-1)).eval(),
                (torch.from_numpy(example[None]),),
                path,
                input_names=["units"],
                dynamic_axes={"units": {1: "length"}},
                opset_version=17,
                dynamo=False,
            )
            graph = quantized(path)
        return {"network": graph, "weights": {name: (one.shape, one.tobytes()) for name, one in weights.items()}}


def _in_bytes(vectors: Tensor) -> Tensor:
    return (vectors / WORD_STEP).round().clamp(-127, 127).to(torch.int8)


def _views(phrases: Tensor) -> list[Tensor]:
    unit, pairs, *longer = phrases.unbind(2)
    starts, ends, around = longer[-1], _shift(longer[-1], MAX_PHRASE - 1), _shift(longer[-1], MAX_PHRASE - 2)
    for length in range(MAX_PHRASE - 1, 2, -1):
        starts = starts + longer[length - 3]
        ends = ends + _shift(longer[length - 3], length - 1)
        around = around + _shift(starts, length - 2)
    return [unit, pairs, starts, _shift(pairs, 1), ends, around]


def _shift(vectors: Tensor, steps: int) -> Tensor:
    """Each place gets the vector from `steps` places before it, or zeros at the edge."""
    if steps > 0:
        return nn.functional.pad(vectors, (0, 0, steps, 0))[:, :-steps]
    return nn.functional.pad(vectors, (0, 0, 0, -steps))[:, -steps:]
