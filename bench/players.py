"""Players who follow a script over real sockets, and reconnect as the page does."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from random import Random

from msgspec import Struct, json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.scripts import Move, Staged
from rezzed.engine.terms import Side

_FIRST_RETRY, _LONGEST_RETRY = 0.25, 5.0
_BEAT_SECONDS = 1.0  # A beat is answered before it passes by itself.
_PATIENCE_SECONDS = 120
_AT_ONCE = 20
_people = count()


class Heard(Struct):
    type: str
    number: int = 0


hear = json.Decoder(Heard).decode


def dial(url: str, path: str, cookie: str = "") -> connect:
    """It names an address of its own, as a proxy would, since limits go by address."""
    high, low = divmod(next(_people) % 2**16, 2**8)
    headers = {"cookie": f"rezzed={cookie}", "x-forwarded-for": f"198.18.{high}.{low}"}
    address = f"ws{url.removeprefix('http')}/api/v1{path}/socket"
    return connect(
        address, additional_headers=headers, proxy=None, ping_interval=None, max_size=None
    )


class Player:
    def __init__(self, news: asyncio.Event) -> None:
        self.socket: ClientConnection | None = None  # While it is in sync.
        self.number = self.setbacks = 0
        self.heard_at = 0.0
        self.dropped_at: list[float] = []
        self._news = news

    async def stay(self, url: str, path: str, cookie: str) -> None:
        delay, random = _FIRST_RETRY, Random(cookie)
        while True:
            with suppress(OSError, WebSocketException):
                async with dial(url, path, cookie) as socket:
                    async for data in socket:
                        self._take(socket, hear(data))
            if self.socket:
                self.socket, self.setbacks, delay = None, self.setbacks + 1, _FIRST_RETRY
                self.dropped_at.append(time.perf_counter())
                self._news.set()
            await asyncio.sleep(delay * random.uniform(0.75, 1.25))
            delay = min(2 * delay, _LONGEST_RETRY)

    def _take(self, socket: ClientConnection, heard: Heard) -> None:
        if heard.type == "error":
            self.setbacks += 1
        elif heard.type in ("sync", "update"):
            assert heard.number >= self.number, "What a player was told has been taken back."
            assert heard.type == "sync" or heard.number == self.number + 1, "An update is missing."
            self.socket, self.number, self.heard_at = socket, heard.number, time.perf_counter()
        self._news.set()


class Match:
    def __init__(self, game: Staged) -> None:
        self.game, self.made = game, game.made
        self._news = asyncio.Event()
        self.players = {side: Player(self._news) for side in Side}
        self.seconds: list[float] = []  # From an answer to the opponent's update.
        self.moved_at: list[float] = []

    @property
    def is_over(self) -> bool:
        return self.made == len(self.game.script.moves)

    async def seated(self) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not all(player.socket for player in self.players.values()):
                await self._next_news()

    async def play(self, every: float, after: float = 0, moves: int | None = None) -> None:
        """It keeps to its timetable, so a slow server gets no less to do."""
        began = time.perf_counter() + after
        for number, move in enumerate(self.game.script.moves[self.made :][:moves]):
            wait = began + number * every - time.perf_counter()
            await asyncio.sleep(min(wait, _BEAT_SECONDS) if move.is_a_beat else wait)
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._make(move)
            self.made += 1
            self.moved_at.append(time.perf_counter())

    async def _make(self, move: Move) -> None:
        mover, opponent = self.players[move.seat], self.players[move.seat.opponent]
        is_seen = opponent.number < move.leads_to[move.seat.opponent]
        sent_at, sent_after = None, None
        while any(self.players[side].number < number for side, number in move.leads_to.items()):
            is_wanted = mover.number < move.leads_to[move.seat] and sent_after != mover.setbacks
            if not (is_wanted and mover.socket):
                await self._next_news()
                continue
            socket, sent_after = mover.socket, mover.setbacks
            if sent_at:
                await asyncio.sleep(_FIRST_RETRY)
            sent_at = sent_at or time.perf_counter()
            with suppress(WebSocketException):
                await socket.send(move.text)
        if sent_at and is_seen:
            self.seconds.append(opponent.heard_at - sent_at)

    async def _next_news(self) -> None:
        self._news.clear()
        await self._news.wait()


@asynccontextmanager
async def seated(url: str, games: Sequence[Staged]) -> AsyncIterator[list[Match]]:
    matches = [Match(game) for game in games]
    async with asyncio.TaskGroup() as group:
        staying = []
        for first in range(0, len(matches), _AT_ONCE):
            batch = matches[first : first + _AT_ONCE]
            staying += [
                group.create_task(player.stay(url, f"/games/{m.game.id}", m.game.cookies[side]))
                for m in batch
                for side, player in m.players.items()
            ]
            await asyncio.gather(*(match.seated() for match in batch))
        try:
            yield matches
        finally:
            for task in staying:
                task.cancel()
