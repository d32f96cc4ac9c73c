"""Core Set: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    Act,
    AdditionalCost,
    Agenda,
    EndTheRun,
    Faction,
    Forfeit,
    Gain,
    Ice,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    when_scored,
)


class Archer(
    Ice,
    title="Archer",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01101", "20084", "25130", "31075"),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=4,
    strength=6,
):
    forfeit = AdditionalCost(Act.REZ, Forfeit())
    gain = Subroutine(Gain(2))
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    end = Subroutine(EndTheRun())


class HostileTakeover(
    Agenda,
    title="Hostile Takeover",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01094", "20078", "25124", "31071"),
    subtypes=(Sub.EXPANSION, Sub.LIABILITY),
    advancement=2,
    points=1,
):
    loot = when_scored(Together(Gain(7), TakeBadPublicity(1)))
