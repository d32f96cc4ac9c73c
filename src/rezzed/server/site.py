"""What one server process holds."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

from litestar.connection import ASGIConnection

from rezzed.server import garbage
from rezzed.server.accounts.mail import Mailer
from rezzed.server.cards.shelf import Shelf
from rezzed.server.cards.syncer import Syncer
from rezzed.server.connections import Connections
from rezzed.server.games.rooms import Rooms
from rezzed.server.health import Health
from rezzed.server.lobby.lobby import Lobby
from rezzed.server.metrics import Metrics
from rezzed.server.nodes.news import AccountChanged, Disconnect
from rezzed.server.nodes.newsdesk import Newsdesk
from rezzed.server.nodes.peers import Peers
from rezzed.server.rates import SiteRates
from rezzed.store import decks, sessions
from rezzed.store.database import Database

Visit = ASGIConnection[Any, Any, Any, Any]
_TIDY_SECONDS = 30
_TIDIES_A_DAY = 24 * 3600 // _TIDY_SECONDS
_log = logging.getLogger(__name__)


def _peers(redis: str | None) -> Peers:
    if not redis:
        return Peers(None)
    from rezzed.server.nodes.link import Link  # A lone node starts sooner without it.

    return Peers(Link(redis))


class Site:
    def __init__(
        self, database: Database, url: str, mailer: Mailer | None = None, redis: str | None = None
    ) -> None:
        self.database = database
        self.url = url  # Where people find it. Links in mail never trust a request's Host.
        self.mailer = mailer
        self.peers = peers = _peers(redis)
        self.metrics = Metrics()
        self.rates = SiteRates(peers.link)
        self.connections = Connections()
        self.shelf = Shelf(database)
        self.syncer = Syncer(database)
        self.rooms = Rooms(database, self.shelf, peers, self.metrics)
        self.lobby = Lobby(self.rooms, self.connections, peers)
        self.news = Newsdesk(peers, self.connections, self.rooms, self.lobby)
        self.health = Health(database, peers.link)
        self.metrics.watch(
            games=lambda: len(self.rooms),
            sockets=lambda: len(self.connections),
            peers=lambda: len(peers.rolls),
            redis=lambda: bool(peers.link and peers.link.up.is_set()),
        )

    async def person_changed(self, user_id: str) -> None:
        """Their account is no longer as their sockets and their games know it."""
        await self.news.spread(Disconnect(user_id), AccountChanged(user_id))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.peers.joined_by(self.news):
            chores = (
                self._tidy(),
                self.news.keep_checking(),
                self.metrics.time_the_loop(),
                garbage.collect_the_young(),
                garbage.collect_as_memory_grows(lambda: len(self.rooms) + len(self.connections)),
            )
            tasks = [asyncio.create_task(each) for each in chores]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await self.rooms.close()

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
