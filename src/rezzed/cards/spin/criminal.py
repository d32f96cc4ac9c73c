"""Spin: Criminal."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RESOURCE,
    THIS,
    Faction,
    Gain,
    Prevent,
    Resource,
    Sub,
    Trash,
    facts,
    paid,
)


class FallGuy(
    Resource,
    title="Fall Guy",
    faction=Faction.CRIMINAL,
    printings=("04106", "20035"),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=0,
):
    take_the_fall = paid(
        Trash(THIS),
        Prevent(1, "other installed resource from being trashed", INSTALLED & RESOURCE & ~THIS),
        interrupts=(facts.WouldTrash,),
    )
    cash_out = paid(Trash(THIS), Gain(2))
