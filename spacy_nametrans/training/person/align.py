"""Cutting a Latin name into one run of letters for each character of its transliteration, by EM."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

LONGEST_RUN = 6
ROUNDS = 5
BUCKETS = 4_194_301
"""Pairs of a run and a sound are counted by their hash, modulo this prime."""
HASH_BASE = 1_000_003
DISCOUNT = 1.0
"""Taken off each count, so that a pair cannot vouch for itself."""
FLOOR = 1e-7
FIRST_GUESS = np.array([0.02, 1.0, 1.0, 0.5, 0.2, 0.05, 0.02])
"""The weight of a run by its length, before anything is learned."""


class LetterAlignment(NamedTuple):
    strides: list[int]
    """How many letters each sound takes."""
    fit: float
    """log P(letters | sounds) per letter. It is low for a pair that is no transliteration."""


class _Group:
    """Pairs of one shape. `units[j, k, i, n]` is sound j of pair n with the k letters that start at i."""

    def __init__(self, rows: list[int], letters: np.ndarray, sounds: np.ndarray) -> None:
        self.rows, self.sounds, self.length = rows, sounds, len(letters)
        padded = np.pad(letters, ((0, LONGEST_RUN), (0, 0)))
        hashes = [np.zeros((self.length + 1, len(rows)), np.int64)]
        for size in range(min(LONGEST_RUN, self.length)):
            hashes.append((hashes[-1] * HASH_BASE + padded[size : size + self.length + 1]) % BUCKETS)
        self.units = ((np.array(hashes) * HASH_BASE + sounds[:, None, None]) % BUCKETS).astype(np.int32)

    def expected(self, weights: np.ndarray) -> np.ndarray:
        """How likely each unit is to be used, by the forward-backward algorithm."""
        before = np.zeros((len(weights) + 1, *weights.shape[2:]))
        after, used = np.zeros_like(before), np.zeros_like(weights)
        before[0, 0] = after[-1, -1] = 1
        for sound, size, starts, ends in self._steps():
            before[sound + 1, ends] += before[sound, starts] * weights[sound, size, starts]
        for sound, size, starts, ends in reversed(self._steps()):
            onward = weights[sound, size, starts] * after[sound + 1, ends]
            after[sound, starts] += onward
            used[sound, size, starts] = before[sound, starts] * onward
        return used / before[-1, -1]

    def best(self, weights: np.ndarray) -> list[LetterAlignment]:
        paths = np.zeros((len(weights) + 1, *weights.shape[1:]))
        paths[0, 0, 0] = 1
        for sound, size, starts, ends in self._steps():
            paths[sound + 1, size, ends] = paths[sound, :, starts].max(axis=0) * weights[sound, size, starts]
        end, pairs, strides = np.full(len(self.rows), self.length), np.arange(len(self.rows)), []
        for sound in range(len(weights), 0, -1):
            strides.append(paths[sound][:, end, pairs].argmax(axis=0))
            end = end - strides[-1]
        fits = np.log(paths[-1, :, -1].max(axis=0)) / self.length
        return list(map(LetterAlignment, np.array(strides[::-1]).T.tolist(), fits.tolist()))

    def _steps(self) -> list[tuple[int, int, slice, slice]]:
        sounds, sizes = self.units.shape[:2]
        return [(j, k, slice(self.length + 1 - k), slice(k, None)) for j in range(sounds) for k in range(sizes)]


def runs(word: str, strides: Sequence[int]) -> list[str]:
    return [word[end - stride : end] for end, stride in zip(accumulate(strides), strides, strict=True)]


def align(pairs: Sequence[tuple[str, Sequence[str]]]) -> list[LetterAlignment]:
    """Align each word with its sounds. A word has at most LONGEST_RUN letters for each sound."""
    sound_ids = {sound: index for index, sound in enumerate(sorted({s for _, sounds in pairs for s in sounds}))}
    shapes = defaultdict(list)
    for row, (word, sounds) in enumerate(pairs):
        shapes[len(word), len(sounds)].append(row)
    groups = [
        _Group(
            rows,
            np.array([[*map(ord, pairs[row][0])] for row in rows]).T,
            np.array([[sound_ids[sound] for sound in pairs[row][1]] for row in rows]).T,
        )
        for rows in shapes.values()
    ]
    occurrences = np.bincount(np.concatenate([group.sounds.ravel() for group in groups]))
    counts = None

    def weights(group: _Group) -> np.ndarray:
        guess = FIRST_GUESS[: group.units.shape[1], None, None]
        if counts is None:
            return np.broadcast_to(guess, group.units.shape)
        return np.maximum(counts[group.units] - DISCOUNT, 0) / occurrences[group.sounds][:, None, None] + FLOOR * guess

    for _ in range(ROUNDS):
        new_counts = np.zeros(BUCKETS)
        for group in groups:
            np.add.at(new_counts, group.units.ravel(), group.expected(weights(group)).ravel())
        counts = new_counts
    found = {row: best for group in groups for row, best in zip(group.rows, group.best(weights(group)), strict=True)}
    return [found[row] for row in range(len(pairs))]
