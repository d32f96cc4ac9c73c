"""What looking one play ahead can't tell, chiefly about the order of a turn."""

from rezzed.bots.standard.candidates import Candidate
from rezzed.bots.standard.trials import income
from rezzed.bots.standard.worth import Aspect, Value
from rezzed.engine import queries
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, CardType, Side

_FIDGET = 0.15  # A play that takes no click must gain this much.
_FIRST = 50.0


def bias(present: Referee, candidate: Candidate, gains: Value) -> float:
    game, decision = present.game, present.decision
    assert decision is not None
    option, gain = candidate.option, sum(gains.values())
    if option and option.verb == "score" and gains[Aspect.RESULT] >= 0:
        return 2 * _FIRST
    rezzed = game.find(option.card) if option and option.verb == "rez" else None
    if rezzed and _can_wait(game, decision.window, rezzed):
        return -_FIRST
    if decision.topic is Topic.ACTION and option:
        if not option.is_action:  # The choice of action is still to come.
            return _FIRST if gain > _FIDGET else -_FIRST
        if gains[Aspect.CREDITS] > 2.5 and gains[Aspect.CLICKS] > -2 and gain > 0:  # A payday.
            return _for_a_payday(game, decision.seat)
    elif rezzed:
        return _for_rezzing(game, decision.window, rezzed)
    elif decision.topic is Topic.CHOICE and not decision.least:  # No meddling for nothing.
        picked = (game.find(o.card) for o in decision.options if o.key in candidate.keys)
        return -_FIDGET * sum(bool(card and card.owner is not decision.seat) for card in picked)
    return _FIDGET * (candidate.keys in ((PASS,), ("continue",), (Basic.CREDIT,)))


def _for_a_payday(game: Game, side: Side) -> float:
    """Early in the turn, and above all before a rez leaves the Corp too poor to play it."""
    player = game.player(side)
    is_scoring = any(game.printed(card).type is CardType.AGENDA for card in game.installed())
    if side is CORP and player.credits < 8 and not is_scoring and player.clicks > 2:
        return _FIRST / 2
    return 4.0 if player.clicks > 2 else 2.0


def _for_rezzing(game: Game, window: Window | None, card: Card) -> float:
    if window is Window.APPROACH and game.run:
        # A line takes the Runner never to misplay, but an agenda shouldn't go undefended.
        root = queries.root_of(game, game.run.server)
        return 4.0 * any(game.printed(each).type is CardType.AGENDA for each in root)
    if window is Window.TURN_START and game.active_side is CORP:
        return 1.5 * income(game.text_of(card)).drip  # It pays out just after the line ends.
    return 0.0


def _can_wait(game: Game, window: Window | None, card: Card) -> bool:
    """A source of credits stays facedown until it is about to pay."""
    if card.position is not None or game.run:
        return False
    stock, drip, _ = income(game.text_of(card))
    if drip > 0:
        return not (window is Window.TURN_START and game.active_side is CORP)
    return stock > 0 and not (game.active_side is CORP and game.corp.clicks)
