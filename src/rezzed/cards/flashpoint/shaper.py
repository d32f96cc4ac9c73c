"""Flashpoint: Shaper."""

from rezzed.cards.vocabulary import (
    CORP,
    IN_RND,
    RND,
    THIS,
    Clicks,
    Counter,
    Deposit,
    Draw,
    Event,
    Faction,
    If,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    Reveal,
    Run,
    Sub,
    Take,
    Trash,
    facts,
    hosting,
    if_successful,
    later_this_run,
    on_server,
    only,
    paid,
    there_is,
    top_of_deck,
    when,
    when_your_turn_begins,
)


class AlgoTrading(
    Resource,
    title="Algo Trading",
    faction=Faction.SHAPER,
    printings=("11029",),
    subtypes=(Sub.JOB,),
    influence=1,
    cost=0,
):
    def matters_near_six(self, event: facts.TurnBegins) -> Order:
        return Order.INTERACTIVE if 3 <= self.counters(Counter.CREDIT) < 6 else Order.NORMAL

    invest = when_your_turn_begins(Deposit(3), order=matters_near_six)
    interest = when_your_turn_begins(If(hosting(6, Counter.CREDIT), Place(2, Counter.CREDIT)))
    cash_out = paid((Clicks(1), Trash(THIS)), Take())


class DataBreach(
    Event,
    title="Data Breach",
    faction=Faction.SHAPER,
    printings=("11028",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=0,
):
    again = when(facts.RunEnds, dormant=True, optional=True)(
        Run(only(RND)),
        order=Order.INTERACTIVE,
        says="When the first run is over: you may make a second run on R&D.",
    )
    encore = if_successful(
        later_this_run(again),
        order=Order.SILENT,
        says="If it succeeds, you may make a second run on R&D once it is over.",
    )
    run = PlayAbility(Run(only(RND), if_successful=encore))


class Equivocation(
    Program,
    title="Equivocation",
    faction=Faction.SHAPER,
    printings=("11084",),
    unique=True,
    influence=3,
    cost=2,
    memory=1,
):
    @when(
        facts.RunSuccessful,
        on_server(RND),
        optional=True,
        only_if=there_is(IN_RND),
        order=Order.INTERACTIVE,
    )
    async def suggest(self, event: facts.RunSuccessful) -> None:
        """When a run on R&D succeeds: you may show both players its top card, and then you may
        make the Corp draw it."""
        if await self.do(Reveal(top_of_deck(CORP, 1))):
            await self.may(Draw(1, CORP), "Make the Corp draw it?")
