"""The network that `person.transducer` runs, in PyTorch, and its training loop."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from ...person.transducer import END, START, UNKNOWN
from .align import LONGEST_RUN
from .examples import AlignedPair, NetworkSettings

STOP = LONGEST_RUN + 1
"""The move that ends a name. Every lower move is a stride."""
IGNORED = -100
MOVER_SIZE = 48
MIN_SYMBOL_COUNT = 3
UNTAGGED_SHARE = 0.1
"""Of examples shown without their tags, which teaches the style that has none."""
WARM_UP = 0.04
MAX_GRADIENT = 5.0


class Batch(NamedTuple):
    """Examples with sources of one length, a row for each."""

    symbols: Tensor
    tags: Tensor
    positions: Tensor
    tokens: Tensor
    moves: Tensor
    weights: Tensor


class TransducerNetwork(nn.Module):
    def __init__(self, examples: Sequence[AlignedPair], settings: NetworkSettings) -> None:
        super().__init__()
        symbols = Counter(symbol for example in examples for symbol in example.source)
        self.alphabet = sorted(symbol for symbol, count in symbols.items() if count >= MIN_SYMBOL_COUNT)
        self.tokens = ["", *sorted({token for example in examples for token in example.tokens})]
        self.tags = sorted({tag for example in examples for tag in example.tags})
        width, state = settings.embedding_size, settings.state_size
        self.symbol_vectors = nn.Embedding(END + 1 + len(self.alphabet), width)
        self.tag_vectors = nn.Linear(len(self.tags), width, bias=False)
        self.readers = nn.ModuleList(
            nn.LSTM(2 * settings.size if layer else width, settings.size, bidirectional=True)
            for layer in range(settings.layers)
        )
        self.for_writer = nn.Linear(2 * settings.size, state)
        self.for_mover = nn.Linear(2 * settings.size, MOVER_SIZE)
        self.last_token = nn.Embedding(len(self.tokens), state)
        self.memory = nn.Linear(state, state, bias=False)
        self.writer = nn.Linear(state, len(self.tokens))
        self.written_token = nn.Embedding(len(self.tokens), MOVER_SIZE)
        self.mover = nn.Linear(MOVER_SIZE, STOP + 1)
        self.dropout = settings.dropout
        for embedding in self.last_token, self.written_token:
            nn.init.normal_(embedding.weight, std=0.1)

    def forward(self, batch: Batch) -> Tensor:
        """The summed loss of a batch, with the right tokens and moves fed back."""
        read = self.symbol_vectors(batch.symbols.T) + self.tag_vectors(batch.tags)
        for reader in self.readers:
            read = self._drop(reader(read)[0])
        steps = int((batch.moves != IGNORED).sum(dim=1).max())
        positions, tokens, moves = (column.T[:steps] for column in (batch.positions, batch.tokens, batch.moves))
        seen = read.gather(0, positions[..., None].expand(-1, -1, read.shape[-1]))
        last_tokens = torch.cat([torch.full_like(tokens[:1], START), tokens[:-1]])
        states: list[Tensor] = []
        for step in self.for_writer(seen) + self.last_token(last_tokens):
            states.append(torch.tanh(step + self.memory(states[-1]) if states else step))
        real = moves != IGNORED
        token_scores = self.writer(self._drop(torch.stack(states)[real]))
        move_scores = self.mover(torch.relu(self.for_mover(seen[real]) + self.written_token(tokens[real])))
        token_loss = cross_entropy(token_scores, tokens[real], reduction="sum")
        return token_loss + cross_entropy(move_scores, moves[real], reduction="sum")

    def tag_row(self, tags: frozenset[str]) -> list[float]:
        return [float(tag in tags) for tag in self.tags]

    def _drop(self, values: Tensor) -> Tensor:
        """Dropout with one mask for all positions, which costs a fraction of the random numbers."""
        return values * nn.functional.dropout(torch.ones_like(values[0] if values.dim() > 2 else values), self.dropout)


def train(network: TransducerNetwork, examples: Sequence[AlignedPair], settings: NetworkSettings) -> None:
    """AdamW with a learning rate that rises, then falls to nothing. PyTorch's generator is the only chance in it."""
    groups = list(_by_length(network, examples))
    optimizer = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=settings.weight_decay, fused=True
    )
    has_fast_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    for epoch in range(settings.epochs):
        batches = _draw(groups, settings.batch_size)
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 1) / len(batches)) / settings.epochs
            optimizer.param_groups[0]["lr"] = settings.learning_rate * min(progress / WARM_UP, 1 - progress)
            with torch.autocast("cpu", enabled=has_fast_bfloat16):
                loss = network(batch) / settings.batch_size
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT, foreach=True)
            optimizer.step()


def _draw(groups: Sequence[Batch], batch_size: int) -> list[Batch]:
    """The shuffled batches of one epoch, which show each example as often as its weight says, on average."""
    batches = []
    for group in groups:
        rows = torch.repeat_interleave((group.weights + torch.rand_like(group.weights)).long())
        rows = rows[torch.randperm(len(rows))]
        drawn = Batch(*(column[rows] for column in group))
        drawn.tags[torch.rand(len(rows)) < UNTAGGED_SHARE] = 0
        batches += [
            Batch(*(column[at : at + batch_size] for column in drawn)) for at in range(0, len(rows), batch_size)
        ]
    return [batches[index] for index in torch.randperm(len(batches)).tolist()]


def _by_length(network: TransducerNetwork, examples: Sequence[AlignedPair]) -> Iterator[Batch]:
    symbol_ids = {symbol: index for index, symbol in enumerate(network.alphabet, END + 1)}
    token_ids = {token: index for index, token in enumerate(network.tokens)}
    groups = defaultdict(list)
    for example in examples:
        groups[len(example.source)].append(example)
    for group in groups.values():
        strides = _padded([[0, *example.strides[:-1]] for example in group], 0)
        yield Batch(
            symbols=torch.tensor([[*(symbol_ids.get(s, UNKNOWN) for s in example.source), END] for example in group]),
            tags=torch.tensor([network.tag_row(example.tags) for example in group]),
            positions=strides.cumsum(dim=1),
            tokens=_padded([[token_ids[token] for token in example.tokens] for example in group], START),
            moves=_padded([[*example.strides[:-1], STOP] for example in group], IGNORED),
            weights=torch.tensor([example.weight for example in group]),
        )


def _padded(rows: Sequence[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])
