"""Training the organization models, in both directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...candidates import Language
from ...errors import InputError
from ...measures import calibration_error, is_right, overlap
from ...org.translator import OrgTranslator
from ...store import Models
from ..corpus import Corpus
from .known_names import add_known_names, add_shortened_names
from .material import Material, prepare
from .pairs import Pair
from .pkuseg import fit_pkuseg
from .reversal import reverse_dictionary
from .trainer import Trainer

MIN_PAIRS = 10
"""spacy-pkuseg cannot train on fewer."""


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    companies: int = 100_000
    """How many untranslated company names teach the tagger and the characters of trade names."""
    development_percent: int = 3
    l2: float = 4.0
    """How firmly the feature weights are held at their starting values."""


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    """Save the models under `folder`, and return their scores on pairs that they had not seen."""
    material = prepare(corpus, settings.seed, settings.companies, settings.development_percent)
    if len(material.aligned) < MIN_PAIRS:
        raise InputError(
            f"Only {len(material.aligned)} pairs of organization names could be aligned, and training needs "
            f"{MIN_PAIRS}. Add tables named org-pairs* and org-words*, such as those in assets/."
        )
    store.save(folder, "org/tagger", material.tagger)
    store.save(folder, "org/pkuseg", fit_pkuseg(material.aligned, settings.seed))
    trainer = Trainer(material, corpus, Models.from_folder(folder), settings.l2)
    store.save(folder, "org/grammar", trainer.grammar())
    store.save(folder, "org/reverse-grammar", trainer.reverse_grammar())
    _save_dictionaries(folder, material, material.pairs)
    translator, unseen = OrgTranslator(Models.from_folder(folder)), material.development
    scores = _scores(translator, "en", [(pair.chinese, pair.english) for pair in unseen])
    scores |= _scores(translator, "zh", [(pair.english, pair.chinese) for pair in unseen])
    add_known_names(material.entries, unseen)
    _save_dictionaries(folder, material, unseen)
    return scores


def _save_dictionaries(folder: Path, material: Material, pairs: Sequence[Pair]) -> None:
    """Shortened names come last: during tuning they would have given each company's own answer away."""
    add_shortened_names(material.entries, pairs, material.aligned)
    store.save(folder, "org/dictionary", material.entries.pack())
    store.save(folder, "org/reverse-dictionary", reverse_dictionary(material.entries, material.english_forms))


def _scores(translator: OrgTranslator, target: Language, pairs: Sequence[tuple[str, str]]) -> dict[str, float]:
    if not pairs:
        return {}
    found = translator.translate([name for name, _ in pairs], target)
    firsts = [(some[0], answer) for some, (_, answer) in zip(found, pairs, strict=True) if some]
    rights = [(first["confidence"], is_right(first["text"], [answer])) for first, answer in firsts]
    return {
        f"to_{target}_top1": sum(right for _, right in rights) / len(pairs),
        f"to_{target}_f1": sum(overlap(first["text"], [answer]) for first, answer in firsts) / len(pairs),
        f"to_{target}_calibration_error": calibration_error(rights),
    }
