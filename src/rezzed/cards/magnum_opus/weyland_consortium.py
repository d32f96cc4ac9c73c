"""Magnum Opus: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    ICE,
    PROTECTING_THIS_SERVER,
    RUN_ON_THIS_SERVER,
    THIS,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    Sub,
    Subroutine,
    Trash,
    for_each,
    paid,
)


class BorderControl(
    Ice,
    title="Border Control",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("23054", "28005"),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=4,
    strength=1,
):
    lock_down = paid(Trash(THIS), EndTheRun(), only_if=RUN_ON_THIS_SERVER, matters=AT_THE_DOOR)
    gain = Subroutine(Gain(for_each(ICE & PROTECTING_THIS_SERVER)))
    end = Subroutine(EndTheRun())
