"""Other ways to write one name, and siblings: names that differ in little and are someone else's.

Tables of pairs hold few of either, and lists are full of them.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from string import ascii_uppercase

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extract

from ...matching.measure import Measure
from ...matching.spelling import SYSTEMS
from ...matching.words import COMMON, HEAD, NAME, NUMBER, PINYIN, PLACE, NameWord, ParsedName, consonants
from ...text.pinyin import split_syllables
from ...text.scripts import DOT, has_han
from .pairs import BilingualName
from .pieces import syllable_of

_LEGAL_FORMS = {"zh": ("", "公司", "有限公司", "股份有限公司"), "en": ("", " Co., Ltd.", " Inc.", " Limited")}
_UNITS = {
    "zh": ("{}分公司", "{}分行", "{}办事处", "{}分校", "附属医院", "研究院", "基金会", "({})", "工会"),
    "en": (" {} Branch", " {} Office", " {} Campus", " Hospital", " Research Institute", " Foundation", " ({})"),
}
_DIVISIONS = ("省", "市", "县", "区", "镇", "province", "city", "county", "district", "town")
_GIVEN_NAMES = ("Peter", "Michael", "Grace", "Kevin", "Alice", "David", "Eric", "Vivian", "Tony")


class VariantMaker:
    def __init__(
        self, measure: Measure, names: Sequence[ParsedName], parts: Sequence[BilingualName], random: Random
    ) -> None:
        self._measure, self._random = measure, random
        self._words: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name in names:
            for word in name.words:
                self._words[name.language, word.kind].append(word.text)
        self._characters = [
            unit for name in names if name.is_native and name.language == "zh" for unit in name.units[1:]
        ]
        self._characters = self._characters or list("".join(self._words["zh", NAME])) or ["华"]
        self._homophones = defaultdict(list)
        for character in sorted(set(self._characters)):
            self._homophones[syllable_of(character)].append(character)
        self._parts = sorted(set(self._words["en", NAME]))
        self._translations = defaultdict(list)
        for chinese, english in parts:
            self._translations[chinese].append(english)
            self._translations[english].append(chinese)

    def variant(self, name: ParsedName) -> str:
        if name.label != "PERSON":
            return self._body(name)
        words = [word.text for word in name.words]
        if name.language == "en" and name.is_native and len(words) == 2:
            return self._romanized(*words)
        at, choice = self._random.randrange(len(words)), self._random.random()
        if choice < 0.25 and not name.is_native:
            words[at] = self._respelled(words[at])
        elif choice < 0.42 and len(words) == 2 and not name.is_native:
            words.insert(1, self._random.choice(ascii_uppercase))
        elif choice < 0.6 and len(words) > 1 and not name.is_native:
            words = [words[0], words[-1]] if len(words) > 2 else [words[0], self._any(name, NAME), words[1]]
        elif choice < 0.75 and name.language == "en" and len(words) > 1:
            words = [*(word[0] + "." for word in words[:-1]), words[-1]]
        elif name.language == "en":
            words = words[-1:] + words[:-1]
        else:
            return "".join(words)
        return (DOT if name.language == "zh" else " ").join(words)

    def sibling(self, name: ParsedName) -> str:
        words, joint = (
            [word.text for word in name.words],
            " " if name.language == "en" else DOT * (name.label == "PERSON"),
        )
        if name.label == "ORG" and self._random.random() < 0.35:
            return name.text + self._random.choice(_UNITS[name.language]).format(self._any(name, PLACE).title())
        trades = [at for at, word in enumerate(name.words) if word.kind == COMMON]
        if name.legal_form and trades and self._random.random() < 0.2:
            kept = [word for at, word in enumerate(words) if at not in trades]
            return joint.join([*kept, self._any(name, COMMON)]) + _LEGAL_FORMS[name.language][-1]
        is_any = name.label == "LOC" or self._random.random() < 0.15
        telling = [at for at, word in enumerate(name.words) if is_any or word.kind != COMMON] or [0]
        at = self._random.choice([0, -1] if name.label == "PERSON" and not name.is_native else telling)
        words[at] = self._other(name, name.words[at])
        return joint.join(words) + " " + name.legal_form

    def near_sibling(self, name: ParsedName) -> str:
        """A person with one syllable more, in any romanization, or with a part that only looks like the right one."""
        words = [word.text for word in name.words]
        if name.is_native and len(words) == 2:
            extra = syllable_of(self._random.choice(self._characters))
            longer = self._random.choice([words[1] + extra, extra + words[1], self._other(name, name.words[1])])
            return self._romanized(words[0], longer, may_abbreviate=False) if longer != words[1] else name.text
        at = self._random.choice([0, -1])
        own = {other for part in self._translations[words[at]] for other in self._translations[part]} | {words[at]}
        near = [text for text, _, _ in extract(words[at], self._parts, scorer=ratio, limit=8) if text not in own]
        words[at] = self._random.choice(
            [one for one in near if consonants(one) != consonants(words[at])] or [words[at]]
        )
        return " ".join(words)

    def _other(self, name: ParsedName, word: NameWord) -> str:
        if word.kind == NUMBER:
            return str(self._random.randint(1, 20))
        if word.kind == PINYIN and (name.is_native or name.label != "PERSON") and self._random.random() < 0.7:
            *first, last = split_syllables(word.text, self._measure.model.syllables) or [word.text]
            near = [last.removesuffix("g"), last + "g", last + "n", last.removesuffix("n"), last.replace("h", "")]
            near = [one for one in near if one != last and one in self._measure.model.syllables]
            if first and name.is_native and self._random.random() < 0.2:
                return last
            return "".join(first) + self._random.choice(near or [syllable_of(self._random.choice(self._characters))])
        if word.kind == NAME and has_han(word.text) and (name.is_native or (name.label != "PERSON" and word.size < 4)):
            at = self._random.randrange(word.size)
            alike = self._homophones[syllable_of(word.text[at])] if self._random.random() < 0.3 else []
            return word.text[:at] + self._random.choice(alike or self._characters) + word.text[at + 1 :]
        return self._any(name, word.kind)

    def _body(self, name: ParsedName) -> str:
        words, choice = list(name.words), self._random.random()
        is_placed = len(words) > 2 and words[0].kind == PLACE and name.legal_form
        if choice < 0.1 and name.language == "en" and len(words) > 2 and name.label == "ORG":
            return "".join(word.text[0] for word in words).upper()
        if choice < 0.25 and is_placed:
            words = words[1:] if words[1].kind in (NAME, PINYIN) and choice < 0.18 else [*words[1:], words[0]]
        elif choice < 0.7 and name.label == "LOC" and len(words) > 1 and words[-1].text in _DIVISIONS:
            words.pop()
        elif choice < 0.45 and len(words) > 2:
            light = [word for word in words if word.kind == COMMON and word.rarity < 3.5 and word is not words[0]]
            words = [word for word in words if word not in light[-1:]]
        texts = [re.sub("(?<=..)[省市县]$", "", word.text) if choice > 0.4 else word.text for word in words]
        if choice > 0.8 and name.language == "en":
            at = self._random.randrange(len(words))
            texts[at] = self._retyped(words[at])
        legal = self._random.choice(_LEGAL_FORMS[name.language]) * bool(name.legal_form)
        return (" ".join(texts).title() if name.language == "en" else "".join(texts)) + legal

    def _retyped(self, word: NameWord) -> str:
        if word.kind == PINYIN:
            return " ".join(split_syllables(word.text, self._measure.model.syllables)) or word.text
        at = self._random.randrange(1, max(len(word.text), 2))
        return (
            word.text[:at] + word.text[at + 1 :]
            if word.kind in (COMMON, HEAD, NAME) and len(word.text) > 6
            else word.text
        )

    def _romanized(self, surname: str, given: str, *, may_abbreviate: bool = True) -> str:
        """A name in pinyin as a passport, a paper or a business card has it."""
        syllables = [surname, *(split_syllables(given, self._measure.model.syllables) or [given])]
        if (choice := self._random.random()) < 0.45:
            system = SYSTEMS[1 + (choice < 0.12)]
            syllables = ["".join(self._measure.linker.speller.usual([one], system, 1)) or one for one in syllables]
        surname, *rest = syllables
        given = self._random.choice(["".join(rest), "-".join(rest), " ".join(rest)])
        if choice > 0.8 and may_abbreviate:
            given = self._random.choice([" ", ""]).join(one[0].upper() for one in rest)
        western = self._random.choice(_GIVEN_NAMES)
        return self._random.choice([f"{surname} {given}", f"{given} {surname}"] * 2 + [f"{western} {surname} {given}"])

    def _respelled(self, part: str) -> str:
        """Another form that has the same translation: Mohammed for Muhammad."""
        between = self._random.choice(self._translations[part] or [""])
        return self._random.choice(self._translations[between] or [part])

    def _any(self, name: ParsedName, kind: str) -> str:
        return self._random.choice(self._words[name.language, kind] or [name.words[0].text])
