"""The steps of mining that can be switched off, to measure what each one adds."""

from dataclasses import dataclass

from ..candidates import Label, Language


@dataclass(frozen=True)
class MiningSteps:
    """All off is the baseline of Liu and Cao (2017), and the first four are their method."""

    supporting_words: bool = True
    """Search again for the name together with words that go with it."""
    learned_rules: bool = True
    """Take candidates by learned co-occurrence rules, the tagger and titles, not only next to the name."""
    similarity: bool = True
    """Add the likeness of letters and pinyin to the paper's score."""
    noise_removal: bool = True
    """Drop a candidate that is part of a better one."""
    ranker: bool = True
    """Rank people's Chinese names by the learned ranker, not by the paper's score. Other names always use it."""
    early_stop: bool = True
    """Stop searching when the evidence is decisive or no new page is to be had."""

    def by_paper(self, label: Label, target: Language) -> bool:
        return not self.ranker and (label, target) == ("PERSON", "zh")
