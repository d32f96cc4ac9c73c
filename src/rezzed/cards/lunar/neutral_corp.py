"""Lunar: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Ice,
    Sub,
    Subroutine,
    Target,
    Trash,
    borrow_from_grail_ice,
)


class Galahad(
    Ice,
    title="Galahad",
    faction=Faction.NEUTRAL_CORP,
    printings=("06011",),
    subtypes=(Sub.BARRIER, Sub.GRAIL),
    influence=1,
    cost=2,
    strength=1,
):
    borrow = borrow_from_grail_ice()
    end = Subroutine(EndTheRun())


class Lancelot(
    Ice,
    title="Lancelot",
    faction=Faction.NEUTRAL_CORP,
    printings=("06051",),
    subtypes=(Sub.SENTRY, Sub.GRAIL, Sub.DESTROYER),
    influence=1,
    cost=4,
    strength=2,
):
    borrow = borrow_from_grail_ice()
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Merlin(
    Ice,
    title="Merlin",
    faction=Faction.NEUTRAL_CORP,
    printings=("06091",),
    subtypes=(Sub.CODE_GATE, Sub.GRAIL, Sub.AP),
    influence=1,
    cost=6,
    strength=4,
):
    borrow = borrow_from_grail_ice()
    damage = Subroutine(Damage(2, DamageType.NET))
