"""Answers given without thought, for both seats, to play a line out."""

from collections.abc import Callable, Sequence
from typing import Any

from rezzed.bots.standard import worth
from rezzed.bots.standard.breaking import Plan, best_plan
from rezzed.bots.standard.plain import Keys, first_of, plain_answer
from rezzed.engine.decision import PASS, Decision, Option, Shape, Topic, Window
from rezzed.engine.effects.breaking import subroutine_key
from rezzed.engine.game import Game
from rezzed.engine.printed import number
from rezzed.engine.run import position
from rezzed.engine.state.facts import DamageDone
from rezzed.engine.state.objects import Card, Server
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, Side, Span, Zone
from rezzed.table.plans.ways import Step


class Reflexes:
    """`servers`: in the order that the Runner would like to run them."""

    def __init__(
        self, game: Game, seat: Side, in_hand: Callable[[Card], float], servers: Sequence[Server]
    ) -> None:
        self._game, self._seat, self._in_hand, self._servers = game, seat, in_hand, servers
        self._encounter = 0
        self._steps: list[Step] = []
        self._step: Step | None = None

    def follow(self, plan: Plan) -> None:
        assert self._game.encounter is not None
        self._encounter, self._steps = self._game.encounter.id, list(plan.way.steps)

    def answer(self, decision: Decision[Any]) -> Keys:
        step = self._step
        match decision.topic:
            case Topic.PRIORITY:
                return (self._with_priority(decision),)
            case Topic.BREAK if step and step.subroutines:
                return tuple(map(subroutine_key, step.subroutines))
            case Topic.JACK_OUT:
                return ("jack_out" if self._is_in_danger() else "continue",)
            case Topic.ACCESS if decision.routine is None:
                return self._at_access(decision)
            case Topic.CHOICE if step and step.tool.x and decision.shape is Shape.NUMBER:
                return (str(step.tool.x),)
            case Topic.CHOICE | Topic.DISCARD | Topic.TRASH_FIRST if decision.routine is None:
                return self._choice(decision)
        return plain_answer(decision, willing=True)

    def _with_priority(self, decision: Decision[Any]) -> str:
        game, self._step = self._game, None
        if decision.seat is RUNNER and decision.window is Window.ENCOUNTER and game.encounter:
            if self._encounter != game.encounter.id and (plan := best_plan(game)):
                self.follow(plan)
            if self._encounter == game.encounter.id and self._steps:
                self._step = self._steps.pop(0)
                return self._step.tool.key
        elif decision.seat is CORP and decision.window is Window.APPROACH and game.run:
            ice = position.ice_here(game, game.run)
            if ice and not ice.faceup:
                return next((o.key for o in decision.options if o.card == ice.ref), PASS)
        return PASS

    def _is_in_danger(self) -> bool:
        game = self._game
        is_hurt = any(game.facts(DamageDone, Span.RUN)) and len(game.runner.hand) < 3
        return is_hurt and game.run is not None and bool(position.next_inward(game, game.run))

    def _at_access(self, decision: Decision[Any]) -> Keys:
        game, keys = self._game, [option.key for option in decision.options]
        card = game.find(decision.source)
        if "trash" in keys and card is not None and card.installed:
            cost = game.printed(card).trash_cost or 0
            if worth.of_a_copy(game, card, 0) > 1.2 * cost and game.runner.credits >= cost + 1:
                return ("trash",)
        return (next((key for key in ("steal", PASS) if key in keys), keys[0]),)

    def _choice(self, decision: Decision[Any]) -> Keys:
        options = decision.options
        if decision.shape is Shape.ORDER:
            return first_of(options, decision.most)
        if decision.shape is Shape.CARD_NAME or not options:
            return first_of(options, decision.least)
        if all(option.verb == "server" for option in options):
            rank = {server: n for n, server in enumerate(self._servers)}
            return (min(options, key=lambda o: rank.get(o.server or Server(0), 99)).key,)
        if all(option.verb == "card" for option in options):
            ranked = self.by_appeal(decision)
            is_gift = self._appeal(decision, ranked[0]) > 0
            return first_of(ranked, decision.most if is_gift else decision.least)
        return plain_answer(decision, willing=True)

    def by_appeal(self, decision: Decision[Any]) -> list[Option[Any]]:
        return sorted(decision.options, key=lambda option: -self._appeal(decision, option))

    def _appeal(self, decision: Decision[Any], option: Option[Any]) -> float:
        """Below 0 if being picked is likely to be bad for a card that the chooser wants to keep."""
        game = self._game
        if (card := game.find(option.card)) is None:
            return 0.0
        printed = game.printed(card)
        is_agenda = printed.type is CardType.AGENDA
        size = 1.0 + number(printed.cost) * (card.faceup or card.owner is decision.seat)
        if card.owner is not decision.seat:
            return size + card.count(Counter.ADVANCEMENT)
        if not card.installed and card.owner is self._seat:
            size = self._in_hand(card) + 3 * is_agenda
        is_loss = decision.topic is not Topic.CHOICE or _is_a_loss(decision)
        if card.zone in (Zone.HAND, Zone.PLAY) and is_loss:
            return -size - 9 * is_agenda
        return size + 9 * (is_agenda and card.installed)


def _is_a_loss(decision: Decision[Any]) -> bool:
    return decision.prompt.startswith(("Trash", "Discard", "Forfeit", "Derez", "Sabotage"))
