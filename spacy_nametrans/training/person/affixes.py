"""The words around a name and inside it that are not transliterated: titles, particles, numerals."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ...candidates import Language
from ...person.written import AFFIXES
from ...text.scripts import DOT
from ..corpus import Corpus
from .weights import by_rank

NOTHING = "-"
"""The Chinese form of a particle that is left out."""

Affixes = Mapping[str, Mapping[str, str]]
"""By kind, each word with its Chinese forms, if it has any."""


def read_affixes(corpus: Corpus) -> Affixes:
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    for row in corpus.rows("person-affixes", "kind", "word"):
        kinds[row["kind"]][row["word"]] = row.get("zh", "")
    return kinds


def titles(affixes: Affixes) -> dict[str, list[str]]:
    """What `person.written.Tidier` needs."""
    return {kind: list(affixes[kind]) for kind in (*AFFIXES, "surname")}


def western_affixes(affixes: Affixes, target: Language) -> dict[str, Any]:
    particles = {word: by_rank(forms.replace(NOTHING, "")) for word, forms in affixes["particle"].items()}
    if target == "zh":
        return {
            "particles": {word: list(forms.items()) for word, forms in particles.items()},
            "numerals": affixes["numeral"],
            "generations": affixes["generation"],
            "peerage": affixes["peerage"],
        }
    apart = {form[:-1]: word for word, forms in reversed(particles.items()) for form in forms if form.endswith(DOT)}
    return {
        "particles": {form: [(word, 1.0)] for form, word in apart.items()},
        "numerals": {form: word.upper() for word, form in affixes["numeral"].items()},
        "generations": {form: word.capitalize() + "." for word, form in reversed([*affixes["generation"].items()])},
    }
