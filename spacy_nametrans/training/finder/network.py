"""The tagger's network, and its export to ONNX."""

import io
import warnings
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ...finder.lexicon import MAX_PHRASE
from ...finder.tagger import LABELS, ROLES
from ...finder.units import AFFIXES, SHAPES

WORD_WIDTH = 48
PROFILE_WIDTH = 32
AFFIX_WIDTH = 16
PROFILE_VIEWS = 6
"""The unit itself, pairs and longer phrases that start at it, the same two that end at it, and phrases around it."""
DROPOUT = 0.2


class Profiles(nn.Module):
    """A profile's vector is the sum of its facts' vectors."""

    def __init__(self, facts: np.ndarray) -> None:
        super().__init__()
        self.facts = torch.from_numpy(facts)
        self.vectors = nn.Parameter(torch.randn(facts.shape[1], PROFILE_WIDTH) / 3)

    @property
    def weight(self) -> Tensor:
        return self.facts @ self.vectors

    def forward(self, numbers: Tensor) -> Tensor:
        present, places = numbers.unique(return_inverse=True)
        return nn.functional.embedding(places, self.facts[present] @ self.vectors)


class HalfTable(nn.Module):
    """A trained table of vectors in half the bytes."""

    def __init__(self, trained: Any) -> None:
        super().__init__()
        self.table = trained.weight.detach().half()

    def forward(self, numbers: Tensor) -> Tensor:
        return nn.functional.embedding(numbers, self.table).float()


class Network(nn.Module):
    """Vectors of each unit and the known phrases about it, a convolution, and an LSTM in both directions."""

    def __init__(self, vocabulary_size: int, facts: np.ndarray, width: int) -> None:
        super().__init__()
        self.tables = nn.ModuleDict(
            {
                "words": _embedding(vocabulary_size, WORD_WIDTH),
                "shapes": _embedding(2 * len(SHAPES), AFFIX_WIDTH),
                "affixes": _embedding(AFFIXES, AFFIX_WIDTH),
                "profiles": Profiles(facts),
            }
        )
        self.mix = nn.Linear(WORD_WIDTH + 2 * AFFIX_WIDTH + PROFILE_VIEWS * PROFILE_WIDTH, width)
        self.window = nn.Linear(3 * width, width)
        self.norm = nn.LayerNorm(width)
        self.lstm = nn.LSTM(width, width, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(3 * width, 1 + len(LABELS) * len(ROLES))

    def forward(self, units: Tensor) -> Tensor:
        """Log odds of the tags, from rows that `Encoder` made."""
        vectors = [
            self.tables["words"](units[..., 0]),
            self.tables["shapes"](units[..., 1]),
            self.tables["affixes"](units[..., 2:4]).sum(2),
            *_views(self.tables["profiles"](units[..., 4:])),
        ]
        mixed = self._drop(self.mix(torch.cat(vectors, -1)).relu())
        local = self.norm(mixed + self.window(torch.cat([_shift(mixed, 1), mixed, _shift(mixed, -1)], -1)).relu())
        context, _ = self.lstm(local)
        logits: Tensor = self.tags(torch.cat([local, self._drop(context)], -1))
        return logits

    def _drop(self, vectors: Tensor) -> Tensor:
        """Dropout with one mask for a whole sentence, which costs far fewer random numbers."""
        if not self.training:
            return vectors
        return vectors * nn.functional.dropout(torch.ones_like(vectors[:, :1]), DROPOUT)

    def export(self, example: np.ndarray) -> bytes:
        """The network with probabilities as its output. It cannot be trained afterwards."""
        self.tables = nn.ModuleDict({name: HalfTable(table) for name, table in self.tables.items()})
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
            )
        return bytes(file.getvalue())


def _embedding(size: int, width: int) -> nn.Embedding:
    """Vectors start small, so that one that is seldom trained adds little noise."""
    table = nn.Embedding(size, width)
    nn.init.normal_(table.weight, std=0.1)
    return table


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
