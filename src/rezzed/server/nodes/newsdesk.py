"""What a node does about news, its own and the others' alike."""

import asyncio
import logging
from collections.abc import Collection, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from rezzed.server.connections import RENEW, Connection, Connections, relay, tell
from rezzed.server.games.rooms import Rooms
from rezzed.server.games.seating import REMOVED
from rezzed.server.lobby.lobby import Lobby
from rezzed.server.messages import Deleted, Error, Notice
from rezzed.server.nodes import news as kinds
from rezzed.server.nodes.news import Attended, GameAt, NewGames, News, Roll
from rezzed.server.nodes.peers import Peers
from rezzed.store import users
from rezzed.store.database import Unavailable
from rezzed.store.schema import now

NOTICE_LASTS = timedelta(minutes=15)  # For those who arrive after it.
CHECK_SECONDS = 1.0
_log = logging.getLogger(__name__)


class Newsdesk:
    def __init__(self, peers: Peers, connections: Connections, rooms: Rooms, lobby: Lobby) -> None:
        self._peers, self._connections, self._rooms, self._lobby = peers, connections, rooms, lobby
        self._notice: Notice | None = None
        self._new_games: NewGames | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def notice(self) -> Notice | None:
        return self._notice if self._notice and now() - self._notice.at < NOTICE_LASTS else None

    async def spread(self, *news: News) -> None:
        """This node has acted on it when this returns, and the others soon will."""
        for each in news:
            self._peers.tell(each)
        for each in news:
            await self._act_on(each)

    async def _act_on(self, news: News) -> None:
        match news:
            case kinds.Said():
                relay(self._listeners(news.game, aside=news.line.aside), news.line)
            case kinds.Unsaid():
                tell(self._listeners(news.game), Deleted(line=news.line))
            case kinds.Erased():
                tell(self._connections, Deleted(by=news.user))
            case kinds.Disconnect():
                self._connections.end(news.user, news.code, news.why)
            case kinds.AccountChanged():
                await self._rooms.reread(news.user)
            case kinds.BlocksChanged():
                await self._reread_blocks(news.user)
            case kinds.Removed() if room := self._rooms.in_memory(news.game):
                room.audience.bar(news.user)
                tell(self._connections.of(news.user).intersection(room.audience), Error(REMOVED))
            case kinds.Broadcast():
                self._notice = news.notice
                tell(self._connections, news.notice)
            case kinds.NewGames():
                self._switch(news)
            case kinds.Paired():
                self._lobby.queue.settle(news)

    def _listeners(self, game: str | None, *, aside: bool = False) -> Iterable[Connection]:
        if game is None:
            return self._lobby
        room = self._rooms.in_memory(game)
        return () if room is None else room.audience.spectators if aside else room.audience

    def _switch(self, new: NewGames) -> None:
        if self._new_games is None or new.at > self._new_games.at:
            self._new_games, self._rooms.allows_new_games = new, new.allowed
            self._lobby.changed()

    async def _reread_blocks(self, user_id: str) -> None:
        if not self._connections.of(user_id):
            return
        try:
            blocks = await self._rooms.database.read(users.blocks_of, user_id)
        except Unavailable:
            self._connections.end(user_id)
            return
        theirs = self._connections.of(user_id)
        for connection in theirs:
            connection.visitor = replace(connection.visitor, blocks=blocks)
        for room in self._rooms:
            if not theirs.isdisjoint(room.audience):
                room.audience.reseat(room.game)
        self._lobby.changed()

    # With the other nodes

    def roll(self) -> Roll:
        attended = {
            room.game.id: Attended(room.audience.here, room.game.version, room.stopwatch.seconds)
            for room in self._rooms
            if room.audience
        }
        return Roll(
            frozenset(self._connections.people),
            attended,
            self._lobby.listed_here(),
            self._lobby.queue.seekers,
            self.notice,
            self._new_games,
        )

    def rolls_changed(self, games: Collection[str]) -> None:
        for roll in self._peers.rolls.values():
            if roll.notice and (self._notice is None or roll.notice.at > self._notice.at):
                self._notice = roll.notice
            if roll.new_games:
                self._switch(roll.new_games)
        self._rooms.compare_notes(games)
        self._lobby.show_soon()
        self._start(self._lobby.queue.look_again())

    def game_is_at(self, at: GameAt) -> None:
        self._lobby.tell_of(at.id, at.concerns)
        if self._rooms.has(at.id):
            self._start(self._rooms.reach(at.id, at.version))

    def receive(self, news: News) -> None:
        self._start(self._act_on(news))

    def missed_news(self) -> None:
        """It may have been a ban or a chat line. A socket reads both afresh as it opens."""
        _log.error("News from another node was missed, so every socket will reconnect")
        for connection in self._connections:
            connection.end(RENEW)

    async def keep_checking(self) -> None:
        """A node can die between storing a step and telling of it, and Redis can be away."""
        link, shared = self._peers.link, set[str]()
        while link:
            await asyncio.sleep(CHECK_SECONDS)
            attended = [room for room in self._rooms if room.audience]
            were, shared = shared, {r.game.id for r in attended if r.audience.is_shared}
            ids = shared | were if link.up.is_set() else {room.game.id for room in attended}
            await self._quietly(self._rooms.check(ids))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(self._quietly(work)))
        task.add_done_callback(self._tasks.discard)

    @staticmethod
    async def _quietly(work: Coroutine[Any, Any, None]) -> None:
        try:
            with suppress(Unavailable):  # The next check makes up for it.
                await work
        except Exception:
            _log.exception("Acting on news from another node raised")
