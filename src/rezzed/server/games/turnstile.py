"""Moves begin one at a time, with the event loop going round in between.

A stored move takes several rounds of the loop to reach its players. If each round also held all the
moves that had just arrived, a burst would delay it several times over."""

import asyncio


class Turnstile:
    def __init__(self) -> None:
        self._line = asyncio.Lock()

    async def wait(self) -> None:
        async with self._line:
            await asyncio.sleep(0)
