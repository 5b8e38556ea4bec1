"""The errors this package raises on purpose. Each message names the cause and the way out."""


class NametransError(Exception):
    """Base of every error below."""


class InputError(NametransError, ValueError):
    """A name, file or setting that cannot be used as given."""


class ModelError(NametransError):
    """A stored model, index or cache that is missing, damaged or of an unknown format."""


class MissingDependency(NametransError, ImportError):
    """An optional library or spaCy pipeline that is not installed."""


class SearchError(NametransError):
    """A search service that cannot work as set up, such as a wrong key or address."""


class SearchOutage(NametransError):
    """A search that failed for now. The name falls back on its offline answer."""
