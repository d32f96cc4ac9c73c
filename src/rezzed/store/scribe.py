"""Storing steps. Those that arrive during one commit share the next, and its wait for the disk."""

import asyncio

from rezzed.store import one_statement, steps
from rezzed.store.database import Conflict, Database
from rezzed.store.steps import Taken

_Waiting = tuple[Taken, asyncio.Future[None]]
_PERIOD_SECONDS = 0.02  # Between the starts of commits, when it is busy.


class Scribe:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def store(self, taken: Taken) -> None:
        """It is on disk when this returns."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((taken, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        await done

    async def _write_all(self) -> None:
        clock = asyncio.get_running_loop().time
        while batch := self._waiting:
            self._waiting, next_at = [], clock() + _PERIOD_SECONDS
            for first in range(0, len(batch), one_statement.MOST_STEPS):
                await self._write(batch[first : first + one_statement.MOST_STEPS])
            if self._waiting:  # A commit costs as much as several steps.
                await asyncio.sleep(max(next_at - clock(), 0))

    async def _write(self, batch: list[_Waiting]) -> None:
        database, taken = self._database, [each for each, _ in batch]
        try:
            if database.file:
                await database.execute(one_statement.adding(taken))
            else:
                await database.write(steps.add, taken)
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:  # It is only some game's.
                await self._write(batch[::2])
                await self._write(batch[1::2])
                return
            for done in _awaited(batch):
                done.set_exception(error)
        else:
            for done in _awaited(batch):
                done.set_result(None)


def _awaited(batch: list[_Waiting]) -> list[asyncio.Future[None]]:
    return [done for _, done in batch if not done.cancelled()]
