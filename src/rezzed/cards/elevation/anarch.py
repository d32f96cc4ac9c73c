"""Elevation: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ARCHIVES,
    CORP,
    CORP_CARD,
    HOSTED,
    IN_A_ROOT,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    NOT_AN_AGENDA,
    PROGRAM,
    REZZED,
    RUNNER,
    THIS,
    AddToDeck,
    Boost,
    Break,
    Clicks,
    Condition,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Host,
    Hosted,
    HostedAsIfInHand,
    If,
    Install,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Sabotage,
    Span,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    Unless,
    about,
    by,
    by_face,
    caused_by_this,
    double,
    facts,
    for_each,
    has,
    in_that_run,
    interface,
    memory,
    only,
    paid,
    there_is,
    top_of_deck,
    when,
    when_a_run_succeeds,
    when_installed,
    when_that_run_ends,
    when_your_action_phase_ends,
    when_your_turn_ends,
    yours,
)


class RyoPhoenixOno(
    RunnerIdentity,
    title="Ryō “Phoenix” Ōno: Out of the Ashes",
    faction=Faction.ANARCH,
    printings=("35001",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=17,
    link=0,
    memory_limit=4,
):
    def despite_a_subroutine(self, event: facts.RunSuccessful) -> bool:
        return any(each.run == event.run for each in self.before(event, facts.SubroutineResolved))

    rise = when_a_run_succeeds.only(
        despite_a_subroutine, phrase="When a run in which any subroutine has resolved succeeds"
    )(Together(Gain(1), Trash(Target(1, IN_HQ), by=CORP)), first_each=Span.TURN)


class Topan(
    RunnerIdentity,
    title="Topan: Ormas Leader",
    faction=Faction.ANARCH,
    printings=("35002",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    build = paid(Clicks(1), Install(Target(1, IN_GRIP), discount=2), once_per=Span.TURN)
    strain = when(facts.Installed, caused_by_this, phrase="When this installs a card")(
        Damage(1, DamageType.MEAT), order=Order.INTERACTIVE
    )


class CharmOffensive(
    Event,
    title="Charm Offensive",
    faction=Faction.ANARCH,
    printings=("35003",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    @when_that_run_ends(order=Order.INTERACTIVE)
    async def strike(self, event: facts.RunEnds) -> None:
        """When it ends: you may trash a rezzed card with the name of one that this run accessed in
        Archives."""
        seen = {
            self.printed_on(each.was).title
            for each in in_that_run(self, event, facts.Accessed)
            if self.matches(each.was, IN_ARCHIVES)
        }
        is_a_copy = by_face(
            lambda self, card: self.printed_on(card).title in seen,
            suffix="with the name of one that you accessed in Archives",
        )
        await self.do(Trash(Target(1, REZZED & is_a_copy, up_to=True)))

    run = PlayAbility(
        Run(only(ARCHIVES), during=[strike]),
        says="Run Archives. Afterwards, you may trash 1 rezzed card with the same name as any that "
        "this run accessed in Archives (not in its root).",
    )


class Scrounge(
    Event,
    title="Scrounge",
    faction=Faction.ANARCH,
    printings=("35004",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=1,
):
    extra_click = double()
    salvage = PlayAbility(
        Install(Target(1, PROGRAM & IN_HEAP)),
        AddToDeck(Target(1, PROGRAM & IN_HEAP, up_to=True), top=False),
    )


class Shred(
    Event,
    title="Shred",
    faction=Faction.ANARCH,
    printings=("35005",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    @when(facts.WouldEndRun, by(CORP), first_each=Span.RUN, dormant=True)
    async def push_on(self, event: facts.WouldEndRun) -> None:
        """The Corp’s first try at ending it fails, unless they choose to trash 1 random card from
        HQ, faceup, per card in the attacked server’s root."""
        count = len(self.cards(IN_THE_ATTACKED_SERVER & IN_A_ROOT))
        toll = Trash(Target(count, IN_HQ, at_random=True), revealing=True)
        await self.do(Unless(Prevent(what="the end of the run"), toll, payer=CORP))

    run = PlayAbility(Run(during=[push_on]))


class Bling(
    Hardware,
    title="Bling",
    faction=Faction.ANARCH,
    printings=("35006",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    def for_no_credits(self, event: facts.Installed) -> bool:
        return event.credits_spent == 0

    extra_memory = memory(1)
    flaunt = when(
        facts.Installed, yours, for_no_credits, phrase="When you install a card for no credits"
    )(Host(top_of_deck(RUNNER, 1)), optional=True, order=Order.INTERACTIVE)
    within_reach = HostedAsIfInHand()
    clear_out = when_your_turn_ends(Trash(HOSTED), only_if=there_is(HOSTED))


class Gourmand(
    Program,
    title="Gourmand",
    faction=Faction.ANARCH,
    printings=("35007",),
    influence=2,
    cost=0,
    memory=1,
):
    def has_eaten(self) -> bool:
        return any(
            each.accessed and caused_by_this(self, each) for each in self.facts(facts.Trashed)
        )

    devour = paid(
        Trash(THIS),
        Trash(ACCESSED),
        If(Condition("that trashes it", has_eaten), Draw(1)),
        access=True,
        only_if=NOT_AN_AGENDA,
    )


class Hantu(
    Program,
    title="Hantu",
    faction=Faction.ANARCH,
    printings=("35008",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.VIRUS),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    load = when_installed(Place(2, Counter.VIRUS), order=Order.SILENT)
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Hosted(Counter.VIRUS), Boost(2))


class RisingTide(
    Program,
    title="Rising Tide",
    faction=Faction.ANARCH,
    printings=("35009",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=1,
    memory=1,
    strength=1,
):
    stronger = Modifier(
        Stat.STRENGTH, for_each((has(Sub.FRACTER) & IN_HEAP).called("fracter", "in the heap"))
    )
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))


class Cacophony(
    Resource,
    title="Cacophony",
    faction=Faction.ANARCH,
    printings=("35010",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=4,
    cost=3,
):
    swell = when(facts.Stolen).or_when(
        when(facts.Trashed, yours, about(CORP_CARD)),
        "When you steal, or trash a card of the Corp’s",
    )(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT)
    blare = when_your_action_phase_ends(Sabotage(3), cost=Hosted(Counter.POWER, 2))


class RentRioters(
    Resource,
    title="Rent Rioters",
    faction=Faction.ANARCH,
    printings=("35011",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=1,
    cost=2,
):
    cash_out = paid((Clicks(3), Trash(THIS)), Gain(9))
