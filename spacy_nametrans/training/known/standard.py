"""Telling the mainland's transliterations from others where the source does not.

Chinese Wikipedia converts scripts by machine, so a title in simplified characters may be Cantonese, and the reverse.
"""

import re
from collections.abc import Iterator, Sequence

from ...known.entities import REGIONAL, Entity, Form
from ...person.translator import PersonTranslator
from ...text.scripts import DOT, to_simplified

USUAL = 0.5
"""A form counts as the mainland's if its transliterator finds it this likely, beside the likeliest."""
ESTABLISHED = 3.0
"""From this fame on, a form in simplified script is believed, since famous people have irregular ones."""

_WORDS = re.compile("[ -]")
_PARTS = re.compile(f"[{DOT}-]")


def with_regions_judged(entities: Sequence[Entity], people: PersonTranslator) -> Iterator[Entity]:
    words = list({word for entity in entities for form in entity.zh for word, _ in _pairs(entity, form)})
    usual = {
        word: {text for text, chance in forms if chance >= USUAL * forms[0][1]}
        for word, forms in zip(words, people.by_sound(words, "zh"), strict=True)
    }

    def judged(entity: Entity, form: Form) -> Form:
        if not (pairs := _pairs(entity, form)):
            return form
        if all(part in usual[word] for word, part in pairs):
            return form._replace(region="")
        return form if entity.fame >= ESTABLISHED else form._replace(region=REGIONAL)

    return (entity._replace(zh=[judged(entity, form) for form in entity.zh]) for entity in entities)


def _pairs(entity: Entity, form: Form) -> list[tuple[str, str]]:
    """The first and last parts of a foreigner's unmarked form, each with its English."""
    if entity.kind != "PERSON" or form.region not in ("", REGIONAL) or form.role != "preferred" or DOT not in form.text:
        return []
    words, parts = _WORDS.split(entity.en[0].text.lower()), _PARTS.split(to_simplified(form.text))
    pairs = [(words[0], parts[0]), (words[-1], parts[-1])]
    return [(word, part) for word, part in pairs if word.isalpha()] if len(words) == len(parts) else []
