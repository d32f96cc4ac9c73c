"""When to look through all of memory for cycles, which stops every game while it lasts.

Python would do it whenever a quarter of the old objects had been replaced. Each move replaces
a game's views and leaves no garbage, so on a busy server that was half of all the work."""

import asyncio
import gc
import sys

_NEVER = 2**30
_GROWTH = 1.5
_CHECK_SECONDS = 10


def take_over() -> None:
    """Call once all code is loaded."""
    gc.freeze()
    gc.set_threshold(1000, 10, _NEVER)


async def collect_as_memory_grows() -> None:
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        if sys.getallocatedblocks() > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
