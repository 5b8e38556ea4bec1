"""Reading the lists behind the pinyin, Wade-Giles, Hong Kong, Korean and Vietnamese spellings of names."""

from collections import defaultdict
from collections.abc import Iterable

from ...person.origins import CANTONESE, CHINESE, HOKKIEN, KOREAN, TAIWANESE, VIETNAMESE
from ...person.syllabic import VIETNAMESE_SHARES
from ...text import romanization
from ...text.pinyin import UNREADABLE, spell, syllables
from ...text.romanization.cantonese import from_jyutping
from ...text.romanization.korean import from_hangul
from ...text.romanization.wade_giles import from_pinyin
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .pairs import SURNAME
from .syllabary import Syllabary
from .weights import Weights, by_rank, normalized

LISTED_CHINESE, LISTED_KOREANS, LISTED_SPELLINGS = 3000, 300, 4.0
"""How many people a list is worth, beside the names that are counted."""
RARE = 0.04
"""The count of a character that only a dictionary of readings has."""
UNWEIGHTED_SURNAME = 5.0
SURNAME_LEAK = 2.2
"""The list of given-name characters counts surnames too, this many times their weight in the list of surnames."""
FLATTENING = 0.7
"""The list is of people alive today. Other generations chose other characters."""
LEAST_KEPT = 0.02
PINYIN_IN_TAIWAN = 0.1
PINYIN_IN_SINGAPORE = 300
"""Per thousand syllables of given names. The young have a Hokkien surname before a given name in pinyin."""
LATER_SPELLING = 0.15
"""How much rarer each spelling of a syllable is than the one before it, until names are counted."""
BASIC_CHARACTERS = [chr(code) for code in range(0x4E00, 0xA000)]


def syllabaries(corpus: Corpus) -> list[Syllabary]:
    """In the order in which they get to claim a name."""
    surnames: dict[str, dict[str, str]] = defaultdict(dict)
    for row in corpus.rows("chinese-surnames", "zh"):
        surnames[row["zh"]] |= row
    weights = {name: float(row.get("weight") or UNWEIGHTED_SURNAME) for name, row in surnames.items()}
    counts, characters = normalized(weights, LISTED_CHINESE), _given_characters(corpus, weights)
    mandarin = {each: sound for each in BASIC_CHARACTERS if (sound := syllables(each)[0]) != UNREADABLE}
    mandarin |= {row["zh"]: row["en"] for row in corpus.rows("chinese-readings", "zh", "en") if len(row["zh"]) == 1}
    cantonese = {
        each: " ".join(from_jyutping(sound, mandarin[each]))
        for each, sound in _first_sounds(romanization.CANTONESE, mandarin).items()
    }
    for name, row in surnames.items():
        row[CHINESE] = row.get("pinyin") or spell(syllables(name))
        sounds = [row[CHINESE].lower()] if len(name) == 1 else syllables(name)
        row[TAIWANESE] = row.get(TAIWANESE) or "-".join(from_pinyin(sound)[0] for sound in sounds).capitalize()
        if not row.get(CANTONESE) and all(each in cantonese for each in name):
            row[CANTONESE] = "-".join(cantonese[each].split()[0] for each in name).capitalize()
    spelled = {
        origin: {name: by_rank(row[origin], counts[name]) for name, row in surnames.items() if row.get(origin)}
        for origin in (CHINESE, CANTONESE, TAIWANESE)
    }
    hong_kong = {sound: _declining(sound.split()) for sound in cantonese.values()}
    wade_giles = {
        sound: {sound: PINYIN_IN_TAIWAN * LISTED_SPELLINGS} | _declining(from_pinyin(sound))
        for sound in set(mandarin.values())
    }
    return [
        Syllabary(CHINESE, spelled[CHINESE], characters, mandarin, {each: {each: 1.0} for each in mandarin.values()}),
        _korean(corpus),
        Syllabary(CANTONESE, spelled[CANTONESE], characters, cantonese, hong_kong),
        Syllabary(TAIWANESE, spelled[TAIWANESE], characters, mandarin, wade_giles),
        _vietnamese(corpus),
        _hokkien(corpus, characters, mandarin),
    ]


