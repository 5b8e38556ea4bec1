"""Names that Chinese writes by their sound, part by part, with particles, initials and numerals."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..text.romanization.kana import KANA, as_on_passport, romaji, starts_with_kana
from ..text.scripts import DOT, HAN, LATIN, has_han
from .languages import ARABIC, AS_ENGLISH
from .origins import WESTERN, Hints, Parse, Piece
from .parts import GIVEN, NEW_PART, RARE_PART, PartLookup, Parts, part_key
from .table import Forms, total
from .written import LatinName

MIN_PART_LENGTH = 2
MISSING_DOT = 0.05
"""How often a full name is typed without its dot. Higher, and long surnames are cut in two."""
HYPHEN: Forms = [("-", 1.0)]

_WORD = re.compile(f"[{LATIN}']+")
_ARTICLE = re.compile("[ae]l(?=.{4})")
_INITIALS = re.compile("[a-z]|[b-df-hj-np-tv-xz]{2,3}|[a-z]j")
_CHINESE_TOKEN = re.compile(f"[{HAN}]+|-|[{KANA}]+|[^{HAN}{KANA}{DOT} -]+")


class _Western:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.parts = Parts(stored)
        self.table = self.parts.table
        self._particles: Mapping[str, Forms] = stored["particles"]
        self._numerals: Mapping[str, str] = stored["numerals"]
        self._generations: Mapping[str, str] = stored["generations"]


class IntoChinese(_Western):
    def __init__(self, stored: Mapping[str, Any]) -> None:
        super().__init__(stored)
        self._common_words = frozenset(stored["common_words"])
        self._peerage: Mapping[str, str] = stored["peerage"]

    def parse(self, name: LatinName, hints: Hints) -> Parse:
        words = self._rejoined(name.words) if len(name.words) > 1 else name.words
        has_context = len(words) > 1 or hints.countries or not "".join(words).isascii()
        pronunciation = self.parts.languages.pronunciation(words, hints.countries) if has_context else AS_ENGLISH
        lookup = PartLookup(self.parts, len(words), hints, pronunciation)
        has_seat = "of" in words[1:-1]
        is_peer = has_seat and not self._peerage.keys().isdisjoint(words)
        if not is_peer and (common := self._common_words.intersection(words)):
            lookup.features["common words"] = sum(not self.table[GIVEN + word] for word in common - {words[-1]})
            lookup.features["common last word"] = words[-1] in common
        if has_seat:
            return Parse(WESTERN, lookup.features, self._with_seat(words, lookup))
        return Parse(WESTERN, lookup.features, self._pieces(words, lookup, lookup.language.separator) or [[]])

    def _with_seat(self, words: list[str], lookup: PartLookup) -> list[Piece]:
        """The Duchess of Kent is 肯特公爵夫人, and Smith of Finsbury 芬斯伯里的史密斯."""
        cut = words.index("of", 1)
        seat, rank = self._pieces(words[cut + 1 :], lookup, ""), self._peerage.get(" ".join(words[:cut]))
        return [*seat, _fixed(rank)] if rank else [*seat, _fixed("的"), *self._pieces(words[:cut], lookup, DOT)]

    def _pieces(self, words: list[str], lookup: PartLookup, separator: str) -> list[Piece]:
        pieces: list[Piece] = []
        if len(words) > 1 and words[-1] in self._generations:
            pieces, words = [_fixed(self._generations[words[-1]])], words[:-1]
        done = 0
        while words:
            count = self._particle_length(words, done)
            particle, word, words = words[:count], words[count], words[count + 1 :]
            given, done = bool(words) and words[0] not in self._numerals, done + (len(word) > 1)
            pieces += self._with_particle(" ".join(particle), word, given, lookup)
            if words and self._is_regnal(word, words):
                pieces.append(_fixed(self._numerals[words.pop(0)]))
            if words:
                pieces.append(_fixed(separator))
        return pieces

    def _rejoined(self, words: Sequence[str]) -> list[str]:
        """Headlines and lists write O Brien and Mc Carthy. A first word stays, since Mac is a given name too."""
        *rest, prefix, last = words
        whole = f"{prefix}'{last}" if prefix in ("o", "d") else prefix + last
        is_loose = prefix == "mc" or (prefix in ("o", "d", "mac") and len(words) > 2 and self.table[whole])
        return [*rest, whole] if is_loose else list(words)

    def _is_regnal(self, word: str, rest: Sequence[str]) -> bool:
        """Whether a numeral follows. V may be an initial, and Xi a surname."""
        if rest[0] not in self._numerals or (len(rest) > 1 and len(rest[0]) == 1):
            return False
        return rest[0] != "xi" or bool(self.table[GIVEN + word])

    def _particle_length(self, words: Sequence[str], done: int) -> int:
        """How many of the words are a particle, such as van der, after `done` other words.

        Some are given names too, as in Al Gore. The y of Ortega y Gasset is an initial unless it joins two surnames.
        """
        for count in range(len(words) - 1, 0, -1):
            particle = " ".join(words[:count])
            if particle in self._particles and not (count == 1 and not done and self.table[GIVEN + particle]):
                return 0 if len(particle) == 1 and (done < 2 or len(words[1]) == 1) else count
        return 0

    def _with_particle(self, particle: str, word: str, given: bool, lookup: PartLookup) -> list[Piece]:
        head, hyphen, rest = word.partition("-")
        if not particle and head + hyphen in self._particles and hyphen:
            particle, word = head + hyphen, rest
        elif (
            not particle
            and not given
            and lookup.language.name == ARABIC
            and (article := _ARTICLE.match(word))
            and self.table[word[2:]]
        ):
            particle, word = article[0], word[2:]
        if not particle:
            return _hyphenated(word, given, lookup)
        whole = part_key(particle + word)
        forms, before = lookup.forms(whole, given), list(self._particles[particle])
        is_dropped = not before[0][0]  # then al-Harbi is Harbi, unless it is better known whole
        if total(forms) > is_dropped * max(total(self.table[word]), RARE_PART):
            return [lookup.piece(whole, forms)]
        return [before, *_hyphenated(word, given, lookup)]


class IntoLatin(_Western):
    def parse(self, name: str, hints: Hints) -> Parse:
        after = ""
        if DOT in name and name[0] in self._generations:
            name, after = name[1:], " " + self._generations[name[0]]
        tokens = _CHINESE_TOKEN.findall(name)
        if len(tokens) == 1:
            tokens = self._undotted(tokens[0])
        elif len(tokens) == 3 and tokens[1] == "-" and len(tokens[0]) > 1 and self.table[GIVEN + tokens[0]]:
            tokens, name = tokens[::2], DOT.join(tokens[::2])  # sports pages write a hyphen for the dot
        lookup = PartLookup(self.parts, len(tokens), hints)
        lookup.features["dotted"] = float(DOT in name)
        pieces: list[Piece] = []
        for position, token in enumerate(tokens):
            if position and "-" not in (token, tokens[position - 1]):
                pieces.append(_fixed(" "))
            pieces += self._token(token, position > 0, position < len(tokens) - 1, lookup)
        finish = partial(self.parts.languages.coherent, hints.countries) if len(tokens) > 1 or hints.countries else None
        return Parse(WESTERN, lookup.features, [*pieces, _fixed(after)] if after or not pieces else pieces, finish)

    def _token(self, token: str, follows: bool, given: bool, lookup: PartLookup) -> list[Piece]:
        if not has_han(token):
            is_initial = len(token) == 1 and token.isalpha() and not starts_with_kana(token)
            lookup.features["initials" if is_initial or token == "-" else "symbols"] += 1
            spelled = as_on_passport(romaji(token)).capitalize() if starts_with_kana(token) else token
            return [_fixed(token.upper() + "." if is_initial else spelled)]
        if follows and given and token in self._particles:
            return [list(self._particles[token])]
        for cut in range(1, len(token) - 1) if token[-1] == "世" else ():
            if numeral := self._numerals.get(token[cut:]):
                return [lookup.piece(token[:cut], lookup.forms(token[:cut], True)), _fixed(" " + numeral)]
        return [lookup.piece(token, lookup.forms(token, given), given)]

    def _undotted(self, token: str) -> list[str]:
        """A full name that was typed without its dot, such as 比尔盖茨, in two parts."""
        if len(token) < 2 * MIN_PART_LENGTH:
            return [token]
        best, highest = [token], max(total(self.table[token]), NEW_PART * math.exp(self.parts.spelling(token)))
        for cut in range(MIN_PART_LENGTH, len(token) - MIN_PART_LENGTH + 1):
            weight = MISSING_DOT * total(self.table[GIVEN + token[:cut]]) * total(self.table[token[cut:]])
            if weight > highest:
                best, highest = [token[:cut], token[cut:]], weight
        return best


def _hyphenated(word: str, given: bool, lookup: PartLookup) -> list[Piece]:
    pieces: list[Piece] = []
    for part in word.split("-"):
        forms = lookup.forms(part, given) if len(part) > 1 or part in lookup.language.given else []
        if not _WORD.fullmatch(part):
            lookup.features["symbols"] += 1
            pieces += [_fixed(part), HYPHEN]
        elif not forms and _INITIALS.fullmatch(part):
            lookup.features["initials"] += 1
            pieces += [_fixed(DOT.join(part.upper())), HYPHEN]
        else:
            pieces += [lookup.piece(part, forms, given), HYPHEN]
    return pieces[:-1]


def _fixed(text: str) -> Forms:
    return [(text, 1.0)]
