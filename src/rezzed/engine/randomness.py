"""Keyed BLAKE2b over a counter: repeatable from a snapshot, and unguessable without it."""

from hashlib import blake2b
from typing import TypeVar

from rezzed.engine.state.game_state import State

T = TypeVar("T")


def below(state: State, bound: int) -> int:
    state.draws += 1
    digest = blake2b(state.draws.to_bytes(8), key=state.key, digest_size=16).digest()
    # With 128 bits, the remainder's bias is too small ever to be seen.
    return int.from_bytes(digest) % bound


def secret_label(state: State, name: str) -> str:
    """The same each time for a name, and it uses up no draw."""
    return blake2b(name.encode(), key=state.key, digest_size=8, person=b"label").hexdigest()


def shuffle(state: State, items: list[T]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(state, last + 1)
        items[last], items[other] = items[other], items[last]


def sample(state: State, items: list[T], count: int) -> list[T]:
    left = list(items)
    return [left.pop(below(state, len(left))) for _ in range(min(count, len(left)))]
