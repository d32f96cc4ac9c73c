"""Core Set: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    Act,
    AdditionalCost,
    EndTheRun,
    Faction,
    Forfeit,
    Gain,
    Ice,
    Sub,
    Subroutine,
    Target,
    Trash,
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
