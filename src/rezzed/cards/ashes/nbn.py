"""Ashes: NBN."""

from rezzed.cards.vocabulary import (
    ICE,
    PROTECTING_THIS_SERVER,
    REZZED,
    THIS,
    Faction,
    ForceEncounter,
    RevealedInRnd,
    Sub,
    Target,
    Trash,
    Upgrade,
    facts,
    when_accessed,
)


class Ganked(
    Upgrade,
    title="Ganked!",
    faction=Faction.NBN,
    printings=("26119",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=3,
):
    shown = RevealedInRnd()

    @when_accessed(cost=Trash(THIS))
    async def ambush(self, event: facts.Accessed) -> None:
        """When accessed: you may trash this to have 1 rezzed ice of this server encountered."""
        await self.do(ForceEncounter(Target(1, REZZED & ICE & PROTECTING_THIS_SERVER)))
