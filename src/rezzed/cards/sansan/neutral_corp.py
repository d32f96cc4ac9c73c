"""SanSan: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ASSET,
    ICE,
    IN_THIS_ROOT,
    IN_THIS_SERVER,
    PROTECTING_THIS_SERVER,
    THIS,
    Act,
    AddToHand,
    Agenda,
    Asset,
    Counter,
    EndTheRun,
    Faction,
    Forbid,
    Ice,
    Install,
    Modifier,
    Order,
    Place,
    Reveal,
    Search,
    Stat,
    Sub,
    Subroutine,
    Trash,
    Upgrade,
    facts,
    installable,
    stronger_per,
    when_encountered,
    when_scored,
    when_your_turn_begins,
)


class TechStartup(
    Asset,
    title="Tech Startup",
    faction=Faction.NEUTRAL_CORP,
    printings=("08020",),
    influence=0,
    cost=0,
    trash_cost=1,
):
    @when_your_turn_begins(cost=Trash(THIS), order=Order.INTERACTIVE)
    async def pivot(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may trash this to find an asset in R&D, shuffle, and show and
        install it."""
        found = await self.do(Search(ASSET & installable()))
        await self.do(Install(await self.do(Reveal(found))))


class BreakerBayGrid(
    Upgrade,
    title="Breaker Bay Grid",
    faction=Faction.NEUTRAL_CORP,
    printings=("08040",),
    subtypes=(Sub.REGION,),
    influence=0,
    cost=0,
    trash_cost=2,
):
    cheaper = Modifier(
        Stat.REZ_COST, -5, of=IN_THIS_ROOT, says="Cards in this root cost 5[credit] less to rez."
    )


class Quicksand(
    Ice,
    title="Quicksand",
    faction=Faction.NEUTRAL_CORP,
    printings=("08060",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=3,
    strength=0,
):
    deepen = when_encountered(Place(1, Counter.POWER), order=Order.SILENT)
    depth = stronger_per(Counter.POWER)
    end = Subroutine(EndTheRun())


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


class VanityProject(
    Agenda,
    title="Vanity Project",
    faction=Faction.NEUTRAL_CORP,
    printings=("08100",),
    influence=1,
    advancement=6,
    points=4,
):
    pass


class TheFutureIsNow(
    Agenda,
    title="The Future is Now",
    faction=Faction.NEUTRAL_CORP,
    printings=("08120",),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=3,
    points=1,
):
    @when_scored(order=Order.INTERACTIVE)
    async def foresee(self, event: facts.Scored) -> None:
        """When you score this: take any 1 card from R&D into HQ, unseen, and shuffle."""
        await self.do(AddToHand(await self.do(Search())))
