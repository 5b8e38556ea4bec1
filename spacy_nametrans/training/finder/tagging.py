"""Training the tagger on a stream of sentences, from nothing or from a trained one."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

import numpy as np
import torch

from ...finder.lexicon import HashTable
from ...finder.matches import Match, find_matches
from ...finder.tagger import CLUSTERS, LABELS, PHRASES, WORD, Encoder
from ...finder.units import BEGIN, END, INSIDE, ROLES, WHOLE, keys_of, units_of
from ...known.names import KnownNames
from ...known.store import KINDS, unpack_fame
from ..arithmetic import fast_arithmetic
from .clusters import Clusters
from .frames import UNSURE, Sentence, names_of, text_of
from .lexicon import ProfiledLexicon
from .network import WORD_WIDTH, Network

BATCH_UNITS = 1500
SORTED_TOGETHER = 2000
"""Sentences are sorted by length in groups of this many, so that batches need little padding."""
VOCABULARY_SAMPLE = 100_000
MIN_WORD_COUNT = 6
"""A word without a pretrained vector gets one of its own if the sample has it this often."""
LEARNING_RATE = 5e-3
WORD_LEARNING_RATE = 0.12
TUNING_RATE = 0.2
"""The share of these rates at which a trained tagger goes on. More would make it forget."""
WEIGHT_DECAY = 0.05
FORGOTTEN_NAMES = 0.35
"""How often an obscure known name is hidden, to prepare the tagger for unknown ones. A famous one seldom is."""
FORGOTTEN_PARTS = 0.2
FORGOTTEN_PHRASES = 0.03
FORGOTTEN_WORDS = 0.06
FORGOTTEN_CLUSTERS = 0.06
"""The same for a part of a name, another phrase, a word's own vector, and its cluster."""
IGNORED = -100

Example = tuple[np.ndarray, np.ndarray]


