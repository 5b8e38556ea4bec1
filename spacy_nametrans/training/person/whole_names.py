"""Chinese given names that are more than their characters: popular ones, and those with a reading of their own."""

import math
from collections import Counter
from collections.abc import Sequence

from ...text.romanization.wade_giles import from_pinyin
from ..corpus import Corpus
from .syllabary import Cut
from .weights import Joint

MOST_POPULAR, RANK_DECAY = 0.003, 0.62
"""The share of the first given name in the list, and the power of the rank by which it falls."""
COUNTED_WEIGHT = 0.5
"""Notable people are not everyone, so their names count for this much."""


class WholeNames:
    def __init__(self, corpus: Corpus) -> None:
        popular = " ".join(corpus.lines("chinese-given-names")).split()
        self._shares = {name: MOST_POPULAR / rank**RANK_DECAY for rank, name in enumerate(popular, 1)}
        rows = corpus.rows("chinese-readings", "zh", "en")
        self._readings = {row["zh"]: row["en"] for row in rows if len(row["zh"]) > 1}

    def in_pinyin(self, characters: Joint, people: Sequence[Cut]) -> Joint:
        """P(given name, pinyin), from the same for single `characters` and from the `people` who bear a name."""
        usual = {character: (sound, share) for (character, sound), share in characters.items()}
        counts = Counter("".join(character for character, _ in cut.given) for cut in people if len(cut.given) == 2)
        counted = {name: COUNTED_WEIGHT * (count - 1) / len(people) for name, count in counts.items() if count > 1}
        joint = {}
        for name in sorted({*self._shares, *self._readings, *counted}):
            if all(character in usual for character in name):
                sounds, shares = zip(*map(usual.__getitem__, name), strict=True)
                share = math.prod(shares) + self._shares.get(name, 0.0) + counted.get(name, 0.0)
                joint[name, self._readings.get(name) or " ".join(sounds)] = share
        return joint

    def in_wade_giles(self, pinyin: Joint) -> Joint:
        """Only the readings, since Taiwan favours other names."""
        return {
            (name, " ".join(from_pinyin(sound)[0] for sound in sounds.split())): pinyin[name, sounds]
            for name, sounds in self._readings.items()
            if (name, sounds) in pinyin
        }
