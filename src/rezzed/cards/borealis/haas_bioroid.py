"""Borealis: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    RUNNER,
    Act,
    Asset,
    Faction,
    Forbid,
    Memory,
    Purpose,
    Ref,
    Sub,
    Target,
    facts,
    has,
    when_rezzed,
)


class TriesteModelBioroids(
    Asset,
    title="Trieste Model Bioroids",
    faction=Faction.HAAS_BIOROID,
    printings=("33034",),
    subtypes=(Sub.BIOROID,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    ice = Memory(Ref)

    @when_rezzed
    async def aim(self, event: facts.Rezzed) -> None:
        """When you rez this: pick a rezzed bioroid ice."""
        bioroids = await self.choose(Target(1, REZZED & has(Sub.BIOROID) & ICE))
        self.ice = next(iter(bioroids), None)

    def of_that_ice_by_a_runner_card(self, purpose: Purpose) -> bool:
        by_the_runner = purpose.by is not None and purpose.by.owner is RUNNER
        return by_the_runner and purpose.card is not None and purpose.card.ref == self.ice

    guard = Forbid(
        Act.BREAK,
        of_that_ice_by_a_runner_card,
        says="No Runner card can break that ice, though the ice’s own abilities still can.",
    )
