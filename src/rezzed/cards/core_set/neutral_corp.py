"""Core Set: neutral Corp cards."""

from rezzed.cards.vocabulary import Faction, Gain, Operation, PlayAbility, Sub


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
