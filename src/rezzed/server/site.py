"""What one server process holds."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import count
from typing import Any

from litestar.connection import ASGIConnection

from rezzed.server.accounts.mail import Mailer
from rezzed.server.cards.shelf import Shelf
from rezzed.server.cards.syncer import Syncer
from rezzed.server.connections import Connections, tell
from rezzed.server.games.rooms import Rooms
from rezzed.server.lobby.lobby import Lobby
from rezzed.server.messages import Notice
from rezzed.server.rates import Rates
from rezzed.store import decks, sessions, users
from rezzed.store.database import Database
from rezzed.store.schema import now

Visit = ASGIConnection[Any, Any, Any, Any]
NOTICE_LASTS = timedelta(minutes=15)  # For those who arrive after it.
_TIDY_SECONDS = 30
_TIDIES_A_DAY = 24 * 3600 // _TIDY_SECONDS
_log = logging.getLogger(__name__)


class Site:
    def __init__(self, database: Database, url: str, mailer: Mailer | None = None) -> None:
        self.database = database
        self.url = url  # Where people find it. Links in mail never trust a request's Host.
        self.mailer = mailer
        self.rates = Rates()
        self.connections = Connections()
        self.shelf = Shelf(database)
        self.syncer = Syncer(database)
        self.rooms = Rooms(database, self.shelf)
        self.lobby = Lobby(self.rooms, self.connections)
        self._notice: Notice | None = None

    @property
    def notice(self) -> Notice | None:
        return self._notice if self._notice and now() - self._notice.at < NOTICE_LASTS else None

    def broadcast(self, text: str) -> None:
        self._notice = Notice(text, now())
        tell(self.connections, self._notice)

    async def person_changed(self, user_id: str) -> None:
        """Their account is no longer as their sockets and their games know it."""
        self.connections.end(user_id)
        await self.rooms.reread(user_id)

    async def blocks_changed(self, user_id: str) -> None:
        if self.connections.of(user_id):
            blocks = await self.database.read(users.blocks_of, user_id)
            theirs = self.connections.of(user_id)
            for connection in theirs:
                connection.visitor = replace(connection.visitor, blocks=blocks)
            for room in self.rooms:
                if not theirs.isdisjoint(room.audience):
                    room.audience.reseat(room.game)
            self.lobby.changed()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._tidy())
        try:
            yield
        finally:
            tidying.cancel()
            self.rooms.close()

    async def _tidy(self) -> None:
        for round in count():
            try:
                if round % _TIDIES_A_DAY == 1:
                    await self.database.write(sessions.end_lapsed)
                    await self.database.write(decks.forget_deleted)
                await self.rooms.tidy()
            except Exception:
                _log.exception("Tidying failed, and will be tried again")
            self.lobby.changed()
            await asyncio.sleep(_TIDY_SECONDS)


def site_of(visit: Visit) -> Site:
    site: Site = visit.app.state.site
    return site
