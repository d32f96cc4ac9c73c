"""One game on the site: its seats, whoever is connected, its chat, and its timers."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from msgspec import json

from rezzed.bots.random_bot import RandomBot
from rezzed.decks.deck import Deck
from rezzed.engine.decision import Refused
from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.server import limits
from rezzed.server.messages import (
    Chat,
    ChatLine,
    FromClient,
    FromServer,
    GameInfo,
    Presence,
    Say,
    SeatInfo,
)
from rezzed.server.text import one_line
from rezzed.server.timer import Timer
from rezzed.table import sight
from rezzed.table.flow import RulesError
from rezzed.table.messages import Quote, Reply
from rezzed.table.table import Table, Updates
from rezzed.table.view import Kind, Viewer

BOT_SECONDS = 0.6  # Long enough for a person to follow each play.
_log = logging.getLogger(__name__)


@dataclass
class Seat:
    name: str
    deck: Deck
    person: str | None = None  # The secret in their cookie. None: a bot.
    chat: limits.Allowance = field(default_factory=lambda: limits.Allowance(*limits.CHAT_LINES))
    quotes: limits.Allowance = field(default_factory=lambda: limits.Allowance(*limits.QUOTES))


class Connection:
    """Sending never waits: one socket that stops reading must slow no one else."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.unsent: asyncio.Queue[str] = asyncio.Queue(limits.MAX_UNSENT)
        self.dropped = asyncio.Event()

    def send(self, message: FromServer | str) -> None:
        try:
            self.unsent.put_nowait(message if isinstance(message, str) else _encode(message))
        except asyncio.QueueFull:
            self.dropped.set()


def _encode(message: FromServer) -> str:
    return json.encode(message).decode()


