"""System Gateway: Criminal."""

from rezzed.cards.vocabulary import (
    HOST,
    HQ,
    ICE,
    ICEBREAKER,
    REZZED,
    RND,
    SUCCESSFUL_RUN_THIS_TURN,
    AccessMore,
    AddToHand,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    Derez,
    Event,
    Faction,
    Gain,
    Hardware,
    If,
    Install,
    InstallOnlyOn,
    Load,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Search,
    Server,
    Servers,
    Span,
    Stat,
    Sub,
    Take,
    Together,
    facts,
    hosting,
    if_successful,
    interface,
    memory,
    on_server,
    paid,
    reduced,
    trash_when_empty,
    when,
    when_a_run_succeeds,
    when_installed,
    when_installed_and_each_turn,
    when_you_breach,
)


class Zahya(
    RunnerIdentity,
    title="Zahya Sadeghi: Versatile Smuggler",
    faction=Faction.CRIMINAL,
    printings=("30010",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def with_an_access(self, event: facts.RunEnds) -> bool:
        return event.accesses > 0  # A yes would otherwise use up the turn's one go for nothing.

    @when(
        facts.RunEnds,
        on_server(HQ, RND),
        with_an_access,
        optional=True,
        once_per=Span.TURN,
        order=Order.FIRST,
    )
    async def fence(self, event: facts.RunEnds) -> None:
        """Once per turn, as a run on HQ or R&D ends: you may gain 1[credit] per access made."""
        await self.do(Gain(event.accesses))


class MutualFavor(
    Event,
    title="Mutual Favor",
    faction=Faction.CRIMINAL,
    printings=("30011",),
    influence=3,
    cost=0,
):
    @PlayAbility
    async def fetch(self) -> None:
        """Fetch 1 icebreaker from the stack to the grip, revealing it and shuffling the stack.
        If a run succeeded this turn, you may install it instead, paying its cost."""
        found = await self.do(Search(ICEBREAKER))
        await self.do(Reveal(found))
        if SUCCESSFUL_RUN_THIS_TURN(self):
            await self.may(Install(found))
        await self.do(AddToHand(found))  # Once installed it is a new object, which this skips.


class TreadLightly(
    Event,
    title="Tread Lightly",
    faction=Faction.CRIMINAL,
    printings=("30012",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    surcharge = Modifier(
        Stat.REZ_COST, 3, of=ICE, dormant=True, says="Ice costs 3[credit] more to rez."
    )
    run = PlayAbility(Run(during=[surcharge]))


class DocklandsPass(
    Hardware,
    title="Docklands Pass",
    faction=Faction.CRIMINAL,
    printings=("30013",),
    unique=True,
    influence=2,
    cost=2,
):
    extra_access = when_you_breach(HQ)(AccessMore(1), first_each=Span.TURN, order=Order.SILENT)


class Pennyshaver(
    Hardware,
    title="Pennyshaver",
    faction=Faction.CRIMINAL,
    printings=("30014",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    skim = when_a_run_succeeds(Place(1, Counter.CREDIT), order=Order.SILENT)
    cash_out = paid(Clicks(1), Together(Place(1, Counter.CREDIT), Take()))


class Carmen(
    Program,
    title="Carmen",
    faction=Faction.CRIMINAL,
    printings=("30015",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=5,
    memory=1,
    strength=2,
):
    discount = Modifier(
        Stat.INSTALL_COST,
        -2,
        while_=SUCCESSFUL_RUN_THIS_TURN,
        says="Installing this is 2[credit] cheaper if a run succeeded this turn.",
    )
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(3))


class Marjanah(
    Program,
    title="Marjanah",
    faction=Faction.CRIMINAL,
    printings=("30016",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=1,
    cost=0,
    memory=1,
    strength=1,
):
    break_barrier = interface(
        Credits(reduced(2, by=1, if_=SUCCESSFUL_RUN_THIS_TURN)), Break(1, Sub.BARRIER)
    )
    boost = paid(Credits(1), Boost(1))


class Tranquilizer(
    Program,
    title="Tranquilizer",
    faction=Faction.CRIMINAL,
    printings=("30017",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=3,
    cost=2,
    memory=1,
):
    def matters_on_rezzed_ice(self, event: facts.Fact) -> Order:
        is_close = self.counters(Counter.VIRUS) >= 2 or isinstance(event, facts.Installed)
        return Order.INTERACTIVE if is_close and self.cards(HOST & REZZED) else Order.SILENT

    on_ice = InstallOnlyOn(ICE)
    sedate = when_installed_and_each_turn(
        Place(1, Counter.VIRUS),
        If(hosting(3, Counter.VIRUS), Derez(HOST)),
        order=matters_on_rezzed_ice,
    )


class RedTeam(
    Resource,
    title="Red Team",
    faction=Faction.CRIMINAL,
    printings=("30018",),
    subtypes=(Sub.JOB,),
    influence=2,
    cost=5,
):
    def is_a_fresh_central(self, server: Server) -> bool:
        return server.is_central and all(
            run.server != server for run in self.facts(facts.RunBegins)
        )

    load = when_installed(Load(12, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    payout = if_successful(Take(3), order=Order.SILENT)
    run = paid(
        Clicks(1),
        Run(
            Servers("a central server that hasn’t been run yet this turn", is_a_fresh_central),
            if_successful=payout,
        ),
    )
