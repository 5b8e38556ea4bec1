"""The whole names that came with a user's own models, as layers on the shipped store."""

from .known.store import Store
from .store import Models, shipped

MODEL = "known/pairs"
FAME = 4.5
"""Of a name that the user taught, which is meant to win over its namesakes."""


def taught_stores(models: Models) -> list[Store]:
    """Training keeps the user's pairs in a model of their own. Models of format version 1 held them inside."""
    if models is shipped():
        return []
    from .org.migration import recorded_names as bodies
    from .person.migration import recorded_names as people

    earlier, stored = [*bodies(models), *people(models)], models.trained(MODEL, 1)
    return [*([Store.of(earlier)] if earlier else []), *([Store(stored["store"])] if stored else [])]
