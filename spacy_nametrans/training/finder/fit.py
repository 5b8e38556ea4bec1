"""Training the finder's two models and scoring them on the development split."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...finder import labels, tagger
from ...finder.names import find_names
from ...store import Models
from ...text.scripts import language_of
from ..corpus import Corpus, held_out
from .dictionaries import read_words
from .frames import Frames, Sentence, names_of, read_labelled, text_of
from .knowledge import gather
from .labels import draw_names, train_labels
from .lists import read_lists
from .sentences import Sentences, read_sentences
from .tagging import train_tagger

DEVELOPMENT_PERCENT = 8


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    width: int = 128
    steps: int = 6000
    """Batches that the tagger learns from, given labelled sentences (entities*.jsonl)."""
    steps_from_frames: int = 250
    """The same with sentence frames alone, which have less to teach."""
    names_per_step: int = 20
    """The classifier of bare names learns from this many names for each step of the tagger."""


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    words = read_words()
    lists = read_lists(corpus, words)
    frames = Frames(corpus.lines("entities-frames"), lists)
    splits: dict[bool, list[Sentence]] = {False: [], True: []}
    for sentence in read_sentences(corpus):
        splits[held_out(text_of(sentence), DEVELOPMENT_PERCENT)].append(sentence)
    steps = settings.steps if corpus.of_kind("entities", ".jsonl") else settings.steps_from_frames

    names = draw_names(frames, steps * settings.names_per_step, settings.seed)
    store.save(folder, labels.MODEL, train_labels(names, frames, lists))
    sentences = iter(Sentences(frames, splits[False], lists, settings.seed))
    knowledge = gather(lists, words, frames)
    store.save(folder, tagger.MODEL, train_tagger(sentences, knowledge, steps, settings.width, settings.seed))

    models = Models.from_folder(folder)
    news = [read_labelled(line) for line in corpus.lines("entities-development")]
    return _scores(models, "held_out", splits[True]) | _scores(models, "news", news)


def _scores(models: Models, title: str, sentences: list[Sentence]) -> dict[str, float]:
    """Exact-span F1 by language and label, and how often the label of a name alone is guessed right."""
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for sentence in sentences:
        text, expected = text_of(sentence), names_of(sentence)
        found = find_names(models, text)
        for name in [*expected, *found]:
            key = f"{title}_{language_of(text)}_{name.label.lower()}_f1"
            total[key] += 1
            right[key] += name in expected and name in found
        for start, end, label in expected:
            total[f"{title}_labels"] += 1
            right[f"{title}_labels"] += labels.guess_labels(models, [text[start:end]]) == [label]
    return {key: right[key] / total[key] for key in sorted(total)}
