"""Training the tagger on a stream of sentences."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
import torch

from ...finder.lexicon import Table
from ...finder.tagger import BEGIN, END, INSIDE, LABELS, ROLES, WHOLE, Encoder
from ...finder.units import keys_of, units_of
from .frames import Sentence, names_of, text_of
from .knowledge import Knowledge
from .network import Network

BATCH_UNITS = 1200
SORTED_TOGETHER = 2000
"""Sentences are sorted by length in groups of this many, so that batches need little padding."""
VOCABULARY_SAMPLE = 40_000
MIN_WORD_COUNT = 4
LEARNING_RATE = 6e-3
WEIGHT_DECAY = 0.05
FORGOTTEN_NAMES = 0.3
FORGOTTEN_PHRASES = 0.03
FORGOTTEN_WORDS = 0.1
"""How often a known name, another phrase or a word's own vector is hidden, to prepare the tagger for unknown ones."""
IGNORED = -100

Example = tuple[np.ndarray, np.ndarray]


def train_tagger(
    sentences: Iterator[Sentence], knowledge: Knowledge, steps: int, width: int, seed: int
) -> dict[str, Any]:
    """The data of the model that `Tagger` reads."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    vocabulary = _vocabulary(islice(sentences, min(VOCABULARY_SAMPLE, steps * 20)))
    data: dict[str, Any] = {"vocabulary": Table.pack(vocabulary), "lexicon": knowledge.lexicon}
    encoder = Encoder(data)
    network = Network(len(vocabulary) + 1, knowledge.facts, width)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps, pct_start=0.1)
    examples = (_example(sentence, encoder) for sentence in sentences if text_of(sentence).strip())
    for units, tags in islice(_batches(examples, random), steps):
        logits = network(torch.from_numpy(_forget(units, knowledge, random)))
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 1), torch.from_numpy(tags).flatten())
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    return data | {"network": network.export(next(examples)[0])}


def _vocabulary(sentences: Iterable[Sentence]) -> dict[int, int]:
    counts = Counter(key for sentence in sentences for key in keys_of(text_of(sentence)))
    frequent = [key for key, count in counts.items() if count >= MIN_WORD_COUNT]
    return {key: number for number, key in enumerate(frequent, 1)}


def _example(sentence: Sentence, encoder: Encoder) -> Example:
    units = units_of(text_of(sentence))
    starts, tags = [unit.start() for unit in units], np.zeros(len(units), np.int64)
    for name in names_of(sentence):
        first, end = bisect_left(starts, name.start), bisect_left(starts, name.end)
        roles = [BEGIN, *[INSIDE] * (end - first - 2), END] if end - first > 1 else [WHOLE]
        tags[first:end] = np.add(roles, 1 + LABELS.index(name.label) * len(ROLES))
    return encoder.encode(units), tags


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


def _forget(units: np.ndarray, knowledge: Knowledge, random: np.random.Generator) -> np.ndarray:
    words, profiles = units[..., 0], units[..., 4:]
    is_name = knowledge.is_name[profiles]
    forgotten = random.random(profiles.shape) < np.where(is_name, FORGOTTEN_NAMES, FORGOTTEN_PHRASES)
    words[forgotten[..., 0] | (random.random(words.shape) < FORGOTTEN_WORDS)] = 0
    profiles[forgotten] = 0
    return units
