"""Reign and Reverie: Sunny Lebeau."""

from rezzed.cards.vocabulary import (
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    Modifier,
    PlayAbility,
    Stat,
    per_link,
)


class OfficeSupplies(
    Event,
    title="Office Supplies",
    faction=Faction.SUNNY_LEBEAU,
    printings=("22024",),
    influence=3,
    cost=4,
):
    discount = Modifier(
        Stat.PLAY_COST,
        per_link(-1),
        says="This costs 1[credit] less per [link] that you have.",
    )
    restock = PlayAbility(Either(Gain(4), Draw(4)))
