"""Whether training on a few pairs has harmed an engine on names in general."""

from random import Random

from ..candidates import Label
from ..measures import is_right
from ..store import Models
from ..translator import Translator
from .corpus import Corpus
from .known.lists import listed_entities

LABELS: dict[str, Label] = {"person": "PERSON", "org": "ORG", "place": "LOC"}
SAMPLE = 400


def general_scores(part: str, corpus: Corpus, before: Models, after: Models) -> dict[str, float]:
    """Top-1 both ways on a sample of the lists of known names, with look-up off."""
    entities = [entity for entity in listed_entities(corpus) if entity.kind == LABELS.get(part)]
    entities = Random(0).sample(entities, min(SAMPLE, len(entities)))
    cases = [(entity.zh[0].text, entity.en) for entity in entities]
    cases += [(entity.en[0].text, entity.zh) for entity in entities]
    scores = {}
    for moment, models in (("before", before), ("after", after)) if cases else ():
        found = Translator(models=models, lookup=False).translate([name for name, _ in cases], LABELS[part])
        rights = [
            bool(some) and is_right(some[0]["text"], [form.text for form in forms])
            for some, (_, forms) in zip(found, cases, strict=True)
        ]
        scores[f"general names {moment}"] = sum(rights) / len(rights)
    return scores
