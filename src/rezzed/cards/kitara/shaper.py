"""Kitara: Shaper."""

from rezzed.cards.vocabulary import (
    FIRST_SUBROUTINE,
    LAST_SUBROUTINE,
    THIS,
    Break,
    Faction,
    Resource,
    Sub,
    Trash,
    paid,
)


class Kongamato(
    Resource,
    title="Kongamato",
    faction=Faction.SHAPER,
    printings=("21027",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=1,
):
    break_first = paid(Trash(THIS), Break(1, which=FIRST_SUBROUTINE))


class Gbahali(
    Resource,
    title="Gbahali",
    faction=Faction.SHAPER,
    printings=("21047",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=2,
):
    break_last = paid(Trash(THIS), Break(1, which=LAST_SUBROUTINE))
