"""Keeping everyone in the lobby up to date."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import chain

from rezzed.server import limits
from rezzed.server.connections import Connection, Connections, Visitor, encode, tell
from rezzed.server.games.info import GameInfo
from rezzed.server.games.room import Room
from rezzed.server.games.rooms import Rooms
from rezzed.server.lobby.listing import Filter, Listed, Listing, Relisting, is_listed
from rezzed.server.lobby.matching import Matched, Queue, Seek, Seeking, Unseek
from rezzed.server.messages import Common
from rezzed.server.nodes.news import concerned
from rezzed.server.nodes.peers import Peers
from rezzed.server.timer import Timer
from rezzed.store.games import Game
from rezzed.table.messages import Message
from rezzed.table.patch import difference

# However busy the site, each person hears of changes to one short list this often at most.
TICK_SECONDS = 0.5
LISTS_A_SECOND = 500  # With more readers than that serves, each waits longer.


class Moved(Message, frozen=True):
    """One of your games has begun, ended, or waits for someone else now."""

    game: str


ToLobby = Filter | Seek | Unseek
FromLobby = Listing | Relisting | Seeking | Matched | Moved | Common


@dataclass
class _Reader:
    wanted: Filter
    shown: Listing


class Lobby:
    def __init__(self, rooms: Rooms, connections: Connections, peers: Peers) -> None:
        self.queue = Queue(rooms, peers)
        self._rooms, self._connections, self._peers = rooms, connections, peers
        self._readers: dict[Connection, _Reader] = {}
        self._timer, self._ticking = Timer(), asyncio.Lock()
        self._entries: dict[str, GameInfo] = {}
        self._now: tuple[Listed, int] | None = None  # With how many people are online.
        rooms.listeners.append(self._room_changed)

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._readers)

    def listed_here(self) -> list[GameInfo]:
        """As outsiders see them."""
        known, rooms = self._entries, filter(is_listed, self._rooms)
        self._entries = {r.game.id: known.get(r.game.id) or r.info(None) for r in rooms}
        return list(self._entries.values())

    def _as_it_is(self) -> tuple[Listed, int]:
        if self._now is None:
            rolls = self._peers.rolls.values()
            games = Listed(chain(*(roll.listed for roll in rolls), self.listed_here()))
            self._now = games, len(self._connections.people.union(*(r.people for r in rolls)))
        return self._now

    def listing(self, wanted: Filter, visitor: Visitor) -> Listing:
        return self._listing(*self._as_it_is(), wanted, visitor)

    def _listing(self, listed: Listed, online: int, wanted: Filter, visitor: Visitor) -> Listing:
        games = listed.narrowed(wanted, visitor.blocks.either_way)
        return Listing(games[: limits.PAGE], len(games), online, self._rooms.allows_new_games)

    @asynccontextmanager
    async def attended_by(self, connection: Connection) -> AsyncIterator[None]:
        self._show(connection, Filter())
        self.changed()
        try:
            yield
        finally:
            del self._readers[connection]
            self.queue.leave(connection)
            self.changed()

    async def receive(self, connection: Connection, message: ToLobby) -> None:
        match message:
            case Filter() if connection in self._readers:
                self._show(connection, message)
            case Seek():
                await self.queue.seek(connection, message)
            case Unseek():
                self.queue.leave(connection)

    def changed(self) -> None:
        self._peers.roll_soon()
        self.show_soon()

    def show_soon(self) -> None:
        self._now = None
        self._timer.set(True, max(TICK_SECONDS, len(self._readers) / LISTS_A_SECOND), self._tick)

    def _room_changed(self, room: Room, before: Game) -> None:
        game = room.game
        now, then = game.progress, before.progress
        is_a_mere_move = now.steps > then.steps and now.status is then.status
        if not is_a_mere_move or now.turn != then.turn or game.revision != before.revision:
            self._entries.pop(game.id, None)
            self.changed()
        if self._readers:
            self.tell_of(game.id, concerned(game, before))

    def tell_of(self, game_id: str, people: Iterable[str]) -> None:
        for id in people:
            tell((c for c in self._connections.of(id) if c in self._readers), Moved(game_id))

    def _show(self, connection: Connection, wanted: Filter) -> None:
        listing = self.listing(wanted, connection.visitor)
        self._readers[connection] = _Reader(wanted, listing)
        connection.send(listing)

    async def _tick(self) -> None:
        async with self._ticking:
            if self._readers:
                await self._show_all()

    async def _show_all(self) -> None:
        """Most readers had the same list and get the same, so they share the work."""
        (listed, online), lists = self._as_it_is(), dict[object, Listing]()
        changes: dict[tuple[int, int], str] = {}
        # This holds the old lists, so that their ids stay theirs.
        for connection, reader, old in [(c, each, each.shown) for c, each in self._readers.items()]:
            visitor = connection.visitor
            if (key := (reader.wanted, listed.that_matter(visitor.blocks.either_way))) not in lists:
                lists[key] = self._listing(listed, online, reader.wanted, visitor)
            new = reader.shown = lists[key]
            if (pair := (id(old), id(new))) not in changes:
                patch = difference(old, new)
                changes[pair] = encode(Relisting(patch)) if patch else ""
            if changes[pair] and self._readers.get(connection) is reader:
                connection.send(changes[pair])
            await asyncio.sleep(0)  # Games go first.
