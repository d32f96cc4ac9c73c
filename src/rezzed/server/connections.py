"""The open sockets, and who is behind each."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import json

from rezzed.server import limits
from rezzed.server.errors import TooMany
from rezzed.server.messages import Chat, ChatLine
from rezzed.store.users import Blocks, User
from rezzed.table.messages import Message

# Close codes.
RENEW = 4100  # Something about you has changed: reconnect at once.
TURNED_AWAY = 4400  # Trying again won't help.
TRY_LATER = 1013


def encode(message: Message) -> str:
    return json.encode(message).decode()


@dataclass(frozen=True)
class Visitor:
    address: str
    user: User | None = None  # None: a stranger.
    blocks: Blocks = field(default_factory=Blocks)

    @property
    def id(self) -> str | None:
        return self.user.id if self.user else None


class Connection:
    """Sending never waits: one socket that stops reading must slow no one else."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.ended: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()
        self._unsent: asyncio.Queue[str] = asyncio.Queue()
        self._behind = 0
        self._sent_at = time.monotonic()

    @property
    def quiet_seconds(self) -> float:
        return time.monotonic() - self._sent_at

    def send(self, message: Message | str) -> None:
        if self._behind > limits.MAX_UNSENT_BYTES:
            self.end(TRY_LATER)
        if not self.ended.done():
            text = message if isinstance(message, str) else encode(message)
            self._behind, self._sent_at = self._behind + len(text), time.monotonic()
            self._unsent.put_nowait(text)

    async def next_to_send(self) -> str:
        text = await self._unsent.get()
        self._behind -= len(text)
        return text

    def end(self, code: int, why: str = "") -> None:
        if not self.ended.done():
            self.ended.set_result((code, why))


def tell(connections: Iterable[Connection], message: Message) -> None:
    text = encode(message)
    for connection in connections:
        connection.send(text)


def relay(connections: Iterable[Connection], line: ChatLine) -> None:
    listening = (each for each in connections if line.by.id not in each.visitor.blocks.made)
    tell(listening, Chat([line]))


class Connections:
    def __init__(self) -> None:
        self.endings = 0  # One that opened while this changed may have been missed.
        self._by_person: dict[str | None, set[Connection]] = defaultdict(set)
        self._by_address: Counter[str] = Counter()

    def __iter__(self) -> Iterator[Connection]:
        return (each for theirs in self._by_person.values() for each in theirs)

    @property
    def people(self) -> set[str]:
        return {id for id in self._by_person if id}

    def __len__(self) -> int:
        return sum(list(self._by_address.values()))  # Another thread asks.

    def of(self, user_id: str) -> set[Connection]:
        return self._by_person.get(user_id, set())

    def add(self, connection: Connection) -> None:
        visitor = connection.visitor
        if self._by_address[visitor.address] >= (most := limits.MAX_SOCKETS_PER_ADDRESS):
            raise TooMany(f"Your address has {most:,} connections open, which is the limit.")
        if visitor.id and len(self.of(visitor.id)) >= (most := limits.MAX_SOCKETS_PER_PERSON):
            raise TooMany(f"You have {most} connections open, which is the limit. Close some tabs.")
        self._by_person[visitor.id].add(connection)
        self._by_address[visitor.address] += 1

    def remove(self, connection: Connection) -> None:
        visitor = connection.visitor
        self._by_person[visitor.id].remove(connection)
        if not self._by_person[visitor.id]:
            del self._by_person[visitor.id]
        self._by_address[visitor.address] -= 1
        if not self._by_address[visitor.address]:
            del self._by_address[visitor.address]

    def end(self, user_id: str, code: int = RENEW, why: str = "") -> None:
        self.endings += 1
        for connection in self.of(user_id):
            connection.end(code, why)
