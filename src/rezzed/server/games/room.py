"""One game in memory. Every change is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar

from msgspec.structs import replace

from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server import limits, logs
from rezzed.server.cards.shelf import Shelf
from rezzed.server.connections import RENEW, Connection, tell
from rezzed.server.errors import Clash, Forbidden, NotFound, TooMany, as_refusal
from rezzed.server.games import claims, play, seating
from rezzed.server.games.audience import Attendance, Audience
from rezzed.server.games.bot_seat import Move
from rezzed.server.games.clocks import Stopwatch
from rezzed.server.games.delay import DelayedView
from rezzed.server.games.faults import Filing
from rezzed.server.games.info import GameInfo, Presence, describe, viewer_for
from rezzed.server.games.play import Play, Stored
from rezzed.server.games.thinkers import Thinkers
from rezzed.server.games.timekeeper import GRACE_SECONDS, RETRY_SECONDS, Timekeeper
from rezzed.server.games.turnstile import Turnstile
from rezzed.server.messages import Error
from rezzed.server.metrics import Metrics
from rezzed.server.timer import Timer
from rezzed.store import games
from rezzed.store.database import Conflict, Database, Unavailable
from rezzed.store.games import Game, Status, Version
from rezzed.store.scribe import Scribe
from rezzed.store.steps import Taken
from rezzed.table import sight
from rezzed.table.faults import RulesError
from rezzed.table.messages import Message
from rezzed.table.table import Table, Updates
from rezzed.table.view import Viewer

T = TypeVar("T")
NO_SUCH_GAME = "There is no such game."
CROWD = 10
_HEADCOUNT_SECONDS = 1.0
_TRIES = 4
_log = logging.getLogger(__name__)


class Venue(Protocol):
    database: Database
    filing: Filing
    metrics: Metrics
    scribe: Scribe
    shelf: Shelf
    thinkers: Thinkers
    turnstile: Turnstile

    def check_open(self) -> None: ...
    def changed(self, room: "Room", before: Game) -> None: ...
    def stored(self, game: Game, before: Game) -> None: ...


class Room:
    def __init__(self, stored: Stored, venue: Venue) -> None:
        self.game, self.play = stored[0], Play.open(stored)
        self.audience = Audience()
        self.used_at = time.monotonic()
        self.played_at: float | None = None  # When a player was last here.
        self.rematching = asyncio.Lock()
        self.filing = venue.filing
        self._venue = venue
        self._lock = asyncio.Lock()
        self._timekeeper = Timekeeper(self._move_by_itself, self.look, venue.thinkers)
        self.stopwatch = Stopwatch()
        self._headcount = Timer()
        self._delayed = (
            DelayedView(venue.database, self.audience, lambda: self.game)
            if self.game.terms.delay_seconds
            else None
        )
        self._closed = False
        self._keep_time(GRACE_SECONDS)

    @property
    def is_idle(self) -> bool:
        return not self.audience and not self._lock.locked()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self.used_at

    def close(self) -> None:
        self._closed = True
        self._timekeeper.stop()
        self._headcount.cancel()
        if self._delayed:
            self._delayed.stop()
        for connection in self.audience:
            connection.end(RENEW)

    # Who is here

    def info(self, viewer: Viewer | None) -> GameInfo:
        game, present = self.game, self.audience.everywhere
        side = sight.SEAT[viewer] if viewer else None
        claim_in = claims.seconds_until(game, self.audience, side) if side else None
        clocks = self.stopwatch.info(game)
        return describe(game, viewer, present.players, present.watching, claim_in, clocks)

    def hear_of(self, elsewhere: Attendance, seconds: float) -> None:
        """From the other nodes: who is there, and how long the clocks have run."""
        is_late = self.game.clocks is not None and self.stopwatch.catch_up_to(seconds)
        if is_late or elsewhere != self.audience.elsewhere:
            self.audience.note(elsewhere)
            self._announce(self.game)

    @asynccontextmanager
    async def attended_by(self, connection: Connection, *, admitted: bool) -> AsyncIterator[Viewer]:
        async with self._lock:
            viewer = viewer_for(self.game, connection.visitor, admitted=admitted)
            if viewer is None:
                raise Forbidden("You can’t watch this game.")
            most = limits.MAX_SPECTATORS
            if sight.SEAT[viewer] is None and self.audience.everywhere.watching >= most:
                raise TooMany(f"This game has {most} spectators, which is the limit.")
            self.audience.add(connection, viewer, admitted=admitted)
            self._announce_presence(connection, viewer)
            if self._delayed and viewer is Viewer.OPEN:
                self._delayed.wake()
            elif self.play:
                self.play.table.attend(viewer)
                connection.send(self.play.table.sync(viewer))
        try:
            yield viewer
        finally:
            self.audience.remove(connection)
            self.used_at = time.monotonic()
            if self.game.side_of(connection.visitor.id):
                self.played_at = self.used_at
            self._announce_presence(connection, viewer)

    def _announce_presence(self, connection: Connection, viewer: Viewer) -> None:
        """If each of a crowd were announced to all the others, that would be its square."""
        if sight.SEAT[viewer] or len(self.audience) < CROWD:
            self._announce(self.game)
        else:
            connection.send(Presence(self.info(viewer)))
            self._headcount.set(True, _HEADCOUNT_SECONDS, self._announce_headcount)

    async def _announce_headcount(self) -> None:
        self._announce(self.game)

    def _announce(self, before: Game) -> None:
        self.audience.send({each: Presence(self.info(each)) for each in self.audience.viewers})
        self._venue.changed(self, before)

    def _show_afresh(self) -> None:
        if self.play:
            table, viewers = self.play.table, self.audience.viewers
            for viewer in viewers:
                table.attend(viewer)
            self._show({viewer: table.sync(viewer) for viewer in viewers})
            if self._delayed:
                self._delayed.wake()

    def _show(self, messages: Mapping[Viewer, Message]) -> None:
        if self._delayed:
            messages = {to: each for to, each in messages.items() if to is not Viewer.OPEN}
        self.audience.send(messages)

    # Changes to the game's record

    async def change(self, how: Callable[[Game], Game]) -> None:
        await self._in_turn(lambda: self._change(how(self._as_of_now())))

    def _as_of_now(self) -> Game:
        return replace(self.game, clocks=self.stopwatch.read(self.game))

    async def _change(self, game: Game) -> None:
        database, before, dealt = self._venue.database, self.game, None
        faults: dict[Side, str] = {}
        if seating.is_ready(game):
            self._venue.check_open()
            catalog = await self._venue.shelf.catalog()
            game, faults = seating.without_illegal_decks(game, catalog)
        if not game.people:
            await database.write(games.delete, game)
        elif seating.is_ready(game):
            game, dealt = await play.start(database, game, catalog)
        else:
            game = await database.write(games.save, game)
        self.game, self.play, self.played_at = game, dealt or self.play, time.monotonic()
        self._venue.stored(game, before)
        self.stopwatch.restart()
        self.audience.reseat(game)
        if dealt or (before.clocks and before.clocks.paused):
            self.audience.forgive()
        self._announce(before)
        self.audience.send({sight.VIEWER[side]: Error(fault) for side, fault in faults.items()})
        if dealt:
            self._show_afresh()
            self._keep_time()

    # Moves

    async def look(self, at: Callable[[Table], T]) -> T:
        async with self._lock:
            if self.play is None:
                raise Clash("The game hasn’t begun.")
            return at(self.play.table)

    async def move(self, move: Move, *, may_undo: bool = False) -> None:
        """Raises, with the game as it was, if the move is refused or can't be stored."""
        began = time.perf_counter()
        await self._venue.turnstile.wait()
        await self._in_turn(lambda: self._move(move, may_undo))
        self._venue.metrics.moves.observe(time.perf_counter() - began)

    async def _move(self, move: Move, may_undo: bool) -> None:
        if (playing := self.play) is None:
            raise Clash("The game hasn’t begun.")
        table, keeper, before = playing.table, playing.keeper, self.game
        if Viewer.SPECTATOR not in self.audience.viewers:
            table.dismiss(Viewer.SPECTATOR)
        go_back, fault = table.bookmark(), None
        try:
            try:
                # An undo may have to replay the whole game, and no other game must wait for that.
                is_long = may_undo or table.view(Viewer.OPEN).proposal
                updates = await asyncio.to_thread(move, table) if is_long else move(table)
            except Refused:
                raise
            except Exception as error:
                # The details could name a hidden card, so only its error report has them.
                _log.error("The rules raised", extra=logs.about(before.id))
                self._venue.metrics.faults.inc()
                fault = error if isinstance(error, RulesError) else RulesError(error, table.referee)
                playing.table = table = go_back()
                go_back = table.bookmark()
                updates = table.recover(fault)
            if updates or keeper.is_behind(table):
                progress, step = (
                    playing.progress(before.progress, updates),
                    keeper.step(table, updates),
                )
                clocks = playing.handed_on(self.stopwatch.read(before))
                after = replace(before, progress=progress, clocks=clocks)
                await self._venue.scribe.store(Taken(after, *step))
                keeper.stored(table)
                self.game = after
                self._venue.stored(after, before)
                self.stopwatch.restart()
        except Refused:
            raise
        except BaseException:
            playing.table = go_back()
            raise
        self._show(updates)
        self._keep_time()
        self._announce_move(before)
        if fault and (filed := await self.filing.file(before.id, table, fault.bundle)):
            tell(self.audience.seated, filed)

    def _announce_move(self, before: Game) -> None:
        """Most moves change nothing that a `presence` says."""
        now, then = self.game.progress, before.progress
        clocks, were = self.game.clocks, before.clocks
        has_switched_clocks = clocks and were and clocks.deciding is not were.deciding
        if before.is_solo and now.waiting is not then.waiting:
            self.audience.reseat(self.game)
            self._announce(before)
            self._show_afresh()
        elif now.status is not then.status or has_switched_clocks:
            self._announce(before)
        else:
            self._venue.changed(self, before)

    async def _move_by_itself(self, move: Move) -> None:
        if self._closed:  # While the bot was thinking.
            return
        try:
            await self.move(move)
        except (Refused, Conflict, Unavailable) as error:
            if isinstance(error, Unavailable):
                tell(self.audience, Error(str(as_refusal(error))))
        except Exception:
            _log.exception("A timer’s move raised", extra=logs.about(self.game.id))
        else:
            return
        async with self._lock:
            self._keep_time(RETRY_SECONDS)

    def _keep_time(self, delay: float = 0) -> None:
        if self.play and not self._closed:
            bots = (side for side, seat in self.game.seats.items() if seat.user is None)
            self._timekeeper.watch(self.play.table, bots, self.game.terms.bot, delay)
            if delay and self.play.keeper.is_behind(self.play.table):
                self._timekeeper.store_soon()

    # One at a time

    async def _in_turn(self, attempt: Callable[[], Awaitable[None]]) -> None:
        """If the database has moved on without this room, catch up and judge it again."""
        async with self._lock:
            for tries_left in reversed(range(_TRIES)):
                if not self.game.people:
                    raise NotFound(NO_SUCH_GAME)
                try:
                    await attempt()
                    return
                except Conflict:
                    self._venue.metrics.races.inc()
                    await self._catch_up()
                    if not tries_left:
                        raise

    async def settle(self) -> None:
        """Wait for a move that is under way."""
        async with self._lock:
            pass

    async def catch_up(self, to: Version | None = None) -> None:
        """With no version, an account that it names has changed, or it may be gone."""
        async with self._lock:
            if not self._closed and (to is None or to > self.game.version):
                await self._catch_up()

    async def _catch_up(self) -> None:
        before = self.game
        if self.play and (latest := await self._venue.database.read(play.read_latest, before.id)):
            game, position = latest
            made = self.play.follow(position, game.progress.steps - before.progress.steps)
            if made is not None:
                self._follow(game, made)
                return
        stored = await self._venue.database.read(play.read, before.id)
        self.play = Play.open(stored) if stored else None
        self._timekeeper.stop()
        self._adopt(stored[0] if stored else replace(before, seats={}))
        self._show_afresh()
        self._keep_time(RETRY_SECONDS)

    def _follow(self, game: Game, made: list[Updates]) -> None:
        before = self.game
        for updates in made:
            self._show(updates)
        if replace(game, progress=before.progress, clocks=before.clocks) == before:
            # Not `_adopt`: its `presence` would tell of a step that only the opponent saw.
            self.game = game
            if made:
                self.stopwatch.restart()
                self._announce_move(before)
        else:
            self._adopt(game)
            if _ids(game) != _ids(before) or (made and game.is_solo):
                self._show_afresh()
        self._keep_time()

    def _adopt(self, game: Game) -> None:
        before, self.game = self.game, game
        if game.clocks != before.clocks:
            self.stopwatch.restart()
        self.audience.reseat(game)
        if before.progress.status is Status.WAITING or (before.clocks and before.clocks.paused):
            self.audience.forgive()
        self._announce(before)


def _ids(game: Game) -> dict[Side, str]:
    return {side: user.id for side, user in game.people.items()}
