"""The proxy that the environment names for an address."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def proxy_for(url: httpx.URL) -> str | None:
    """httpx would choose one itself, but it fails on entries that are not even for this address, such as fd00::/8."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or url.host in _THIS_MACHINE or proxy_bypass(url.netloc.decode()):
        return None
    if any(_is_in(url.host, entry.strip()) for entry in proxies.get("no", "").split(",")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _is_in(host: str, network: str) -> bool:
    with suppress(ValueError):
        return ip_address(host) in ip_network(network, strict=False)
    return False
