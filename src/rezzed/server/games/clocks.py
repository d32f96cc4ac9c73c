"""The round timer and the players' clocks. They run only while the game is in memory."""

import time

from msgspec.structs import replace

from rezzed.engine.terms import Side
from rezzed.server.errors import Clash
from rezzed.server.games import seating
from rezzed.server.games.info import ClocksInfo
from rezzed.store.games import Clocks, Game, Status


def _running(game: Game) -> Side | None:
    return game.clocks.deciding if game.clocks and not game.clocks.paused else None


class Stopwatch:
    """Measures the time since a game's clocks were stored."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._since = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._since

    def catch_up_to(self, seconds: float) -> bool:
        """Another node has had the game for longer. Returns whether that made a difference."""
        if (behind := seconds - self.seconds) > 1:
            self._since -= behind
        return behind > 1

    def read(self, game: Game) -> Clocks | None:
        clocks, side, seconds = game.clocks, _running(game), self.seconds
        if clocks is None or side is None:
            return clocks
        used = {"round": clocks.round + seconds, side.value: getattr(clocks, side) + seconds}
        return replace(clocks, **used)

    def info(self, game: Game) -> ClocksInfo | None:
        if (clocks := self.read(game)) is None:
            return None

        def left(minutes: int, used: float) -> float | None:
            return round(60 * minutes - used, 1) if minutes else None

        terms = game.terms
        return ClocksInfo(
            left(terms.round_minutes, clocks.round),
            left(terms.player_minutes, clocks.corp),
            left(terms.player_minutes, clocks.runner),
            _running(game),
            clocks.paused,
            clocks.pause_asked_by,
        )

    def is_out_of_time(self, game: Game, side: Side) -> bool:
        left: float | None = getattr(self.info(game), side, None)
        return left is not None and left <= 0


def ask_to_pause(game: Game, user_id: str, wanted: bool) -> Game:
    """A pause takes both players. Either can end it, or turn it down."""
    side, clocks = seating.side_of(game, user_id), game.clocks
    if clocks is None or game.progress.status is not Status.LIVE:
        raise Clash("No clock is running in this game.")
    is_agreed = clocks.paused or clocks.pause_asked_by is side.opponent or len(game.people) == 1
    asked_by = side if wanted and not is_agreed else None
    return replace(
        game, clocks=replace(clocks, paused=wanted and is_agreed, pause_asked_by=asked_by)
    )
