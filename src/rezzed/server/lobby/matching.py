"""Quick match: the first two people who suit each other get a game."""

import secrets

from rezzed.decks.formats import Format
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server.connections import Connection
from rezzed.server.errors import NotSignedIn, as_refusal
from rezzed.server.games.rooms import Rooms
from rezzed.server.messages import Error
from rezzed.server.nodes.news import Paired, Seeker
from rezzed.server.nodes.peers import Peers
from rezzed.store import users
from rezzed.store.database import Conflict, Unavailable
from rezzed.store.games import Game, Seat, Terms
from rezzed.store.schema import new_id, now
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
    """Of two seekers on different nodes, the later one's node opens the game."""

    def __init__(self, rooms: Rooms, peers: Peers) -> None:
        self._rooms, self._peers = rooms, peers
        self._waiting: dict[Connection, Seeker] = {}
        self._busy: set[str] = set()  # Tickets that this node is pairing.

    @property
    def seekers(self) -> list[Seeker]:
        return list(self._waiting.values())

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
        mine = self._waiting[connection] = Seeker(new_id(), user.id, seek.format, seek.side, now())
        self._peers.roll_soon()
        await self._pair(connection, mine)
        if self._waiting.get(connection) is mine:
            connection.send(Seeking(True))

    async def look_again(self) -> None:
        """The other nodes' seekers have changed."""
        for connection, mine in list(self._waiting.items()):
            if any(each.user == mine.user and each.at > mine.at for each in self._elsewhere()):
                self.leave(connection)
            elif self._waiting.get(connection) is mine and mine.ticket not in self._busy:
                await self._pair(connection, mine)

    def _elsewhere(self) -> list[Seeker]:
        return [each for roll in self._peers.rolls.values() for each in roll.seekers]

    async def _pair(self, connection: Connection, mine: Seeker) -> None:
        here = [seeker for each, seeker in self._waiting.items() if not each.ended.done()]
        shunned = connection.visitor.blocks.either_way
        for theirs in sorted([*here, *self._elsewhere()], key=lambda each: each.at):
            tickets = {mine.ticket, theirs.ticket}
            is_free = theirs.at <= mine.at and self._busy.isdisjoint(tickets)
            if not is_free or theirs.user in shunned or not _suit(mine, theirs):
                continue
            self._busy |= tickets
            try:
                link = self._peers.link
                claimed = await link.claim(list(tickets)) if link else None
                if self._waiting.get(connection) is not mine:
                    return
                if claimed or (claimed is None and theirs in self._waiting.values()):
                    await self._open(connection, mine, theirs)
                    return
            finally:
                self._busy -= tickets

    async def _open(self, connection: Connection, mine: Seeker, theirs: Seeker) -> None:
        del self._waiting[connection]
        side = mine.side or (theirs.side.opponent if theirs.side else secrets.choice(list(Side)))
        terms = Terms(title="Quick match", format=mine.format, timed=True)
        try:
            people = await self._rooms.database.read(users.by_id, [mine.user, theirs.user])
            seats = {side: Seat(people[mine.user]), side.opponent: Seat(people[theirs.user])}
            room = await self._rooms.open(Game(terms=terms, seats=seats, host_id=theirs.user))
            paired = Paired(theirs.ticket, room.game.id)
        except (Refused, Conflict, Unavailable) as error:
            paired = Paired(theirs.ticket, None, str(as_refusal(error)))
            connection.send(Seeking(False))
        self._peers.tell(paired)
        self.settle(paired)
        connection.send(_outcome(paired))

    def settle(self, paired: Paired) -> None:
        for connection in [c for c, each in self._waiting.items() if each.ticket == paired.ticket]:
            self.leave(connection)
            connection.send(_outcome(paired))

    def leave(self, connection: Connection) -> None:
        if self._waiting.pop(connection, None):
            self._peers.roll_soon()
        connection.send(Seeking(False))


def _suit(one: Seeker, other: Seeker) -> bool:
    return (
        one.user != other.user
        and one.format is other.format
        and (one.side is None or one.side is not other.side)
    )


def _outcome(paired: Paired) -> Matched | Error:
    return Matched(paired.game) if paired.game else Error(paired.error)
