"""English place names into Chinese: the specific part by its sound, then the generic word."""

import re
from collections.abc import Iterator, Sequence

from ..candidates import Label, Region
from ..engine import NameQuery
from ..known.names import KnownNames
from ..text.numerals import chinese_numbers
from ..text.pinyin import split_syllables
from ..text.scripts import LATIN, has_han
from .parts import Layout, PlacePart
from .words import DEMONYM, DIVISION, ETHNIC, SIDE, PlaceWord, PlaceWords

WORD = 0.9
GUESSED_CHARACTER = 0.45
"""The chance that the commonest character for a syllable is the right one."""
LONGEST_KNOWN = 5
KNOWN_PLACE, KNOWN_OWNER, SHORT_WORD = 2.0, 3.0, 3
"""A single word of less fame than this, or a short one, is likelier to be a namesake, and goes by its sound.
In Japan no sound gives the characters."""
CHINESE_SYLLABLES = (2, 3)

_TOKEN = re.compile(rf"[A-Z]{{1,2}}-\d+|[A-Z]+&[A-Z]+|[{LATIN}\d]+(?:'(?!s\b)[{LATIN}]+)*")
_UNWRITTEN = re.compile(r"'s\b|\b(?:[Aa]l |(?:[AaEe]l|[Aa](?:[dnrstz]|sh))-)(?=[A-Z])|(?<=\b[A-Z])\.(?=[A-Z]\b)")
"""The possessive, the Arabic article, which the standard leaves out, and the stops in U.S."""
_NUMBER = re.compile(r"(?P<interstate>I-)?(?P<number>\d+[A-Z]?)")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_LINKS = frozenset({"the", "of", "de", "del", "du", "upon", "on"})
_PINYIN_SIGN = re.compile("zh|x[iu]|q[iu]|iao")
_WEAK_PINYIN_SIGN = re.compile("ng(?![aeiou])|'|[ckgh]ua")
_LABELS: tuple[Label, ...] = ("LOC", "ORG", "PERSON")
_OWN_GENERIC = re.compile("(国家公园|半岛|[州郡省市县镇区府町岛])$")


def chinese_layout(query: NameQuery, words: PlaceWords, known: KnownNames) -> Layout:
    """Chinese puts the largest place first: Susanville, California is 加利福尼亚州苏珊维尔."""
    places = [_TOKEN.findall(_UNWRITTEN.sub("", place)) for place in query.name.split(",")]
    places = [tokens[1:] if len(tokens) > 1 and tokens[0].lower() == "the" else tokens for tokens in places if tokens]
    writer = _Writer(query, words, known)
    return [part for tokens in reversed(places) for part in writer.place(tokens, is_whole=len(places) == 1)]


def _last(tokens: Sequence[str]) -> str:
    """The pattern of a generic word that ends a name."""
    return "{} " + " ".join(tokens).lower()


def _patterns(tokens: Sequence[str]) -> Iterator[tuple[str, Sequence[str]]]:
    """Each generic word that a name may have, with the rest. Last, one that stands first as in French or Spanish."""
    for size in range(len(tokens) - 1, 0, -1):
        yield _last(tokens[-size:]), tokens[:-size]
    for size in range(len(tokens) - 1, 0, -1):
        yield " ".join(tokens[:size]) + " {}", tokens[size:]
    if len(tokens) > 2 and tokens[1] in _LINKS:
        yield _last(tokens[:1]), tokens[2:]


def _said(source: str, chinese: str) -> PlacePart:
    return PlacePart(source, "word", [(chinese, WORD)])


