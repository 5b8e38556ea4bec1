"""A large map from strings to plain data that loads at once, since a value is decoded only when asked for."""

from array import array
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

import msgpack
from marisa_trie import HUGE_CACHE, Trie


class PackedTable(Mapping[str, Any]):
    """Its values have tuples for lists, and floats of single precision."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._keys = Trie().frombytes(data["keys"])
        self._offsets = memoryview(data["offsets"]).cast("I")
        self._values: bytes = data["values"]
        self.prefixes = self._keys.prefixes
        """The keys with which a text starts, the shortest first."""

    def get(self, key: str, default: Any = None) -> Any:
        index = self._keys.get(key)
        if index is None:
            return default
        return msgpack.unpackb(self._values[self._offsets[index] : self._offsets[index + 1]], use_list=False)

    def __getitem__(self, key: str) -> Any:
        if (value := self.get(key)) is None:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


def pack_table(values: Mapping[str, Any]) -> dict[str, Any]:
    """The data of a `PackedTable`."""
    keys = Trie(values, num_tries=1, cache_size=HUGE_CACHE)  # the fastest to search
    packed = [msgpack.packb(values[keys.restore_key(index)], use_single_float=True) for index in range(len(keys))]
    offsets = array("I", accumulate(map(len, packed), initial=0))
    return {"keys": keys.tobytes(), "offsets": offsets.tobytes(), "values": b"".join(packed)}
