"""Running the network that rewrites a name symbol by symbol: letters as characters, or the reverse.

A BiLSTM reads the source. A small recurrent decoder looks at one source position, writes a token, and then
either stops or moves on by its likeliest stride. Search and scoring follow the same moves, so they agree.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from .table import Forms, ranked

UNKNOWN, END = 0, 1
"""Source symbols that stand before the alphabet."""
START = 0
"""The token before the first."""
BEAM = 6
CUTOFF = 0.004
"""A partial answer is dropped once it is this much less likely than the best one."""
BATCH = 256
MAX_TOKENS_PER_SYMBOL = 2


class Transducer:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.tokens: Sequence[str] = stored["tokens"]
        self.symbols = {symbol: index for index, symbol in enumerate(stored["alphabet"], END + 1)}
        self.token_ids = {token: index for index, token in enumerate(self.tokens)}
        self._styles: Sequence[str] = stored["styles"]
        self._state_size: int = stored["state_size"]
        self._encoder, self._writer, self._mover = (_session(stored[graph]) for graph in ("encoder", "writer", "mover"))

    def best(self, sources: Sequence[str], style: str) -> list[Forms]:
        """The likeliest rewritings of each source with their probabilities, best first."""
        found: list[Forms] = [[] for _ in sources]
        for rows in _batches(sources):
            for row, forms in zip(rows, self._search([sources[row] for row in rows], style), strict=True):
                found[row] = forms
        return found

    def score(self, sources: Sequence[str], targets: Sequence[Sequence[str]], style: str) -> list[float]:
        """log P(target | source) for targets that are made of one or more known tokens."""
        scores = np.zeros(len(sources))
        for rows in _batches(sources):
            scores[rows] = self._follow([sources[row] for row in rows], [targets[row] for row in rows], style)
        return list(scores.tolist())

    def _encode(self, sources: Sequence[str], style: str) -> list[np.ndarray]:
        """What the writer and the mover see, by position and source."""
        symbols = np.array([[*[self.symbols.get(symbol, UNKNOWN) for symbol in source], END] for source in sources])
        return list(self._encoder.run(None, {"symbols": symbols.T, "style": np.array(self._styles.index(style))}))

    def _write(self, seen: np.ndarray, token: np.ndarray, state: np.ndarray) -> list[np.ndarray]:
        """The probabilities of the next token, and the new state."""
        return list(self._writer.run(None, {"seen": seen, "token": token, "state": state}))

    def _move(self, seen: np.ndarray, token: np.ndarray) -> list[np.ndarray]:
        """The probability of stopping after `token`, and the stride if not."""
        moves = self._mover.run(None, {"seen": seen, "token": token})[0]
        return [moves[:, -1], moves[:, :-1].argmax(axis=1)]

    def _search(self, sources: Sequence[str], style: str) -> list[Forms]:
        """Beam search over sources of one length. Each array has a row for each partial answer."""
        for_writer, for_mover = self._encode(sources, style)
        count, length = len(sources), len(sources[0])
        owner, position, token = np.arange(count), np.zeros(count, int), np.full(count, START)
        chance, state = np.ones(count), np.zeros((count, self._state_size), np.float32)
        text, spellings = np.full(count, "", object), np.array(self.tokens, object)
        best_finished = np.zeros(count)
        answers: list[dict[str, float]] = [{} for _ in sources]
        for _ in range(MAX_TOKENS_PER_SYMBOL * length + 1):
            floor = CUTOFF * _highest(best_finished, owner, chance)
            next_tokens, state = self._write(for_writer[position, owner], token, state)
            needed = (floor[owner] / chance).astype(np.float32)
            parent, token = np.divmod(np.flatnonzero(next_tokens > needed[:, None]), len(spellings))
            chance = chance[parent] * next_tokens[parent, token]
            kept = _top_of_each(owner[parent], chance)
            parent, token, chance = parent[kept], token[kept], chance[kept]
            owner, position, text = owner[parent], position[parent], text[parent] + spellings[token]

            stop, stride = self._move(for_mover[position, owner], token)
            finished, chance = chance * stop, chance * (1 - stop)
            done, live = finished > floor[owner], chance > floor[owner]
            for row, form, share in zip(owner[done].tolist(), text[done], finished[done].tolist(), strict=True):
                answers[row][form] = answers[row].get(form, 0.0) + share
            if not live.any():
                break
            best_finished = _highest(best_finished, owner, finished)
            position, state = np.minimum(position + stride, length)[live], state[parent[live]]
            owner, token, chance, text = owner[live], token[live], chance[live], text[live]
        return [ranked(forms.items()) for forms in answers]

    def _follow(self, sources: Sequence[str], targets: Sequence[Sequence[str]], style: str) -> np.ndarray:
        """Score one given target for each of some sources of one length."""
        distinct, source = np.unique(np.array(sources, object), return_inverse=True)
        for_writer, for_mover = self._encode(distinct.tolist(), style)
        count, length = len(sources), len(sources[0])
        sizes = np.array([len(target) for target in targets])
        owner, position, token = np.arange(count), np.zeros(count, int), np.full(count, START)
        scores, state = np.zeros(count), np.zeros((count, self._state_size), np.float32)
        for step in range(sizes.max()):
            next_tokens, state = self._write(for_writer[position, source[owner]], token, state)
            token = np.array([self.token_ids[targets[row][step]] for row in owner.tolist()])
            stop, stride = self._move(for_mover[position, source[owner]], token)
            live = sizes[owner] > step + 1
            chances = [next_tokens[np.arange(len(owner)), token], np.where(live, 1 - stop, stop)]
            scores[owner] += np.log(np.maximum(chances, np.finfo(np.float32).eps)).sum(axis=0)
            position = np.minimum(position + stride, length)[live]
            owner, token, state = owner[live], token[live], state[live]
        return scores


def _session(graph: bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def _batches(sources: Sequence[str]) -> Iterator[list[int]]:
    """Row numbers in batches of one length, so that no padding can change a result."""
    by_length = defaultdict(list)
    for row, source in enumerate(sources):
        by_length[len(source)].append(row)
    for rows in by_length.values():
        yield from (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))


def _highest(least: np.ndarray, owner: np.ndarray, values: np.ndarray) -> np.ndarray:
    highest = least.copy()
    np.maximum.at(highest, owner, values)
    return highest


def _top_of_each(owner: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The rows with the BEAM highest values of each owner."""
    order = np.lexsort((-values, owner))
    owners = owner[order]
    return order[np.arange(len(order)) - np.searchsorted(owners, owners) < BEAM]
