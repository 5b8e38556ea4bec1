"""More cases from the same examples, by putting other names in them.

Open passages seldom give a surname alone or an adopted name, though the news does all the time.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ...candidates import Label, Language
from ...mining.model import MiningModel
from ...text import pinyin
from ...text.scripts import DOT, has_han
from .examples import PassageExample
from .stock import Stock, StockName

KINDS = {"full": 25, "surname": 38, "joined": 6, "given": 2, "adopted": 14, "native": 6, "anglicized": 4, "japanese": 6}
"""How often each kind of a person's name is drawn."""
PAGES = (1, 1, 1, 2, 3)
RESPELLINGS = {"none": 58, "same sound": 30, "other sound": 6, "dropped": 6}
"""How often a character of a part is changed. The transliterator has seen the known names, and pages bring new ones."""
RESHAPED = 0.2
WRITTEN_SURNAMES = 0.15
SURNAME_ASKED = 0.05
GIVEN_NAME_FIRST = 0.3
MISMATCHED = {"PERSON": 0.15, "ORG": 0.5}
"""For each right pairing, how many wrong ones are set in the same kind of example."""
TRICKS = {"term": 2, "stranger": 1, "piece": 2}
HEAD, MANY_SIBLINGS = 2, 20
"""The wrong English name for an organization is that of one of many whose Chinese names end in the same characters."""
LONGEST_CUT = 4
ALONE = {"PERSON": 0.4, "ORG": 0.8}


class Case(NamedTuple):
    """A name to look up, the pages that hold it, and the translation that they give, if any."""

    name: str
    examples: list[PassageExample]
    answer: str = ""


def case_of(examples: list[PassageExample], target: Language) -> Case:
    latin, chinese = examples[0].latin, examples[0].chinese
    return Case(latin, examples, chinese) if target == "zh" else Case(chinese, examples, latin)


