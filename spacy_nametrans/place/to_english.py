"""Chinese place names into English, by the rule that the specific part is spelled and the generic word translated."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..candidates import Label
from ..engine import NameQuery
from ..known.entities import CHINESE_COUNTRIES, MAX_FAME
from ..known.names import KnownNames
from ..merging import recorded_candidates
from ..person.table import Forms
from ..text.keys import lookup_key, running_key
from ..text.numerals import NUMBER_PATTERN, english_numbers
from ..text.pinyin import spell, syllables
from ..text.romanization.kana import romaji
from ..text.scripts import DOT, HAN, to_simplified
from .near import spelling
from .parts import Layout, PlacePart
from .words import DIVISION, ETHNIC, MODIFIER, RARE_CHARACTER, TERMINUS, PlaceWord, PlaceWords

# What each step of a reading costs. The cheapest reading wins, so few steps and known ones are preferred.
PLACE_COST = 1.5
KNOWN_COST, OBSCURE_COST = 1.0, 0.3
OWN_GENERIC_SAVING = 0.7  # so that 福岛县 is read whole, and is no county
WORD_COST = 1.3
OPENING_WORD_COST = 2.0  # a word that opens a name is the name itself: 光明路 is not Bright Road
SPELLED_COST, CHARACTER_COST, FOREIGN_CHARACTER_COST = 1.0, 1.0, 0.6
SINGLE_CHARACTER_COST = 3.0
NO_GENERIC_COST = 1.2
LONG_NAME_COST = 0.55  # for each character in pinyin beyond a plain name's
UNLIKELY_SOUND_COST = 0.5  # for each unit of foreignness that a character in a transliteration lacks
SPLIT_SOUND_COST = 3.0  # a lesser place inside a transliteration is a coincidence: 拉姆 in 拉姆施泰因

PINYIN = 0.9
"""The chance that an editor accepts a Chinese name in pinyin. A longer one may have a meaning to translate."""
LONG_PINYIN, PLAIN_NAME = 0.45, 3
WORD, ROUTE = 0.95, 0.8
FAMOUS_OWNER = 2.5
"""A person or body that is less known than this is not taken to have given its name to a place."""
WORLD_FAMOUS, FAMOUS, OBSCURE = 3.5, 3.0, 1.0
ABROAD = 2.0
"""The log odds of a transliteration that a text about other countries adds."""
LONGEST_PART = 14

_OTHER_SCRIPT = re.compile(f"[^{HAN}{DOT}]+")
_KANA = re.compile("[\u3041-\u30fa\u30fc]+")
_NUMBERED = re.compile(r"(?P<number>[A-Z]?\d+)号?(?P<kind>线|国道|省道|公路|高速公路|航站楼|码头|楼)")
_ROUTE = re.compile(f"[{HAN}]{{2,3}}?(?=铁路|高铁|高速|城际|客专)")
_ANY_DASH = re.compile(f"^[-{DOT} ]+$")
_COMPASS = frozenset("东西南北")
_SIDES = _COMPASS | set("中国第")
_STREETS = frozenset("路街")
_SPELLED_BEFORE = _STREETS | set("镇乡")


class _ChainedPlace(NamedTuple):
    """One place of a chain such as 四川省 美姑县 洒库乡."""

    specific: tuple[PlacePart, ...]
    generic: PlaceWord | None


class _Reader:
    def __init__(self, query: NameQuery, words: PlaceWords, known: KnownNames) -> None:
        self._text = to_simplified(query.name)
        self._words, self._known = words, known
        countries = self._opening_country() or query.countries
        self._abroad = 0.0 if not countries else -ABROAD / 2 if countries[0] in CHINESE_COUNTRIES else ABROAD

    def _opening_country(self) -> tuple[str, ...]:
        """That of a famous place at the start, which tells more than the text around the name."""
        prefixes = self._known.prefixes(running_key(self._text[:-2]))
        famous = [one.length for one in prefixes if one.length > 1 and (one.fame("LOC") or 0) >= WORLD_FAMOUS]
        records = self._known.records(self._text[: famous[-1]], "LOC", "en") if famous else ()
        return tuple(record.entity.country for record in records[:1] if record.entity.country)

    def read(self) -> Sequence[_ChainedPlace]:
        text, steps_at = self._text, cache(self._steps)
        if len(text) >= PLAIN_NAME and (kind := self._words.generic(text)):
            return [_ChainedPlace((PlacePart(text, "word", [(kind.en.replace("{}", "").strip(), WORD)]),), None)]

        @cache
        def rest(start: int, is_open: bool, was_spelled: bool) -> tuple[float, tuple[PlacePart | PlaceWord, ...]]:
            """The cheapest steps from `start` on. A generic word closes the place that is open."""
            if start == len(text):
                return NO_GENERIC_COST * is_open, ()
            options = []
            for end, cost, step in steps_at(start):
                is_generic = isinstance(step, PlaceWord)
                is_spelled = isinstance(step, PlacePart) and step.rule in ("pinyin", "sound")
                if isinstance(step, PlacePart) and step.rule == "word" and step.source[0] not in _SIDES:
                    cost += OPENING_WORD_COST * (not is_open or text[end : end + 1] in _SPELLED_BEFORE)
                if (is_open or not is_generic) and not (is_spelled and was_spelled and end - start < LONGEST_PART):
                    later, steps = rest(end, not is_generic, is_spelled)
                    if end == len(text) and isinstance(step, PlacePart) and step.rule == "known":
                        later = 0.0  # it needs no generic word
                    options.append((cost + later, (step, *steps)))
            return min(options, key=lambda option: option[0], default=(float("inf"), ()))

        places: list[_ChainedPlace] = []
        specific: list[PlacePart] = []
        for step in rest(0, False, False)[1]:
            if isinstance(step, PlacePart):
                specific.append(self._in_pinyin(step) if step.rule == "pinyin" else step)
            elif not specific:  # a known division is itself the specific part: 长沙市 站
                specific = list(places.pop().specific)
            if isinstance(step, PlaceWord) or (step.rule == "known" and self._ends_in_division(step.source)):
                places.append(_ChainedPlace(tuple(specific), step if isinstance(step, PlaceWord) else None))
                specific = []
        places += [_ChainedPlace(tuple(specific), None)] * bool(specific)
        return [one for place in places for one in _apart(place)]

    def _ends_in_division(self, name: str) -> bool:
        endings = (self._words.generic(name[start:]) for start in range(2, len(name)))
        return any(word and word.kind == DIVISION for word in endings)

    def _steps(self, start: int) -> list[tuple[int, float, PlacePart | PlaceWord]]:
        text = self._text
        if text[start] == "第" and (number := NUMBER_PATTERN.match(text, start)):
            ordinal = next(iter(english_numbers(number[0]).values()))
            return [(number.end(), WORD_COST, PlacePart(number[0], "word", [(ordinal, WORD)]))]
        if (line := _NUMBERED.match(text, start)) and (word := self._words.generic(line["kind"])):
            numbered = f"{word.en.replace('{}', '').strip()} {line['number']}"
            return [(line.end(), WORD_COST, PlacePart(line[0], "word", [(numbered, WORD)]))]
        if other := _OTHER_SCRIPT.match(text, start):
            kept = "" if _ANY_DASH.match(other[0]) else other[0].strip()
            kept = _KANA.sub(lambda kana: romaji(kana[0]).capitalize(), kept)
            return [(other.end(), WORD_COST, PlacePart(other[0], "word", [(kept, 1.0)]))]
        if text[start] == DOT:
            return [(start + 1, 0.0, PlacePart(DOT, "word", [("", 1.0)]))]
        steps: list[tuple[int, float, PlacePart | PlaceWord]] = [*self._known_steps(start), *self._route(start)]
        for end in range(start + 1, min(start + LONGEST_PART, len(text)) + 1):
            piece = text[start:end]
            if _OTHER_SCRIPT.match(text, end - 1) or piece[-1] == DOT:
                break
            if generic := self._words.generic(piece):
                steps.append((end, PLACE_COST * (end < len(text)), generic))
            kinds = self._words.by_chinese.get(piece, {})
            if (word := kinds.get(MODIFIER) or kinds.get(ETHNIC)) and (len(piece) > 1 or self._is_side(start)):
                steps.append((end, WORD_COST, PlacePart(piece, "word", [(word.en, WORD)])))
            steps.append((end, *self._spelled(piece)))
        return steps

    def _is_side(self, start: int) -> bool:
        """Whether a point of the compass stands before a foreign or famous place, or a generic word: 东三环."""
        if self._text[start] not in _COMPASS:
            return False
        if not start and len(self._text) > 2 and self._words.generic(self._text[1:]):
            return not self._fame(self._text[:2])
        later = self._known_steps(start + 1)
        return any(
            self._fame(part.source) >= WORLD_FAMOUS or (len(part.source) > 2 and self._words.is_foreign(part.source))
            for *_, part in later
        )

    def _fame(self, name: str) -> float:
        return max((record.entity.fame for record in self._known.records(name, "LOC", "en")[:1]), default=0.0)

    def _route(self, start: int) -> Iterator[tuple[int, float, PlacePart]]:
        if route := _ROUTE.match(self._text, start):
            ends = [self._words.by_chinese.get(character, {}).get(TERMINUS) for character in route[0]]
            if all(ends) and self._fame(route[0]) < FAMOUS:
                cities = "-".join(end.en for end in ends if end)
                yield route.end(), KNOWN_COST, PlacePart(route[0], "route", [(cities, ROUTE)])

    def _known_steps(self, start: int) -> Iterator[tuple[int, float, PlacePart]]:
        rest = self._text[start : start + LONGEST_PART]
        for prefix in self._known.prefixes(running_key(rest)):
            piece = rest[: prefix.length]
            if len(piece) < 2 or piece == self._text or len(running_key(piece)) != prefix.length:
                continue
            if len(piece) == 2 and rest[2:3] in _STREETS and self._abroad <= 0 and not prefix.listed:
                continue  # 黄河路 is Huanghe Road
            labels: tuple[Label, ...] = ("LOC", "ORG", "PERSON")
            for label in labels:
                fame = prefix.fame(label) if not prefix.listed else MAX_FAME
                if fame is None or (label != "LOC" and not (prefix.listed or self._may_own(start, piece, fame))):
                    continue
                if forms := self._translations(piece, label):
                    cost = KNOWN_COST + OBSCURE_COST * (MAX_FAME - fame) + (label != "LOC")
                    cost -= OWN_GENERIC_SAVING * (len(piece) > 2 and bool(self._words.generic(piece[-1])))
                    is_lesser = fame < (FAMOUS if len(piece) > 2 else WORLD_FAMOUS)
                    cost += SPLIT_SOUND_COST * (is_lesser and self._splits_sound(start, start + len(piece)))
                    yield start + len(piece), cost, PlacePart(piece, "known", forms)
                    break

    def _splits_sound(self, start: int, end: int) -> bool:
        text, words = self._text, self._words
        is_closed = words.generic(text[end - 1]) or any(text[end : end + size] in words.by_chinese for size in (2, 3))
        before = "" if self._fame(text[:start]) >= FAMOUS else text[start - 1 : start]
        beside = (c for c in (before, "" if is_closed else text[end : end + 1]) if c)
        sounds = (c for c in beside if not words.generic(c) and words.foreignness.get(c, RARE_CHARACTER) > -1)
        return any(words.is_foreign(text[start:end] + c) for c in sounds)

    def _may_own(self, start: int, owner: str, fame: float) -> bool:
        """A short name before one more character is seldom a body's: 北大湖 is no lake of Peking University."""
        return fame >= FAMOUS_OWNER and (len(owner) > 2 or len(self._text) - start > PLAIN_NAME)

    def _translations(self, piece: str, label: Label) -> Forms:
        """Unless the text is about other countries, a place that China has too is the Chinese one."""
        if label == "LOC" and self._abroad <= 0 and not self._known.glossary.translation(piece, label):
            records = [one for one in self._known.records(piece, label, "en") if one.entity.kind == label]
            if records and records[0].entity.fame < WORLD_FAMOUS:
                at_home = [(one.text, one.reliability) for one in records if one.entity.country in CHINESE_COUNTRIES]
                is_doubted = self._abroad < 0 or records[0].entity.fame <= OBSCURE
                if at_home or (is_doubted and self._spelled(piece)[1].rule == "pinyin"):
                    first = records[0]
                    is_pinyin = first.entity.fame >= FAMOUS_OWNER and lookup_key(first.text) == spelling(piece)
                    return at_home[:1] or [(first.text, first.reliability)] * is_pinyin
        return self._known.translations(piece, label, "en")

    def _spelled(self, piece: str) -> tuple[float, PlacePart]:
        odds = [self._words.foreignness.get(character, RARE_CHARACTER) for character in piece]
        beyond = len(piece) - PLAIN_NAME
        if self._abroad + sum(odds) + 1.5 * min(beyond, 2) > 1 and len(piece) > 1:
            unlikely = UNLIKELY_SOUND_COST * sum([-odd for odd in odds if odd < -1])
            return SPELLED_COST + FOREIGN_CHARACTER_COST * len(piece) + unlikely, PlacePart(piece, "sound")
        cost = SPELLED_COST + CHARACTER_COST * len(piece) + SINGLE_CHARACTER_COST * (len(piece) == 1)
        return cost + LONG_NAME_COST * max(beyond, 0), PlacePart(piece, "pinyin")

    def _in_pinyin(self, part: PlacePart) -> PlacePart:
        sounds = zip(part.source, syllables(part.source), strict=True)
        spelled = spell(self._words.readings.get(character, sound) for character, sound in sounds)
        return part._replace(forms=[(spelled, PINYIN if len(part.source) <= PLAIN_NAME else LONG_PINYIN)])


