"""What is wrong with the renderings of names in a translation, and what is a fair variant."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..candidates import DOUBTFUL, Label
from ..matching.features import leftovers
from ..matching.links import INITIALS, MEANING, SAME
from ..matching.measure import UNRELATED
from ..matching.spelling import JAPANESE, SYSTEMS
from ..matching.words import NAME, PINYIN
from ..merging import ATTESTED
from ..text.keys import lookup_key
from ..text.scripts import has_han
from ..translator import Translator
from .renderings import DOTS, SURNAME, Renderer, Rendering, SourceMention

Kind = Literal["glossary", "record", "inconsistent", "untranslated", "missing"]

ESTABLISHED = 0.6
"""The least confidence in our own answer at which a translation that differs from it is reported."""
OTHER_WORDING: dict[Label, float] = {"PERSON": 1.0, "ORG": 0.9, "LOC": 0.85}
"""The chance that a name which is none of those on record is wrong, and not just one that the record lacks."""
CLEARLY_WORSE, OTHER_MEANING = 4.0, 0.85
"""A rendering is reported if it fits the name worse than our derived answer by these log odds. It is then wrong with
this chance, since a body may have chosen an English name that says something else."""
MISSING = {"glossary": 0.8, "lexicon": 0.55, "other": 0.4}
"""By the method of our answer. What is not found may have been left out on purpose, or be no name."""

_DOT = re.compile(f" ?[{DOTS}] ?")


class Fault(NamedTuple):
    kind: Kind
    suggestion: str
    confidence: float
    message: str
    rendering: Rendering | None


def faults_of(mentions: Sequence[SourceMention], renderer: Renderer) -> dict[SourceMention, Fault]:
    firsts = {mention.name: mention for mention in reversed(mentions)}
    faults = {one: fault for one in mentions if (fault := _fault(one, renderer, firsts[one.name] is one))}
    faults |= _inconsistencies([mention for mention in mentions if mention not in faults], renderer)
    faults |= _omissions(mentions, renderer.translator)
    return faults


def _fault(mention: SourceMention, renderer: Renderer, is_first: bool) -> Fault | None:
    """What is wrong with one rendering by itself."""
    best, one, name = mention.candidates[0], mention.rendering, mention.name
    if not one or _is_variant(one.text, best["text"], mention.label, renderer, exact=best["method"] == "glossary"):
        return None
    if best["method"] == "glossary":
        message = f"The glossary has {best['text']} for {name}, not {one.text}."
        return Fault("glossary", best["text"], one.confidence, message, one)
    if one.basis == "copied":
        return _untranslated(mention, one, is_first)
    if best["confidence"] < ESTABLISHED or _is_fair(mention, one.text, renderer):
        return None
    confidence = best["confidence"] * one.confidence * OTHER_WORDING[mention.label]
    if best["method"] in ATTESTED:
        return Fault("record", best["text"], confidence, f"{name} is known as {best['text']}, not {one.text}.", one)
    if mention.label == "ORG" and _says_otherwise(mention, one.text, renderer):
        message = f"{name} translates as {best['text']}, not {one.text}."
        return Fault("record", best["text"], confidence * OTHER_MEANING, message, one)
    if best["method"] == "romanization" and mention.label == "PERSON" and not _is_romanized(name, one.text, renderer):
        return Fault("record", best["text"], confidence, f"{name} is spelled {best['text']}, not {one.text}.", one)
    return None


def _untranslated(mention: SourceMention, one: Rendering, is_first: bool) -> Fault | None:
    """Chinese leaves acronyms and many brands in Latin letters. It gives a person's own spelling at first mention."""
    best, message = mention.candidates[0], f"{mention.name} is left untranslated."
    confidence = DOUBTFUL + (1 - DOUBTFUL) * best["confidence"]
    if has_han(one.text):
        return Fault("untranslated", best["text"], confidence, message, one)
    is_attested = best["method"] in ATTESTED
    if mention.name.isupper() or any(found["method"] == "unchanged" for found in mention.candidates):
        return None
    if mention.label == "ORG" and not is_attested and " " not in one.text:
        return None
    suggestion = f"{best['text']}（{one.text}）" if is_first or not is_attested else best["text"]
    is_sure = mention.label == "PERSON" or is_attested
    return Fault("untranslated", suggestion, confidence if is_sure else best["confidence"] * DOUBTFUL, message, one)


def _says_otherwise(mention: SourceMention, text: str, renderer: Renderer) -> bool:
    """Whether a body that is not on record lost or gained a word, or had its trade name translated literally."""
    best = mention.candidates[0]["text"]
    odds, ours = (renderer.measure.of(mention.name, one, "ORG").odds for one in (text, best))
    if text.isupper() or odds == UNRELATED:
        return False
    fit = renderer.measure.of(best, text, "ORG")
    lost, gained = (
        [left.word for left in side if left.share == 1] for side in leftovers(fit.first, fit.second, fit.links)
    )
    is_literal = bool(gained) and any(word.kind == PINYIN for word in lost)
    is_repeated = any(fit.second.words.count(word) > 1 for word in gained)  # Health and Health Commission
    return is_literal or is_repeated or odds < min(ours - CLEARLY_WORSE, 0.0)


