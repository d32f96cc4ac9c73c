"""Ashes: Criminal."""

from rezzed.cards.vocabulary import (
    ICE,
    IN_HEAP,
    INSTALLED,
    THIS,
    Break,
    Condition,
    Faction,
    Hardware,
    Memory,
    Ref,
    ShuffleIn,
    Target,
    Trash,
    facts,
    later_this_run,
    named,
    paid,
    was_successful,
    when,
    when_installed,
)


class Boomerang(
    Hardware,
    title="Boomerang",
    faction=Faction.CRIMINAL,
    printings=("26075",),
    unique=True,
    influence=2,
    cost=2,
):
    ice = Memory(Ref)

    @when_installed
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick an installed piece of ice."""
        self.ice = next(iter(await self.choose(Target(1, INSTALLED & ICE))), None)

    def facing_it(self) -> bool:
        return self.encountered is not None and self.encountered == self.ice

    come_back = when(facts.RunEnds, was_successful, dormant=True, optional=True)(
        ShuffleIn(Target(1, IN_HEAP & named("Boomerang"))),
        says="If the run ends in success, you may shuffle a Boomerang in the heap into the stack.",
    )
    throw = paid(
        Trash(THIS),
        Break(2),
        later_this_run(come_back),
        only_if=Condition("you are encountering that ice", facing_it),
    )
