"""Reading a `--search` value: a folder, or `NAME[:ADDRESS][,setting=value...]`."""

import inspect
import re
from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ..errors import InputError
from .local import MARKER
from .registry import SERVICES, chain, local
from .service import SearchService

Builder = Callable[..., SearchService]

_SHORT_NAMES = {build.__name__: build for build in SERVICES.values() if build is not chain}
_ALIASES = {"wikipedia": "mediawiki", "searx": "searxng", "elasticsearch": "opensearch", "baidu": "qianfan"}
_SETTING = re.compile(r",\s*([\w-]+)=")
_BOOLEANS = {"true": True, "false": False}


def parse_option(value: str) -> tuple[Builder, dict[str, Any]]:
    """The function that builds the service, and its arguments."""
    head, *pairs = _SETTING.split(value)
    kind, _, address = head.partition(":")
    build = _SHORT_NAMES.get(_ALIASES.get(kind.lower(), kind.lower())) or SERVICES.get(kind)
    if not build and value and Path(value).expanduser().is_dir():
        return local, {"path": value}
    if value == kind and Path(value, MARKER).exists():  # guessing wrong would send private names out
        raise InputError(f"{value} is both a search service and an index. Write local:{value} or {value}: to choose.")
    build = build or _of_another_package(kind)
    settings = {key.replace("-", "_"): text for key, text in zip(pairs[::2], pairs[1::2], strict=True)}
    return build, _arguments(kind, build, address, settings)


def _of_another_package(name: str) -> Builder:
    """One that it offers to spaCy's `@misc` registry."""
    for entry_point in entry_points(group="spacy_misc", name=name):
        build: Builder = entry_point.load()
        return build
    raise InputError(
        f"{name!r} is neither a search service nor the folder of an index. Use a folder that `nametrans index` "
        "wrote, wikipedia, mediawiki:URL, searxng:URL, opensearch:URL/INDEX, brave or qianfan."
    )


def _arguments(kind: str, build: Builder, address: str, settings: dict[str, str]) -> dict[str, Any]:
    """The address is the first argument. No message repeats a value, as it may be a misplaced key."""
    parameters = inspect.signature(build).parameters
    if address:
        settings = {next(iter(parameters), "address"): address} | settings
    for key in sorted(settings.keys() - parameters.keys()):
        raise InputError(
            f"{kind} has no setting {key!r}. It has {', '.join(parameters) or 'none'}; keys come from the environment."
        )
    for key, parameter in parameters.items():
        if key not in settings and parameter.default is parameter.empty:
            raise InputError(f"{kind} needs its {key}, as in --search {kind}:{key.upper()}.")
    types = get_type_hints(build)
    return {key: _convert(key, text, types.get(key, str)) for key, text in settings.items()}


def _convert(key: str, text: str, annotation: Any) -> Any:
    wanted = (get_args(annotation) or [annotation])[0]
    try:
        return _BOOLEANS[text.lower()] if wanted is bool else wanted(text) if wanted in (int, float) else text
    except (KeyError, ValueError):
        expected = {bool: "true or false", int: "a whole number", float: "a number"}[wanted]
        raise InputError(f"The search setting {key!r} must be {expected}.") from None
