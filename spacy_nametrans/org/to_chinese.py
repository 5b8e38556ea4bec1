"""English to Chinese: a Chinese body by the rules read backwards, and a foreign one by plain rules of order."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..candidates import Candidate
from ..engine import Query, Variant
from ..known.names import KnownNames
from ..linear import Features, probability
from ..merging import merge
from ..store import Models
from ..text.romanization import CANTONESE, PINYIN
from ..text.scripts import has_han
from .abroad import writing
from .abroad.order import arranged
from .abroad.pieces import Cutter, Piece
from .abroad.vocabulary import BODY_HEADS, CHINESE, MEDIA, SCHOOL, TEAM, Vocabulary
from .english import without_legal_form
from .foreign import transliterated, with_foreign_spellings
from .known_parts import CHINESE_COUNTRIES, countries_of, recorded, share_of_ordinary_name
from .model import load_dictionary, load_grammar, load_reverse_dictionary, load_reverse_grammar
from .ranking import Answer, answer_candidates, ranked
from .reverse.parser import Parser
from .reverse.tokens import key_of, segmentation_of, split, styled, without_possessive
from .rules.grammar import PUBLISHED_WEIGHTS
from .rules.leaves import KNOWN
from .steps import Steps
from .words import BODY, BRACKET, FOREIGN, NAME, PLACE, Segmentation

PLAIN_WEIGHTS = PUBLISHED_WEIGHTS | {"spelling": 1.0, "foreign given": 1.0, "kept word": -20.0, "kept sign": -5.0}

_MANY_TOKENS = 8
_MOST_SYLLABLES = 3
_LIKELY = 0.92
_CLUB = re.compile(r"^(?:A?FC|CF|SC) | (?:A?FC|CF|SC|F\.C\.|Football Club)$")
_INVERTED = re.compile(r"(.*?) ?(\w+) (Ministry|Department)")
_PINYIN_SIGN = re.compile("zh|x[iu]|q[iu]|[aeio]ng|'|[ckghsy]u[aeio]|[ij]ia|[hw]ei|uo|ao|^j[iu]|^y[aiu]|[hz]ou")
_CHINESE_PLACES = frozenset({"中国", "中华人民共和国", "台湾", "香港", "澳门"})


class _Name(NamedTuple):
    query: Query
    pieces: list[Piece]
    """In Chinese order, for a foreign body."""
    segmentation: Segmentation | None
    """For a Chinese body."""


class ToChinese:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        listed, reverse = models.get(load_reverse_dictionary), models.get(load_reverse_grammar)
        self._vocabulary = Vocabulary(reverse["abroad"], listed)
        self._weights = reverse["weights"] if steps.learned_weights else PLAIN_WEIGHTS
        self._confidence = reverse["trust"]
        rules = models.get(load_grammar)["rules"]
        self._dictionary = models.get(load_dictionary)
        self._parser = Parser(listed, self._dictionary, reverse, rules, self._weights)

    def variants(self, query: Query, known: KnownNames) -> Iterator[Variant]:
        name = query.name
        tokens = split(name, self._vocabulary.abbreviations)
        keys = [key for key in map(self._vocabulary.key, tokens) if key]
        kinds = {use.kind for key in keys for use in self._vocabulary.uses(key)}
        if self._is_ordinary(tokens) and kinds & BODY_HEADS and not kinds & {MEDIA, TEAM, PLACE}:
            is_short = bool(self._vocabulary.uses("".join(keys))) and keys[-1] not in ("league", "championship")
            yield Variant(name, share_of_ordinary_name(known, name, query.countries, is_short=is_short))
        yield Variant(name)
        yield Variant(full := " ".join(tokens))
        yield Variant(full.replace("Centre", "Center") if "Centre" in full else full.replace("Center", "Centre"))
        if (stem := without_legal_form(full)) != full and not self._is_ordinary(split(stem, {})):
            for chinese, _ in recorded(known, stem, ["ORG"], "zh")[:1]:
                is_bare = has_han(chinese) and not self._dictionary.ends_in_head(chinese)
                yield Variant(stem, _LIKELY, "{}公司" if is_bare else "{}")
        if (club := _CLUB.sub("", full)) != full:
            yield Variant(club, _LIKELY)
        if (match := _INVERTED.fullmatch(full)) and match[1]:
            yield Variant(f"{match[1]} {match[3]} of {match[2]}", _LIKELY)
        yield from self._without_country(tokens, known)

    def derive(self, queries: Sequence[Query], known: KnownNames) -> list[list[Candidate]]:
        names = [self._read(query, known if self._steps.known_names else None) for query in queries]
        chinese = [[name.segmentation] for name in names if name.segmentation]
        segmentations = iter(with_foreign_spellings(chinese, self._parser.lexicon.covers, self._models, "zh"))
        spelled = [name.pieces for name in names if len(name.pieces) == 1 or not writing.stays(name.pieces)]
        unknown = {piece.source for pieces in spelled for piece in pieces if piece.kind == FOREIGN}
        sounds = transliterated(unknown, self._models, "zh")
        found = []
        for query, pieces, segmentation in names:
            derived = self._parsed(next(segmentations)[0]) if segmentation else []
            if pieces:
                own = {piece.source: sounds[piece.source] for piece in pieces if piece.source in sounds}
                own = own if len(pieces) == 1 or not writing.stays(pieces) else {}
                derived = writing.translated(
                    query.name, pieces, own, self._vocabulary.regional.get(query.regions.likeliest, {})
                )
            if not derived or (pieces and writing.stays(pieces)):
                derived = merge([writing.unchanged(without_possessive(query.name), pieces)], derived)
            found.append(derived)
        return found

    def _read(self, query: Query, known: KnownNames | None) -> _Name:
        tokens = split(query.name, self._vocabulary.abbreviations)
        starts = Cutter(tokens, self._vocabulary, known, query.regions.likeliest).pieces()
        pieces = [piece for _, piece in starts]
        if not self._steps.phrases or self._is_chinese(query, pieces):
            segmentation = segmentation_of(tokens, parents_of(starts))
            return _Name(query, [], segmentation if segmentation.words else None)
        pieces = [self._bracket(piece, query, known) if piece.kind == BRACKET else piece for piece in pieces]
        return _Name(query, writing.with_long_runs_kept(arranged(pieces, query.countries)), None)

    def _bracket(self, piece: Piece, query: Query, known: KnownNames | None) -> Piece:
        """A place in brackets is translated. Anything else there is a short form or a remark, and stays."""
        inside = piece.source[1:-1].strip()
        inner = Cutter([*split(inside, {}), ",", "and"], self._vocabulary, known, query.regions.likeliest).pieces()[:-2]
        is_place = bool(inner) and all(one.kind == PLACE for _, one in inner)
        return piece._replace(chinese=f"（{''.join(one.chinese for _, one in inner) if is_place else inside}）")

    def _is_chinese(self, query: Query, pieces: Sequence[Piece]) -> bool:
        """Whether the name was translated from Chinese: it has a Chinese place or parent, or words in pinyin."""
        is_home = [
            piece.chinese in _CHINESE_PLACES or not CHINESE_COUNTRIES.isdisjoint(piece.context)
            for piece in pieces
            if piece.kind in (PLACE, BODY)
        ]
        if any("country" in piece.context and piece.chinese not in _CHINESE_PLACES for piece in pieces):
            return False
        if len(pieces) == 1 or any(is_home) or (not is_home and any(piece.can_be(CHINESE) for piece in pieces)):
            return len(pieces) > 1
        spell = self._parser.lexicon.spell
        places = [piece for piece in pieces if piece.kind == PLACE]
        if any(
            self._dictionary.translations(one.chinese, PLACE) and spell(key_of(one.source), PINYIN) for one in places
        ):
            return True
        names = [
            key_of(piece.source)
            for piece in pieces
            if piece.kind == FOREIGN or (piece.kind == PLACE and len(piece.source) < 5)
        ]
        is_firm = any(styled(piece.source) == "Co., Ltd." for piece in pieces)
        if any((is_firm or _PINYIN_SIGN.search(name)) and spell(name, PINYIN, _MOST_SYLLABLES) for name in names):
            return is_firm or not any("local" in piece.context and len(piece.context) > 1 for piece in places)
        is_local = not is_home and not CHINESE_COUNTRIES.isdisjoint(query.countries[:1]) and not names
        return sum(bool(spell(name, CANTONESE)) for name in names) > max(1, len(names) // 2) or is_local

    def _is_ordinary(self, tokens: Sequence[str]) -> bool:
        return all(self._vocabulary.uses(key) for key in map(self._vocabulary.key, tokens) if key)

    def _without_country(self, tokens: Sequence[str], known: KnownNames) -> Iterator[Variant]:
        """UK Home Office and Japan's Nikkei, if the rest is on record as a body of that country."""
        for end, uses in self._vocabulary.phrases([self._vocabulary.key(token) for token in tokens], 0)[:1]:
            if uses[0].kind == PLACE and "country" in uses[0].context and (rest := " ".join(tokens[end:])):
                homes, country = countries_of(known, rest, "ORG")[:1], uses[0].chinese
                if homes and homes[0] in (*uses[0].context, *countries_of(known, country, "LOC")):
                    chinese = recorded(known, rest, ["ORG"], "zh")
                    yield Variant(rest, _LIKELY, "{}" if chinese and country in chinese[0][0] else country + "{}")

    def _parsed(self, segmentation: Segmentation) -> list[Candidate]:
        answers = [one for one in ranked([segmentation], self._parser, self._weights) if has_han(one.derivation.text)]
        return (
            answer_candidates(answers, probability(self._confidence, confidence_features(answers[0])), _guess)
            if answers
            else []
        )


