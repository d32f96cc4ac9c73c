"""Genesis: NBN."""

from rezzed.cards.vocabulary import (
    RUNNER,
    Arrange,
    Faction,
    Ice,
    Look,
    Sub,
    Subroutine,
    Target,
    Trace,
    Trash,
    facts,
    one_of,
    top_of_deck,
)


class DataHound(
    Ice,
    title="Data Hound",
    faction=Faction.NBN,
    printings=("02096",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=1,
    cost=1,
    strength=2,
):
    async def sniff(self, event: facts.TraceDetermined) -> None:
        """See as many cards off the stack as you won by, trash 1, and reorder the others."""
        seen = await self.do(Look(top_of_deck(RUNNER, event.strength - event.link)))
        await self.do(Trash(Target(1, one_of(*seen))))
        await self.do(Arrange(seen))

    trace = Subroutine(Trace(2, sniff))
