"""What the pretrained BERT models teach: the names in English sentences, and first vectors for words and characters."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from transformers import AutoModel, AutoModelForTokenClassification, AutoTokenizer

from ....finder.spans import Name
from ....finder.units import keys_of
from ....text.scripts import HAN
from ..network import WORD_WIDTH

RECOGNIZER, CHINESE = "dslim/bert-base-NER", "google-bert/bert-base-chinese"
LABELS = {"PER": "PERSON", "ORG": "ORG", "LOC": "LOC", "MISC": "OTHER"}
BATCH = 8
VECTOR_SPREAD = 0.45


class Word(NamedTuple):
    start: int
    end: int
    tag: str
    probability: float


def tag_words(texts: Sequence[str]) -> Iterator[list[Word]]:
    """The recognizer's tags, from its weights in eight bits. Texts of like length should stand together."""
    tokenizer, model = (
        AutoTokenizer.from_pretrained(RECOGNIZER),
        AutoModelForTokenClassification.from_pretrained(RECOGNIZER),
    )
    quantization: Any = torch.ao.quantization
    model = quantization.quantize_dynamic(model, {torch.nn.Linear: quantization.per_channel_dynamic_qconfig})
    names = model.config.id2label
    for start in range(0, len(texts), BATCH):
        batch = tokenizer(list(texts[start : start + BATCH]), padding=True, return_tensors="pt")
        with torch.inference_mode():
            probabilities, tags = (values.tolist() for values in model(**batch).logits.softmax(-1).max(-1))
        for row, encoding in enumerate(batch.encodings):
            firsts = {word: encoding.word_to_tokens(word)[0] for word in encoding.word_ids if word is not None}
            yield [
                Word._make((*encoding.word_to_chars(word), names[tags[row][token]], probabilities[row][token]))
                for word, token in firsts.items()
            ]


def names_in(words: Sequence[Word]) -> dict[Name, float]:
    """Each name is as likely as its least likely word."""
    runs: list[list[Word]] = []
    for before, word in zip([None, *words], words, strict=False):
        if (
            word.tag != "O"
            and before
            and before.tag != "O"
            and (word.tag == f"I-{before.tag[2:]}" or word.start == before.end)
        ):
            runs[-1].append(word)
        elif word.tag != "O":
            runs.append([word])
    return {
        Name(run[0].start, run[-1].end, LABELS[run[0].tag[2:]]): min(word.probability for word in run) for run in runs
    }


def unit_vectors() -> Iterator[dict[str, Any]]:
    """The main components of each model's input vectors. Spellings of one unit share their mean."""
    for name, pattern in ((RECOGNIZER, "[A-Za-z]+"), (CHINESE, f"[{HAN}]")):
        table = AutoModel.from_pretrained(name).embeddings.word_embeddings.weight.detach()
        spellings: dict[tuple[int, ...], dict[str, int]] = {}
        for token, number in sorted(AutoTokenizer.from_pretrained(name).get_vocab().items()):
            if re.fullmatch(pattern, token):
                spellings.setdefault(keys_of(token), {})[token] = number
        vectors = torch.stack([table[list(same.values())].mean(0) for same in spellings.values()])
        vectors = torch.nn.functional.normalize(vectors)
        vectors -= vectors.mean(0)
        vectors = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -WORD_WIDTH:]
        for same, vector in zip(spellings.values(), (vectors * VECTOR_SPREAD / vectors.std()).tolist(), strict=True):
            yield {"unit": min(same), "vector": [round(value, 2) for value in vector]}