def _apart(place: _ChainedPlace) -> Iterator[_ChainedPlace]:
    """A known place contains the division or the known place after it: 德国 巴伐利亚州, 纽约 曼哈顿."""
    first, *rest = place.specific
    is_inside = place.generic.kind == DIVISION if place.generic else all(part.rule == "known" for part in rest)
    if first.rule == "known" and is_inside and any(part.rule != "word" for part in rest):
        yield _ChainedPlace((first,), None)
        yield from _apart(place._replace(specific=tuple(rest)))
    else:
        yield place


def countries_layout(query: NameQuery, known: KnownNames) -> Layout:
    """For two or three countries in one character each, as in 中美 and 中日韩. For any other name it is empty."""
    if len(query.name) not in (2, 3) or not all(map(known.is_country, query.name)):
        return []
    parts = []
    for country in query.name:  # 巴 is Brazil, Pakistan or Palestine, as the text has it
        found = recorded_candidates(known.records(country, "LOC", "en"), query, "en", 0.0)
        parts.append(PlacePart(country, "known", [(one["text"], one["confidence"]) for one in found]))
    return [item for part in parts for item in ("-", part)][1:]


def english_layout(query: NameQuery, words: PlaceWords, known: KnownNames) -> Layout:
    """English puts the smallest place first: Meigu County, Sichuan Province."""
    if countries := countries_layout(query, known):
        return countries
    layout: list[PlacePart | str] = []
    is_contained = False
    for place in _Reader(query, words, known).read():
        own = _place_layout(place)
        layout = [*own, ", ", *layout] if is_contained else [*layout, *[" "] * bool(layout), *own]
        is_contained = place.generic is None or place.generic.kind == DIVISION
    return layout


