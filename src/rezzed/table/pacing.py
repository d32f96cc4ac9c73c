"""When the game waits.

The engine opens every window. Whether one costs anyone time is decided here, from
public facts and the player's own orders, and never from hidden cards."""

from collections.abc import Collection
from enum import Enum, auto
from typing import Any

from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Decision, Topic, Window
from rezzed.engine.effects.breaking import subroutine_key
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.run.encounter import break_limits, encountered_ice
from rezzed.engine.state.facts import Fact
from rezzed.engine.terms import CORP, Span
from rezzed.table import stops
from rezzed.table.orders import Orders
from rezzed.table.view import Stop

Keys = tuple[str, ...]

BEAT_SECONDS = 3.0
SEALED_WINDOW_SECONDS = 6.0
SEALED_CHOICE_SECONDS = 15.0
PLAN_SECONDS = 0.5

_SILENCES = frozenset({PASS, "no", "0"})
_TURN_WINDOWS = (Window.TURN_START, Window.BEFORE_ACTION, Window.AFTER_ACTIONS, Window.TURN_END)


class Pace(Enum):
    STOP = auto()
    BEAT = auto()  # It passes by itself unless its player acts or presses Wait.
    SEALED = auto()  # It lasts its whole length, however soon the Corp answers.
    PLAN = auto()  # A pause before a plan's next answer.


def seconds(how: Pace, decision: Decision[Any]) -> float | None:
    if how is Pace.SEALED:
        return SEALED_WINDOW_SECONDS if decision.topic is Topic.PRIORITY else SEALED_CHOICE_SECONDS
    return BEAT_SECONDS if how is Pace.BEAT else PLAN_SECONDS if how is Pace.PLAN else None


def pace(game: Game, decision: Decision[Any], orders: Orders, aim: Collection[str]) -> Pace | Keys:
    """How to wait for this decision, or the answer to give without waiting."""
    if decision.window is None:
        return _pace_of_choice(game, decision, orders, aim)
    if rez := orders.rez_due(game, decision):
        return (rez.key,)
    flags, seat, window = orders.view, decision.seat, decision.window
    if flags.wait:
        return Pace.STOP
    if flags.no_action and _is_at_rezzed_ice(game):
        return (PASS,)
    is_theirs = window in _TURN_WINDOWS and seat is not game.active_side
    wanted = flags.stops.get(Stop(f"their_{window}" if is_theirs else window))
    if wanted or (wanted is None and stops.is_default_stop(game, seat, window)):
        return Pace.STOP
    matters = wanted is None and stops.something_matters(game, seat, but_for_ice=flags.no_action)
    return Pace.BEAT if matters else (PASS,)


def _pace_of_choice(
    game: Game, decision: Decision[Any], orders: Orders, aim: Collection[str]
) -> Pace | Keys:
    flags, topic = orders.view, decision.topic
    if decision.concealed is not None:
        return ("yes" if orders.allows_trigger(decision.source, decision.concealed) else "no",)
    if not flags.full_control and (habit := orders.by_habit(game, decision)):
        return habit
    if topic is Topic.JACK_OUT and not flags.wait:
        wanted = flags.stops.get(Stop.JACK_OUT)
        if wanted is False or (wanted is None and not flags.full_control and _was_just_sent(game)):
            return ("continue",)
    if topic is Topic.BREAK:
        keys = [option.key for option in decision.options]
        if aimed := [key for key in keys if key in map(subroutine_key, aim)]:
            return tuple(aimed[: decision.most])
        ice = encountered_ice(game, game.encounter)
        # Under a limit, breaking one subroutine gives up on the others.
        is_final = decision.routine is None and ice is not None and break_limits(game, ice)
        return Pace.STOP if flags.full_control or is_final else tuple(keys[: decision.most])
    if topic is Topic.TRIGGER_ORDER and decision.routine and _in_use(decision, orders) < 2:
        return decision.routine
    is_wanted = (
        flags.full_control
        or (flags.trash_first and topic is Topic.TRASH_FIRST)
        or (flags.ask_payment and topic is Topic.PAYMENT)
    )
    return Pace.STOP if decision.routine is None or is_wanted else decision.routine


def _was_just_sent(game: Game) -> bool:
    """By a card, at a server with no ice, and the Corp has done nothing since."""
    is_by_a_card = game.action is not None and game.action.name != Basic.RUN
    is_news = any(fact.side is CORP for fact in game.facts(Fact, Span.RUN))
    return is_by_a_card and game.run is not None and not game.run.approaches and not is_news


def _in_use(decision: Decision[Any], orders: Orders) -> int:
    """Even under full control, a hidden trigger that is to be declined makes no wait."""
    return sum(
        not option.value.is_concealed() or orders.allows_trigger(option.card, option.value.ability)
        for option in decision.options
    )


def silence(decision: Decision[Any]) -> Keys | None:
    """What it means to say nothing, unless the decision must have an answer."""
    if decision.topic is Topic.PRIORITY:
        return (PASS,)
    if decision.least == 0:
        return ()
    if _SILENCES.isdisjoint(decision.keys):
        return None
    return next(((o.key,) for o in decision.options if o.key in _SILENCES), None)


def _is_at_rezzed_ice(game: Game) -> bool:
    if game.encounter is not None:
        return True
    ice = position.ice_here(game, game.run) if game.run else None
    return ice is not None and ice.faceup
