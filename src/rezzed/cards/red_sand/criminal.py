"""Red Sand: Criminal."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    ENCOUNTERED,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_RND,
    INSTALLED,
    PROGRAM,
    REZZED,
    RND,
    RUNNER,
    THIS,
    WITH_A_TRASH_COST,
    Act,
    AddToHand,
    Boost,
    Break,
    Card,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Derez,
    Draw,
    Event,
    Expose,
    Faction,
    Forbid,
    Gain,
    Hardware,
    Linger,
    May,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Recurring,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Saying,
    Span,
    Sub,
    Target,
    Text,
    Together,
    Trash,
    X,
    about,
    encountering,
    facts,
    for_each,
    has,
    if_successful,
    in_that_run,
    interface,
    later_this_run,
    memory,
    on_server,
    one_of,
    only,
    openly,
    paid,
    play_only_if,
    protecting,
    run_on,
    search_and_install,
    stronger_per,
    there_is,
    when,
    when_installed,
    when_that_run_ends,
    when_your_turn_ends,
    yours,
)


class Exploit(
    Event,
    title="Exploit",
    faction=Faction.CRIMINAL,
    printings=("12004",),
    influence=2,
    cost=2,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)
    shut_down = PlayAbility(Derez(Target(3, REZZED & ICE, up_to=True)))


class SpotThePrey(
    Event,
    title="Spot the Prey",
    faction=Faction.CRIMINAL,
    printings=("12005",),
    influence=2,
    cost=2,
):
    scout = PlayAbility(Expose(Target(1, INSTALLED & ~ICE)), Run())


class Mobius(
    Event,
    title="Möbius",
    faction=Faction.CRIMINAL,
    printings=("12024",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=0,
):
    payout = if_successful(Gain(4), order=Order.SILENT)
    go_again = when_that_run_ends(
        May(Saying("run R&D again", Run(only(RND), if_successful=payout))), order=Order.DISRUPTIVE
    )
    twist = if_successful(later_this_run(go_again), order=Order.SILENT)
    run = PlayAbility(
        Run(only(RND), if_successful=twist),
        says="Run R&D. If that succeeds, you may run it once more afterwards, and you gain "
        "4[credit] as that run succeeds.",
    )


class Los(
    RunnerIdentity,
    title="Los: Data Hijacker",
    faction=Faction.CRIMINAL,
    printings=("12025",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    hijack = when(facts.Rezzed, about(ICE), phrase="When ice is rezzed")(
        Gain(2), first_each=Span.TURN, order=Order.SILENT
    )


class RubiconSwitch(
    Hardware,
    title="Rubicon Switch",
    faction=Faction.CRIMINAL,
    printings=("12043",),
    unique=True,
    influence=3,
    cost=3,
):
    def was_just_rezzed(self: Text, card: Card) -> bool:
        return any(each.card == card.ref for each in self.facts(facts.Rezzed))

    victims = (REZZED & ICE & openly(was_just_rezzed)).called("ice", "that was rezzed this turn")

    @paid((Clicks(1), Credits(X)), once_per=Span.TURN, only_if=there_is(victims))
    async def switch_off(self) -> None:
        """Derez one such piece of ice whose printed rez cost is exactly X."""
        priced = [ice for ice in self.cards(self.victims) if self.printed_cost(ice) == self.x]
        await self.do(Derez(Target(1, one_of(*priced).called("ice", "of that rez cost"))))


class AeneasInformant(
    Resource,
    title="Aeneas Informant",
    faction=Faction.CRIMINAL,
    printings=("12044",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=0,
):
    def may_be_worth_telling(self, event: facts.AccessEnds) -> bool:
        """Every card left in R&D is asked about, or the wait would tell of its trash cost."""
        trashed = (each for each in self.facts(facts.Trashed) if each.is_by(RUNNER))
        if any(each.was.ref == event.card for each in trashed):
            return False
        return self.matches(event.was, WITH_A_TRASH_COST) or self.matches(event.card, IN_RND)

    @when(facts.AccessEnds, about(~IN_ARCHIVES), may_be_worth_telling)
    async def inform(self, event: facts.AccessEnds) -> None:
        """After an access outside Archives, if the card has a trash cost and you didn’t trash it:
        you may show it and gain 1[credit]."""
        tell = Together(Reveal(event.card), Gain(1))
        if not self.matches(event.card, IN_RND):
            if self.matches(event.was, WITH_A_TRASH_COST):
                await self.may(tell)
        elif await self.choose(
            Target(1, one_of(event.card) & WITH_A_TRASH_COST, up_to=True),
            "if that card has a trash cost, you may show it and gain 1[credit]",
        ):
            await self.do(tell)


class Rosetta20(
    Resource,
    title="Rosetta 2.0",
    faction=Faction.CRIMINAL,
    printings=("12045",),
    subtypes=(Sub.VIRTUAL,),
    influence=4,
    cost=3,
):
    @paid((Clicks(1), RemoveFromGame(Target(1, INSTALLED & PROGRAM))))
    async def translate(self) -> None:
        """Find a program that isn’t a virus in the stack, shuffle, and install it. The removed
        program’s install cost comes off the price."""
        discount = sum(self.printed_cost(card) for card in self.given_up)
        await search_and_install(self, ~has(Sub.VIRUS) & PROGRAM, discount=discount)


class Maui(
    Hardware,
    title="Māui",
    faction=Faction.CRIMINAL,
    printings=("12063",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=5,
):
    extra_memory = memory(2)
    refill = Recurring(for_each(ICE & protecting(HQ)))
    spend = CreditSource(
        while_=run_on(HQ),
        perishable=True,
        says="They can be spent on anything in a run on HQ.",
    )


class BugOutBag(
    Resource,
    title="Bug Out Bag",
    faction=Faction.CRIMINAL,
    printings=("12064",),
    influence=2,
    cost="X",
):
    @when_installed(order=Order.SILENT)
    async def pack(self, event: facts.Installed) -> None:
        """When you install this: it gets X power counters."""
        await self.do(Place(event.x, Counter.POWER))

    bug_out = when_your_turn_ends(
        Draw(for_each(Counter.POWER)),
        Trash(THIS),
        only_if=there_is(IN_GRIP).negated("the grip is empty"),
        order=Order.INTERACTIVE,
        says="When your turn ends with the grip empty: draw 1 card per power counter here, and "
        "trash this.",
    )


class KerosMcintyre(
    Resource,
    title="Keros Mcintyre",
    faction=Faction.CRIMINAL,
    printings=("12065",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    fee = when(facts.Derezzed, yours, about(ICE), phrase="When you derez ice")(
        Gain(2), first_each=Span.TURN, order=Order.SILENT
    )


class LeaveNoTrace(
    Event,
    title="Leave No Trace",
    faction=Faction.CRIMINAL,
    printings=("12083",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    @when_that_run_ends(order=Order.INTERACTIVE)
    async def clean_up(self, event: facts.RunEnds) -> None:
        """When it ends: derez every piece of ice that the Corp rezzed in it."""
        rezzed = (each.card for each in in_that_run(self, event, facts.Rezzed))
        await self.do(Derez(ICE & one_of(*dict.fromkeys(rezzed))))

    run = PlayAbility(
        Run(during=[clean_up]),
        says="Run any server. However it ends, derez all the ice that the Corp rezzed in it.",
    )


class Flashbang(
    Program,
    title="Flashbang",
    faction=Faction.CRIMINAL,
    printings=("12085",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=5,
    memory=1,
    strength=0,
):
    stun = interface(
        Credits(6),
        Derez(ENCOUNTERED),
        only_if=encountering(Sub.SENTRY),
    )
    boost = paid(Credits(1), Boost(1))


class Aumakua(
    Program,
    title="Aumakua",
    faction=Faction.CRIMINAL,
    printings=("12104",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.VIRUS),
    influence=1,
    cost=3,
    memory=1,
    strength=0,
):
    def took_nothing(self, event: facts.BreachEnds) -> bool:
        trashed = (e for e in self.facts(facts.Trashed) if e.accessed and e.is_by(RUNNER))
        return all(each.breach != event.breach for each in (*self.facts(facts.Stolen), *trashed))

    grown = stronger_per(Counter.VIRUS)
    glimpse = when(facts.Exposed, yours, phrase="For each card that you expose")(
        Place(1, Counter.VIRUS), order=Order.SILENT
    )
    spare = when(
        facts.BreachEnds,
        took_nothing,
        phrase="After a breach in which you stole and trashed nothing that you accessed",
    )(Place(1, Counter.VIRUS), order=Order.SILENT)
    break_any = interface(Credits(1), Break(1))


class Caldera(
    Resource,
    title="Caldera",
    faction=Faction.CRIMINAL,
    printings=("12105",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=3,
):
    def is_core_or_net(self, event: facts.WouldDamage) -> bool:
        return event.kind in (DamageType.CORE, DamageType.NET)

    shield = paid(
        Credits(3), Prevent(1, "core or net damage"), interrupts=(facts.WouldDamage, is_core_or_net)
    )


class RipDeal(
    Event,
    title="Rip Deal",
    faction=Faction.CRIMINAL,
    printings=("12084",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=3,
):
    paid_off = Forbid(Act.ACCESS, of=IN_HQ, dormant=True, says="No card in HQ can be accessed.")

    @when(facts.AccessLimitSet, on_server(HQ), dormant=True)
    async def deal(self, event: facts.AccessLimitSet) -> None:
        """You may take as many cards from the heap as you could access in HQ, in place of those."""
        wares = AddToHand(Target(self.access_limit, IN_HEAP))
        if self.access_limit and await self.may_pay(wares, "Give up accessing the cards in HQ?"):
            await self.do(Linger(self.paid_off, Span.BREACH))

    arrange = if_successful(later_this_run(deal), order=Order.SILENT)
    vanish = when_that_run_ends(RemoveFromGame(THIS), order=Order.SILENT)
    run = PlayAbility(
        Run(only(HQ), during=[vanish], if_successful=arrange),
        says="Run HQ. If it succeeds, you may give up all your accesses of cards in HQ (but not in "
        "its root), to take exactly that many cards from the heap into the grip. This is removed "
        "from the game when the run ends.",
    )