def _place_layout(place: _ChainedPlace) -> list[PlacePart | str]:
    parts = [part for part in place.specific if part.rule != "word" or part.forms[0][0]]
    specific = [item for part in parts for item in (" ", part)][1:]
    if not place.generic:
        return list(specific)
    before, _, after = _generic_english(place.generic, parts).partition("{}")
    if parts and parts[-1].rule == "known":
        name = parts[-1].forms[0][0]
        is_said = (before or after).split()[0] in name.split() or (
            place.generic.zh == "山" and name.startswith("Mount")
        )
        if is_said or (place.generic.zh == "市" and len(parts) == 1):
            return list(specific)
    generic = PlacePart(place.generic.zh, "word", [(before or after, WORD)])
    return [generic, *specific, after] if before else [*specific, generic]


def _generic_english(generic: PlaceWord, specific: Sequence[PlacePart]) -> str:
    """A 区 around mountains or a lake is no district, and a foreign 州 no prefecture."""
    if generic.zh == "区" and specific and specific[-1].rule == "known" and specific[-1].source[-1] in "山湖岭":
        return "{} Area"
    is_foreign = bool(specific) and (specific[-1].rule == "sound" or len(specific[-1].source) > PLAIN_NAME)
    return "{} State" if generic.zh == "州" and is_foreign else generic.en
