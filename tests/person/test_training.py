"""The parts of training. The whole of it runs in the workflow's test."""

import pytest

from spacy_nametrans.person.transducer import Transducer
from spacy_nametrans.training.person.align import align, runs
from spacy_nametrans.training.person.pairs import PersonPair, parts_of

SYLLABLES = {"ba": "巴", "li": "利", "s": "斯", "ton": "顿", "ke": "克"}
WORDS = [(a, b, c) for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES]


def test_alignment_finds_the_runs_and_the_strangers():
    pairs = [("".join(word), [SYLLABLES[run] for run in word]) for word in WORDS]
    *found, stranger = align([*pairs, ("murphy", ["巴", "利"])])
    assert [tuple(runs(word, each.strides)) for (word, _), each in zip(pairs, found, strict=True)] == WORDS
    assert stranger.fit < -3 < min(each.fit for each in found)


@pytest.mark.parametrize(
    ("latin", "chinese", "expected"),
    [
        ("Jean-Paul Benton", "让-保罗·本顿", ["Jean 让", "Paul 保罗", "Benton 本顿"]),
        ("Laura Benton", "劳拉·玛丽·本顿", ["Laura 劳拉", "Benton 本顿"]),
        ("Peter van der Benton", "彼得·范德本顿", ["Peter 彼得", "van der Benton 范德本顿"]),
        ("Zeng Lixin", "曾立新", []),
        ("Zhao Mengfu", "赵孟頫", []),
        ("Laura Benton", "本顿", ["Benton 本顿"]),
    ],
)
def test_full_names_are_cut_into_parts(latin, chinese, expected):
    assert [f"{part.latin} {part.chinese}" for part in parts_of(PersonPair(latin, chinese, "own"))] == expected


def test_an_exported_network_writes_what_it_learned_in_each_style():
    torch = pytest.importorskip("torch")
    pytest.importorskip("onnx")
    from spacy_nametrans.training.person.export import export
    from spacy_nametrans.training.person.network import AlignedPair, NetworkSettings, TransducerNetwork, train

    styles = {"plain": SYLLABLES, "other": SYLLABLES | {"li": "莉"}}
    examples = [
        AlignedPair("".join(word), [table[run] for run in word], [*map(len, word)], frozenset({style}))
        for style, table in styles.items()
        for word in WORDS
        if word != ("ba", "li", "ton")
    ]
    settings = NetworkSettings(20, layers=2, size=32, dropout=0.0, weight_decay=0.0, state_size=32, learning_rate=0.02)
    torch.manual_seed(0)
    network = TransducerNetwork(examples, settings)
    train(network, examples, settings)
    transducer = Transducer(export(network, {style: frozenset({style}) for style in styles}))
    assert [transducer.best(["baliton"], style)[0][0][0] for style in styles] == ["巴利顿", "巴莉顿"]
