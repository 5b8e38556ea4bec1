"""Examples: stretches of text in which a name's translation is known to stand beside it, or known not to."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ...candidates import Label
from ...errors import InputError
from ...mining.pages import Sighting, plain
from ...mining.rules import Slot, slots

Passage = Mapping[str, Any]


class PassageExample(NamedTuple):
    text: str
    label: Label
    latin: str
    chinese: str
    """One of the two is empty where the other stands alone."""
    kind: str
    """A kind of `Stock`, or: joined (full, without dots), given, alone, or term (a glossed phrase that is no name)."""
    title: str = ""

    @property
    def is_pair(self) -> bool:
        return bool(self.latin and self.chinese)


def labelled(passages: Iterable[Passage]) -> Iterator[PassageExample]:
    """The examples of passages that list their `names`."""
    for passage in passages:
        for name in passage.get("names", ()):
            if not isinstance(name, dict) or not {"label", "kind"} <= name.keys():
                raise InputError(f"Each of a passage's names needs a label and a kind: {passage['text']}")
            latin, chinese = plain(name.get("en", "")), plain(name.get("zh", ""))
            yield PassageExample(
                plain(passage["text"]), name["label"], latin, chinese, name["kind"], plain(passage.get("title", ""))
            )


def rule_of(example: PassageExample) -> str | None:
    """The rule that joins the example's two names."""
    for match in re.finditer(re.escape(example.latin), example.text):
        sighting = Sighting(example.text[: match.start()], example.latin, example.text[match.end() :])
        for slot in holding(slots(sighting, "zh"), example.chinese):
            return slot.rule
    return None


def holding(places: Iterable[Slot], chinese: str) -> list[Slot]:
    return [slot for slot in places if slot.near(len(chinese)) == chinese]
