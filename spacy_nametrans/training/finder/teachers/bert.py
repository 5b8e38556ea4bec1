"""A pretrained BERT that has learned our labels. It is far too slow to ship, so it labels text for the tagger."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from ....candidates import Label, Language
from ....finder.spans import Roles
from ....finder.tagger import LABELS
from ....finder.units import ROLES, units_of
from ....text.scripts import simplified_characters
from ...arithmetic import fast_arithmetic
from ..frames import Sentence, text_of
from ..tagging import tags_of

PRETRAINED: dict[Language, str] = {"en": "dslim/bert-base-NER", "zh": "google-bert/bert-base-chinese"}
BATCH = 16
LEARNING_RATE, OUTPUT_RATE = 8e-5, 2e-3
FROZEN_LAYERS = 3
"""The lowest layers stay as they are, which saves time and costs no accuracy."""

Units = list[re.Match[str]]


class Teacher(torch.nn.Module):
    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language = language
        self.tokenizer = AutoTokenizer.from_pretrained(PRETRAINED[language], do_lower_case=language == "zh")
        self.encoder = AutoModel.from_pretrained(
            PRETRAINED[language], add_pooling_layer=False, hidden_dropout_prob=0, attention_probs_dropout_prob=0
        )
        self.output = torch.nn.Linear(self.encoder.config.hidden_size, 1 + len(LABELS) * len(ROLES))
        for frozen in (self.encoder.embeddings, self.encoder.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)

    def forward(self, passages: Sequence[Units]) -> torch.Tensor:
        """Log odds of the tags, for the units of all passages in a row. A unit is read at its first piece."""
        words = [[simplified_characters(unit[0]) for unit in units] for units in passages]
        batch = self.tokenizer(words, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt")
        states = self.encoder(**batch).last_hidden_state
        firsts = [
            states[row, [(batch.encodings[row].word_to_tokens(word) or (0,))[0] for word in range(len(units))]]
            for row, units in enumerate(passages)
        ]
        logits: torch.Tensor = self.output(torch.cat(firsts))
        return logits

    def learn(self, sentences: Sequence[Sentence], passes: int) -> None:
        sentences = sorted(sentences, key=lambda sentence: len(text_of(sentence)))
        batches = [sentences[start : start + BATCH] for start in range(0, len(sentences), BATCH)]
        batches = [batch for seed in range(passes) for batch in Random(seed).sample(batches, len(batches))]
        groups: Any = [{"params": self.encoder.parameters()}, {"params": self.output.parameters(), "lr": OUTPUT_RATE}]
        optimizer = torch.optim.AdamW(groups, LEARNING_RATE, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min(10 * (step + 1) / len(batches), 1 - step / len(batches))
        )
        for batch in batches:
            passages = [units_of(text_of(sentence)) for sentence in batch]
            tags = torch.cat([torch.from_numpy(tags) for tags in map(tags_of, batch, passages)])
            with fast_arithmetic():
                loss = torch.nn.functional.cross_entropy(self(passages), tags)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()

    def tag(self, passages: Sequence[Units]) -> Iterator[dict[Label, Roles]]:
        """Passages of like length should stand together."""
        with fast_arithmetic():  # around all batches, so that the weights are converted once
            for start in range(0, len(passages), BATCH):
                batch = passages[start : start + BATCH]
                with torch.no_grad():
                    probabilities = self(batch).float().softmax(-1)
                for tags in probabilities[:, 1:].split([*map(len, batch)]):
                    yield dict(zip(LABELS, tags.T.reshape(len(LABELS), len(ROLES), -1).tolist(), strict=True))
