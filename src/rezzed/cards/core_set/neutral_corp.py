"""Core Set: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    Asset,
    Faction,
    Gain,
    Operation,
    Order,
    PlayAbility,
    Sub,
    when_your_turn_begins,
)


class HedgeFund(
    Operation,
    title="Hedge Fund",
    faction=Faction.NEUTRAL_CORP,
    printings=("01110", "20132", "25146", "30075"),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=5,
):
    gain = PlayAbility(Gain(9))


class PadCampaign(
    Asset,
    title="PAD Campaign",
    faction=Faction.NEUTRAL_CORP,
    printings=("01109", "20128", "25142", "31080"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=0,
    cost=2,
    trash_cost=4,
):
    revenue = when_your_turn_begins(Gain(1), order=Order.SILENT)
