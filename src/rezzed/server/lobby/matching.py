"""Quick match: the first two people who suit each other get a game."""

import secrets

from rezzed.decks.formats import Format
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server.connections import Connection, tell
from rezzed.server.errors import NotSignedIn, as_refusal
from rezzed.server.games.rooms import Rooms
from rezzed.server.messages import Error
from rezzed.store.database import Conflict, Unavailable
from rezzed.store.games import Game, Seat, Terms
from rezzed.table.messages import Message


class Seek(Message, frozen=True):
    format: Format
    side: Side | None = None  # None: either.


class Unseek(Message, frozen=True):
    pass


class Seeking(Message, frozen=True):
    on: bool


class Matched(Message, frozen=True):
    game: str


class Queue:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._waiting: dict[Connection, Seek] = {}

    async def seek(self, connection: Connection, seek: Seek) -> None:
        if (user := connection.visitor.user) is None:
            raise NotSignedIn("Log in, or become a guest, first.")
        self._rooms.check_open()
        await self._rooms.check_has_time(user.id)
        for earlier in [each for each in self._waiting if each.visitor.id == user.id]:
            del self._waiting[earlier]
            if earlier is not connection:
                earlier.send(Seeking(False))
        if connection.ended.done():
            return
        other = next((each for each in self._waiting if self._suits(each, connection, seek)), None)
        if other is None:
            self._waiting[connection] = seek
            connection.send(Seeking(True))
            return
        theirs = self._waiting.pop(other)
        side = seek.side or (theirs.side.opponent if theirs.side else secrets.choice(list(Side)))
        seats = {side: Seat(user), side.opponent: Seat(other.visitor.user)}
        terms = Terms(title="Quick match", format=seek.format, timed=True)
        tell([other], Seeking(False))
        try:
            room = await self._rooms.open(Game(terms=terms, seats=seats, host_id=other.visitor.id))
        except (Refused, Conflict, Unavailable) as error:
            other.send(Error(str(as_refusal(error))))
            raise
        tell([connection, other], Matched(room.game.id))

    def _suits(self, other: Connection, connection: Connection, seek: Seek) -> bool:
        theirs = self._waiting[other]
        return (
            theirs.format is seek.format
            and (seek.side is None or theirs.side is not seek.side)
            and other.visitor.id not in connection.visitor.blocks.either_way
            and not other.ended.done()
        )

    def leave(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)
        connection.send(Seeking(False))
