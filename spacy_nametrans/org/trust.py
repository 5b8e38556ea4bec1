"""What tells whether the best English translation is the name in use."""

import math

from ..linear import Features
from .ranking import Answer
from .words import COMMON_KINDS, FOREIGN, HEAD, LEGAL, NAME


def spelled_names(answer: Answer) -> list[str]:
    return [word.text for word in answer.reading.words if word.kind in (NAME, FOREIGN)]


def trust_features(answer: Answer) -> Features:
    cost, words, style = answer.reading
    last, names = words[-1], spelled_names(answer)
    ending = last.text if last.kind in (HEAD, LEGAL) else last.kind
    features = {
        "share": math.log(answer.share),
        f"share {style}": math.log(answer.share),
        "score": answer.derivation.score / 10,
        "cost": cost / 10,
        "cost per character": cost / len(answer.derivation.source),
        f"ends in {ending}": 1.0,
        f"headless {style}": float(last.kind not in (HEAD, LEGAL)),
        f"starts with {words[0].kind}{words[0].division} {style}": 1.0,
        f"common words {style}": sum([word.kind in COMMON_KINDS for word in words]),
        f"spelled {style} {min(sum(map(len, names)), 5)}": 1.0,
        f"names {min(len(names), 3)}": 1.0,
    }
    if names:
        features |= {f"name has {character}": 1.0 for character in names[0]}
    return features