def in_common_use(character: str) -> bool:
    """Whether the mainland's first standard, GB 2312, has the character."""
    return bool(character.encode("gb2312", "ignore"))


def _given_characters(corpus: Corpus, surnames: Weights) -> Weights:
    listed: Weights = defaultdict(float)
    for row in corpus.rows("chinese-given-characters", "zh", "weight"):
        weight = float(row["weight"])
        listed[row["zh"]] += max(weight - SURNAME_LEAK * surnames.get(row["zh"], 0.0), LEAST_KEPT * weight)
    counts = normalized({each: weight**FLATTENING for each, weight in listed.items()}, 2 * LISTED_CHINESE)
    counts |= {each: counts.get(each, 0.0) for row in corpus.rows("chinese-readings", "zh") for each in row["zh"]}
    return {each: RARE + counts.get(each, 0.0) for each in [*filter(in_common_use, BASIC_CHARACTERS), *counts]}


def _first_sounds(system: romanization.System, characters: Iterable[str]) -> dict[str, str]:
    return {each: sounds[0] for each in characters if (sounds := romanization.sounds(each, system))}


def _declining(spellings: Iterable[str]) -> Weights:
    return {spelling: LISTED_SPELLINGS * LATER_SPELLING**rank for rank, spelling in enumerate(spellings)}


def _korean(corpus: Corpus) -> Syllabary:
    surnames = {
        row["zh"]: by_rank(row["en"], LISTED_KOREANS * float(row["per_thousand"]) / 1000)
        for row in corpus.rows("korean-surnames", "zh", "en", "per_thousand")
    }
    sounds = _first_sounds(romanization.KOREAN, (each for each in BASIC_CHARACTERS if to_simplified(each) == each))
    characters = dict.fromkeys(sounds, RARE)
    spellings = {hangul: {from_hangul(hangul)[0]: 1.0} for hangul in sounds.values()}
    for row in corpus.rows("korean-syllables", "hangul", "en", "zh"):
        spellings[row["hangul"]] = by_rank(row["en"], LISTED_SPELLINGS)
        sounds |= dict.fromkeys(row["zh"], row["hangul"])
        characters |= {character: 1 / rank for rank, character in enumerate(row["zh"], 1)}
    return Syllabary(KOREAN, surnames, characters, sounds, spellings)


def _vietnamese(corpus: Corpus) -> Syllabary:
    sounds = _first_sounds(romanization.VIETNAMESE, filter(in_common_use, BASIC_CHARACTERS))
    surnames: dict[str, Weights] = defaultdict(dict)
    characters = dict.fromkeys(sounds, RARE / 2)
    for row in corpus.rows("vietnamese-names", "en", "zh", "role", "per_thousand"):
        for character, count in by_rank(" | ".join(row["zh"]), float(row["per_thousand"])).items():
            if row["role"] == SURNAME:
                surnames[character][row["en"]] = count
            elif count > characters.get(character, 0.0):
                characters[character], sounds[character] = count, row["en"].lower()
    spellings = {sound: {sound: 1.0} for sound in sounds.values()}
    return Syllabary(VIETNAMESE, surnames, characters, sounds, spellings, max(VIETNAMESE_SHARES))


def _hokkien(corpus: Corpus, usual: Weights, mandarin: dict[str, str]) -> Syllabary:
    """Each character has spellings of its own."""
    surnames: dict[str, Weights] = defaultdict(dict)
    spellings = {
        each: {mandarin[each]: share}
        for each, share in normalized(usual, PINYIN_IN_SINGAPORE).items()
        if each in mandarin
    }
    for row in corpus.rows("hokkien-names", "en", "zh", "role", "per_thousand"):
        for character, count in by_rank(" | ".join(row["zh"]), float(row["per_thousand"])).items():
            (surnames if row["role"] == SURNAME else spellings).setdefault(character, {})[row["en"]] = count
    characters = {character: sum(each.values()) for character, each in spellings.items()}
    return Syllabary(HOKKIEN, surnames, characters, {each: each for each in spellings}, spellings)
