"""The romanization systems."""

import pytest

from spacy_nametrans.text.romanization import CANTONESE, KOREAN, PINYIN, VIETNAMESE, WADE_GILES, spellings
from spacy_nametrans.text.romanization.kana import romaji
from spacy_nametrans.text.romanization.wade_giles import to_pinyin


@pytest.mark.parametrize(
    ("system", "characters", "expected"),
    [
        (PINYIN, "吕陳", "lü chen"),
        (
            WADE_GILES,
            "榮卓瑞志蕭燕雪永羅國貴建傑群何",
            "jung cho jui chih hsiao yen hsueh yung lo kuo kuei chien chieh chun ho",
        ),
        (CANTONESE, "陳荣志子詩成華雪國李吳玉張少", "chan wing chi tsz sze shing wah suet kwok lee ng yuk cheung siu"),
        (KOREAN, "国英熙哲", "guk yeong hui cheol"),
        (VIETNAMESE, "阮氏银賞", "nguyễn thị ngân thưởng"),
    ],
)
def test_usual_spellings(system, characters, expected):
    assert " ".join(spellings(character, system)[0] for character in characters) == expected


def test_customary_korean_spellings():
    assert {"young", "yong"} <= set(spellings("英", KOREAN))


@pytest.mark.parametrize("system", [PINYIN, WADE_GILES, CANTONESE, KOREAN, VIETNAMESE])
def test_what_is_no_character_has_no_spelling(system):
    assert spellings("A", system) == ()


def test_wade_giles_with_its_marks_determines_pinyin():
    strict = "ts'ai yüan p'ei teng hsiao ch'ien hsüeh tzu ssu jih chih chi ko kuo jo kuei yung yu yü erh i chün smith"
    pinyin = "cai yuan pei deng xiao qian xue zi si ri zhi ji ge guo ruo gui yong you yu er yi jun "
    assert " ".join(map(to_pinyin, strict.split())) == pinyin


def test_kana():
    kana = "さくら ヒカル きょうこ しょうた じゅん ひょうが はっとり まっちゃ ファン ルーシー"
    assert " ".join(map(romaji, kana.split())) == "sakura hikaru kyouko shouta jun hyouga hattori matcha fan rushi"
