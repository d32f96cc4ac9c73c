"""Genesis: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    HOST,
    ICE,
    UNREZZED,
    BecomeCounter,
    ConditionCounter,
    Faction,
    Ignoring,
    Operation,
    PlayAbility,
    Rez,
    Sub,
    Target,
    Trash,
    about,
    facts,
    when,
)


class OversightAi(
    Operation,
    title="Oversight AI",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02079", "25137"),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=1,
):
    class Overseer(ConditionCounter):
        lapse = when(facts.FullyBroken, about(HOST), phrase="When the host ice is fully broken")(
            Trash(HOST)
        )

    @PlayAbility
    async def oversee(self) -> None:
        """Rez 1 ice for free. This becomes a condition counter on it."""
        rezzed = await self.do(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS))
        await self.do(BecomeCounter(self.Overseer, rezzed))
