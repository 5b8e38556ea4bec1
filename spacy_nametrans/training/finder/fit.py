"""Training the finder's two models and scoring them on the development split."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from ... import store
from ...finder import labels, tagger
from ...finder.names import find_names
from ...finder.tagger import LABELS
from ...finder.units import keys_of
from ...known.names import KnownNames, shipped_store
from ...store import Models
from ...text.scripts import language_of
from ..corpus import Corpus, held_out
from .clusters import read_clusters
from .dictionaries import read_words
from .frames import Frames, Sentence, marked, names_of, read_labelled, text_of
from .labels import train_labels
from .lexicon import gather
from .lists import read_lists
from .sentences import Sentences, read_sentences
from .tagging import train_tagger, tune_tagger

DEVELOPMENT_PERCENT = 3
OWN_DEVELOPMENT_PERCENT = 15
MAX_SCORED = 1000
OWN_SHARE = 0.3
"""The share of the user's sentences when a trained tagger goes on. The rest keep it from forgetting."""


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    width: int = 160
    steps: int = 44000
    """Batches that the tagger learns from, given labelled sentences (entities*.jsonl)."""
    steps_from_frames: int = 600
    """The same with the assets alone, which have less to teach."""
    tuning_steps: int = 200
    """The same for a trained tagger that goes on with the user's sentences."""
    names_per_step: int = 10
    """The classifier of bare names learns from this many names for each step of the tagger."""


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """Train from nothing, or go on from the tagger of `start` with the user's own sentences."""
    return _fit_anew(corpus, folder, settings) if start is None else _tune(corpus, folder, settings, start)


def _fit_anew(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    words = read_words()
    lists = read_lists(corpus, words, shipped_store())
    frames = Frames(corpus.lines("entities-frames"), lists)
    splits = {source: _split(sentences, DEVELOPMENT_PERCENT) for source, sentences in read_sentences(corpus).items()}
    sentences = Sentences(frames, {source: split[0] for source, split in splits.items()}, lists, settings.seed)
    steps = settings.steps if corpus.of_kind("entities", ".jsonl") else settings.steps_from_frames

    random = Random(settings.seed)
    names = [frames.make("bare-name", random)[0] for _ in range(steps * settings.names_per_step)]
    names += sorted(
        {fragment for sentence in splits["written"][0] for fragment in sentence if fragment.label in LABELS}
    )
    store.save(folder, labels.MODEL, train_labels(names), len(labels.UPGRADES) + 1)
    vectors = {keys_of(record["unit"])[0]: record["vector"] for record in corpus.records("unit-vectors")}
    options = {"steps": steps, "width": settings.width, "seed": settings.seed}
    lexicon, clusters = gather(lists, words, frames), read_clusters(corpus)
    _save_tagger(folder, train_tagger(iter(sentences), lexicon, vectors, clusters, KnownNames(), **options))

    models = Models.from_folder(folder)
    news = [*splits["written"][1], *map(read_labelled, corpus.lines("entities-development"))]
    return _scores(models, "held_out", splits["labelled"][1]) | _scores(models, "news", news)


def _tune(corpus: Corpus, folder: Path, settings: Settings, start: Models) -> dict[str, float]:
    for name, content in start.files(["finder"]).items():
        store.write(folder / (name + store.SUFFIX), content)
    own = [sentence for sentences in read_sentences(corpus.own).values() for sentence in sentences]
    learned, held_back = _split(_completed(own, start), OWN_DEVELOPMENT_PERCENT)
    if not learned:
        return {}
    data = start.load(tagger.MODEL, tagger.UPGRADES)
    if "weights" not in data:  # the weights of version 1 cannot be read back
        data = store.shipped().load(tagger.MODEL, tagger.UPGRADES)
    frames = Frames(corpus.lines("entities-frames"), {})
    general, checked = _split(read_sentences(corpus)["written"], DEVELOPMENT_PERCENT)
    own_texts = set(map(text_of, own))
    general = [sentence for sentence in general if text_of(sentence) not in own_texts]
    sentences = _mixed(learned, iter(Sentences(frames, {"written": general}, {}, settings.seed)), settings.seed)
    steps = min(settings.tuning_steps, 60 + len(learned))
    _save_tagger(folder, tune_tagger(data, sentences, KnownNames(), steps=steps, seed=settings.seed))
    return {
        f"{key} {time}": score
        for time, models in (("before", start), ("after", Models.from_folder(folder)))
        for key, score in (_scores(models, "own", held_back) | _scores(models, "news", checked)).items()
        if key.endswith("_f1")
    }


def _save_tagger(folder: Path, data: Mapping[str, Any]) -> None:
    store.save(folder, tagger.MODEL, data, len(tagger.UPGRADES) + 1)


def _completed(sentences: list[Sentence], start: Models) -> list[Sentence]:
    """Sentences in which a label never occurs were not labelled for it, so the finder's own names of it are added."""
    absent = set(LABELS).difference(fragment.label for sentence in sentences for fragment in sentence)
    if not absent:
        return sentences
    pairs = ((text_of(sentence), names_of(sentence)) for sentence in sentences)
    return [marked(text, [*names, *find_names(start, text, labels=absent, fixed=names)]) for text, names in pairs]


def _mixed(own: Sequence[Sentence], general: Iterator[Sentence], seed: int) -> Iterator[Sentence]:
    random = Random(seed)
    while True:
        yield random.choice(own) if random.random() < OWN_SHARE else next(general)


def _split(sentences: Sequence[Sentence], percent: int) -> tuple[list[Sentence], list[Sentence]]:
    """Those to learn from, and those to score on."""
    splits: tuple[list[Sentence], list[Sentence]] = [], []
    for sentence in sentences:
        splits[held_out(text_of(sentence), percent)].append(sentence)
    return splits


def _scores(models: Models, title: str, sentences: list[Sentence]) -> dict[str, float]:
    """Exact-span F1 by language and label, and how often the label of a name alone is guessed right."""
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    labelled = set()
    for sentence in sentences[:MAX_SCORED]:
        text, expected = text_of(sentence), [name for name in names_of(sentence) if name.label in LABELS]
        found = find_names(models, text)
        for name in [*expected, *found]:
            key = f"{title}_{language_of(text)}_{name.label.lower()}_f1"
            total[key] += 1
            right[key] += name in expected and name in found
        for start, end, label in expected:
            labelled |= {f"{title}_{language_of(text)}_{label.lower()}_f1", f"{title}_labels"}
            total[f"{title}_labels"] += 1
            right[f"{title}_labels"] += labels.guess_labels(models, [text[start:end]]) == [label]
    return {key: right[key] / total[key] for key in sorted(labelled)}
