"""The stretches of text beside a name that could be its translation, and the features in where they stand."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...candidates import Language
from ...text.scripts import DOT, LATIN, has_han
from ..model import MiningModel
from ..pages import Sighting
from ..rules import Slot, family, leading_han
from ..tagger import MODIFIER_TAGS, PERSON_TAGS, tag

Features = dict[str, float]

NEARBY = 6
"""How many characters outside a name the tagger reads."""
MAX_REPEATS = 3
"""More occurrences of a form than this tell nothing new about its edges."""

_LATIN_WORD = re.compile(f"[{LATIN}]")
_SKIPPED_LATIN = {True: re.compile(f"([{LATIN}]+)[. ]*$"), False: re.compile(f"^ *([{LATIN}]+)")}
"""The word of the gap that touches the Latin name, by whether the Chinese name comes first."""
_MARKS = frozenset(f"{DOT}.-,/'(《》&")
_CLOSING = frozenset(")]】〕>")


class Pairing(NamedTuple):
    """A Chinese and a Latin name side by side, each with the text on its far side from the other."""

    chinese: str
    beyond_chinese: str
    latin: str
    beyond_latin: str
    slot: Slot

    @property
    def chinese_first(self) -> bool:
        return self.slot.rule.startswith("CN")

    @property
    def modified(self) -> bool:
        """Whether a word that could modify it stands right before the Chinese name."""
        before = tag(self.beyond_chinese[-NEARBY:].rstrip()) if self.chinese_first else []
        return any(len(word) > 1 or part_of_speech.startswith(MODIFIER_TAGS) for word, part_of_speech in before[-1:])


def pairings(sighting: Sighting, slot: Slot, target: Language, shape: re.Pattern[str], most: int) -> Iterator[Pairing]:
    """Pair the name with each stretch of up to `most` characters that starts at the slot and has the `shape`."""
    known = sighting.name, sighting.after if slot.on_left else sighting.before
    for length in range(1, min(most, len(slot.text)) + 1):
        start = len(slot.text) - length if slot.on_left else 0
        if (target == "zh" or _ends_word(slot, length)) and shape.fullmatch(slot.text, start, start + length):
            found = slot.near(length), slot.beyond(length)
            yield Pairing(*found, *known, slot) if target == "zh" else Pairing(*known, *found, slot)


def gap_fits(model: MiningModel, slot: Slot) -> bool:
    """Characters between the Chinese name and the rest must make a word, such as 博士 in 何天睦博士(Timothy Heath)."""
    skipped = slot.skipped
    return not skipped or skipped in model.titles or (len(skipped) > 1 and len(tag(skipped, guess=False)) == 1)


def placement(model: MiningModel, pairing: Pairing, everything: str) -> Features:
    """Features from the rule and from both names' edges. `everything` is the text of all pages about the name."""
    rule = family(pairing.slot.rule)
    side = "start" if pairing.chinese_first else "end"
    bracketed = "bracketed" if "(" in rule else "bare"
    features = {"bias": 1.0, f"rule {rule}": 1.0, f"{side} {bracketed}": 1.0}
    features[f"{bracketed} dotted"] = float(DOT in pairing.chinese)
    features[f"{side} {bracketed} latin by {_outside_latin(pairing)}"] = 1.0
    if skipped := pairing.slot.skipped:
        features["skips title" if skipped in model.titles else "skips word"] = 1.0
        features[f"gap cuts {_word_cut(skipped, pairing.chinese, not pairing.chinese_first, guess=False)}"] = 1.0
    features |= {
        f"gap says {character}": 1.0 for character in pairing.slot.gap.removeprefix(skipped) if has_han(character)
    }
    if word := _SKIPPED_LATIN[pairing.chinese_first].search(pairing.slot.gap):
        features |= {f"{side} skips latin": 1.0, f"skips {word[1].lower()}": 1.0}
    for feature, value in _chinese_edge(model, pairing, everything).items():
        features[f"{side} {feature}"] = value
    return features


def _chinese_edge(model: MiningModel, pairing: Pairing, everything: str) -> Features:
    """Whether the Chinese name really stops where the pairing has it stop."""
    first = pairing.chinese_first
    name, outward = pairing.chinese, pairing.beyond_chinese[::-1] if first else pairing.beyond_chinese
    outside = leading_han(outward[:NEARBY])
    mark = _mark(outward[len(outside) :])
    if not outside:
        return {"at mark": 1.0, f"at {mark} of {'words' if ' ' in pairing.latin else 'word'}": 1.0}
    neighbour, outside = outside[0], outside[::-1] if first else outside
    word, part_of_speech = tag(outside, guess=False)[-1 if first else 0]
    features = {
        f"by character {neighbour}": 1.0,
        f"by word {word}": 1.0,
        f"by tag {part_of_speech} {min(len(word), 2)}": 1.0,
        f"cuts {_word_cut(outside, name, first, guess=False)}": 1.0,
        f"cuts guessed {_word_cut(outside, name, first, guess=True)}": 1.0,
    }
    features |= _repeats(name, neighbour, first, everything)
    if mark == DOT:
        features |= {"near dot": 1.0, f"near dot {len(outside)}": 1.0}
    if model.trailing_title(outside) if first else model.leading_title(outside):
        features["by title"] = 1.0
    elif len(word) == 1:
        features["by foreign character"] = max(model.odds("foreign", neighbour), 0.0)
        features["by surname"] = max(model.odds("surname", neighbour), 0.0)
    elif part_of_speech in PERSON_TAGS:
        features["by foreign word"] = max(model.odds("foreign", word), 0.0) / len(word)
    return features


def _repeats(name: str, neighbour: str, first: bool, everything: str) -> Features:
    """A form is too short if it always comes with the same neighbour, and too long if it recurs without its edge."""
    longer, shorter = (neighbour + name, name[1:]) if first else (name + neighbour, name[:-1])
    count = max(everything.count(name), 1)
    bound = count if everything.count(longer) == count else 1
    loose = everything.count(shorter) - count + 1 if len(shorter) > 1 else 1
    return {"bound": math.log(min(bound, MAX_REPEATS)), "loose": math.log(min(max(loose, 1), MAX_REPEATS))}


def _word_cut(outside: str, name: str, first: bool, guess: bool) -> str:
    """The kind of word that the tagger sees across the name's edge."""
    text, edge = (outside + name, len(outside)) if first else (name + outside, len(name))
    end = 0
    for word, part_of_speech in tag(text, guess=guess):
        end += len(word)
        if end >= edge:
            return "nothing" if end == edge else "name" if part_of_speech in PERSON_TAGS else "word"
    return "nothing"


def _outside_latin(pairing: Pairing) -> str:
    return _mark(pairing.beyond_latin if pairing.chinese_first else pairing.beyond_latin[::-1])


def _mark(outward: str) -> str:
    """The class of the nearest character that is not a space."""
    character = outward.lstrip()[:1]
    if has_han(character):
        return "chinese"
    if character.isalnum():
        return "digit" if character.isdigit() else "capital" if character.isupper() else "letter"
    return character if character in _MARKS else ")" if character in _CLOSING else "stop"


def _ends_word(slot: Slot, length: int) -> bool:
    at = len(slot.text) - length if slot.on_left else length
    around = slot.text[max(at - 1, 0) : at + 1]
    return len(around) < 2 or not all(_LATIN_WORD.match(character) or character in "'-" for character in around)