def parents_of(pieces: Sequence[tuple[int, Piece]]) -> dict[int, tuple[int, str]]:
    """The known bodies and glossary entries by their first token. One that brings its own parent along loses it."""
    following = [*(piece for _, piece in pieces[1:]), None]
    bodies = [
        (start, piece)
        for (start, piece), after in zip(pieces, following, strict=False)
        if "listed" in piece.context or (piece.kind == BODY and not (after and after.can_be(SCHOOL) and not piece.uses))
    ]
    found = {}
    for start, piece in bodies:
        chinese = piece.chinese
        for _, other in bodies:
            chinese = chinese.removeprefix(other.chinese) or chinese
        found[start] = (start + len(split(piece.source, {})), chinese)
    return found


def confidence_features(answer: Answer) -> Features:
    """What tells whether the best answer is the Chinese body's own name, the only one that an editor accepts."""
    derivation, (_, words, style) = answer.derivation, answer.segmentation
    features = {
        "share": math.log(answer.share),
        "score": derivation.score / 10,
        f"tokens {style} {min(len(words), _MANY_TOKENS)}": 1.0,
        f"ends in {derivation.last}": 1.0,
    }
    return features | {f"has {symbol.kind} {symbol.form} {style}": 1.0 for symbol in derivation.leaf_symbols()}


def _guess(answer: Answer) -> str:
    if any(symbol.kind in (NAME, FOREIGN) and symbol.form != KNOWN for symbol in answer.derivation.leaf_symbols()):
        return "A guess: the English spelling does not tell which characters the name is written with."
    return ""
