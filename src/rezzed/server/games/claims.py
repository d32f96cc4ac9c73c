"""Winning a game because the opponent has left it, or is out of time."""

from rezzed.engine.state.game_state import Ending
from rezzed.engine.terms import Side
from rezzed.server import limits
from rezzed.server.errors import Clash
from rezzed.server.games.audience import Audience
from rezzed.server.games.clocks import Stopwatch
from rezzed.store.games import Game, Status


def seconds_until(game: Game, audience: Audience, side: Side) -> float | None:
    """None if there is nothing for that player to wait for."""
    opponent = game.people.get(side.opponent)
    if game.progress.status is not Status.LIVE or opponent is None:
        return None
    if game.clocks and game.clocks.paused:
        return None
    is_gone_for_good = opponent.is_deleted or (opponent.banned and not opponent.banned.until)
    away = audience.seconds_waited(side)
    if away is None or not (game.terms.timed or is_gone_for_good):
        return None
    return max(limits.CLAIM_SECONDS - away, 0)


def grounds(game: Game, audience: Audience, stopwatch: Stopwatch, side: Side) -> Ending:
    """Raises `Clash` if that player has none."""
    if stopwatch.is_out_of_time(game, side.opponent):
        return Ending.TIME
    if (wait := seconds_until(game, audience, side)) is None:
        raise Clash("Only a timed game that the opponent has left can be claimed.")
    if wait > 0:
        raise Clash(f"Your opponent has {wait:.0f} more seconds to come back.")
    return Ending.ABSENCE
