"""Sentence frames, the lexicon's table, and a tagger trained on a toy language."""

import json
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import pytest

from spacy_nametrans import store
from spacy_nametrans.errors import InputError
from spacy_nametrans.finder import tagger
from spacy_nametrans.finder.lexicon import HashTable, phrase_hash, phrase_hashes
from spacy_nametrans.finder.names import find_names
from spacy_nametrans.finder.spans import Name
from spacy_nametrans.finder.units import keys_of
from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.finder.frames import Frames, names_of, text_of

FRAMES = """
[sentence]
{who}{去了/去了}{body}和{ORG:丁会}。|{absent}来了。
[who PERSON]
{surname}明
[body ORG]
{who}学院
"""


@pytest.fixture
def frames():
    return Frames(FRAMES.strip().splitlines(), {"surname": ["王"], "absent": []})


def test_frames_label_the_outermost_name_and_skip_what_cannot_be_filled(frames):
    for seed in range(10):
        sentence = frames.make("sentence", Random(seed))
        assert text_of(sentence) == "王明去了王明学院和丁会。"
        assert names_of(sentence) == [Name(0, 2, "PERSON"), Name(4, 8, "ORG"), Name(9, 11, "ORG")]


def test_missing_frames_are_named(frames):
    with pytest.raises(InputError, match="sentence-zh"):
        frames.make("sentence-zh", Random(0))


def test_the_assets_alone_fill_the_frames_of_both_languages():
    frames = Frames(Corpus([Path(__file__).parents[2] / "assets"]).lines("entities-frames"), {})
    random = Random(0)
    sentences = [frames.make(kind, random) for kind in ("sentence-zh", "sentence-en") for _ in range(500)]
    assert not any(mark in text_of(sentence) for sentence in sentences for mark in "{}|")
    assert {name.label for sentence in sentences for name in names_of(sentence)} == {"PERSON", "ORG", "LOC"}


def test_the_table_finds_phrases_where_they_start():
    table = HashTable(HashTable.pack({phrase_hash(keys_of("北京")): 1, phrase_hash(keys_of("北京大学")): 2}))
    values = table.look_up(phrase_hashes(np.array(keys_of("在北京大學"))))
    assert values[1].tolist() == [0, 1, 0, 2, 0, 0]
    assert values.sum() == 3


def test_a_trained_tagger_finds_what_it_was_shown(frames, tmp_path):
    pytest.importorskip("torch")
    from spacy_nametrans.training.finder.clusters import read_clusters
    from spacy_nametrans.training.finder.dictionaries import JiebaWord
    from spacy_nametrans.training.finder.lexicon import gather
    from spacy_nametrans.training.finder.tagging import train_tagger

    sentence = frames.make("sentence", Random(0))
    lexicon = gather({}, [JiebaWord("学院", 100, "n")], frames)
    (tmp_path / "word-clusters.jsonl").write_text(json.dumps({"words": ["学院", "大学"], "vector": [0.5] * 32}))
    clusters = read_clusters(Corpus([tmp_path]))
    data = train_tagger(cycle([sentence]), lexicon, {}, clusters, KnownNames(()), steps=60, width=16, seed=0)
    store.save(tmp_path, tagger.MODEL, data, version=2)
    models = store.Models.from_folder(tmp_path)
    assert list(find_names(models, text_of(sentence))) == names_of(sentence)
    assert list(find_names(models, "。")) == []


def test_tuning_learns_the_users_names_and_keeps_places_that_they_did_not_label(tmp_path):
    pytest.importorskip("torch")
    from spacy_nametrans.training.finder.fit import Settings, fit

    texts = [f"{place}的{number}号窗口由值班长负责。" for place in ("北京", "上海") for number in range(20)]
    records = [{"text": text, "ents": [[text.index("值"), text.index("负"), "PERSON"]]} for text in texts]
    (tmp_path / "entities.jsonl").write_text("\n".join(map(json.dumps, records)))
    corpus = Corpus([Path(__file__).parents[2] / "assets"], own=[tmp_path / "entities.jsonl"])
    scores = fit(corpus, tmp_path / "models", Settings(tuning_steps=40), store.shipped())
    assert scores["own_zh_person_f1 before"] == 0 and scores["own_zh_person_f1 after"] == 1
    models = store.Models.from_folder(tmp_path / "models")
    assert list(find_names(models, "南京的窗口由值班长负责。")) == [Name(0, 2, "LOC"), Name(6, 9, "PERSON")]
    assert list(find_names(models, "Laura Benton joined Reuters.")) == [Name(0, 12, "PERSON"), Name(20, 27, "ORG")]
