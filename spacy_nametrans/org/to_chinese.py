"""English to Chinese: a Chinese body by the rules read backwards, and a foreign one by plain rules of order."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from ..candidates import Candidate
from ..engine import NameQuery
from ..known.entities import CHINESE_COUNTRIES
from ..known.names import KnownNames
from ..linear import Features, probability
from ..store import Models
from ..text.romanization import CANTONESE, PINYIN
from ..text.scripts import has_han
from .abroad import writing
from .abroad.pieces import Cutter, Piece
from .abroad.vocabulary import BODY_HEADS, CHINESE, LINK, SCHOOL, Vocabulary, word_key
from .english_variants import EnglishVariants
from .foreign import transliterated, with_foreign_spellings
from .kinds import BODY, BRACKET, CONJUNCTION, FOREIGN, NAME, NUMBER, PLACE
from .known_parts import WELL_KNOWN
from .model import load_dictionary, load_grammar, load_reverse_dictionary, load_reverse_grammar
from .ranking import Answer, answer_candidates, ranked
from .reverse.parser import Parser
from .reverse.tokens import CO_LTD, key_of, segmentation_of, split, styled, without_possessive
from .rules.grammar import PUBLISHED_WEIGHTS
from .rules.leaves import KNOWN
from .steps import Steps
from .wordings import with_owner_first, with_rank
from .words import Segmentation, Word

PLAIN_WEIGHTS = PUBLISHED_WEIGHTS | {"spelling": 1.0, "foreign given": 1.0, "kept word": -20.0, "kept sign": -5.0}

_MANY_TOKENS = 8
_MOST_SYLLABLES = 3
_USUAL_NAME = 1e-6
"""The least weight among people's names for a word to count as one."""
_FIRM = re.compile("(?<=..)(?:集团|公司)$")
_NAMED_AFTER = re.compile(
    r"^(.+?),? (?:[Nn]amed [Aa]fter|n\.a\.|them\.|im\.) (?:Academician |Professor |Prof\. |\w{1,2}\. ?)*(.+)"
)
"""The person goes first, without a title and initials."""
_PARTY_AFTER_PLACE = re.compile(r"^([A-Z][a-z']+(?: Provincial| Municipal)?) C(?:PC|CP) (?=(?:\w+ )?Committee$)")
_PINYIN_SIGN = re.compile("zh|x[iu]|q[iu]|[aeio]ng|'|[ckghs]u[aio]|yu[ae]|[ij]ia|[hw]ei|uo|ao|^j[iu]|^y[aiu]|[hz]ou")
_OF_A_COUNTRY = frozenset({"Ministry", "Parliament", "Constitutional", "Embassy", "Forces", "Orthodox"})
"""No state of the US has such bodies, so their Georgia is the country."""
_CHINESE_PLACES = frozenset({"中国", "中华人民共和国", "台湾", "香港", "澳门"})


