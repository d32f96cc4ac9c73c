"""The windows that are worth a stop or a beat, judged from public facts alone."""

from itertools import takewhile
from typing import cast

from rezzed.engine import queries
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.decision import Window
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.run.doors import doors
from rezzed.engine.run.encounter import encountered_ice
from rezzed.engine.state.facts import (
    ActionTaken,
    DamageDone,
    Installed,
    Scored,
    Stolen,
    WouldBreach,
)
from rezzed.engine.state.objects import ARCHIVES, HQ, Card
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Side, Zone
from rezzed.engine.windows.interrupt import REPLACE


def is_default_stop(game: Game, seat: Side, window: Window | None) -> bool:
    if seat is RUNNER:
        return window is Window.ENCOUNTER and encountered_ice(game, game.encounter) is not None
    run, own_turn = game.run, game.active_side is CORP
    match window:
        case Window.APPROACH if run:
            ice = position.ice_here(game, run)
            return ice is not None and not ice.faceup
        case Window.BEFORE_SERVER if run:
            servers = [card.server for card in _facedown_in_roots(game) if card.server]
            is_open_to_assets = (
                queries.is_tagged(game)
                or (run.server == ARCHIVES and _may_hold_an_agenda(game))
                or (run.server == HQ and _may_be_drained(game))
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


def _may_be_drained(game: Game) -> bool:
    """The run does something in place of its breach, so credits may be safer spent."""
    return any(text.record.faceup for _, text in game.active((REPLACE, WouldBreach)))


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
