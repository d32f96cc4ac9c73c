"""Playing events and operations (CR 8.6)."""

from typing import TYPE_CHECKING

from rezzed.engine import costs, counters, movement, queries
from rezzed.engine.abilities.resolving import PlayAbility
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.costs import Cost
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import FinishedResolving, Played
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Act, Ignoring, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def price(
    text: "Text", card: Card, ignoring: Ignoring = Ignoring.NOTHING
) -> tuple[list[Cost], bool]:
    cost = queries.stat(text.game, Stat.PLAY_COST, card)
    return costs.price(text, Purpose(Act.PLAY, card.owner, card), cost, ignoring)


def refusal(text: "Text", card: Card, ignoring: Ignoring) -> str | None:
    purpose = Purpose(Act.PLAY, card.owner, card)
    cost, _ = price(text, card, ignoring)
    return queries.prohibition(text.game, purpose) or costs.shortfall(text, purpose, cost)


def _play_abilities(game: "Game", card: Card) -> list[PlayAbility]:
    return [each for each in game.index.abilities_of(card) if isinstance(each, PlayAbility)]


def could_do_anything(game: "Game", card: Card) -> bool:
    abilities = _play_abilities(game, card)
    return not abilities or any(each.body.is_possible(each.text(game, card)) for each in abilities)


async def play(
    text: "Text", card: Card, ignoring: Ignoring = Ignoring.NOTHING, *, agreed: bool = False
) -> Card | None:
    """CR 8.6.7"""
    game, side = text.game, card.owner
    cost, optional = price(text, card, ignoring)
    if optional and not agreed and not await costs.accept(text, Purpose(Act.PLAY, side), cost):
        return None
    card = movement.move(game, card, Zone.PLAY, faceup=True)  # a
    game.say(side, "plays ", card, costs.for_price(cost, side), ".", by=text)
    await costs.pay(text, Purpose(Act.PLAY, side, card), cost)  # b
    card.in_effect = True  # c
    game.reindex()
    counters.refill_recurring(game, side, only=card)
    was = queries.last_known(game, card)
    record(game, Played(side=side, card=card.ref, was=was), text)  # d
    await checkpoint(game)  # e
    for ability in _play_abilities(game, card):  # f
        await ability.body.resolve(ability.text(game, card))
    departed = [bound for bound in game.active(FinishedResolving) if bound.text.ref == card.ref]
    if game.find(card.ref) and card.host is None:  # g
        (card,) = movement.trash(game, [card], side)
    else:
        departed = []
    fact = FinishedResolving(side=side, card=card.ref, was=was)
    record(game, fact, text, departed=[each for each in departed if not each.text.lingering])  # h
    return card
