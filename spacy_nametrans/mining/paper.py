"""Candidates and their scores as Liu and Cao (2017) describe them, for people's names from English to Chinese."""

import re
from collections.abc import Iterator, Sequence

from ..text.scripts import DOT, HAN
from .findings import Attestation, PageForm
from .model import MiningModel
from .pages import NamingPage
from .rules import Slot, slots
from .sounds import length_bounds, similarity
from .steps import MiningSteps
from .tagger import PERSON_TAGS, tag

SIMILARITY_WEIGHT = 0.7
ADJACENT = frozenset({"CNEN", "ENCN", "CN(EN", "EN(CN", "EN)CN", "CN-EN", "EN-CN", "CN/EN", "EN/CN"})
"""The baseline's fixed rules."""
RULE_COVERAGE = 0.9
"""The share of known pairs that the rules in use must cover."""

_RUN = re.compile(f"[{HAN}]+(?:{DOT}[{HAN}]+)*")


def rank(model: MiningModel, name: str, pages: Sequence[NamingPage], steps: MiningSteps) -> list[Attestation]:
    findings = []
    for text in candidates(model, name, pages, steps):
        with_both = {page.hit: text for page in pages if text in page.text}
        score = len(with_both) / len(pages)
        if steps.similarity:
            score = SIMILARITY_WEIGHT * similarity(name, text) + (1 - SIMILARITY_WEIGHT) * score
        findings.append(Attestation(PageForm(text), score, with_both))
    return sorted(findings, key=lambda finding: -finding.confidence)


def candidates(model: MiningModel, name: str, pages: Sequence[NamingPage], steps: MiningSteps) -> list[str]:
    """The runs of characters beside the name that fit a rule and the length bounds."""
    rules = ADJACENT | main_rules(model) if steps.learned_rules else ADJACENT
    shortest, longest = length_bounds(name)
    found = []
    for slot in (slot for page in pages for sighting in page.sightings() for slot in slots(sighting, "zh")):
        if slot.rule not in rules:
            continue
        if steps.learned_rules and (person := _tagged_person(slot)):
            found.append(person)
        else:
            found += _pieces(slot, shortest, longest)
    if steps.learned_rules:
        found += [text.removeprefix(model.leading_title(text)).strip(DOT) for text in found]
    return [text for text in dict.fromkeys(found) if text]


def main_rules(model: MiningModel) -> set[str]:
    """The most frequent of the learned rules."""
    rules: set[str] = set()
    wanted = RULE_COVERAGE * sum(model.rules.values())
    for rule in sorted(model.rules, key=lambda rule: -model.rules[rule]):
        if wanted > 0:
            rules.add(rule)
        wanted -= model.rules[rule]
    return rules


def _run(slot: Slot) -> str:
    runs: list[str] = _RUN.findall(slot.text)
    return runs[-1] if slot.on_left else runs[0]


def _tagged_person(slot: Slot) -> str:
    """The person's name that the tagger sees at the near end of the slot, unless it is a scrap of a dotted one."""
    run = _run(slot)
    words = tag(run)
    length, joined = 0, True
    for word, part_of_speech in reversed(words) if slot.on_left else words:
        if word != DOT and not (joined and part_of_speech in PERSON_TAGS):
            break
        length, joined = length + len(word), word == DOT
    person = slot.near(length)
    return person if not joined and length > 1 and person.count(DOT) == run.count(DOT) else ""


def _pieces(slot: Slot, shortest: int, longest: int) -> Iterator[str]:
    """All stretches of a fitting length among the `longest` characters next to the name. Dots do not count."""
    run = _run(slot)
    places = [at for at, character in enumerate(run) if character != DOT]
    places = places[-longest:] if slot.on_left else places[:longest]
    for length in range(len(places), max(shortest, 1) - 1, -1):
        stretches = [run[first : last + 1] for first, last in zip(places, places[length - 1 :], strict=False)]
        yield from reversed(stretches) if slot.on_left else stretches