class Variations:
    def __init__(self, model: MiningModel, stock: Stock, examples: Sequence[PassageExample], random: Random) -> None:
        self._stock, self._examples, self._random = stock, examples, random
        self._terms = [example for example in examples if example.kind == "term"]
        self._by_head: dict[str, list[StockName]] = defaultdict(list)
        for name in stock["organization"]:
            self._by_head[name.chinese[-HEAD:]].append(name)
        self._homophones: dict[str, list[str]] = defaultdict(list)
        for character, odds in model.characters["foreign"].items():
            if odds > -1:
                self._homophones[pinyin.syllables(character)[0]].append(character)

    def cases(self, label: Label, target: Language, count: int) -> Iterator[Case]:
        """`count` names with their translation beside them, and names without in proportion."""
        frames = [example for example in self._examples if example.label == label and example.is_pair]
        alone = [example for example in self._examples if example.kind == "alone"]
        for _ in range(count if frames else 0):
            name, kind = self._draw(label)
            examples = [
                _refilled(frame, name, kind) for frame in self._random.choices(frames, k=self._random.choice(PAGES))
            ]
            yield self._by_surname(case_of(examples, target))
            if self._random.random() < MISMATCHED[label]:
                yield self._mismatch(self._random.choice(frames), target)
            if alone and self._random.random() < ALONE[label]:
                yield self._alone(self._random.choice(alone), label, target)

    def _draw(self, label: Label) -> tuple[StockName, str]:
        kind = "organization" if label == "ORG" else self._random.choices(list(KINDS), list(KINDS.values()))[0]
        written = kind == "surname" and self._random.random() < WRITTEN_SURNAMES
        if (kind in ("full", "surname", "joined", "given") and not written) or not self._stock[kind]:
            latin, chinese = self._reshaped(self._random.choice(self._stock["full"]))
            parts = [self._respelled(part) for part in chinese.split(DOT)]
            forms = {"surname": parts[-1], "given": parts[0], "joined": parts[0] + parts[-1]}
            return StockName(latin, forms.get(kind, DOT.join(parts))), kind if kind in forms else "full"
        name = self._random.choice(self._stock[kind])
        if kind == "native" and self._random.random() < GIVEN_NAME_FIRST:
            surname, *given = name.latin.split()
            name = name._replace(latin=" ".join([*given, surname]))
        return name, kind

    def _reshaped(self, name: StockName) -> StockName:
        """Now and then, add a given name on one side or on both, or shorten one to its initial."""
        if self._random.random() >= RESHAPED:
            return name
        other = self._random.choice(self._stock["full"])
        word, part = other.latin.split()[0], other.chinese.partition(DOT)[0]
        latin, chinese = f"{word} {name.latin}", part + DOT + name.chinese
        initialled = f"{name.latin[0]}. {name.latin.partition(' ')[2]}"
        shapes = [(latin, chinese), (latin, name.chinese), (name.latin, chinese), (initialled, name.chinese)]
        return StockName(*self._random.choice([*shapes, (latin, chinese)]))

    def _respelled(self, part: str) -> str:
        """The part as another writer might have it, in Taiwan or Hong Kong for instance."""
        at = self._random.randrange(len(part))
        change = self._random.choices(list(RESPELLINGS), list(RESPELLINGS.values()))[0]
        characters = {
            "same sound": self._homophones.get(pinyin.syllables(part[at])[0]),
            "other sound": self._random.choice(self._stock["full"]).chinese[-1],
            "dropped": [""] if at and len(part) > 2 else None,
        }.get(change)
        return (
            part[:at] + self._random.choice(characters) + part[at + 1 :] if characters and has_han(part[at]) else part
        )

    def _by_surname(self, case: Case) -> Case:
        """Now and then, ask for a surname where the pages have the Latin name in full."""
        example = case.examples[0]
        if (
            case.name != example.latin
            or example.kind not in ("full", "surname")
            or self._random.random() >= SURNAME_ASKED
        ):
            return case
        examples = [example._replace(kind="surname") for example in case.examples]
        return Case(example.latin.split()[-1], examples, example.chinese.rpartition(DOT)[2])

    def _mismatch(self, frame: PassageExample, target: Language) -> Case:
        """A name in the place of a translation that is not its own."""
        name, kind = self._draw(frame.label)
        asked = name.latin if target == "zh" else name.chinese
        trick = self._random.choices(list(TRICKS), list(TRICKS.values()))[0]
        if trick == "piece" and (frame.label == "ORG" or target == "en") and (piece := self._tail(asked)):
            return Case(piece, [_refilled(frame, name, kind)])
        if target == "en":
            siblings = self._by_head[name.chinese[-HEAD:]] if trick == "stranger" else []
            latin = self._random.choice(siblings).latin if len(siblings) > MANY_SIBLINGS else self._other_latin(name)
            return Case(asked, [_refilled(frame, name._replace(latin=latin), kind)])
        if trick != "stranger" and self._terms:
            return Case(asked, [_refilled(self._random.choice(self._terms), name, kind)])
        stranger = self._random.choice(self._stock["organization" if frame.label == "ORG" else "full"])
        return Case(asked, [_refilled(frame, name._replace(chinese=stranger.chinese), kind)])

    def _tail(self, name: str) -> str:
        """A name less its start, which makes it someone else's."""
        space = " " if " " in name else ""
        pieces = name.removeprefix("The ").split() if space else list(name)
        if len(pieces) <= 2 or DOT in name:
            return ""
        return space.join(pieces[self._random.randint(1, min(len(pieces) - 2, LONGEST_CUT)) :])

    def _other_latin(self, name: StockName) -> str:
        """Someone else, some other body, a term or an acronym."""
        others = [
            self._random.choice(names).latin for names in (self._stock["full"], self._stock["organization"]) if names
        ]
        others += [example.latin for example in self._random.sample(self._terms, min(len(self._terms), 2))]
        return self._random.choice([*others, "".join(word[0] for word in name.latin.upper().split())])

    def _alone(self, frame: PassageExample, label: Label, target: Language) -> Case:
        """A name in running text, with no translation near it."""
        name, _ = self._draw(label)
        asked = name.latin if target == "zh" else name.chinese
        if target == "en" and frame.latin:
            neighbours = self._random.sample([asked, self._other_latin(name)], 2)
            return Case(asked, [frame._replace(text=frame.text.replace(frame.latin, "".join(neighbours)))])
        return Case(asked, [frame._replace(text=frame.text.replace(frame.latin or frame.chinese, asked))])


def _refilled(frame: PassageExample, name: StockName, kind: str) -> PassageExample:
    """The frame with another name wherever it had its own, or its surname."""
    text, title = frame.text.replace(frame.latin, name.latin), frame.title
    if frame.chinese:
        surname, new_surname = frame.chinese.rpartition(DOT)[2], name.chinese.rpartition(DOT)[2]
        text = name.chinese.join(piece.replace(surname, new_surname) for piece in text.split(frame.chinese))
        title = title.replace(frame.chinese, name.chinese)
    return PassageExample(text, frame.label, name.latin, name.chinese, kind, title)
