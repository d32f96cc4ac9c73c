"""Keeping everyone in the lobby up to date."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from rezzed.server import limits
from rezzed.server.connections import Connection, Connections, Visitor, encode, tell
from rezzed.server.games.info import GameInfo
from rezzed.server.games.room import Room
from rezzed.server.games.rooms import Rooms
from rezzed.server.lobby.listing import Filter, Listing, listed, narrowed
from rezzed.server.lobby.matching import Matched, Queue, Seek, Seeking, Unseek
from rezzed.server.messages import Common
from rezzed.server.timer import Timer
from rezzed.store.games import Game
from rezzed.table.messages import Message

# However busy the site, each person gets one list of bounded length this often at most.
TICK_SECONDS = 0.5


class Moved(Message, frozen=True):
    """One of your games has begun, ended, or waits for someone else now."""

    game: str


ToLobby = Filter | Seek | Unseek
FromLobby = Listing | Seeking | Matched | Moved | Common


@dataclass
class _Reader:
    wanted: Filter = field(default_factory=Filter)
    sent: str = ""


class Lobby:
    def __init__(self, rooms: Rooms, connections: Connections) -> None:
        self._rooms, self._connections = rooms, connections
        self._readers: dict[Connection, _Reader] = {}
        self._queue = Queue(rooms)
        self._timer = Timer()
        self._games: list[GameInfo] | None = None
        rooms.listeners.append(self._room_changed)

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._readers)

    def listing(self, wanted: Filter, visitor: Visitor) -> Listing:
        if self._games is None:
            self._games = listed(self._rooms)
        games = narrowed(self._games, wanted, visitor.blocks.either_way)
        is_open = self._rooms.allows_new_games
        return Listing(games[: limits.PAGE], len(games), self._connections.people, is_open)

    @asynccontextmanager
    async def attended_by(self, connection: Connection) -> AsyncIterator[None]:
        self._readers[connection] = _Reader()
        self._send([connection])
        self.changed()
        try:
            yield
        finally:
            del self._readers[connection]
            self._queue.leave(connection)
            self.changed()

    async def receive(self, connection: Connection, message: ToLobby) -> None:
        match message:
            case Filter() if connection in self._readers:
                self._readers[connection] = _Reader(message)
                self._send([connection])
            case Seek():
                await self._queue.seek(connection, message)
            case Unseek():
                self._queue.leave(connection)

    def changed(self) -> None:
        self._games = None
        self._timer.set(True, TICK_SECONDS, self._tick)

    def _room_changed(self, room: Room, before: Game) -> None:
        game = room.game
        now, then = game.progress, before.progress
        is_a_mere_move = now.steps > then.steps and now.status is then.status
        if not is_a_mere_move or now.turn != then.turn:
            self.changed()
        if game.revision != before.revision or now.waiting is not then.waiting or not game.people:
            seated = {user.id for user in (*game.people.values(), *before.people.values())}
            for id in filter(None, seated | {game.invited_id}):
                tell((c for c in self._connections.of(id) if c in self._readers), Moved(game.id))

    async def _tick(self) -> None:
        self._send(list(self._readers))

    def _send(self, connections: list[Connection]) -> None:
        lists: dict[object, str] = {}
        for connection in connections:
            reader, visitor = self._readers[connection], connection.visitor
            if (key := (reader.wanted, visitor.blocks.either_way)) not in lists:
                lists[key] = encode(self.listing(reader.wanted, visitor))
            if reader.sent != lists[key]:
                reader.sent = lists[key]
                connection.send(reader.sent)
