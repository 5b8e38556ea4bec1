"""Judging whether a Chinese and a Latin name are one person's: transliterated, in full or part, or standing whole.

Features are scaled to about the same range, so that one penalty suits all their weights.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...candidates import Language
from ...matching.measure import Measure
from ...person.translator import PersonTranslator
from ...person.written import Tidier
from ...store import Models
from ...text.scripts import DOT, HAN, LATIN, has_han
from ..findings import PageForm
from ..model import MiningModel
from ..rules import TITLE_RULE
from ..sounds import length_bounds, likeness, start_alike
from ..tagger import PERSON_TAGS, tag
from .alignment import LatinPart, PartAlignment, alignments, words_of
from .pairings import Features, Pairing
from .readings import Interpretation, RankedPair

MIN_ODDS, MIN_BRACKETED_ODDS = -1.0, -4.0
"""A form must look at least this much like a name to be worth judging, or less if a bracket sets it off."""
TITLE_LIKENESS = 0.55
"""A page about one person names their relatives too, so its title must be alike in both given name and surname."""
EXTRA_PARTS = 2
LONGEST = {"zh": 24, "en": 60}
LONGEST_CHINESE_STYLE, LONGEST_JAPANESE = 4, 6
WORST_SOUND, WORST_FIT = -24.0, -8.0
SOUND_STEPS = (-3.0, -6.0, -10.0, -15.0)
"""Log probabilities at which the ranker may change the slope of the transliteration score."""
CONJUNCTIONS, ONE_NAME = "和与及跟同或", 0.8
"""A form may have a conjunction at its edge if it sounds this much like the whole name: 叶明和, Ye Minghe."""
BEARER_SHARE = 0.55
"""The chance that a bare Chinese surname means the one bearer whom the pages name in full."""

SHAPES = {
    "zh": re.compile(f"(?:(?:[{HAN}]{{1,8}}|[A-Z]\\.?) ?[{DOT}.-] ?){{0,5}}[{HAN}]{{1,9}}(?<=..)"),
    "en": re.compile(f"(?:[{LATIN}][{LATIN}'-]*(?: |\\. ?)){{0,6}}(?:[{LATIN}][{LATIN}'-]*[{LATIN}]|Jr\\.)"),
}
_TRAILING_PARTICLES = re.compile("(?: [a-z]+)+$")
_DOTS = re.compile(f" ?(?:\\.?{DOT}|\\.) ?")

Sounds = Mapping[tuple[str, str], float]


class PersonJudge:
    def __init__(self, model: MiningModel, models: Models, target: Language) -> None:
        self.model, self.target = model, target
        self.translator, self._tidier = models.get(PersonTranslator), models.get(Tidier)
        self._measure = models.get(Measure)
        self.shape = SHAPES[target]
        self.longest = LONGEST[target]

    def plausible(self, pairing: Pairing) -> bool:
        if _is_neighbour(pairing, self.target):
            return False
        if self.target == "en":
            has_title = words_of(pairing.latin)[0].lower().rstrip(".") not in self._tidier.latin(pairing.latin).words
            return not (has_title or pairing.latin.islower())
        chinese = pairing.chinese
        titles = self.model.leading_title(chinese), self.model.trailing_title(chinese)
        if any(self.model.odds("foreign", title) < MIN_ODDS for title in titles):
            return False
        pieces, words = _dotted(chinese, pairing.latin).split(DOT), words_of(pairing.latin)
        if pairing.slot.rule == TITLE_RULE:
            return len(pieces) > 1 and all(likeness(words[at], pieces[at]) >= TITLE_LIKENESS for at in (0, -1))
        if len(pieces) > 1:
            return len(pieces) <= len(words) + EXTRA_PARTS
        least = MIN_BRACKETED_ODDS if "(" in pairing.slot.rule else MIN_ODDS
        return max([self.model.odds("foreign", chinese), *self._whole_odds(chinese).values()]) > least

    def readings(self, pairs: Sequence[RankedPair]) -> list[list[Interpretation]]:
        aligned = [list(alignments(pair.latin, _dotted(pair.chinese, pair.latin))) for pair in pairs]
        links = {
            (part.text, piece): 0 for each in aligned for one in each for part, piece in one.links if has_han(piece)
        }
        sounds = dict(zip(links, self.translator.score(list(links)), strict=True))
        names = list(dict.fromkeys(pair.latin for pair in pairs))
        origins = dict(zip(names, self.translator.origins(names), strict=True))
        return [
            self._readings(pair, each, sounds, origins[pair.latin]) for pair, each in zip(pairs, aligned, strict=True)
        ]

    def _readings(
        self, pair: RankedPair, aligned: list[PartAlignment], sounds: Sounds, origin: Features
    ) -> list[Interpretation]:
        readings = [self._transliterated(pair, alignment, sounds) for alignment in aligned]
        readings += self._whole(pair, origin)
        shared = _named("dotted" if DOT in pair.chinese else "plain", self._wording(pair.chinese))
        if self.target == "en":
            shared |= _spelling(pair.latin, origin)
        for reading in readings:
            reading.features.update(shared | {reading.kind: 1.0, f"{reading.kind} western": origin.get("western", 0.0)})
        return readings

    def _transliterated(self, pair: RankedPair, alignment: PartAlignment, sounds: Sounds) -> Interpretation:
        kind, _, links = alignment
        words, (first, _), (last, _) = words_of(pair.latin), links[0], links[-1]
        features = {
            f"{kind} from first word": float(first.start == 0),
            f"{kind} to last word": float(last.end == len(words)),
            f"{kind} of one word": float(len(words) == 1),
        }
        odds = [self.model.odds("foreign", character) for character in alignment.chinese if has_han(character)]
        features["unusual characters"] = sum(min(odd, 0.0) for odd in odds) / 2
        if len(links) == 1:
            features |= _named("alone", self._sound(*links[0], sounds))
        else:
            features |= _named("first", self._sound(*links[0], sounds)) | _named(
                "last", self._sound(*links[-1], sounds)
            )
            features["words repeated"] = len(links) - len({part for part, _ in links})
            features["words left out"] = max(len(words) - len(links), 0)
            features["words added"] = max(len(links) - len(words), 0)
            features["middle parts"] = len(links) - 2
            features["middle unlike"] = sum(1 - likeness(part.text, piece) for part, piece in links[1:-1])
        return Interpretation(kind, features, self._forms(pair.latin, alignment))

    def _forms(self, latin: str, alignment: PartAlignment) -> dict[PageForm, float]:
        if not alignment.partial:
            return {PageForm(alignment.chinese if self.target == "zh" else latin): 1.0}
        words, start, end = words_of(latin), alignment.links[0][0].start, alignment.links[-1][0].end
        before, shown, after = map(" ".join, (words[:start], words[start:end], words[end:]))
        if self.target == "zh":
            return {PageForm(alignment.chinese, _TRAILING_PARTICLES.sub("", before), "" if before else after): 1.0}
        return {PageForm(latin): BEARER_SHARE, PageForm(shown): 1 - BEARER_SHARE} if before else {PageForm(shown): 1.0}

    def _sound(self, part: LatinPart, piece: str, sounds: Sounds) -> Features:
        """How well one part of the Chinese name transliterates one part of the Latin name."""
        if not has_han(piece):
            return {"letter": 1.0, "same letter": float(part.text[0] == piece[0].lower())}
        looks = {
            "start alike": float(start_alike(part.text, piece)),
            "foreign": self.model.odds("foreign", piece) / 4,
            "opening foreign": self.model.odds("foreign opening", piece[0]) / 2,
            "length": len(piece) / 2,
            "one character": float(len(piece) == 1),
        }
        if len(part.text) == 1:
            return _named("initial", looks) | {"initial": 1.0}
        sound = max(sounds[part.text, piece], WORST_SOUND)
        shortest, longest = length_bounds(part.text)
        return looks | {
            "sound": sound / 4,
            **{f"sound under {step}": min(sound - step, 0.0) / 4 for step in SOUND_STEPS},
            "likeness": 4 * likeness(part.text, piece) - 2,
            "too short": max(shortest - len(piece), 0),
            "too long": max(len(piece) - longest, 0),
        }

    def _whole(self, pair: RankedPair, origin: Features) -> Iterator[Interpretation]:
        """Readings as an adopted or an East Asian name, which does not sound like the Latin one part by part."""
        latin, chinese = pair.latin, pair.chinese
        words, found = words_of(latin), chinese if self.target == "zh" else latin
        orders = "".join(words), "".join(words[-1:] + words[:-1])
        kinds = self._whole_odds(chinese)
        fit = max(self._measure.of(chinese, latin, "PERSON").odds, WORST_FIT) if kinds else 0.0
        for kind, odds in kinds.items():
            native = origin.get(kind, 0.0) + origin.get("korean", 0.0) * (kind == "chinese")
            features = {
                "odds": odds / 4,
                f"length {len(chinese)}": 1.0,
                f"words {min(len(words), 4)}": 1.0,
                "native": native,
                "likeness": 4 * max(likeness(order, chinese) for order in orders) - 2,
                "surname starts alike": float(start_alike(words[-1], chinese)),
                "surname likeness": 2 * max(likeness(word, chinese[0]) for word in (words[0], words[-1])),
                "given name likeness": 2 * likeness(words[0], chinese[1:]),
                "fit": fit / 4,
                "good fit": max(fit, 0.0) / 4,
                "native fit": native * fit / 4,
            }
            yield Interpretation(kind, _named(kind, features), {PageForm(found): 1.0})

    def _whole_odds(self, chinese: str) -> Features:
        """How much the form looks like a Chinese-style name (adopted or Korean too), and like a Japanese one."""
        odds, found = self.model.odds, {}
        if chinese.isalpha() and 1 < len(chinese) <= LONGEST_CHINESE_STYLE:
            given = chinese[2:] if chinese[:2] in self.translator.surnames else chinese[1:]
            found["chinese"] = odds("surname", chinese[0]) + odds("given", given)
        if chinese.isalpha() and 1 < len(chinese) <= LONGEST_JAPANESE:
            found["japanese"] = odds("japanese opening", chinese[0]) + odds("japanese", chinese[1:])
        return found

    def _wording(self, chinese: str) -> Features:
        """What the tagger and the list of titles see in the form."""
        words = tag(chinese, guess=False)
        common = sum(len(word) for word, kind in words if len(word) > 1 and kind not in PERSON_TAGS)
        features = {
            "common words": min(common, 4) / 2,
            "starts with title": float(bool(self.model.leading_title(chinese))),
            "ends with title": float(bool(self.model.trailing_title(chinese))),
            "tagged as person": float(all(kind in PERSON_TAGS or word == DOT for word, kind in tag(chinese))),
            f"first word {words[0][1]} {min(len(words[0][0]), 2)}": 1.0,
        }
        if len(words) == 1:
            features |= {f"one word {words[0][1]}": 1.0, "one common word": float(common > 0)}
        return features


def _is_neighbour(pairing: Pairing, target: Language) -> bool:
    """Whether a conjunction joins the two, which makes them two people: 叶明和David Lin."""
    edge = pairing.chinese[-1] if pairing.chinese_first else pairing.chinese[0]
    is_bare = not pairing.slot.gap.strip()
    return target == "zh" and is_bare and edge in CONJUNCTIONS and likeness(pairing.latin, pairing.chinese) < ONE_NAME


def _dotted(chinese: str, latin: str) -> str:
    """The form with one kind of dot. Some writers use a hyphen for it."""
    chinese = _DOTS.sub(DOT, chinese).replace(" ", "")
    return chinese if "-" in latin or DOT in chinese else chinese.replace("-", DOT)


def _spelling(latin: str, origin: Features) -> Features:
    words = words_of(latin)
    return {
        "lower-case edge": float(words[0].islower() or words[-1].islower()),
        "capitals": float(latin.isupper()),
        "no name": 2 * (1 - sum(origin.values())),
    }


def _named(prefix: str, features: Features) -> Features:
    return {f"{prefix} {feature}": value for feature, value in features.items()}
