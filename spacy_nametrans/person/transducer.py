"""Running the network that rewrites a name symbol by symbol: letters as characters, or the reverse.

A BiLSTM reads the source. A small recurrent decoder looks at one source position, writes a token, and then
either stops or moves on by its likeliest stride. Search and scoring follow the same moves, so they agree.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from ..graphs import load_graph
from .table import Forms, ranked

UNKNOWN, END = 0, 1
"""Source symbols that stand before the alphabet."""
START = 0
"""The token before the first."""
BEAM = 5
"""Hypotheses for each source. The decoder's time grows with it, and fewer would not fill a list of candidates."""
CUTOFF = 0.002
"""A hypothesis is dropped once it is this much less likely than the best. Higher is faster, and loses late forms."""
BATCH = 256
MAX_TOKENS_PER_SYMBOL = 2
LEAST_CHANCE = 1e-7


class _Encoded(NamedTuple):
    """Sources laid end to end: what the writer and the mover see at each position, and where each source lies."""

    for_writer: np.ndarray
    for_mover: np.ndarray
    first: np.ndarray
    last: np.ndarray


class Transducer:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.symbols = {symbol: index for index, symbol in enumerate(stored["alphabet"], END + 1)}
        self.tokens = {token: index for index, token in enumerate(stored["tokens"])}
        self._spellings = np.array(stored["tokens"], object)
        self._styles: Sequence[str] = stored["styles"]
        self._encoder, self._writer, self._mover = (
            load_graph(stored[graph]) for graph in ("encoder", "writer", "mover")
        )

    def best(self, sources: Sequence[str], style: str) -> list[Forms]:
        """The likeliest rewritings of each source with their probabilities, best first."""
        found: dict[int, Forms] = {}
        for rows in _batches(sources):
            found.update(zip(rows, self._search(self._encode([sources[row] for row in rows], style)), strict=True))
        return [found[row] for row in range(len(sources))]

    def score(self, sources: Sequence[str], targets: Sequence[Sequence[str]], style: str) -> list[float]:
        """log P(target | source) for targets that are made of one or more known tokens."""
        scores = np.zeros(len(sources))
        for rows in _batches(sources):
            distinct = {source: index for index, source in enumerate(dict.fromkeys(sources[row] for row in rows))}
            owner = np.array([distinct[sources[row]] for row in rows])
            scores[rows] = self._follow(self._encode(list(distinct), style), owner, [targets[row] for row in rows])
        return list(scores.tolist())

    def _encode(self, sources: Sequence[str], style: str) -> _Encoded:
        """Sources of one length are read together, so that no padding can change a result."""
        views = []
        for _, group in groupby(sources, len):
            symbols = np.array([[*[self.symbols.get(symbol, UNKNOWN) for symbol in source], END] for source in group])
            views.append(self._encoder.run(None, {"symbols": symbols.T, "style": np.array(self._styles.index(style))}))
        for_writer, for_mover = (
            np.concatenate([view.swapaxes(0, 1).reshape(-1, view.shape[-1]) for view in kind])
            for kind in zip(*views, strict=True)
        )
        lengths = np.array([len(source) for source in sources])
        last = np.cumsum(lengths + 1) - 1
        return _Encoded(for_writer, for_mover, last - lengths, last)

    def _write(self, seen: np.ndarray, token: np.ndarray, state: np.ndarray) -> list[np.ndarray]:
        """The probabilities of the next token, and the new state."""
        return list(self._writer.run(None, {"seen": seen, "token": token, "state": state}))

    def _move(self, seen: np.ndarray, token: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The probability of stopping after `token`, and the stride if not."""
        (moves,) = self._mover.run(None, {"seen": seen, "token": token})
        return moves[:, -1], moves[:, :-1].argmax(axis=1)

    def _search(self, encoded: _Encoded) -> list[Forms]:
        """Beam search. Each array has a row for each hypothesis, and `owner` says to which source it belongs."""
        position, last = encoded.first, encoded.last
        count, most_tokens = len(last), MAX_TOKENS_PER_SYMBOL * (last - position)
        owner, token, text = np.arange(count), np.full(count, START), np.full(count, "", object)
        chance, state, best_finished = np.ones(count), np.zeros_like(encoded.for_writer[position]), np.zeros(count)
        found: list[dict[str, float]] = [{} for _ in range(count)]
        written = 0
        while len(owner):
            floor = CUTOFF * _highest(best_finished, owner, chance)
            next_tokens, state = self._write(encoded.for_writer[position], token, state)
            parent, token, chance = _best_extensions(owner, chance, next_tokens, floor)
            owner, position, text = owner[parent], position[parent], text[parent] + self._spellings[token]
            written += 1

            stop, stride = self._move(encoded.for_mover[position], token)
            finished, chance = chance * stop, chance * (1 - stop)
            done, live = finished > floor[owner], (chance > floor[owner]) & (written <= most_tokens[owner])
            for row, form, share in zip(owner[done].tolist(), text[done], finished[done].tolist(), strict=True):
                found[row][form] = found[row].get(form, 0.0) + share
            best_finished = _highest(best_finished, owner, finished)
            position, state = np.minimum(position + stride, last[owner])[live], state[parent[live]]
            owner, token, chance, text = owner[live], token[live], chance[live], text[live]
        return [ranked(forms.items()) for forms in found]

    def _follow(self, encoded: _Encoded, owner: np.ndarray, targets: Sequence[Sequence[str]]) -> np.ndarray:
        """Score given targets. `owner` says which source each one has."""
        position, last = encoded.first[owner], encoded.last[owner]
        sizes, scores = np.array([len(target) for target in targets]), np.zeros(len(targets))
        rows, token = np.arange(len(targets)), np.full(len(targets), START)
        state = np.zeros_like(encoded.for_writer[position])
        for step in range(sizes.max()):
            next_tokens, state = self._write(encoded.for_writer[position], token, state)
            token = np.array([self.tokens[targets[row][step]] for row in rows.tolist()])
            stop, stride = self._move(encoded.for_mover[position], token)
            live = sizes[rows] > step + 1
            chances = [next_tokens[np.arange(len(rows)), token], np.where(live, 1 - stop, stop)]
            scores[rows] += np.log(np.maximum(chances, LEAST_CHANCE)).sum(axis=0)
            position = np.minimum(position + stride, last[rows])[live]
            rows, token, state = rows[live], token[live], state[live]
        return scores


def _batches(sources: Sequence[str]) -> Iterator[list[int]]:
    """Row numbers, with sources of one length side by side."""
    rows = sorted(range(len(sources)), key=lambda row: len(sources[row]))
    return (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))


def _highest(least: np.ndarray, owner: np.ndarray, values: np.ndarray) -> np.ndarray:
    highest = least.copy()
    np.maximum.at(highest, owner, values)
    return highest


def _best_extensions(
    owner: np.ndarray, chance: np.ndarray, next_tokens: np.ndarray, floor: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each source, the BEAM likeliest ways to add a token: the row that is extended, the token and the chance."""
    needed = (floor[owner] / chance).astype(np.float32)
    cells = np.flatnonzero(next_tokens > needed[:, None])
    parent, token = np.divmod(cells, next_tokens.shape[1])
    chance = chance[parent] * next_tokens.ravel()[cells]
    order = np.lexsort((-chance, owner[parent]))
    owners = owner[parent[order]]
    kept = order[np.arange(len(order)) - np.searchsorted(owners, owners) < BEAM]
    return parent[kept], token[kept], chance[kept]
