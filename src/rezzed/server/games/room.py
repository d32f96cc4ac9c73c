"""One game in memory. Every change is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar

from msgspec.structs import replace

from rezzed.engine.decision import Refused
from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import Side
from rezzed.server import limits, text
from rezzed.server.cards.shelf import Shelf
from rezzed.server.connections import RENEW, Connection, tell
from rezzed.server.errors import Clash, Forbidden, NotFound, TooMany, as_refusal
from rezzed.server.games import play, seating
from rezzed.server.games.audience import Audience
from rezzed.server.games.bot_seat import Move
from rezzed.server.games.clocks import Stopwatch
from rezzed.server.games.faults import Filing
from rezzed.server.games.info import GameInfo, Presence, describe, viewer_for
from rezzed.server.games.play import Play, Stored
from rezzed.server.games.thinkers import Thinkers
from rezzed.server.games.timekeeper import GRACE_SECONDS, RETRY_SECONDS, Timekeeper
from rezzed.server.messages import Error
from rezzed.store import games
from rezzed.store.database import Conflict, Database, Unavailable
from rezzed.store.games import Game, Status
from rezzed.table import sight
from rezzed.table.commands import Report
from rezzed.table.faults import Bundle, RulesError
from rezzed.table.messages import Answer, Command, Concede, FromSeat, Reply
from rezzed.table.table import Table, Updates
from rezzed.table.view import Viewer

T = TypeVar("T")
NO_SUCH_GAME = "There is no such game."
_log = logging.getLogger(__name__)


class Venue(Protocol):
    database: Database
    filing: Filing
    shelf: Shelf
    thinkers: Thinkers

    def check_open(self) -> None: ...
    def changed(self, room: "Room", before: Game) -> None: ...


class Room:
    def __init__(self, stored: Stored, venue: Venue) -> None:
        self.game, self.play = stored[0], Play.open(stored)
        self.audience = Audience()
        self.removed: set[str] = set()  # By the host, from the waiting room.
        self.used_at = time.monotonic()
        self.played_at: float | None = None  # When a player was last here.
        self.rematching = asyncio.Lock()
        self._venue = venue
        self._lock = asyncio.Lock()
        self._timekeeper = Timekeeper(self._move_by_itself, self.look, venue.thinkers)
        self._stopwatch = Stopwatch()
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
        for connection in self.audience:
            connection.end(RENEW)

    # Who is here

    def info(self, viewer: Viewer | None) -> GameInfo:
        side, audience = sight.SEAT[viewer] if viewer else None, self.audience
        watching, claim_in = len(audience.spectators), self._claim_in(side) if side else None
        return describe(
            self.game, viewer, audience.players, watching, claim_in, self._stopwatch.info(self.game)
        )

    @asynccontextmanager
    async def attended_by(self, connection: Connection, *, admitted: bool) -> AsyncIterator[Viewer]:
        async with self._lock:
            viewer = viewer_for(self.game, connection.visitor, admitted=admitted)
            if viewer is None:
                raise Forbidden("You can’t watch this game.")
            most = limits.MAX_SPECTATORS
            if sight.SEAT[viewer] is None and len(self.audience.spectators) >= most:
                raise TooMany(f"This game has {most} spectators, which is the limit.")
            self.audience.add(connection, viewer, admitted=admitted)
            self._announce(self.game)
            if self.play:
                self.play.table.attend(viewer)
                connection.send(self.play.table.sync(viewer))
        try:
            yield viewer
        finally:
            self.audience.remove(connection)
            self.used_at = time.monotonic()
            if self.game.side_of(connection.visitor.id):
                self.played_at = self.used_at
            self._announce(self.game)

    def _announce(self, before: Game) -> None:
        self.audience.send({each: Presence(self.info(each)) for each in self.audience.viewers})
        self._venue.changed(self, before)

    def _show_afresh(self) -> None:
        if self.play:
            table, viewers = self.play.table, self.audience.viewers
            for viewer in viewers:
                table.attend(viewer)
            self.audience.send({viewer: table.sync(viewer) for viewer in viewers})

    # Changes to the game's record

    async def change(self, how: Callable[[Game], Game]) -> None:
        await self._in_turn(lambda: self._change(how(self._as_of_now())))

    def _as_of_now(self) -> Game:
        return replace(self.game, clocks=self._stopwatch.read(self.game))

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
        self._stopwatch.restart()
        self.audience.reseat(game)
        if dealt or (before.clocks and before.clocks.paused):
            self.audience.forgive()
        self._announce(before)
        self.audience.send({sight.VIEWER[side]: Error(fault) for side, fault in faults.items()})
        if dealt:
            self._show_afresh()
            self._keep_time()

    async def reread(self) -> None:
        """An account that it names has changed."""
        async with self._lock:
            before = self.game
            game = await self._venue.database.read(games.get, before.id)
            if game and game.progress.steps == before.progress.steps:
                self.game = game
                self.audience.reseat(game)
                self._announce(before)
                if _ids(game) != _ids(before):
                    self._show_afresh()
            else:
                await self._catch_up()

    # Moves

    async def receive(self, connection: Connection, message: FromSeat) -> None:
        def move(table: Table) -> Updates:
            if (side := self.game.side_of(connection.visitor.id)) is None:
                raise Refused("Spectators can only watch.")
            _check_length(self.game, message)
            return table.submit(side, message)

        if not (isinstance(message, Command) and await self._is_a_report(connection, message)):
            await self.move(move, may_undo=isinstance(message, Command))

    async def _is_a_report(self, connection: Connection, command: Command) -> bool:
        """If so, it is filed. That can be done after the game too."""
        async with self._lock:
            by = connection.visitor.id
            if self.play is None or (side := self.game.side_of(by)) is None:
                return False
            table = self.play.table
            if not isinstance(report := table.meaning(side, command), Report):
                return False
            note, bundle = text.one_line(report.note), Bundle.of(table.referee)
        filed = await self._venue.filing.file(self.game.id, table, bundle, by, note)
        if filed is None:
            raise TooMany(
                f"You have made {limits.MAX_BUGS} reports in this game, which is the limit."
            )
        connection.send(filed)
        return True

    async def claim(self, user_id: str) -> None:
        def move(table: Table) -> Updates:
            side = seating.side_of(self.game, user_id)
            if self._stopwatch.is_out_of_time(self.game, side.opponent):
                return table.forfeit(side.opponent, Ending.TIME)
            if (wait := self._claim_in(side)) is None:
                raise Clash("Only a timed game that the opponent has left can be claimed.")
            if wait > 0:
                raise Clash(f"Your opponent has {wait:.0f} more seconds to come back.")
            return table.forfeit(side.opponent, Ending.ABSENCE)

        await self.move(move)

    def _claim_in(self, side: Side) -> float | None:
        game, opponent = self.game, self.game.people.get(side.opponent)
        if game.progress.status is not Status.LIVE or opponent is None:
            return None
        if game.clocks and game.clocks.paused:
            return None
        is_gone_for_good = opponent.is_deleted or (opponent.banned and not opponent.banned.until)
        away = self.audience.seconds_waited(side)
        if away is None or not (game.terms.timed or is_gone_for_good):
            return None
        return max(limits.CLAIM_SECONDS - away, 0)

    async def look(self, at: Callable[[Table], T]) -> T:
        async with self._lock:
            if self.play is None:
                raise Clash("The game hasn’t begun.")
            return at(self.play.table)

    async def move(self, move: Move, *, may_undo: bool = False) -> None:
        """Raises, with the game as it was, if the move is refused or can't be stored."""
        await self._in_turn(lambda: self._move(move, may_undo))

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
                # The details could name a hidden card, so only the operator gets them.
                _log.exception("The rules raised in game %s", before.id)
                fault = error if isinstance(error, RulesError) else RulesError(error, table.referee)
                playing.table = table = go_back()
                go_back = table.bookmark()
                updates = table.recover(fault)
            if updates or keeper.is_behind(table):
                progress, step = (
                    playing.progress(before.progress, updates),
                    keeper.step(table, updates),
                )
                clocks = playing.handed_on(self._stopwatch.read(before))
                after = replace(before, progress=progress, clocks=clocks)
                await self._venue.database.write(play.add_step, after, *step)
                keeper.stored(table)
                self.game = after
                self._stopwatch.restart()
        except Refused:
            raise
        except BaseException:
            playing.table = go_back()
            raise
        self.audience.send(updates)
        self._keep_time()
        self._announce_move(before)
        if fault and (filed := await self._venue.filing.file(before.id, table, fault.bundle)):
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
            _log.exception("A timer’s move raised in game %s", self.game.id)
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
            if not self.game.people:
                raise NotFound(NO_SUCH_GAME)
            try:
                await attempt()
            except Conflict:
                await self._catch_up()
                if not self.game.people:
                    raise NotFound(NO_SUCH_GAME) from None
                await attempt()

    async def _catch_up(self) -> None:
        before = self.game
        stored = await self._venue.database.read(play.read, before.id)
        self.play = Play.open(stored) if stored else None
        self.game = stored[0] if stored else replace(before, seats={})
        self._timekeeper.stop()
        self.audience.reseat(self.game)
        self._announce(before)
        self._show_afresh()
        self._keep_time(RETRY_SECONDS)


def _ids(game: Game) -> dict[Side, str]:
    return {side: user.id for side, user in game.people.items()}


def _check_length(game: Game, message: FromSeat) -> None:
    """Orders can be sent out of turn, so they must not be able to use up the opponent's answers."""
    steps, most = game.progress.steps, limits.MAX_STEPS
    if steps >= 2 * most and not isinstance(message, Concede):
        raise Refused(f"A game has at most {2 * most:,} moves. It can only be conceded.")
    if steps >= most and not isinstance(message, Answer | Reply | Concede):
        raise Refused(f"Past {most:,} moves, a game takes only answers to its prompts.")