class Room:
    def __init__(self, id: str, kind: Kind) -> None:
        self.id = id
        self.kind = kind
        self.seats: dict[Side, Seat] = {}
        self.table: Table | None = None
        self._connections: list[Connection] = []
        self._chat: deque[ChatLine] = deque(maxlen=limits.CHAT_KEPT)
        self._bot = RandomBot(Random())
        self._table_timer, self._bot_timer = Timer(), Timer()
        self._last_seen = time.monotonic()

    def viewer(self, person: str | None) -> Viewer:
        for side, seat in self.seats.items():
            if person and seat.person and secrets.compare_digest(seat.person, person):
                return sight.VIEWER[side]
        return Viewer.SPECTATOR

    def info(self, viewer: Viewer) -> GameInfo:
        def describe(side: Side) -> SeatInfo | None:
            if (seat := self.seats.get(side)) is None:
                return None
            is_bot = seat.person is None
            return SeatInfo(seat.name, is_bot or self._count(sight.VIEWER[side]) > 0, is_bot)

        watching = self._count(Viewer.SPECTATOR)
        return GameInfo(self.id, viewer, self.kind, describe(CORP), describe(RUNNER), watching)

    def _count(self, viewer: Viewer) -> int:
        return sum(each.viewer is viewer for each in self._connections)

    @property
    def is_abandoned(self) -> bool:
        live = self.table is not None and self.table.referee.decision is not None
        limit = limits.IDLE_SECONDS if live else limits.IDLE_SECONDS_UNPLAYED
        return not self._connections and time.monotonic() - self._last_seen > limit

    def sit(self, side: Side, seat: Seat) -> None:
        self.seats[side] = seat
        self._announce()
        if len(self.seats) == 2:
            decks = self.seats[CORP].deck, self.seats[RUNNER].deck
            self.table = Table.deal(*decks, secrets.token_bytes(KEY_BYTES), self.kind)
            for connection in self._connections:
                connection.send(self.table.sync(connection.viewer))
            self._set_timers()

    def connect(self, person: str | None) -> Connection:
        viewer = self.viewer(person)
        most = limits.MAX_SPECTATORS if viewer is Viewer.SPECTATOR else limits.MAX_SOCKETS_PER_SEAT
        if self._count(viewer) >= most:
            raise Refused(f"This game already has {most} connections of that kind, the limit.")
        connection = Connection(viewer)
        self._connections.append(connection)
        self._announce()
        if self.table is not None:
            connection.send(self.table.sync(viewer))
        if self._chat:
            connection.send(Chat(list(self._chat)))
        return connection

    def disconnect(self, connection: Connection) -> None:
        self._connections.remove(connection)
        self._last_seen = time.monotonic()
        self._announce()

    def _announce(self) -> None:
        messages = {viewer: _encode(Presence(self.info(viewer))) for viewer in Viewer}
        for connection in self._connections:
            connection.send(messages[connection.viewer])

    def receive(self, connection: Connection, message: FromClient) -> None:
        """Raises `Refused` if the message changes nothing."""
        side, table = sight.SEAT[connection.viewer], self.table
        if side is None:
            raise Refused("Spectators can only watch.")
        if isinstance(message, Say):
            self._say(side, message.text)
        elif table is None:
            raise Refused("The game hasn’t begun.")
        elif isinstance(message, Quote) and not self.seats[side].quotes.take():
            raise Refused("Too many routes at once. Wait a moment.")
        else:
            self._play(lambda: table.submit(side, message))

    def _say(self, side: Side, text: str) -> None:
        seat, text = self.seats[side], one_line(text)
        if not 0 < len(text) <= limits.MAX_CHAT:
            raise Refused(f"A chat line has 1 to {limits.MAX_CHAT} characters.")
        if not seat.chat.take():
            raise Refused("You are chatting too fast. Wait a moment.")
        self._chat.append(ChatLine(side, seat.name, text, len(self.table.log) if self.table else 0))
        message = _encode(Chat([self._chat[-1]]))
        for connection in self._connections:
            connection.send(message)

    def _play(self, move: Callable[[], Updates]) -> None:
        assert self.table is not None
        try:
            self._send(move())
        except RulesError as error:
            # The details could name a hidden card, so only the operator gets them.
            _log.exception("The rules raised in game %s", self.id)
            self._send(self.table.refresh())
            raise Refused("That play hit a bug in Rezzed, so it was taken back.") from error

    def _send(self, updates: Updates) -> None:
        messages = {viewer: _encode(update) for viewer, update in updates.items()}
        for connection in self._connections:
            if connection.viewer in messages:
                connection.send(messages[connection.viewer])
        self._set_timers()

    def _set_timers(self) -> None:
        table = self.table
        assert table is not None
        pause = table.pause
        self._table_timer.set(
            pause, pause.seconds if pause else 0, partial(self._try, table.resume)
        )
        wanted = None
        for side in (side for side, seat in self.seats.items() if seat.person is None):
            view = table.view(sight.VIEWER[side])
            if wanted := view.proposal or (view.prompt and view.prompt.number):
                self._bot_timer.set(
                    wanted, BOT_SECONDS, partial(self._try, partial(self._bot_move, side))
                )
        if not wanted:
            self._bot_timer.cancel()

    def _try(self, move: Callable[[], Updates]) -> None:
        try:
            self._play(move)
        except Refused:
            self._set_timers()  # It is logged, and a bot will choose again.

    def _bot_move(self, side: Side) -> Updates:
        assert self.table is not None
        view = self.table.view(sight.VIEWER[side])
        message = Reply(view.proposal.number, True) if view.proposal else self._bot.answer(view)
        return self.table.submit(side, message)

    def close(self) -> None:
        self._table_timer.cancel()
        self._bot_timer.cancel()


class Rooms:
    def __init__(self) -> None:
        self._by_id: dict[str, Room] = {}

    def get(self, id: str) -> Room | None:
        return self._by_id.get(id)

    def open(self, kind: Kind) -> Room:
        for room in [room for room in self._by_id.values() if room.is_abandoned]:
            self._by_id.pop(room.id).close()
        if len(self._by_id) >= limits.MAX_GAMES:
            raise Refused(f"This server is at its limit of {limits.MAX_GAMES:,} games.")
        id = secrets.token_urlsafe(12)
        self._by_id[id] = Room(id, kind)
        return self._by_id[id]
