"""The games in memory. One is loaded when it is wanted, and leaves once it has been idle."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from weakref import WeakValueDictionary

from rezzed.server import limits, logs
from rezzed.server.cards.shelf import Shelf
from rezzed.server.errors import Clash, Closed, NotFound, TooMany
from rezzed.server.games import play, seating
from rezzed.server.games.audience import Attendance
from rezzed.server.games.faults import Filing
from rezzed.server.games.room import NO_SUCH_GAME, Room
from rezzed.server.games.thinkers import Thinkers
from rezzed.server.games.turnstile import Turnstile
from rezzed.server.metrics import Metrics
from rezzed.server.nodes.news import GameAt
from rezzed.server.nodes.peers import Peers
from rezzed.store import games, replays
from rezzed.store.database import Connection, Database, Unavailable
from rezzed.store.games import Game, Status, Version
from rezzed.store.schema import now
from rezzed.store.scribe import Scribe
from rezzed.table.forks import Origin

IDLE_SECONDS = 600
_log = logging.getLogger(__name__)


class Unloadable(Clash):
    pass


class Rooms:
    def __init__(self, database: Database, shelf: Shelf, peers: Peers, metrics: Metrics) -> None:
        self.database = database
        self.scribe = Scribe(database)
        self.turnstile = Turnstile()
        self.metrics = metrics
        self._peers = peers
        self.shelf = shelf
        self.filing = Filing(database)
        self.thinkers = Thinkers()
        self.allows_new_games = True
        self.listeners: list[Callable[[Room, Game], None]] = []
        self._by_id: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._sitting_down: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._by_id.values()))

    def __len__(self) -> int:
        return len(self._by_id)

    def has(self, id: str) -> bool:
        return id in self._by_id or id in self._loading

    def attendance(self, id: str) -> Attendance:
        room = self._by_id.get(id)
        return room.audience.everywhere if room else self._peers.attendance(id)

    def in_memory(self, id: str) -> Room | None:
        return self._by_id.get(id)

    async def get(self, id: str) -> Room:
        if self._peers.are_possible and id in self._by_id:  # News of it may be on its way.
            await self.check([id])
        if (room := self._by_id.get(id)) is None:
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(id))
            room = await asyncio.shield(self._loading[id])
        room.used_at = time.monotonic()
        return room

    async def _load(self, id: str) -> Room:
        try:
            stored = await self.database.read(play.read, id)
        finally:
            del self._loading[id]
        if stored is None:
            raise NotFound(NO_SUCH_GAME)
        self._make_space()
        try:
            room = self._by_id.setdefault(id, Room(stored, self))
        except Exception as error:
            _log.exception("A game can’t be loaded", extra=logs.about(id))
            raise Unloadable(
                "This game is stored, but can’t be loaded. Please tell an admin."
            ) from error
        self.compare_notes([id])
        return room

    async def open(self, game: Game, origin: Origin | None = None) -> Room:
        self.check_open()
        async with self.seating(*(user.id for user in game.people.values())):
            self._make_space()
            if origin:
                game = await self.database.write(_save_fork, game, origin)
            room = Room((game, None), self)
            await room.change(lambda unsaved: unsaved)
        self._by_id[game.id] = room
        self.changed(room, room.game)
        return room

    def check_open(self) -> None:
        if not self.allows_new_games:
            raise Closed("The admins have stopped new games for now. Games under way go on.")

    @asynccontextmanager
    async def seating(self, *user_ids: str) -> AsyncIterator[None]:
        """One seat at a time for each person, so that the limits on their games hold."""
        async with AsyncExitStack() as held:
            for id in sorted(set(user_ids)):
                await held.enter_async_context(self._sitting_down.setdefault(id, asyncio.Lock()))
                await self.check_has_time(id)
            yield

    async def check_has_time(self, user_id: str) -> None:
        theirs = await self.database.read(games.unfinished, user_id)
        waiting = sum(each.progress.status is Status.WAITING for each in theirs)
        if waiting >= (most := limits.MAX_OPEN_GAMES):
            raise TooMany(f"You are waiting in {most} games, the limit. Leave one in “My games”.")
        if len(theirs) >= (most := limits.MAX_UNFINISHED_GAMES):
            raise TooMany(f"You have {most} unfinished games, the limit. Finish one first.")

    def changed(self, room: Room, before: Game) -> None:
        if not room.game.people:
            self._unload(room)
        for listener in self.listeners:
            listener(room, before)

    def stored(self, game: Game, before: Game) -> None:
        if self._peers.are_possible:
            self._peers.note(GameAt.of(game, before))

    async def reach(self, id: str, version: Version | None) -> None:
        """Another node has taken the game that far, or with None has deleted it."""
        if loading := self._loading.get(id):
            await asyncio.wait([loading])
        room = self._by_id.get(id)
        if room and (version is None or version > room.game.version):
            if room.is_idle:
                self._unload(room)
                self.changed(room, room.game)
            else:
                await room.catch_up(version)

    async def check(self, ids: Collection[str]) -> None:
        """Ask the database, which misses nothing."""
        if ids:
            found = await self.database.read(games.versions, ids)
            behind = [
                id for id in ids if (r := self._by_id.get(id)) and r.game.version != found.get(id)
            ]
            await asyncio.gather(*(self.reach(id, found.get(id)) for id in behind))

    def compare_notes(self, ids: Iterable[str]) -> None:
        for room in filter(None, map(self._by_id.get, ids)):
            id, version = room.game.id, room.game.version
            room.hear_of(self._peers.attendance(id), self._peers.seconds_at(id, version))

    async def reread(self, user_id: str) -> None:
        if self._loading:  # They may have been read before the change.
            await asyncio.wait(self._loading.values())
        for room in self:
            if room.game.side_of(user_id) or room.game.invited_id == user_id:
                try:
                    await room.catch_up()
                except Unavailable:
                    self._unload(room)

    async def withdraw(self, user_id: str) -> list[Game]:
        """Take them out of every waiting room. Returns their live games."""
        theirs = await self.database.read(games.unfinished, user_id)
        for game in theirs:
            if game.progress.status is Status.WAITING:
                room = await self.get(game.id)
                await room.change(lambda g: seating.unseat(g, user_id, seating.side_of(g, user_id)))
        return [game for game in theirs if game.progress.status is Status.LIVE]

    async def tidy(self) -> None:
        for room in self:
            if room.is_idle and room.idle_seconds > IDLE_SECONDS:
                self._unload(room)
        long_ago = now() - timedelta(days=limits.UNBEGUN_DAYS)
        for game in await self.database.read(games.never_begun, long_ago, limits.PAGE):
            if game.id not in self._by_id:
                await self.database.write(games.delete, game)

    def _make_space(self) -> None:
        if len(self._by_id) >= limits.MAX_GAMES:
            if not (idle := [room for room in self if room.is_idle]):
                raise Closed(f"This server is at its limit of {limits.MAX_GAMES:,} games.")
            self._unload(min(idle, key=lambda room: room.used_at))

    def _unload(self, room: Room) -> None:
        if self._by_id.get(room.game.id) is room:
            del self._by_id[room.game.id]
        room.close()

    async def close(self) -> None:
        rooms = list(self)
        for room in rooms:
            self._unload(room)
        for room in rooms:
            await room.settle()
        self.thinkers.close()


def _save_fork(connection: Connection, game: Game, origin: Origin) -> Game:
    saved = games.save(connection, game)
    replays.keep_origin(connection, game.id, origin)
    return saved
