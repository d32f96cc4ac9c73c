"""SanSan: Anarch."""

from rezzed.cards.vocabulary import (
    BEFORE_A_SCORE,
    HOSTED,
    RUNNER,
    SCORED,
    THIS,
    Faction,
    Hardware,
    Host,
    Install,
    Order,
    Resource,
    Sub,
    SwapAgendas,
    Target,
    Trash,
    facts,
    memory,
    paid,
    there_is,
    top_of_deck,
    when,
    when_installed,
)


class StreetPeddler(
    Resource,
    title="Street Peddler",
    faction=Faction.ANARCH,
    printings=("08062",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=1,
    cost=0,
):
    stock = when_installed(
        Host(top_of_deck(RUNNER, 3), faceup=False),
        says="When you install this: it holds your stack’s top 3 cards, which only you can see.",
    )
    sell = paid(
        Trash(THIS),
        Install(Target(1, HOSTED), discount=1),
        matters=BEFORE_A_SCORE,
        says="Trash this card: Install 1 card from it, for 1[credit] less. The rest are trashed.",
    )


class Turntable(
    Hardware,
    title="Turntable",
    faction=Faction.ANARCH,
    printings=("08043",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=2,
):
    extra_memory = memory(1)

    @when(facts.Stolen, optional=True, only_if=there_is(SCORED), order=Order.INTERACTIVE)
    async def spin(self, event: facts.Stolen) -> None:
        """When you steal an agenda: you may trade it for one that the Corp has scored."""
        await self.do(SwapAgendas(stolen=event.card))
