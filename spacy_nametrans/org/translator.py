"""The name under which mining knows the engine."""

from .engine import OrgEngine as OrgTranslator

__all__ = ["OrgTranslator"]
