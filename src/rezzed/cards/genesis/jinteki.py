"""Genesis: Jinteki."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ADVANCED,
    APPROACHED,
    ENCOUNTERED,
    ICE,
    IN_HQ,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    Agenda,
    ArrangeIce,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    GainSubroutines,
    Ice,
    JackOut,
    Linger,
    May,
    Memory,
    Modifier,
    MoveCounters,
    MoveIce,
    Operation,
    Order,
    PlayAbility,
    PsiGame,
    Recurring,
    RevealedInRnd,
    Server,
    Span,
    Stat,
    Sub,
    Subroutine,
    Swap,
    Target,
    Trash,
    Upgrade,
    can_be_advanced,
    choose_another_server,
    counters_past,
    facts,
    for_each,
    from_this_server,
    hosting,
    on_central,
    one_of,
    paid,
    protecting,
    there_is,
    to,
    to_run,
    when,
    when_a_run_on_this_server_succeeds,
    when_accessed_outside_archives,
    when_accessed_while_installed,
)


class Braintrust(
    Agenda,
    title="Braintrust",
    faction=Faction.JINTEKI,
    printings=("02014", "20094"),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    load = counters_past(3, per=2)
    cheaper_ice = Modifier(
        Stat.REZ_COST,
        for_each(Counter.AGENDA, -1),
        of=ICE,
        says="Ice costs 1[credit] less to rez per agenda counter on this.",
    )


class Snowflake(
    Ice,
    title="Snowflake",
    faction=Faction.JINTEKI,
    printings=("02015",),
    subtypes=(Sub.BARRIER, Sub.PSI),
    influence=2,
    cost=1,
    strength=3,
):
    psi = Subroutine(PsiGame(if_differ=EndTheRun()))


class ReplicatingPerfection(
    CorpIdentity,
    title="Jinteki: Replicating Perfection",
    faction=Faction.JINTEKI,
    printings=("02031", "25085"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    # A trigger, since a run that is made while this is blank doesn’t count.
    opened_by = Memory(Server, until=Span.TURN, logged=False)
    closed = Condition(
        "no central server has been run this turn", lambda self: self.opened_by is None
    )

    seal = Forbid(
        Act.RUN,
        to_run(lambda server: server.is_remote),
        while_=closed,
        says="Remote servers can’t be run.",
    )

    @when(facts.RunBegins, on_central, provided=closed, order=Order.FIRST)
    async def unseal(self, event: facts.RunBegins) -> None:
        """When a run on a central server begins: remotes can be run for the rest of that turn."""
        self.opened_by = event.server


class FetalAi(
    Agenda,
    title="Fetal AI",
    faction=Faction.JINTEKI,
    printings=("02032", "25086"),
    subtypes=(Sub.AMBUSH,),
    advancement=5,
    points=2,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(Damage(2, DamageType.NET))
    toll = AdditionalCost(Act.STEAL, Credits(2))


class TrickOfLight(
    Operation,
    title="Trick of Light",
    faction=Faction.JINTEKI,
    printings=("02033", "20107", "25102", "31058"),
    influence=3,
    cost=1,
):
    @PlayAbility
    async def shift(self) -> None:
        """Shift 1 or 2 advancement counters off one installed card, onto another that can be
        advanced."""
        prompt = "choose the card to move advancement counters to"
        for taker in await self.choose(Target(1, INSTALLED & ADVANCEABLE), prompt):
            others = Target(1, ADVANCED & ~one_of(taker), up_to=True)
            for giver in await self.choose(others, "you may choose a card to move them off"):
                most = min(self.counters(Counter.ADVANCEMENT, giver), 2)
                amount = await self.choose_number("Move how many?", 1, most)
                await self.do(MoveCounters(amount, Counter.ADVANCEMENT, taker, giver))


class Sensei(
    Ice,
    title="Sensei",
    faction=Faction.JINTEKI,
    printings=("02034",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=3,
    strength=5,
):
    end = Subroutine(EndTheRun(), dormant=True)
    lesson = GainSubroutines(
        end,
        of=ENCOUNTERED & ~THIS,
        dormant=True,
        says="Any other ice that is encountered has an extra, last subroutine that ends the run.",
    )
    teach = Subroutine(Linger(lesson, Span.RUN))


class EdgeOfWorld(
    Asset,
    title="Edge of World",
    faction=Faction.JINTEKI,
    printings=("02053",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    ambush = when_accessed_while_installed(
        Damage(for_each(ICE & PROTECTING_THIS_SERVER), DamageType.CORE), cost=Credits(3)
    )


class Sunset(
    Operation, title="Sunset", faction=Faction.JINTEKI, printings=("02054",), influence=1, cost=0
):
    @PlayAbility
    async def rearrange(self) -> None:
        """Reorder one server’s ice. The Runner sees which piece goes where."""
        if servers := [each for each in self.servers if len(self.ice_protecting(each)) > 1]:
            await self.do(ArrangeIce(ICE & protecting(await self.choose_server(servers))))


class DedicatedServer(
    Asset,
    title="Dedicated Server",
    faction=Faction.JINTEKI,
    printings=("02072",),
    subtypes=(Sub.FACILITY,),
    influence=2,
    cost=3,
    trash_cost=3,
):
    budget = Recurring(2)
    spend = CreditSource(
        to(Act.REZ, ICE), perishable=True, says="They can pay only for rezzing ice."
    )


class Bullfrog(
    Ice,
    title="Bullfrog",
    faction=Faction.JINTEKI,
    printings=("02073",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR, Sub.PSI),
    influence=2,
    cost=3,
    strength=4,
):
    @Subroutine
    async def leap(self) -> None:
        """Psi game (each player pays a hidden bid of 0 to 2[credit]). On unequal bids, this becomes
        the outermost ice of a different server that you pick, and the run goes on from there."""
        if await self.do(PsiGame()) and self.cards(THIS & INSTALLED):
            server = await choose_another_server(self, self.server)
            await self.do(MoveIce(THIS, server))


class Whirlpool(
    Ice,
    title="Whirlpool",
    faction=Faction.JINTEKI,
    printings=("02094", "20103"),
    subtypes=(Sub.TRAP,),
    influence=2,
    cost=0,
    strength=1,
):
    no_leaving = Forbid(Act.JACK_OUT, dormant=True, says="No jacking out.")
    pull = Subroutine(Linger(no_leaving, Span.RUN), Trash(THIS))


class HokusaiGrid(
    Upgrade,
    title="Hokusai Grid",
    faction=Faction.JINTEKI,
    printings=("02095", "20108", "25103", "31059"),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=4,
):
    sting = when_a_run_on_this_server_succeeds(Damage(1, DamageType.NET))


class Ronin(
    Asset,
    title="Ronin",
    faction=Faction.JINTEKI,
    printings=("02112", "20097", "25090", "31053"),
    subtypes=(Sub.HOSTILE,),
    influence=4,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    strike = paid(
        (Clicks(1), Trash(THIS)), Damage(3, DamageType.NET), only_if=hosting(4, Counter.ADVANCEMENT)
    )


class Midori(
    Upgrade,
    title="Midori",
    faction=Faction.JINTEKI,
    printings=("02113",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=3,
):
    @when(facts.IceApproached, from_this_server, optional=True, once_per=Span.RUN)(
        only_if=there_is(IN_HQ) & there_is(APPROACHED), order=Order.INTERACTIVE
    )
    async def switch(self, event: facts.IceApproached) -> None:
        """Once per run, when this server’s ice is approached: you may trade that ice for one in
        HQ, which comes in unrezzed. The Runner can then jack out."""
        (ice,) = self.cards(APPROACHED)
        for other in await self.choose(Target(1, ICE & IN_HQ), "choose the ice to swap in"):
            await self.do(Swap(ice, other))
            await self.do(May(JackOut(), RUNNER))
