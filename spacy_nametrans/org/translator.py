"""The translator of organization names."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

from ..candidates import Candidate, Language
from ..store import Models
from .steps import Steps
from .to_chinese import ToChinese
from .to_english import ToEnglish

_ALL_STEPS = Steps()


class OrgTranslator:
    """Each direction loads its models when it is first used."""

    def __init__(self, models: Models, steps: Steps = _ALL_STEPS) -> None:
        self.models = models
        self.steps = steps

    def translate(
        self, names: Sequence[str], target: Language, glossary: Mapping[str, str] = MappingProxyType({})
    ) -> list[list[Candidate]]:
        """Candidates for each name, best first. Entries of `glossary` serve as the parents in nested names."""
        if not names:
            return []
        return (self._to_english if target == "en" else self._to_chinese).translate(names, glossary)

    @cached_property
    def _to_english(self) -> ToEnglish:
        return ToEnglish(self.models, self.steps)

    @cached_property
    def _to_chinese(self) -> ToChinese:
        return ToChinese(self.models, self.steps)

    def __reduce__(self) -> tuple[type, tuple[Models, Steps]]:
        return OrgTranslator, (self.models, self.steps)
