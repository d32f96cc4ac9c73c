"""When to look through all of memory for cycles, which stops every game while it lasts.

Python would do it whenever a quarter of the old objects had been replaced. Each move replaces
a game's views and leaves no garbage, so on a busy server that was half of all the work."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NEVER = 2**30
_NEW_HIGH = 1.1
_GROWTH = 1.5
_CHECK_SECONDS = 10
_YOUNG_SECONDS = 0.02


@contextmanager
def loading() -> Iterator[None]:
    """Code is never garbage, and looking through it as it loads slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def take_over() -> None:
    """Call once all code is loaded."""
    gc.freeze()
    gc.set_threshold(10_000, _NEVER, _NEVER)


@contextmanager
def leaving_none() -> Iterator[None]:
    """For work that seldom leaves a cycle behind: what it makes waits for a full collection."""
    is_taken_over = gc.get_threshold()[1] == _NEVER
    if is_taken_over:
        gc.collect(0)
    yield
    if is_taken_over:
        gc.freeze()


async def collect_the_young() -> None:
    """Python waits for more objects to be made than freed. By then they are many, and cold."""
    while True:
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(0)


async def collect_as_memory_grows(in_use: Callable[[], int]) -> None:
    """`in_use`: how many games and sockets there are. A new high explains growth."""
    kept, most = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        if in_use() > most * _NEW_HIGH:
            kept, most = sys.getallocatedblocks(), in_use()
        elif sys.getallocatedblocks() > _GROWTH * kept:
            gc.unfreeze()
            gc.collect()
            kept, most = sys.getallocatedblocks(), in_use()
