"""What the pages say about a name, and adding up their votes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..search.service import Hit
from ..text.scripts import DOT, has_han


class PageForm(NamedTuple):
    """A translation as a page shows it."""

    text: str
    missing_before: str = ""
    """The words of the Latin name that the page leaves out, such as the given name before a surname."""
    missing_after: str = ""

    @property
    def partial(self) -> bool:
        return bool(self.missing_before or self.missing_after)


class Vote(NamedTuple):
    """One page's chances for each form."""

    hit: Hit
    chances: Mapping[PageForm, float]

    @property
    def doubt(self) -> float:
        """The chance that the page gives no translation."""
        return max(1 - sum(self.chances.values()), 0.0)

    @property
    def favourite(self) -> PageForm:
        return max(self.chances, key=lambda form: self.chances[form])


class Attestation(NamedTuple):
    form: PageForm
    confidence: float
    pages: Mapping[Hit, str]
    """Each page with the text that it attests, best first."""


def pool(votes: Sequence[Vote], weights: Sequence[float] | None = None) -> list[Attestation]:
    """Add up the votes of distinct pages, best form first. A surname alone counts for the full name that has it."""
    if not votes:
        return []
    fuller = _fuller_forms(votes)
    totals: dict[PageForm, float] = defaultdict(float)
    pages: dict[PageForm, dict[Hit, str]] = defaultdict(dict)
    ballots = [
        (seen, chance, weight, vote.hit)
        for vote, weight in zip(votes, weights or [1.0] * len(votes), strict=True)
        for seen, chance in vote.chances.items()
    ]
    for seen, chance, weight, hit in sorted(ballots, key=lambda ballot: (ballot[0].partial, -ballot[1])):
        form = fuller.get(seen, seen)
        totals[form] += weight * chance
        pages[form].setdefault(hit, seen.text)
    everything = sum(totals.values()) + min(vote.doubt for vote in votes)
    findings = [Attestation(form, total / everything, pages[form]) for form, total in totals.items()]
    return sorted(findings, key=lambda finding: -finding.confidence)


def without_noise(findings: Iterable[Attestation]) -> Iterator[Attestation]:
    """Drop each form that is a piece of a better one. `findings` come best first."""
    better: list[str] = []
    for finding in findings:
        if not any(_is_piece(finding.form.text, text) for text in better):
            better.append(finding.form.text)
            yield finding


def _is_piece(text: str, whole: str) -> bool:
    """Latin forms are cut between words, where a shorter one is a name in its own right."""
    return has_han(text) and text != whole and text in whole


def _fuller_forms(votes: Sequence[Vote]) -> dict[PageForm, PageForm]:
    """For each partial form, the best attested full name that agrees with it."""
    support: dict[PageForm, float] = defaultdict(float)
    for vote in votes:
        for form, chance in vote.chances.items():
            support[form] += chance
    full = sorted(
        {vote.favourite for vote in votes if DOT in vote.favourite.text}, key=lambda form: (support[form], form)
    )
    by_surname = {form.text.rpartition(DOT)[2]: form for form in full}
    by_given_name = {form.text.partition(DOT)[0]: form for form in full}
    return {
        form: (by_surname if form.missing_before else by_given_name).get(form.text, form)
        for form in support
        if form.partial
    }
