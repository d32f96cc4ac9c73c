"""A game's history is long and seldom read, so it is held as bytes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import msgpack

T = TypeVar("T")
_ARRAY = b"\xdd"  # With a length of four bytes, it begins a MessagePack array.


@dataclass(frozen=True, slots=True)
class Packed(Generic[T]):
    """A list that never changes, so a copy costs nothing."""

    kind: type[T]
    _data: bytes = b""
    _length: int = 0

    def __add__(self, more: Sequence[T]) -> "Packed[T]":
        if not more:
            return self
        data = b"".join([self._data, *map(msgpack.encode, more)])
        return Packed(self.kind, data, self._length + len(more))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        array = _ARRAY + self._length.to_bytes(4) + self._data
        return iter(msgpack.decode(array, type=list[self.kind]))  # type: ignore[name-defined]
