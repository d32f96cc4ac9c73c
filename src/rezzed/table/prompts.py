"""Putting the pending decision to its player, with handles in place of cards."""

from operator import attrgetter
from typing import Any

from rezzed.engine import queries
from rezzed.engine.decision import PASS, Decision, Option, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.queries import Purpose
from rezzed.engine.run import position
from rezzed.engine.run.encounter import due, encountered_ice
from rezzed.engine.terms import CORP, RUNNER, Act
from rezzed.table import sight
from rezzed.table.projection import Projection
from rezzed.table.view import Choice, Prompt


def build_prompt(
    projection: Projection,
    decision: Decision[Any],
    number: int,
    shortcuts: list[Choice],
    *,
    beat: float | None,
    full_control: bool,
) -> tuple[Prompt, dict[str, str]]:
    """The prompt, and the engine's key for each choice id in it."""
    game = projection.game
    offered, keys = decision.offered, decision.keys
    if decision.topic is Topic.TRIGGER_ORDER and not full_control:
        offered = [option for option in offered if not option.idle] or offered
        keys = [option.key for option in offered]
    choices = [_choice(projection, decision, option) for option in offered]
    source = game.cards[decision.source.index] if decision.source else None
    prompt = Prompt(
        number,
        decision.topic,
        decision.shape,
        _question(game, decision),
        decision.least,
        decision.most,
        [*shortcuts, *choices],
        source.id if source and sight.can_point_at(projection.viewer, game, source) else None,
        decision.window,
        beat,
    )
    return prompt, dict(zip(map(attrgetter("id"), choices), keys, strict=True))


def _question(game: Game, decision: Decision[Any]) -> str:
    if decision.seat is RUNNER and decision.window is not None:
        if decision.window is Window.ENCOUNTER:
            return (
                "Break subroutines, or let them fire." if _has_due(game) else "Nothing will fire."
            )
        return decision.prompt.replace("The Runner is ", "You are ")
    return decision.prompt


def _choice(projection: Projection, decision: Decision[Any], option: Option[Any]) -> Choice:
    game, id, label, cost = projection.game, option.verb, option.label, option.cost
    handle = host_handle = server = None
    if option.card and (card := game.find(option.card)):
        handle = projection.show(card, faceup_to_them=option.shows_card)
        id = f"{id} {handle}"
        if "this card" in cost and decision.topic is Topic.ACCESS:  # Not the accessed one.
            cost = cost.replace("this card", game.printed(card).title)
    if option.server:
        id = f"{id} @{(server := option.server.number)}"
    if option.host and (host := game.find(option.host)):
        id = f"{id} {(host_handle := projection.show(host))}"
    if option.verb == PASS:
        label = _pass_label(game, decision) or label
    return Choice(
        id,
        label,
        handle,
        server,
        host_handle,
        cost,
        option.refusal,
        option.idle,
        option.most,
        option.names,
    )


def _pass_label(game: Game, decision: Decision[Any]) -> str | None:
    """Say what passing means, where that is more than carrying on."""
    if decision.window is Window.APPROACH and decision.seat is CORP and game.run:
        ice = position.ice_here(game, game.run)
        if ice and not ice.faceup:
            is_barred = queries.prohibition(game, Purpose(Act.REZ, CORP, ice, ice.server))
            return "Continue: it can’t be rezzed" if is_barred else "Don’t rez"
    is_runners = decision.window is Window.ENCOUNTER and decision.seat is RUNNER
    if is_runners and _has_due(game):
        return "Fire unbroken subs"
    return "No further action" if decision.seat is CORP and decision.window and game.run else None


def _has_due(game: Game) -> bool:
    ice = encountered_ice(game, game.encounter)
    return bool(ice and game.encounter and due(game, game.encounter, ice))
