"""Reading a `--search` value: a folder, or `NAME[:ADDRESS][,setting=value...]`."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, get_args, get_type_hints

from ..errors import InputError
from .local import MARKER
from .service import SearchService

Builder = Callable[..., SearchService]

_ALIASES = {"wikipedia": "mediawiki", "searx": "searxng", "elasticsearch": "opensearch", "baidu": "qianfan"}
_SETTING = re.compile(r",\s*([\w-]+)=")
_BOOLEANS = {"true": True, "false": False}


def to_config(values: Sequence[str], services: Mapping[str, Builder]) -> dict[str, Any]:
    first, *rest = values
    config = _one_config(first, services)
    return {"@misc": "nametrans.SearchChain.v1", "first": config, "then": to_config(rest, services)} if rest else config


def to_service(config: Mapping[str, Any], services: Mapping[str, Builder]) -> SearchService:
    settings = {key: to_service(value, services) if isinstance(value, dict) else value for key, value in config.items()}
    del settings["@misc"]
    return _builder(config["@misc"], services)(**settings)


def _one_config(value: str, services: Mapping[str, Builder]) -> dict[str, Any]:
    short_names = {build.__name__: name for name, build in services.items() if build.__name__ != "chain"}
    head, *pairs = _SETTING.split(value)
    kind, _, address = head.partition(":")
    name = short_names.get(_ALIASES.get(kind.lower(), kind.lower()), kind)
    if name not in services and value and Path(value).expanduser().is_dir():
        return {"@misc": short_names["local"], "path": value}
    if value == kind and Path(value, MARKER).exists():  # guessing wrong would send private names out
        raise InputError(f"{value} is both a search service and an index. Write local:{value} or {value}: to choose.")
    build = _builder(name, services)
    settings = {key.replace("-", "_"): text for key, text in zip(pairs[::2], pairs[1::2], strict=True)}
    return {"@misc": name} | _arguments(kind, build, address, settings)


def _builder(name: str, services: Mapping[str, Builder]) -> Builder:
    """One of ours, or one that another package offers to spaCy's `@misc` registry."""
    if name in services:
        return services[name]
    from importlib.metadata import entry_points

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
