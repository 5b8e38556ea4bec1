"""The tagger's network, and its way to ONNX and back."""

import io
import warnings
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from ...finder.lexicon import MAX_PHRASE
from ...finder.matches import COLUMNS
from ...finder.tagger import AFFIXES, LABELS, MATCHES, PHRASES, SHAPE, WORD
from ...finder.units import AFFIX_CLASSES, ROLES, SHAPES

WORD_WIDTH = 64
WORD_STEP = 1 / 32
"""Word vectors are stored as bytes that count in this step."""
PROFILE_WIDTH = 32
AFFIX_WIDTH = 16
PROFILE_VIEWS = 6
"""The unit itself, pairs and longer phrases that start at it, the same two that end at it, and phrases around it."""
MATCH_SCALE = 6
DROPOUT = 0.15


class Network(nn.Module):
    """Vectors of each unit and the phrases and known names about it, a convolution, and an LSTM in both directions."""

    facts: Tensor

    def __init__(self, words: np.ndarray, facts: np.ndarray, width: int) -> None:
        """`words` are the first vectors of the vocabulary. A profile's vector is the sum of those of its `facts`."""
        super().__init__()
        self.words = nn.Parameter(torch.tensor(words, dtype=torch.float32))
        self.register_buffer("facts", torch.tensor(facts, dtype=torch.uint8))
        self.fact_vectors = nn.Parameter(torch.randn(facts.shape[1], PROFILE_WIDTH) / 3)
        self.shapes = nn.Parameter(torch.randn(2 * len(SHAPES), AFFIX_WIDTH) / 2)
        self.affixes = nn.Parameter(torch.randn(AFFIX_CLASSES, AFFIX_WIDTH) / 10)
        self.mix = nn.Linear(WORD_WIDTH + 2 * AFFIX_WIDTH + PROFILE_VIEWS * PROFILE_WIDTH + 2 * COLUMNS, width)
        self.window = nn.Linear(3 * width, width)
        self.norm = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(3 * width, 1 + len(LABELS) * len(ROLES))

    @classmethod
    def restore(cls, graph: bytes) -> "Network":
        """The network that `export` was called on."""
        stored = {one.name: onnx.numpy_helper.to_array(one) for one in onnx.load_from_string(graph).graph.initializer}
        state = {name.removeprefix("0."): torch.tensor(values) for name, values in stored.items()}
        state["words"] = state["words"] * WORD_STEP
        network = cls(state["words"].numpy(), state["facts"].numpy(), len(state["mix.bias"]))
        network.load_state_dict({name: state[name] for name in network.state_dict()})
        return network

    def forward(self, units: Tensor) -> Tensor:
        """Log odds of the tags, from rows that `Encoder` made."""
        matches = units[..., MATCHES].float()
        words = nn.functional.embedding(units[..., WORD], self.words, sparse=self.training)
        vectors = [
            words if words.is_floating_point() else words.float() * WORD_STEP,
            nn.functional.embedding(units[..., SHAPE], self.shapes),
            nn.functional.embedding(units[..., AFFIXES], self.affixes).sum(2),
            *_views(self._profiles(units[..., PHRASES])),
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

    def export(self, example: np.ndarray) -> bytes:
        """The network with probabilities as its output. It cannot be trained afterwards."""
        for weights in self.parameters():
            weights.data = weights.data.half().float()  # the zeros that this leaves compress well
        self.words = nn.Parameter((self.words / WORD_STEP).round().clamp(-127, 127).to(torch.int8), requires_grad=False)
        file: Any = io.BytesIO()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                nn.Sequential(self, nn.Softmax(-1)).eval(),
                (torch.from_numpy(example[None]),),
                file,
                input_names=["units"],
                dynamic_axes={"units": {1: "length"}},
                opset_version=17,
                dynamo=False,
                do_constant_folding=False,  # so that the weights keep their names and shapes for `restore`
            )
        return bytes(file.getvalue())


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
