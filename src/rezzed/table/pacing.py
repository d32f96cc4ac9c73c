"""When the game waits.

The engine opens every window. Whether one costs anyone time is decided here, from
public facts and the player's own orders, and never from hidden cards."""

from collections.abc import Collection
from enum import Enum, auto
from itertools import takewhile
from typing import Any, cast

from rezzed.engine import queries
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Decision, Topic, Window
from rezzed.engine.effects.breaking import subroutine_key
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.run.doors import doors
from rezzed.engine.run.encounter import break_limits, encountered_ice
from rezzed.engine.state.facts import ActionTaken, DamageDone, Fact, Installed, Scored, Stolen
from rezzed.engine.state.objects import ARCHIVES, Card
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Side, Span, Zone
from rezzed.table.orders import Orders
from rezzed.table.view import Stop

Keys = tuple[str, ...]

BEAT_SECONDS = 3.0
SEALED_WINDOW_SECONDS = 6.0
SEALED_CHOICE_SECONDS = 15.0
PLAN_SECONDS = 0.5

_TURN_WINDOWS = (Window.TURN_START, Window.BEFORE_ACTION, Window.AFTER_ACTIONS, Window.TURN_END)


class Pace(Enum):
    STOP = auto()
    BEAT = auto()  # It passes by itself unless its player acts or presses Wait.
    SEALED = auto()  # It lasts its whole length, however soon the Corp answers.
    PLAN = auto()  # A pause before a plan's next answer.


def seconds(how: Pace, decision: Decision[Any]) -> float | None:
    if how is Pace.SEALED:
        return SEALED_WINDOW_SECONDS if decision.topic is Topic.PRIORITY else SEALED_CHOICE_SECONDS
    return {Pace.BEAT: BEAT_SECONDS, Pace.PLAN: PLAN_SECONDS}.get(how)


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
    if wanted or (wanted is None and is_default_stop(game, seat, window)):
        return Pace.STOP
    matters = wanted is None and something_matters(game, seat, but_for_ice=flags.no_action)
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
    return next(((o.key,) for o in decision.options if o.key in (PASS, "no", "0")), None)


def _is_at_rezzed_ice(game: Game) -> bool:
    if game.encounter is not None:
        return True
    ice = position.ice_here(game, game.run) if game.run else None
    return ice is not None and ice.faceup


def is_default_stop(game: Game, seat: Side, window: Window | None) -> bool:
    if seat is RUNNER:
        return window is Window.ENCOUNTER
    run, own_turn = game.run, game.active_side is CORP
    match window:
        case Window.APPROACH if run:
            ice = position.ice_here(game, run)
            return ice is not None and not ice.faceup
        case Window.BEFORE_SERVER if run:
            servers = [card.server for card in _facedown_in_roots(game) if card.server]
            is_open_to_assets = queries.is_tagged(game) or (
                run.server == ARCHIVES and _may_hold_an_agenda(game)
            )
            if is_open_to_assets and any(server.is_remote for server in servers):
                return True
            return any(server in servers for server in doors(game, run))
        case Window.TURN_START if own_turn:
            return bool(_facedown_in_roots(game))
        case Window.AFTER_ACTIONS:
            advanced = (c.owner is CORP and c.count(Counter.ADVANCEMENT) for c in game.installed())
            # Some cards are cheaper to rez in the turn that an agenda is taken.
            is_taken = any(isinstance(fact, Scored | Stolen) for fact in game.state.facts)
            if (is_taken or (own_turn and _is_exposed(game))) and _facedown_in_roots(game):
                return True
            return own_turn and (any(advanced) or _has_just_installed_in_a_root(game))
    return False


def _is_exposed(game: Game) -> bool:
    """Some agendas then need no advancing."""
    runner = game.runner
    return (
        queries.is_tagged(game)
        or runner.core_damage > 1
        or (not runner.hand and any(game.facts(DamageDone)))
    )


def _may_hold_an_agenda(game: Game) -> bool:
    """Archives, which an unrezzed asset may be about to empty."""
    pile = game.zone(CORP, Zone.DISCARD)
    return any(not card.faceup or game.printed(card).type is CardType.AGENDA for card in pile)


def _has_just_installed_in_a_root(game: Game) -> bool:
    """No action is left, along with which to rez it. The stop outlasts that rez, for any others."""
    since = takewhile(lambda fact: not isinstance(fact, ActionTaken), reversed(game.state.facts))
    installed = game.existing(fact.card for fact in since if isinstance(fact, Installed))
    is_in_a_root = any(card.owner is CORP and card.position is None for card in installed)
    return is_in_a_root and bool(_facedown_in_roots(game))


def _facedown_in_roots(game: Game) -> list[Card]:
    return [c for c in game.installed() if c.owner is CORP and not c.faceup and c.position is None]


def something_matters(game: Game, seat: Side, *, but_for_ice: bool = False) -> bool:
    for bound, text in game.active(Timing.PAID):
        ability = cast(Paid, bound)
        if (
            ability.matters is not None
            and text.record.faceup
            and not (but_for_ice and text.record.position is not None)
            and ability.user(text) is seat
            and ability.matters(text)
            and ability.might_be_usable(text.used_by(seat))
        ):
            return True
    return False
