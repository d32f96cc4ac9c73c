"""Data and Destiny: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    Agenda,
    Asset,
    Counter,
    Damage,
    DamageType,
    Faction,
    Ice,
    Load,
    Modifier,
    Order,
    Stat,
    Sub,
    Subroutine,
    Take,
    Target,
    Trace,
    Trash,
    Where,
    trash_when_empty,
    when_rezzed,
    when_your_turn_begins,
)


class GlobalFoodInitiative(
    Agenda,
    title="Global Food Initiative",
    faction=Faction.NEUTRAL_CORP,
    printings=("09026",),
    subtypes=(Sub.INITIATIVE,),
    influence=1,
    advancement=5,
    points=3,
):
    meagre = Modifier(
        Stat.AGENDA_POINTS, -1, where=Where.STOLEN, says="It gives the Runner 1 point less."
    )


class LaunchCampaign(
    Asset,
    title="Launch Campaign",
    faction=Faction.NEUTRAL_CORP,
    printings=("09027",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=0,
    cost=1,
    trash_cost=2,
):
    load = when_rezzed(Load(6, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)


class Assassin(
    Ice,
    title="Assassin",
    faction=Faction.NEUTRAL_CORP,
    printings=("09028",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.AP, Sub.TRACER),
    influence=0,
    cost=7,
    strength=5,
):
    damage = Subroutine(Trace(5, Damage(3, DamageType.NET)))
    trash = Subroutine(Trace(4, Trash(Target(1, INSTALLED & PROGRAM))))
