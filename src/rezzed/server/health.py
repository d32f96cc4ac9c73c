"""Whether this node can serve games."""

import asyncio
from typing import TYPE_CHECKING

from msgspec import Struct

from rezzed.store.database import Database, Unavailable

if TYPE_CHECKING:
    from rezzed.server.nodes.link import Link

_WAIT_SECONDS = 3


class Condition(Struct, frozen=True, omit_defaults=True):
    status: str
    redis: str | None = None  # Games go on without it, so it has no say in the status.

    @property
    def is_well(self) -> bool:
        return self.status == "ok"


class Health:
    def __init__(self, database: Database, link: "Link | None") -> None:
        self._database, self._link = database, link
        self._probe: asyncio.Task[bool] | None = None  # Shared, since anyone may ask at any rate.

    async def condition(self) -> Condition:
        if (probe := self._probe) is None or probe.done():
            probe = self._probe = asyncio.create_task(self._answers())
        await asyncio.wait([probe], timeout=_WAIT_SECONDS)
        redis = ("ok" if self._link.up.is_set() else "lost") if self._link else None
        return Condition("ok" if probe.done() and probe.result() else "no database", redis)

    async def _answers(self) -> bool:
        try:
            await self._database.check()
        except Unavailable:
            return False
        return True
