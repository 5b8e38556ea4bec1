"""Supporting words: what to search for beside a name, to reach more pages about its bearer."""

from collections import Counter
from collections.abc import Sequence

from ..text.scripts import has_han
from .model import MiningModel
from .pages import NamingPage
from .sounds import syllables
from .tagger import nouns

WANTED = 3


def supporting_words(model: MiningModel, name: str, pages: Sequence[NamingPage]) -> list[str]:
    """The nouns most associated with the name, filled up with characters that may write its syllables."""
    scores = association(pages)
    words = sorted(scores, key=lambda word: -scores[word])
    words += [model.syllables[syllable] for syllable in syllables(name) if syllable in model.syllables]
    usable = [word for word in words if has_han(word) and word not in model.stop_words and word not in name]
    return list(dict.fromkeys(usable))[:WANTED]


def association(pages: Sequence[NamingPage]) -> dict[str, float]:
    """For each noun s and the name e: W(e,s) / (W(e,e) + W(s,s) - W(e,s)), where W(a,b) sums f(a)·f(b) over pages."""
    of_name = sum(len(page.spans) ** 2 for page in pages)
    of_noun: Counter[str] = Counter()
    shared: Counter[str] = Counter()
    for page in pages:
        for noun, count in Counter(nouns(page.text)).items():
            of_noun[noun] += count**2
            shared[noun] += count * len(page.spans)
    return {noun: both / (of_name + of_noun[noun] - both) for noun, both in shared.items()}
