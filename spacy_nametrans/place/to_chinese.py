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
from .words import DEMONYM, MODIFIER, PlaceWord, PlaceWords

WORD = 0.9
GUESSED_CHARACTER = 0.45
"""The chance that the commonest character for a syllable is the right one."""
LONGEST_KNOWN = 5
KNOWN_WORD = 2.0
"""A single word that names a place of less fame than this is likelier to be a namesake, and goes by its sound.
In Japan no sound gives the characters."""
CHINESE_SYLLABLES = (2, 3)

_TOKEN = re.compile(rf"[{LATIN}\d]+(?:'(?!s\b)[{LATIN}]+)*")
_UNWRITTEN = re.compile(r"'s\b|\b(?:[Aa]l |(?:[AaEe]l|[Aa](?:[dnrstz]|sh))-)(?=[A-Z])")
"""The possessive, and the Arabic article, which the standard leaves out."""
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_LINKS = frozenset({"the", "of", "de", "del", "du", "upon", "on"})
_PINYIN_SIGN = re.compile("zh|x[iu]|q[iu]|[aeiou]ng|'|[ckgh]ua|iao")
_LABELS: tuple[Label, ...] = ("LOC", "ORG", "PERSON")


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
        yield " ".join(tokens[:size]) + " {}", tokens[size:]
    if len(tokens) > 2:
        yield _last(tokens[:1]), tokens[1:]


class _Writer:
    def __init__(self, query: NameQuery, words: PlaceWords, known: KnownNames) -> None:
        self._words, self._known = words, known
        self._region: Region = query.regions.likeliest
        self._in_japan = "JP" in query.countries
        self._in_china = query.countries[:1] in (("CN",), ("TW",))

    def place(self, tokens: Sequence[str], *, is_whole: bool = False) -> list[PlacePart]:
        if not is_whole and (part := self._recorded(tokens)):
            return [part]
        if len(tokens) > 1 and (kind := self._words.by_english.get(_last(tokens))):
            return self._with_generic([], kind)
        if len(tokens) > 1 and tokens[-1].isdigit() and (road := self._words.by_english.get(_last(tokens[:-1]))):
            return [PlacePart(tokens[-1], "word", [(f"{tokens[-1]}号", WORD)]), *self._with_generic([], road)]
        for pattern, specific in _patterns(tokens):
            if generic := self._words.by_english.get(pattern.lower()):
                return self._with_generic(self.place(specific), generic)
        return list(self._specific(tokens, is_whole))

    def _with_generic(self, specific: list[PlacePart], generic: PlaceWord) -> list[PlacePart]:
        """A known name may bring a generic word of its own: Arizona is 亚利桑那州, and its desert 亚利桑那沙漠."""
        if specific and specific[-1].rule == "known":
            own = self._words.generic(specific[-1].forms[0][0][-1])
            generic = own if own and own.en == generic.en else generic  # a state of India is a 邦
            forms = [(self._bare(text, generic), chance) for text, chance in specific[-1].forms]
            specific[-1] = specific[-1]._replace(forms=forms)
        chinese = "县" if generic.en == "{} Prefecture" and not self._in_china else generic.zh
        return [*specific, PlacePart(generic.en.replace("{}", "").strip(), "word", [(chinese, WORD)])]

    def _bare(self, name: str, generic: PlaceWord) -> str:
        rest = name.removesuffix(generic.zh) if name.endswith(generic.zh) else name.rstrip("州郡省市县镇")
        return rest if len(rest) > 2 or name.endswith(generic.zh) else name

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
        word = self._words.by_english.get(text.lower()) or self._words.by_english.get(_last(tokens))
        if word and (word.kind in (MODIFIER, DEMONYM) or len(tokens) == 1):
            return PlacePart(text, "word", [(word.zh, WORD)])
        if figures := _ORDINAL.fullmatch(text):
            return PlacePart(text, "word", [(f"第{figures[1]}", WORD)])
        return next((PlacePart(text, "word", [(number, WORD)]) for number, _ in chinese_numbers(text)), None)

    def _recorded(self, tokens: Sequence[str]) -> PlacePart | None:
        text = " ".join(tokens)
        if len(text) <= 2 or text.islower() or text.lower() in _LINKS or text.lower() in self._words.by_english:
            return None
        for label in _LABELS if len(tokens) > 1 else _LABELS[:1]:
            records = self._known.records(text, label, "zh", self._region)
            is_obscure = (
                len(tokens) == 1 and not self._in_japan and bool(records) and records[0].entity.fame < KNOWN_WORD
            )
            forms = self._known.translations(text, label, "zh", self._region)
            if forms and has_han(forms[0][0]) and (not is_obscure or self._known.glossary.translation(text, label)):
                return PlacePart(text, "known", forms)
        return None

    def _spelled(self, token: str) -> PlacePart | None:
        lower = token.lower()
        if lower in _LINKS:
            return None
        if not token.replace("'", "").isalpha() or (token.isupper() and len(token) <= LONGEST_KNOWN):
            return PlacePart(token, "word", [(token, WORD)])
        sounds = split_syllables(lower, self._words.characters)
        if len(sounds) in CHINESE_SYLLABLES and (self._in_china or _PINYIN_SIGN.search(lower)):
            characters = "".join(self._words.characters[sound] for sound in sounds)
            return PlacePart(token, "characters", [(characters, GUESSED_CHARACTER ** len(sounds))])
        return PlacePart(lower, "sound")
