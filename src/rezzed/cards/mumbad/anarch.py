"""Mumbad: Anarch."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    RUNNER,
    Arrange,
    Event,
    Faction,
    Look,
    PlayAbility,
    Sub,
    Target,
    Trash,
    one_of,
    priority,
    top_of_deck,
)


class MakingAnEntrance(
    Event,
    title="Making an Entrance",
    faction=Faction.ANARCH,
    printings=("10058",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=0,
):
    first_click = priority()

    @PlayAbility
    async def plan(self) -> None:
        """See the stack’s top 6 cards. Trash those that you don’t want, and reorder the others."""
        seen = await self.do(Look(top_of_deck(RUNNER, 6)))
        among = one_of(*seen).called("card", "that you are looking at")
        await self.do(Trash(Target(ANY_NUMBER, among)))
        await self.do(Arrange(seen))
