"""When the game waits.

The engine opens every window. Whether one costs anyone time is decided here, from
public facts and the player's own orders, and never from hidden cards."""

from enum import Enum, auto
from typing import Any, cast

from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.decision import PASS, Decision, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Counter, Side
from rezzed.table.view import Orders

BEAT_SECONDS = 3.0


class Pace(Enum):
    STOP = auto()
    BEAT = auto()  # It passes by itself unless its player acts or presses Wait.


def pace(game: Game, decision: Decision[Any], orders: Orders) -> Pace | tuple[str, ...]:
    """How to wait for this decision, or the answer to give without waiting."""
    if decision.topic is not Topic.PRIORITY:
        routine = decision.routine
        wanted = orders.full_control or (orders.trash_first and decision.topic is Topic.TRASH_FIRST)
        return Pace.STOP if routine is None or wanted else routine
    if orders.wait or _is_default_stop(game, decision.seat, decision.window):
        return Pace.STOP
    return Pace.BEAT if something_matters(game, decision.seat) else (PASS,)


def _is_default_stop(game: Game, seat: Side, window: Window | None) -> bool:
    if seat is RUNNER:
        return window is Window.ENCOUNTER
    run, own_turn = game.run, game.active_side is CORP
    match window:
        case Window.APPROACH if run:
            ice = position.ice_here(game, run)
            return ice is not None and not ice.faceup
        case Window.BEFORE_SERVER if run:
            return any(card.server == run.server for card in _facedown_in_roots(game))
        case Window.TURN_START if own_turn:
            return bool(_facedown_in_roots(game))
        case Window.AFTER_ACTIONS if own_turn:
            return any(c.owner is CORP and c.count(Counter.ADVANCEMENT) for c in game.installed())
    return False


def _facedown_in_roots(game: Game) -> list[Card]:
    return [c for c in game.installed() if c.owner is CORP and not c.faceup and c.position is None]


def something_matters(game: Game, seat: Side) -> bool:
    for bound, text in game.active(Timing.PAID):
        ability = cast(Paid, bound)
        if (
            ability.matters is not None
            and text.record.faceup
            and ability.user(text) is seat
            and ability.matters(text)
            and ability.might_be_usable(text.used_by(seat))
        ):
            return True
    return False
