"""Spin: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    OPERATION,
    REZZED,
    EndTheRun,
    Faction,
    Ice,
    Ignoring,
    Look,
    Modifier,
    Operation,
    Play,
    PlayAbility,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    for_each,
    has,
    one_of,
    top_of_deck,
)


class NextBronze(
    Ice,
    title="NEXT Bronze",
    faction=Faction.HAAS_BIOROID,
    printings=("04011", "29009"),
    subtypes=(Sub.CODE_GATE, Sub.NEXT),
    influence=2,
    cost=2,
    strength=0,
):
    stronger = Modifier(Stat.STRENGTH, for_each(REZZED & has(Sub.NEXT) & ICE))
    end = Subroutine(EndTheRun())


class AcceleratedDiagnostics(
    Operation,
    title="Accelerated Diagnostics",
    faction=Faction.HAAS_BIOROID,
    printings=("04052",),
    influence=1,
    cost=1,
):
    @PlayAbility
    async def diagnose(self) -> None:
        """See R&D’s top 3 cards. Play any operations among them that you like, in any order, for
        their play costs but no additional costs. Trash all the others."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        among = (OPERATION & one_of(*seen)).called("operation", "(the rest are trashed)")
        operation = Target(1, among, up_to=True)
        while await self.do(Play(operation, Ignoring.ADDITIONAL_COSTS)):
            pass
        await self.do(Trash(seen))
