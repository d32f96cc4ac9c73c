"""SanSan: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ICE,
    IN_THIS_SERVER,
    PROTECTING_THIS_SERVER,
    Act,
    Faction,
    Forbid,
    Sub,
    Upgrade,
)


class UnderwayGrid(
    Upgrade,
    title="Underway Grid",
    faction=Faction.NEUTRAL_CORP,
    printings=("08080",),
    subtypes=(Sub.REGION,),
    influence=0,
    cost=0,
    trash_cost=3,
):
    no_bypass = Forbid(Act.BYPASS, of=ICE & PROTECTING_THIS_SERVER)
    no_expose = Forbid(Act.EXPOSE, of=IN_THIS_SERVER)
