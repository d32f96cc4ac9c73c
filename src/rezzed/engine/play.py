"""Playing events and operations (CR 8.6)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rezzed.engine import costs, counters, movement, paying, queries, trashing, wording
from rezzed.engine.abilities.ability import Bound
from rezzed.engine.abilities.resolving import PlayAbility
from rezzed.engine.abilities.staying import NotTrashedUntil
from rezzed.engine.amounts import X
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.costs import Clicks, Cost, Credits
from rezzed.engine.history import leaving, record
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import FinishedResolving, Played
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Act, Ignoring, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def price(
    text: "Text", card: Card, ignoring: Ignoring = Ignoring.NOTHING
) -> tuple[list[Cost], bool]:
    game, purpose = text.game, Purpose(Act.PLAY, card.owner, card)
    own: int | Credits = queries.stat(game, Stat.PLAY_COST, card)
    if game.printed(card).cost == "X" and not queries.is_defined(game, Stat.PLAY_COST, card):
        own = Credits(X, plus=queries.modified(game, Stat.PLAY_COST, card, 0))  # CR 1.16.2c
    whole, optional = paying.price(text, purpose, own, ignoring)
    if change := queries.modified(game, Stat.ADDITIONAL_CLICKS_TO_PLAY, card, 0):
        changed = [Clicks(max(c.amount + change, 0)) if isinstance(c, Clicks) else c for c in whole]
        return costs.total(text, changed), optional
    return whole, optional


def refusal(text: "Text", card: Card, ignoring: Ignoring) -> str | None:
    purpose = Purpose(Act.PLAY, card.owner, card)
    if queries.is_stuck(text.game, card):
        return "It can’t leave the heap."
    cost, _ = price(text, card, ignoring)
    return queries.prohibition(text.game, purpose) or paying.shortfall(text, purpose, cost)


def _play_abilities(game: "Game", card: Card) -> list[PlayAbility]:
    return [each for each in game.index.abilities_of(card) if isinstance(each, PlayAbility)]


def could_do_anything(game: "Game", card: Card) -> bool:
    abilities = _play_abilities(game, card)
    if not abilities or game.printed(card).cost == "X":
        return True
    return any(each.body.is_possible(each.text(game, card)) for each in abilities)


async def play(
    text: "Text",
    card: Card,
    ignoring: Ignoring = Ignoring.NOTHING,
    *,
    agreed: bool = False,
    then_remove: bool = False,
) -> Card | None:
    """CR 8.6.7"""
    game, side, origin = text.game, card.owner, card.origin or card.zone
    source = wording.whereabouts(card) if origin is not Zone.HAND else ""
    cost, optional = price(text, card, ignoring)
    if optional and not agreed and not await paying.accept(text, Purpose(Act.PLAY, side), cost):
        return None
    if game.find(card.ref) is None:
        return None
    card = movement.move(game, card, Zone.PLAY, faceup=True)  # a
    game.say(
        side, "plays ", card, source, costs.for_price(cost, side), ".", by=text, rule=Rule.PLAYING
    )
    payer = text.resolving(None)
    await paying.pay(payer, Purpose(Act.PLAY, side, card), cost)  # b
    card.in_effect = True  # c
    game.reindex_for(card)
    counters.refill_recurring(game, side, only=card)
    was = queries.last_known(game, card)
    game.playing.append(was)
    departed = leaving(game, FinishedResolving, [card])  # It may move, or be converted.
    record(game, Played(side=side, card=card.ref, was=was, origin=origin), text)  # d
    await checkpoint(game)  # e
    card.resolving = True
    game.reindex_for(card)
    for ability in _play_abilities(game, card):  # f
        own = ability.text(game, card)
        own.x, own.given_up = payer.x, payer.given_up
        await ability.body.resolve(own)
    game.playing.pop()
    if then_remove and game.find(card.ref):  # CR 8.6.6d
        card = movement.move(game, card, Zone.REMOVED, faceup=True)
        game.say(side, "removes ", card, " from the game.", by=text)
    return await finish(text, was, departed)


async def finish(text: "Text", was: Card, departed: Sequence[Bound] = ()) -> Card:
    """CR 8.6.7g-h"""
    game = text.game
    if card := game.find(was.ref):
        card.resolving = False
        game.reindex_for(card)
    if card and card.host is None and not _stays(game, card):
        await trashing.trash(game.rules(was.owner), [card], by_rules=True)
    card = game.cards[was.ref.index]
    record(game, FinishedResolving(side=was.owner, card=card.ref, was=was), text, departed=departed)
    return card


def _stays(game: "Game", card: Card) -> bool:
    return any(isinstance(each, NotTrashedUntil) for each in game.index.abilities_of(card))
