"""Mumbad: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    CardType,
    CostsNoInfluence,
    Faction,
    MustTrash,
    Order,
    Sub,
    Upgrade,
    about,
    facts,
    this,
    when,
)


class MumbadVirtualTour(
    Upgrade,
    title="Mumbad Virtual Tour",
    faction=Faction.NEUTRAL_CORP,
    printings=("10076",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=0,
    trash_cost=5,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.type is CardType.ASSET for card in deck) >= 7,
        says="Free of influence in a deck with at least seven assets.",
    )
    lure = when(facts.Accessed, this, about(INSTALLED), phrase="When accessed while installed")(
        MustTrash(by_any_means=True), order=Order.SILENT
    )