def _is_romanized(name: str, text: str, renderer: Renderer) -> bool:
    """Whether the text spells the characters in some system, or is no attempt to: Seal Wu, or Lighthizer for 赖海哲."""
    fit = renderer.measure.of(name, text, "PERSON")
    exact = [link for link in fit.links if link.kind in (*SYSTEMS, JAPANESE, INITIALS) and link.first_share == 1]
    is_western = fit.second.words[0].kind == NAME and not any(link.first.start for link in exact)
    is_surname = len(fit.second.words) == 1 and any(not link.first.start for link in exact)
    return is_western or is_surname or sum(len(link.first) for link in exact) == len(fit.first.units)


def _is_fair(mention: SourceMention, text: str, renderer: Renderer) -> bool:
    """A form on record for the name as any kind, a longer or shorter one, or a country's adjective."""
    known, key, best = renderer.translator.known, lookup_key(text), lookup_key(mention.candidates[0]["text"])
    if mention.label != "PERSON" and (key in best or best in key or known.is_country(mention.name)):
        return True
    others = [entity for entity in known.entities(mention.name) if entity.kind != mention.label]
    is_other = any(lookup_key(form.text) == key for entity in others for form in (*entity.en, *entity.zh))
    return is_other or _is_on_record(mention, text, renderer)


def _is_on_record(mention: SourceMention, text: str, renderer: Renderer) -> bool:
    derived = {found["text"] for found in mention.candidates if found["method"] not in ATTESTED}
    forms = [form for form, odds in mention.forms.items() if form not in derived and odds > SURNAME]
    return any(_is_variant(text, form, mention.label, renderer) for form in forms)


def _is_variant(text: str, other: str, label: Label, renderer: Renderer, *, exact: bool = False) -> bool:
    """Whether they are one translation: in another order, with another legal form, abbreviated, or a surname alone."""
    if lookup_key(text) == lookup_key(other):
        return True
    if has_han(text) != has_han(other) or (exact and label != "PERSON"):
        return False
    shorter_key, longer_key = sorted((lookup_key(text), lookup_key(other)), key=len)
    if label == "PERSON" and has_han(text) and longer_key.endswith(shorter_key) and len(shorter_key) > 1:
        return True
    fit = renderer.measure.of(text, other, label)
    if label != "PERSON":
        return fit.score >= DOUBTFUL and all(link.kind in (SAME, INITIALS, MEANING) for link in fit.links)
    shorter, longer = sorted(([word.text for word in name.words] for name in (fit.first, fit.second)), key=len)
    same = sum(len(link.first) for link in fit.links if link.kind in (SAME, INITIALS))
    return set(shorter) <= set(longer) or (not has_han(text) and same == len(fit.first.units) and fit.score >= DOUBTFUL)


def _inconsistencies(mentions: Sequence[SourceMention], renderer: Renderer) -> dict[SourceMention, Fault]:
    """Of a name's rival renderings, the suggestion is the commonest, where our own answer counts for more."""
    groups: dict[tuple[str, Label], dict[SourceMention, Rendering]] = defaultdict(dict)
    surnames = {lookup_key(mention.name) for mention in mentions if mention.label == "PERSON"}
    for mention in mentions:
        if (one := mention.rendering) and one.basis in ("expected", "fitting"):
            surname = lookup_key(_last_part(mention.name))
            if mention.label == "PERSON" and surname in surnames and _DOT.search(mention.name + one.text):
                text = _last_part(one.text)
                groups[surname, "PERSON"][mention] = one._replace(start=one.end - len(text), text=text)
            else:
                groups[lookup_key(mention.name), mention.label][mention] = one
    faults = {}
    for (_, label), group in groups.items():
        votes: dict[str, float] = defaultdict(float)
        for mention, one in group.items():
            best = mention.candidates[0]
            is_ours = lookup_key(best["text"]).endswith(lookup_key(one.text))
            votes[one.text] += 1 + is_ours * best["confidence"] + (one.basis == "expected") / 4
        usual = max(votes, key=lambda text: votes[text])
        for mention, one in group.items():
            is_listed = label != "PERSON" and all(_is_on_record(mention, text, renderer) for text in (one.text, usual))
            if not is_listed and not _is_variant(one.text, usual, label, renderer):
                confidence = one.confidence * (0.9 if label == "PERSON" else 0.6)
                faults[mention] = Fault(
                    "inconsistent", usual, confidence, f"{mention.name} is {one.text} here and {usual} elsewhere.", one
                )
    return faults


def _omissions(mentions: Sequence[SourceMention], translator: Translator) -> dict[SourceMention, Fault]:
    """The first mention of each name that is rendered nowhere. A country may have become an adjective."""
    done = {mention.name for mention in mentions if mention.rendering or len(mention.name) == 1}
    faults = {}
    for mention in mentions:
        best = mention.candidates[0]
        if mention.name not in done and not (mention.label == "LOC" and translator.known.is_country(mention.name)):
            done.add(mention.name)
            confidence = MISSING.get(best["method"], MISSING["other"])
            faults[mention] = Fault(
                "missing", best["text"], confidence, f"No rendering of {mention.name} was found.", None
            )
    return faults


def _last_part(name: str) -> str:
    return _DOT.split(name)[-1] if has_han(name) else name.rpartition(" ")[2]