def train_tagger(
    sentences: Iterator[Sentence],
    lexicon: ProfiledLexicon,
    vectors: Mapping[int, Sequence[float]],
    clusters: Clusters,
    known: KnownNames,
    *,
    steps: int,
    width: int,
    seed: int,
) -> dict[str, Any]:
    """The data of the model that `Tagger` reads. `vectors` are pretrained ones, by the key of their unit."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    vocabulary = _vocabulary(islice(sentences, min(VOCABULARY_SAMPLE, steps * 20)), vectors)
    words = random.normal(0, 0.1, (len(vocabulary) + 1, WORD_WIDTH))
    for key, vector in vectors.items():
        words[vocabulary[key]] = vector
    data: dict[str, Any] = {
        "vocabulary": HashTable.pack(vocabulary),
        "lexicon": lexicon.table,
        "clusters": clusters.table,
    }
    data |= {"labels": LABELS, "columns": CLUSTERS.stop}
    batches = _batches(_examples(sentences, Encoder(data), known, seed), random)
    forgetful = ((_forget(units, lexicon.is_name, random), tags) for units, tags in batches)
    return data | _train(Network(words, clusters.vectors, lexicon.facts, width), forgetful, steps, 1.0)


def tune_tagger(
    data: Mapping[str, Any], sentences: Iterator[Sentence], known: KnownNames, *, steps: int, seed: int
) -> dict[str, Any]:
    """The data of a trained tagger, after it has learned from more sentences."""
    torch.manual_seed(seed)
    batches = _batches(_examples(sentences, Encoder(data), known, seed), np.random.default_rng(seed))
    return {**data, **_train(Network.restore(data), batches, steps, TUNING_RATE)}


def _train(network: Network, batches: Iterator[Example], steps: int, rate: float) -> dict[str, Any]:
    dense = [weights for weights in network.parameters() if weights is not network.words]
    optimizers = (
        torch.optim.AdamW(dense, rate * LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True),
        torch.optim.Adagrad([network.words], rate * WORD_LEARNING_RATE, eps=1e-4),
    )
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(30 * (step + 1) / steps, 1 - step / steps))
        for optimizer in optimizers
    ]
    for units, tags in islice(batches, steps):
        with fast_arithmetic():
            logits = network(torch.from_numpy(units)).flatten(0, 1)
            loss = torch.nn.functional.cross_entropy(logits, torch.from_numpy(tags).flatten(), reduction="sum")
        network.zero_grad()
        (loss / BATCH_UNITS).backward()
        torch.nn.utils.clip_grad_norm_(dense, 1.0)
        with torch.sparse.check_sparse_tensor_invariants(False):
            for optimizer, schedule in zip(optimizers, schedules, strict=True):
                optimizer.step()
                schedule.step()
    return network.export(next(batches)[0][0])


def _vocabulary(sentences: Iterable[Sentence], pretrained: Iterable[int]) -> dict[int, int]:
    counts = Counter(key for sentence in sentences for key in keys_of(text_of(sentence)))
    frequent = [key for key, count in counts.items() if count >= MIN_WORD_COUNT]
    return {key: number for number, key in enumerate(dict.fromkeys([*frequent, *pretrained]), 1)}


def _examples(sentences: Iterator[Sentence], encoder: Encoder, known: KnownNames, seed: int) -> Iterator[Example]:
    random = Random(seed)
    for sentence in sentences:
        if units := units_of(text_of(sentence)):
            matches = [match for match in find_matches(units, known) if not _is_forgotten(match, random.random())]
            yield encoder.encode(units, matches), tags_of(sentence, units)


def _is_forgotten(match: Match, draw: float) -> bool:
    return draw < FORGOTTEN_NAMES and all(
        draw < FORGOTTEN_NAMES * (1 - (unpack_fame(match.fames, kind) or 0) / 5.5) for kind in KINDS
    )


def tags_of(sentence: Sentence, units: list[re.Match[str]]) -> np.ndarray:
    starts = [unit.start() for unit in units]
    tags = np.zeros(len(starts), np.int64)
    for name in names_of(sentence):
        first, end = bisect_left(starts, name.start), bisect_left(starts, name.end)
        if name.label == UNSURE:
            tags[first:end] = IGNORED
        elif end > first:
            offset = 1 + LABELS.index(name.label) * len(ROLES)
            tags[first:end] = offset + INSIDE
            tags[first], tags[end - 1] = offset + BEGIN, offset + (END if end - first > 1 else WHOLE)
    return tags


def _batches(examples: Iterator[Example], random: np.random.Generator) -> Iterator[Example]:
    while True:
        groups: list[list[Example]] = [[]]
        for example in sorted(islice(examples, SORTED_TOGETHER), key=lambda example: len(example[1])):
            if groups[-1] and (len(groups[-1]) + 1) * len(example[1]) > BATCH_UNITS:
                groups.append([])
            groups[-1].append(example)
        yield from (_pad(groups[number]) for number in random.permutation(len(groups)))


def _pad(group: list[Example]) -> Example:
    units = np.zeros((len(group), *group[-1][0].shape), np.int64)
    tags = np.full(units.shape[:2], IGNORED)
    for row, (its_units, its_tags) in enumerate(group):
        units[row, : len(its_tags)], tags[row, : len(its_tags)] = its_units, its_tags
    return units, tags


def _forget(units: np.ndarray, is_name: np.ndarray, random: np.random.Generator) -> np.ndarray:
    words, profiles = units[..., WORD], units[..., PHRASES]
    forgotten = random.random(profiles.shape) < np.where(is_name[profiles], FORGOTTEN_PARTS, FORGOTTEN_PHRASES)
    words[forgotten[..., 0] | (random.random(words.shape) < FORGOTTEN_WORDS)] = 0
    profiles[forgotten] = 0
    units[..., CLUSTERS][forgotten | (random.random(profiles.shape) < FORGOTTEN_CLUSTERS)] = 0
    return units
