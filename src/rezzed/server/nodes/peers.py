"""The other nodes: what each last said that it has, and news to and from them."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Protocol

from msgspec import DecodeError, Struct, msgpack

from rezzed.server.games.audience import NOBODY, Attendance
from rezzed.server.nodes.news import GameAt, News, Roll
from rezzed.store.games import Version

if TYPE_CHECKING:
    from rezzed.server.nodes.link import Link

ROLL_SECONDS = 1.0
SILENT_SECONDS = 3.5  # After which a node counts as gone.
NEWS_KEPT = 200
_BATCH_SECONDS = 0.01
_NAME_BYTES = 8
_log = logging.getLogger(__name__)


class Node(Protocol):
    def roll(self) -> Roll: ...
    def rolls_changed(self, games: Collection[str]) -> None: ...
    def game_is_at(self, at: GameAt) -> None: ...
    def receive(self, news: News) -> None: ...
    def missed_news(self) -> None: ...


class _Packet(Struct, frozen=True):
    started: float
    told: int  # How much news the node has had, ever.
    news: list[bytes]  # The latest of it. With a roll, all that is kept, for those who missed some.
    games: list[GameAt]
    roll: Roll | None
    is_last: bool


class Peers:
    """With no link, there are never any."""

    def __init__(self, link: "Link | None") -> None:
        self.link = link
        self.are_possible = link is not None
        self.rolls: dict[bytes, Roll] = {}
        self._name, self._started = secrets.token_bytes(_NAME_BYTES), time.time()
        self._heard: dict[bytes, int] = {}
        self._heard_at: dict[bytes, float] = {}
        self._news: deque[bytes] = deque(maxlen=NEWS_KEPT)
        self._told = self._sent = 0
        self._games: list[GameAt] = []
        self._rolled_at = self._roll_at = self._roll_gap = 0.0
        self._has_more = asyncio.Event()

    def attendance(self, game: str) -> Attendance:
        found = (roll.attended[game].by for roll in self.rolls.values() if game in roll.attended)
        return reduce(or_, found, NOBODY)

    def seconds_at(self, game: str, version: Version) -> float:
        found = (roll.attended.get(game) for roll in self.rolls.values())
        return max((each.seconds for each in found if each and each.version == version), default=0)

    def tell(self, news: News) -> None:
        if self.link:
            self._news.append(msgpack.encode(news))
            self._told += 1
            self._has_more.set()

    def note(self, at: GameAt) -> None:
        self._games.append(at)
        self._has_more.set()

    def roll_soon(self) -> None:
        if self.link and (soon := self._rolled_at + self._roll_gap) < self._roll_at:
            self._roll_at = soon
            self._has_more.set()

    @asynccontextmanager
    async def joined_by(self, node: Node) -> AsyncIterator[None]:
        if (link := self.link) is None:
            yield
            return
        listening = link.listen(self._rejoin, lambda data: self._receive(node, data))
        tasks = [asyncio.create_task(listening), asyncio.create_task(self._speak(link, node))]
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(link.up.wait(), SILENT_SECONDS)
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await link.publish(self._packet(None, is_last=True))
            await link.close()

    def _rejoin(self) -> None:
        """The silence was Redis's, not theirs."""
        self._heard_at = dict.fromkeys(self._heard_at, time.monotonic())
        self.roll_soon()

    async def _speak(self, link: "Link", node: Node) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._roll_at - time.monotonic()):
                    await self._has_more.wait()
            self._has_more.clear()
            roll = None
            if (now := time.monotonic()) >= self._roll_at:
                self._rolled_at, self._roll_at, roll = now, now + ROLL_SECONDS, node.roll()
                self._roll_gap = 0.05 + len(roll.attended) / 500  # A longer one goes less often.
            if roll or self._games or self._sent < self._told:
                await link.publish(self._packet(roll))
            await asyncio.sleep(_BATCH_SECONDS)

    def _packet(self, roll: Roll | None, *, is_last: bool = False) -> bytes:
        unsent, self._sent = self._told - self._sent, self._told
        games, self._games = self._games, []
        news = list(self._news)
        if not (roll or is_last):
            news = news[-unsent:] if unsent else []
        packet = _Packet(self._started, self._told, news, games, roll, is_last)
        return self._name + msgpack.encode(packet)

    def _receive(self, node: Node, data: bytes) -> None:
        if (name := data[:_NAME_BYTES]) == self._name:
            # All that was published before this has been read, so a silence is real.
            for silent, since in list(self._heard_at.items()):
                if time.monotonic() - since > SILENT_SECONDS:
                    self._replace_roll(node, silent, None)
            return
        try:
            packet = msgpack.decode(data[_NAME_BYTES:], type=_Packet)
            self._read_news(node, name, packet)
        except DecodeError:
            _log.error("A node’s message can’t be read. Do all run the same version?")
            return
        for at in packet.games:
            node.game_is_at(at)
        self._heard_at[name] = time.monotonic()
        if packet.roll or packet.is_last:
            self._replace_roll(node, name, packet.roll)

    def _read_news(self, node: Node, name: bytes, packet: _Packet) -> None:
        before, is_whole = packet.told - len(packet.news), packet.roll or packet.is_last
        old = 0 if packet.started > self._started else packet.told if is_whole else before
        heard = self._heard.setdefault(name, old)
        if heard < before and not is_whole:
            return  # Its next roll brings what is missing.
        self._heard[name] = packet.told
        if heard < before:
            node.missed_news()
        for each in packet.news[max(heard - before, 0) :]:
            node.receive(msgpack.decode(each, type=News))

    def _replace_roll(self, node: Node, name: bytes, roll: Roll | None) -> None:
        old = self.rolls.pop(name, None)
        if roll is None:
            del self._heard_at[name]
            _log.info("A node has left")
        else:
            self.rolls[name] = roll
            if old is None:
                _log.info("A node has joined")
                self.roll_soon()
        node.rolls_changed({id for each in (old, roll) if each for id in each.attended})