class _Writer:
    def __init__(self, query: NameQuery, words: PlaceWords, known: KnownNames) -> None:
        self._words, self._known = words, known
        self._region: Region = query.regions.likeliest
        self._countries = query.countries
        self._in_china = query.countries[:1] in (("CN",), ("TW",))

    def place(self, tokens: Sequence[str], *, is_whole: bool = False) -> list[PlacePart]:
        if (not is_whole and (part := self._recorded(tokens))) or (part := self._word(tokens)):
            return [part]
        if parts := self._numbered(tokens) or self._side(tokens) or self._owned(tokens):
            return parts
        for pattern, specific in _patterns(tokens):
            if (generic := self._generic(pattern)) and generic.kind != SIDE:
                edge = tokens[:2] if pattern.endswith("{}") else tokens[-2:]
                cuts_name = 1 < len(specific) == len(tokens) - 1 and self._recorded(edge)  # Cape Town, Yellow River
                if not cuts_name or self._recorded(specific):
                    return self._with_generic(self.place(specific), generic)
        return list(self._specific(tokens, is_whole))

    def _generic(self, pattern: str) -> PlaceWord | None:
        """A division may be in the plural: Lake and Colusa Counties."""
        singular = self._words.english(re.sub("ies$", "y", pattern).removesuffix("s"))
        return self._words.english(pattern) or (singular if singular and singular.kind == DIVISION else None)

    def _numbered(self, tokens: Sequence[str]) -> list[PlacePart]:
        """U.S. Route 27 is 美国27号公路."""
        if number := _NUMBER.fullmatch(tokens[-1]):
            before = [*tokens[:-1], "Interstate"] if number["interstate"] else tokens[:-1]
            for start in range(len(before)):
                if kind := self._words.english(_last(before[start:])):
                    owner = self.place(before[:start]) if start else []
                    return [*owner, _said(tokens[-1], f"{number['number']}号"), *self._with_generic([], kind)]
        return []

    def _owned(self, tokens: Sequence[str]) -> list[PlacePart]:
        """What follows "of" comes first: the Fifth District of Texas is 得克萨斯州第五区."""
        if "of" not in tokens[1:-1]:
            return []
        link = tokens.index("of", 1)
        if any(self._recorded(tokens[link - 1 : end]) for end in range(link + 2, len(tokens))):
            return []  # Isle of Wight Airport
        if not self._generic(_last(tokens[link - 1 : link])) and self._generic(_last(tokens[-1:])):
            return []  # Ray of Hope Church
        owner = self.place([token for token in tokens[link + 1 :] if token != "the"] or tokens[-1:])
        kind = self._words.english(" ".join(tokens[:link]) + " of {}") or self._generic(_last(tokens[:link]))
        return self._with_generic(owner, kind) if kind else [*owner, *self.place(tokens[:link])]

    def _side(self, tokens: Sequence[str]) -> list[PlacePart]:
        """Central Portugal is 葡萄牙中部, while Central Station is no part of a station."""
        for words, rest in ((" ".join(tokens[:size]), tokens[size:]) for size in (2, 1) if size < len(tokens)):
            if (side := self._words.english(words + " {}")) and side.kind == SIDE:
                parts = self.place(rest)
                if len(parts) == 1 and (parts[0].rule != "word" or rest[0].isupper()):
                    return [*parts, _said(words, side.zh)]
        return []

    def _with_generic(self, specific: list[PlacePart], generic: PlaceWord) -> list[PlacePart]:
        """A known name may bring a generic word of its own: Arizona is 亚利桑那州, and its desert 亚利桑那沙漠."""
        if specific and (last := specific[-1]).rule == "known":
            own = self._words.generic(last.forms[0][0][-1])
            generic = own if own and own.en == generic.en else generic  # a state of India is a 邦
            is_written = bool(self._words.english(_last(last.source.split()[-1:])))
            specific[-1] = last._replace(forms=[(_bare(text, generic, is_written), p) for text, p in last.forms])
        chinese = "县" if generic.en == "{} Prefecture" and not self._in_china else generic.zh
        return [*specific, _said(generic.en.replace("{}", "").strip(), chinese)]

    def _specific(self, tokens: Sequence[str], is_whole: bool) -> Iterator[PlacePart]:
        start = 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + LONGEST_KNOWN), start, -1):
                run = tokens[start:end]
                if part := self._word(run) or (None if is_whole and run == tokens else self._recorded(run)):
                    break
            else:
                part = self._spelled(tokens[start])
            if part:
                yield part
            start = end

    def _word(self, tokens: Sequence[str]) -> PlacePart | None:
        text = " ".join(tokens)
        word = self._words.english(text) or self._words.english(_last(tokens))
        if not word and text.endswith(("ans", "is")):  # Americans, Israelis
            word = people if (people := self._words.english(text[:-1])) and people.kind == DEMONYM else None
        if word and (word.kind != ETHNIC or self._in_china):
            return _said(text, word.zh)
        if figures := _ORDINAL.fullmatch(text):
            return _said(text, f"第{figures[1]}")
        return next((_said(text, number) for number, _ in chinese_numbers(text)), None)

    def _recorded(self, tokens: Sequence[str]) -> PlacePart | None:
        text = " ".join(tokens)
        if self._words.is_ordinary(text) or text.islower() or text.lower() in _LINKS:
            return None
        for label in _LABELS if len(tokens) > 1 else _LABELS[:1]:
            forms = self._known.translations(text, label, "zh", self._region)
            if forms and has_han(forms[0][0]) and (len(tokens) > 1 or self._is_meant(text, forms[0][0])):
                return PlacePart(text, "known", forms)
        return None

    def _is_meant(self, word: str, chinese: str) -> bool:
        if self._known.glossary.translation(word, "LOC"):
            return True
        entity = self._known.records(word, "LOC", "zh", self._region)[0].entity
        if len(word) <= 2 or chinese.endswith("队"):  # Roma is no team in a street's name
            return word.isupper() and entity.kind == "LOC" and bool(entity.country)
        if entity.kind == "PERSON":
            return entity.fame >= KNOWN_OWNER and self._words.is_foreign(chinese)
        is_place = entity.kind != "ORG" and (len(word) > SHORT_WORD or bool(entity.country))
        is_in_characters = self._countries[:1] == ("JP",) or self._in_china
        return entity.fame >= (KNOWN_PLACE if is_place else KNOWN_OWNER) or (
            is_in_characters and len(word) > SHORT_WORD
        )

    def _spelled(self, token: str) -> PlacePart | None:
        lower = token.lower()
        if lower in _LINKS:
            return None
        if not token.replace("'", "").isalpha() or (token.isupper() and len(token) <= LONGEST_KNOWN):
            return _said(token, token)
        sounds = split_syllables(lower, self._words.characters)
        is_hinted = (not self._countries or "CN" in self._countries) and _WEAK_PINYIN_SIGN.search(lower)
        if len(sounds) in CHINESE_SYLLABLES and (self._in_china or is_hinted or _PINYIN_SIGN.search(lower)):
            characters = "".join(self._words.characters[sound] for sound in sounds)
            return PlacePart(token, "characters", [(characters, GUESSED_CHARACTER ** len(sounds))])
        return PlacePart(lower, "sound")


def _bare(name: str, generic: PlaceWord, is_written: bool) -> str:
    """Without the generic word that follows anyway, or one that the English does not have."""
    if name.endswith(generic.zh):
        return name.removesuffix(generic.zh)
    if name[-1] == generic.zh[0] == "州":
        return name[:-1]
    rest = _OWN_GENERIC.sub("", name)
    return name if is_written or len(rest) < 2 + name.endswith(("州", "岛")) else rest
