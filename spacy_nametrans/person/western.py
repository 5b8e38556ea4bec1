"""Names that Chinese writes by their sound, part by part, with particles, initials and numerals."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..text.scripts import DOT, HAN, LATIN, without_accents
from .reading import LENGTH, LIKELIHOOD, WESTERN, Reading
from .table import Forms, Table, scaled, total
from .written import LatinName

GIVEN = " "
"""Put before a key to ask for a part's forms as a given name."""
NEW_PART = 0.1
"""The share of parts that no table holds."""
UNSEEN_GRAM = -9.0
MIN_PART_LENGTH = 2
MISSING_DOT = 0.05
MANY_PARTS = 5
HYPHEN: Forms = [("-", 1.0)]

_WORD = re.compile(f"[{LATIN}']+")
_INITIALS = re.compile("[a-z]|[b-df-hj-np-tv-xz]{2,3}|[a-z]j")
_CHINESE_TOKEN = re.compile(f"[{HAN}]+|-|[^{HAN}{DOT} -]+")
_HAN_START = re.compile(f"[{HAN}]")


class _Parts:
    """The known parts of names, and what an unknown one looks like."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.table = Table(stored["parts"])
        self._grams: Mapping[str, float] = stored["grams"]
        self._particles: Mapping[str, Forms] = stored["particles"]
        self._numerals: Mapping[str, str] = stored["numerals"]
        self._generations: Mapping[str, str] = stored["generations"]

    def _lookup(self, key: str, given: bool) -> Forms:
        return (given and self.table[GIVEN + key]) or self.table[key]

    def _spelling(self, part: str) -> float:
        """The log probability of a part, symbol by symbol."""
        return sum([self._grams.get(gram, UNSEEN_GRAM) for gram in grams(part)])

    def _piece(self, part: str, forms: Forms, clues: dict[str, float]) -> Forms | str:
        """The piece for a part with these known forms. It leaves its mark on the clues."""
        spelling = self._spelling(part)
        clues["spelling"] += spelling
        clues[LENGTH] += len(part)
        if not forms:
            clues["new parts"] += 1
            clues[LIKELIHOOD] += spelling + math.log(NEW_PART)
            return part
        whole = total(forms)
        clues[LIKELIHOOD] += math.log(whole)
        clues["rarest"] = min(clues["rarest"], math.log(whole))
        return scaled(forms, 1 / whole)


class IntoChinese(_Parts):
    def __init__(self, stored: Mapping[str, Any]) -> None:
        super().__init__(stored)
        self._common_words = frozenset(stored["common_words"])

    def read(self, name: LatinName) -> Reading:
        words, before = list(name.words), ""
        if len(words) > 1 and words[-1] in self._generations:
            before = self._generations[words.pop()]
        clues = _blank_clues(len(words))
        if common := self._common_words.intersection(words):
            clues["common words"] = sum(not self.table[GIVEN + word] for word in common.difference(words[-1:]))
            clues["common last word"] = words[-1] in common
        pieces: list[Forms | str] = [_fixed(before)] if before else []
        while words:
            count = self._particle_length(words, first=len(words) == len(name.words))
            particle, word, words = words[:count], words[count], words[count + 1 :]
            given = bool(words) and words[0] not in self._numerals
            pieces += self._with_particle(" ".join(particle), word, given, clues)
            if words and words[0] in self._numerals and (len(words) == 1 or len(words[0]) > 1):
                pieces.append(_fixed(self._numerals[words.pop(0)]))
            if words:
                pieces.append(_fixed(DOT))
        return Reading(WESTERN, clues, pieces or [[]])

    def _particle_length(self, words: Sequence[str], first: bool) -> int:
        """How many of the words are a particle, such as van der. Some are given names too, as in Al Gore."""
        for count in range(len(words) - 1, 0, -1):
            particle = " ".join(words[:count])
            if particle in self._particles and not (first and self.table[GIVEN + particle] and count == 1):
                return count
        return 0

    def _with_particle(self, particle: str, word: str, given: bool, clues: dict[str, float]) -> list[Forms | str]:
        head, hyphen, rest = word.partition("-")
        if not particle and head + hyphen in self._particles and hyphen:
            particle, word = head + hyphen, rest
        if not particle:
            return self._hyphenated(word, given, clues)
        whole = part_key(particle + word)
        if forms := self._known(whole, given):
            return [self._piece(whole, forms, clues)]
        return [list(self._particles[particle]), *self._hyphenated(word, given, clues)]

    def _hyphenated(self, word: str, given: bool, clues: dict[str, float]) -> list[Forms | str]:
        pieces: list[Forms | str] = []
        for part in word.split("-"):
            forms = self._known(part, given) if len(part) > 1 else []
            if not _WORD.fullmatch(part):
                clues["symbols"] += 1
                pieces += [_fixed(part), HYPHEN]
            elif not forms and _INITIALS.fullmatch(part):
                clues["initials"] += 1
                pieces += [_fixed(DOT.join(part.upper())), HYPHEN]
            else:
                pieces += [self._piece(part, forms, clues), HYPHEN]
        return pieces[:-1]

    def _known(self, part: str, given: bool) -> Forms:
        return self._lookup(part, given) or ([] if part.isascii() else self._lookup(without_accents(part), given))


class IntoLatin(_Parts):
    def read(self, name: str) -> Reading:
        after = ""
        if DOT in name and name[0] in self._generations:
            name, after = name[1:], " " + self._generations[name[0]]
        tokens = _CHINESE_TOKEN.findall(name)
        if len(tokens) == 1:
            tokens = self._undotted(tokens[0])
        clues = _blank_clues(len(tokens))
        clues["dotted"] = float(DOT in name)
        pieces: list[Forms | str] = []
        for position, token in enumerate(tokens):
            if position and "-" not in (token, tokens[position - 1]):
                pieces.append(_fixed(" "))
            pieces += self._token(token, position > 0, position < len(tokens) - 1, clues)
        return Reading(WESTERN, clues, [*pieces, _fixed(after)])

    def _token(self, token: str, follows: bool, given: bool, clues: dict[str, float]) -> list[Forms | str]:
        if not _HAN_START.match(token):
            is_initial = len(token) == 1 and token.isalpha()
            clues["initials" if is_initial or token == "-" else "symbols"] += 1
            return [_fixed(token.upper() + "." if is_initial else token)]
        if follows and given and token in self._particles:
            return [list(self._particles[token])]
        for cut in range(1, len(token) - 1):
            if numeral := self._numerals.get(token[cut:]):
                return [self._piece(token[:cut], self._lookup(token[:cut], True), clues), _fixed(" " + numeral)]
        return [self._piece(token, self._lookup(token, given), clues)]

    def _undotted(self, token: str) -> list[str]:
        """A full name that was typed without its dot, such as 比尔盖茨, in two parts."""
        best, highest = [token], max(total(self.table[token]), NEW_PART * math.exp(self._spelling(token)))
        for cut in range(MIN_PART_LENGTH, len(token) - MIN_PART_LENGTH + 1):
            weight = MISSING_DOT * total(self.table[GIVEN + token[:cut]]) * total(self.table[token[cut:]])
            if weight > highest:
                best, highest = [token[:cut], token[cut:]], weight
        return best


def grams(part: str) -> list[str]:
    """The letter triples of a Latin part, or the characters of a Chinese one. "$" marks the edges."""
    if _HAN_START.match(part):
        return [*part, "$"]
    marked = f"$${without_accents(part)}$"
    return [marked[start : start + 3] for start in range(len(marked) - 2)]


def part_key(part: str) -> str:
    return part.lower().replace(" ", "").replace("-", "")


def _blank_clues(parts: int) -> dict[str, float]:
    counted = (LIKELIHOOD, "spelling", LENGTH, "new parts", "rarest", "initials", "symbols")
    return dict.fromkeys(counted, 0.0) | {f"{min(parts, MANY_PARTS)} parts": 1.0}


def _fixed(text: str) -> Forms:
    return [(text, 1.0)]
