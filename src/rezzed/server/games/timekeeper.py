"""The moves that nobody sends: a pause running out, and the bot's."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from rezzed.bots.standard.bot import Strength
from rezzed.engine.terms import Side
from rezzed.server.games.bot_seat import BotSeat, Look, Move
from rezzed.server.games.thinkers import Thinkers
from rezzed.server.timer import Timer
from rezzed.table import sight
from rezzed.table.flow import Pause
from rezzed.table.table import Table, Updates

BOT_SECONDS = 0.6  # Long enough for a person to follow each play.
GRACE_SECONDS = 10.0  # After a load, for the players to reconnect before a beat passes.
RETRY_SECONDS = 2.0


class Timekeeper:
    """A move waits its turn at the table, so each looks again at whether it is still wanted."""

    def __init__(
        self, make: Callable[[Move], Awaitable[None]], look: Look, thinkers: Thinkers
    ) -> None:
        self._make = make
        self._bot = BotSeat(make, look, thinkers)
        self._pause, self._bot_move, self._store = Timer(), Timer(), Timer()

    def watch(
        self, table: Table, bots: Iterable[Side], strength: Strength, delay: float = 0
    ) -> None:
        pause = table.pause
        seconds = pause.seconds + delay if pause else 0
        self._pause.set(pause, seconds, partial(self._ring, partial(_resume, pause)))
        for side in bots:
            view = table.view(sight.VIEWER[side])
            wanted = view.proposal or (view.prompt and view.prompt.number)
            move = partial(self._bot.play, side, strength, BOT_SECONDS)
            self._bot_move.set(wanted, min(delay, RETRY_SECONDS), move)

    def store_soon(self) -> None:
        """The table has moved by itself."""
        self._store.set(True, RETRY_SECONDS, partial(self._ring, Table.refresh))

    def stop(self) -> None:
        for timer in (self._pause, self._bot_move, self._store):
            timer.cancel()
        self._bot.stop()

    async def _ring(self, move: Move) -> None:
        await self._make(move)


def _resume(pause: Pause | None, table: Table) -> Updates:
    return table.resume() if table.pause is pause else {}
