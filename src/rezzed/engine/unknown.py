"""Blank cards that stand in for hidden ones, in a copy of a game that mustn't depend on them."""

from rezzed.engine.card_types import Asset, CardText, Ice, Resource
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import RUNNER, Faction


class _Ice(Ice, id="?ice", title="Ice", faction=Faction.NEUTRAL_CORP, printings=()):
    pass


class _Corp(Asset, id="?corp", title="A card", faction=Faction.NEUTRAL_CORP, printings=()):
    pass


class _Runner(Resource, id="?runner", title="A card", faction=Faction.NEUTRAL_RUNNER, printings=()):
    pass


STAND_INS: dict[str, type[CardText]] = {card.id: card for card in (_Ice, _Corp, _Runner)}


def stand_in_for(card: Card) -> str:
    if card.owner is RUNNER:
        return _Runner.id
    return _Corp.id if card.position is None else _Ice.id