class ToChinese:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        listed, reverse = models.get(load_reverse_dictionary), models.get(load_reverse_grammar)
        self._vocabulary = Vocabulary(reverse["abroad"], listed)
        self._weights = reverse["weights"] if steps.learned_weights else PLAIN_WEIGHTS
        self._confidence = reverse["confidence"]
        rules = models.get(load_grammar)["rules"]
        self._dictionary = models.get(load_dictionary)
        self._parser = Parser(listed, self._dictionary, reverse, rules, self._weights)
        self.variants = EnglishVariants(self._dictionary, self._vocabulary).of

    def derive(self, queries: Sequence[NameQuery], known: KnownNames) -> list[list[Candidate]]:
        """All unknown names of a batch are transliterated together, which is several times faster."""
        names = [self._read(query, known) for query in queries]
        chinese = [[name] for name in names if isinstance(name, Segmentation) and name.words]
        spelled = iter(with_foreign_spellings(chinese, self._models, "zh", self._parser.lexicon.covers))
        unknown = {text for name in names if isinstance(name, writing.ForeignName) for text in name.to_spell}
        sounds = transliterated(unknown, self._models, "zh")
        found = []
        for query, name in zip(queries, names, strict=True):
            if isinstance(name, writing.ForeignName):
                regional = self._vocabulary.regional.get(query.regions.likeliest, {})
                found.append(writing.candidates(query.name, name, sounds, regional))
            else:
                parsed = self._parsed(next(spelled)[0]) if name.words else []
                found.append(parsed or [writing.unchanged(query.name, ())])
        return found

    def _read(self, query: NameQuery, known: KnownNames) -> Segmentation | writing.ForeignName:
        """The tokens of a Chinese body for the parser, or the pieces of a foreign one."""
        name = _PARTY_AFTER_PLACE.sub(r"CPC \1 ", _NAMED_AFTER.sub(r"\2 \1", query.name))
        tokens = split(name, self._vocabulary.abbreviations)
        if "Georgia" in tokens and (query.countries[:1] == ("GE",) or not _OF_A_COUNTRY.isdisjoint(tokens)):
            tokens[tokens.index("Georgia")] = "Georgian"
        if "'" in query.name:
            tokens = _with_bare_owner(tokens, known)
        starts = Cutter(tokens, self._vocabulary, known, query.regions.likeliest, self._as_person).pieces()
        pieces = list(starts.values())
        if not self._steps.phrases or self._is_chinese(query, pieces):
            if _ends_in_bare_place(pieces):
                tokens.insert(max(starts), "of")
            return segmentation_of(tokens, parents_of(starts))
        pieces = [self._bracket(piece, query, known) if piece.kind == BRACKET else piece for piece in pieces]
        return writing.foreign_name(pieces, query.countries)

    def _as_person(self, word: str) -> str:
        from ..person.translator import PersonTranslator  # slow to import, and most names never need it

        forms = self._models.get(PersonTranslator).routes("zh").western.table[word.lower()]
        return forms[0][0] if forms and forms[0][1] >= _USUAL_NAME else ""

    def _bracket(self, piece: Piece, query: NameQuery, known: KnownNames) -> Piece:
        """A place in brackets is translated. Anything else there is a short form or a remark, and stays."""
        inside = piece.source[1:-1].strip()
        tokens = [*split(inside, {}), ",", "and"]  # a whole name would not be looked up
        *inner, _, _ = Cutter(tokens, self._vocabulary, known, query.regions.likeliest).pieces().values()
        is_place = bool(inner) and all(one.kind == PLACE for one in inner)
        return replace(piece, chinese=f"（{''.join(one.chinese for one in inner) if is_place else inside}）")

    def _is_chinese(self, query: NameQuery, pieces: Sequence[Piece]) -> bool:
        """Whether the name was translated from Chinese: it has a Chinese place or parent, or words in pinyin."""
        located = [piece for piece in pieces if piece.kind in (PLACE, BODY)]
        if len(pieces) < 2 or any("country" in one.context and one.chinese not in _CHINESE_PLACES for one in located):
            return False
        if any(self._is_strange(piece) for piece in pieces):
            return False
        if any(one.chinese in _CHINESE_PLACES or not CHINESE_COUNTRIES.isdisjoint(one.context) for one in located):
            return True
        is_firm = styled(pieces[-1].source) == CO_LTD
        is_abroad = any(one.kind == PLACE and any(map(str.isupper, one.context)) for one in located)
        is_coined = all(piece.kind == FOREIGN for piece in pieces[:-1])  # it may be from anywhere, unless it is pinyin
        if (is_firm and not is_abroad and not is_coined) or (
            not located and any(piece.can_be(CHINESE) for piece in pieces)
        ):
            return True
        spell = self._parser.lexicon.spell
        places = [piece for piece in located if piece.kind == PLACE]
        listed = [] if is_abroad else [one for one in places if self._dictionary.translations(one.chinese, PLACE)]
        if any(spell(key_of(place.source), PINYIN) for place in listed):  # Michigan can be spelled too
            return True
        names = [key_of(one.source) for one in pieces if one.kind == FOREIGN or (one in places and len(one.source) < 5)]
        if any((is_firm or _PINYIN_SIGN.search(name)) and spell(name, PINYIN, _MOST_SYLLABLES) for name in names):
            return is_firm or not any("local" in piece.context and len(piece.context) > 1 for piece in places)
        if len(names) > 1:
            return sum(bool(spell(name, CANTONESE)) for name in names) > max(1, len(names) // 2)
        is_local_body = pieces[-1].can_be(*BODY_HEADS) and all(piece.kind != NUMBER for piece in pieces)
        return is_local_body and not located and not names and not CHINESE_COUNTRIES.isdisjoint(query.countries[:1])

    def _is_strange(self, piece: Piece) -> bool:
        """Whether it is a listed word that no Chinese body has, and that the parser would spell by its sound."""
        entry = self._vocabulary.entry(word_key(piece.source))
        is_word = not piece.kind and " " not in piece.source and entry.first_kind not in ("", LINK, CONJUNCTION)
        return is_word and not self._parser.lexicon.covers(styled(piece.source))

    def _parsed(self, segmentation: Segmentation) -> list[Candidate]:
        answers = [one for one in ranked([segmentation], self._parser, self._weights) if has_han(one.derivation.text)]
        if not answers:
            return []
        answers = with_rank(with_owner_first(answers))
        return answer_candidates(answers, probability(self._confidence, confidence_features(answers[0])), _guess)


def _with_bare_owner(tokens: list[str], known: KnownNames) -> list[str]:
    """A known owner loses its possessive, as in the FDA's Advisory Committee. That of King's College is no owner's."""
    for index, token in enumerate(tokens[:-1]):
        owner = [*tokens[:index], without_possessive(token)]
        if owner[-1] != token and (index or owner[0].isupper()):
            bearers = known.entities(" ".join(owner))
            if any(one.kind == "ORG" and one.fame >= WELL_KNOWN for one in bearers):
                return [*owner, *tokens[index + 1 :]]
    return tokens


def _ends_in_bare_place(pieces: Sequence[Piece]) -> bool:
    """Whether a place follows the head with no word between: Marriage Equality Coalition Taiwan."""
    is_place = len(pieces) > 2 and pieces[-1].kind == PLACE and "listed" not in pieces[-1].context
    return is_place and not pieces[-2].kind and pieces[-2].entry.first_kind in BODY_HEADS - {SCHOOL}


def parents_of(pieces: Mapping[int, Piece]) -> dict[int, Word]:
    """The known bodies and glossary entries by their first token. One that brings its own parent along loses it."""
    found: dict[int, Piece] = {}
    for (start, piece), after in zip_longest(pieces.items(), list(pieces.values())[1:]):
        if "listed" in piece.context or (piece.kind == BODY and (piece.entry.uses or not after)):
            found[start] = piece
        elif piece.kind == BODY and not after.can_be(SCHOOL):  # a brand, which may be on record as a group
            found[start] = replace(piece, chinese=_FIRM.sub("", piece.chinese))
    parents = {}
    for start, piece in found.items():
        chinese = piece.chinese
        for other in found.values():
            chinese = chinese.removeprefix(other.chinese) or chinese
        parents[start] = Word(piece.source, BODY, given=((chinese, 1.0),))
    return parents


def confidence_features(answer: Answer) -> Features:
    """What tells whether the best answer is the Chinese body's own name, the only one that an editor accepts."""
    derivation, words, style = answer.derivation, answer.segmentation.words, answer.segmentation.style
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
