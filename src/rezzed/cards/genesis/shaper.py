"""Genesis: Shaper."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    ANY_NUMBER,
    BEFORE_A_SCORE,
    CHOSEN,
    CORP,
    HARDWARE,
    HOSTED,
    ICEBREAKER,
    IN_GRIP,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RND,
    THIS,
    AccessMore,
    AddToDeck,
    AddToScoreArea,
    Arrange,
    AsAgenda,
    Boost,
    Break,
    CanHost,
    ChangeStrength,
    Clicks,
    Counter,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    Fetch,
    GainClicks,
    Hardware,
    Host,
    Ignoring,
    Install,
    Look,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveCounters,
    Resource,
    Run,
    RunnerIdentity,
    Search,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    Zone,
    about,
    cloud,
    copy_of,
    facts,
    has,
    hosting,
    installable,
    instead_of_breach,
    interface,
    link,
    memory,
    only,
    openly,
    paid,
    play_only_if,
    prevent_damage,
    there_is,
    this_turn,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_you_breach,
    when_your_turn_begins,
    when_your_turn_ends,
    whenever_true,
    yours,
)


class Zu13KeyMaster(
    Program,
    title="ZU.13 Key Master",
    faction=Faction.SHAPER,
    printings=("02007",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.CLOUD),
    influence=2,
    cost=1,
    memory=1,
    strength=1,
):
    in_the_cloud = cloud()
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class TheHelpfulAi(
    Resource,
    title="The Helpful AI",
    faction=Faction.SHAPER,
    printings=("02008",),
    subtypes=(Sub.CONNECTION, Sub.LINK, Sub.VIRTUAL),
    unique=True,
    influence=2,
    cost=2,
):
    extra_link = link(1)
    assist = paid(Trash(THIS), ChangeStrength(Target(1, INSTALLED & ICEBREAKER), 2, Span.TURN))


class Notoriety(
    Event,
    title="Notoriety",
    faction=Faction.SHAPER,
    printings=("02026", "20041", "25044"),
    influence=1,
    cost=1,
):
    class Fame(AsAgenda, points=1):
        pass

    needs_every_central = play_only_if(ALL_CENTRALS_THIS_TURN)
    claim = PlayAbility(AddToScoreArea(THIS, Fame))


class Snowball(
    Program,
    title="Snowball",
    faction=Faction.SHAPER,
    printings=("02027",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=4,
    memory=1,
    strength=1,
):
    def by_this(self, event: facts.SubroutineBroken) -> bool:
        return event.breaker is not None and event.breaker.ref == self.ref

    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))
    roll = when(facts.SubroutineBroken, by_this, phrase="When this breaks a subroutine")(
        Boost(1, Span.RUN), order=Order.SILENT
    )


class ChaosTheory(
    RunnerIdentity,
    title="Chaos Theory: Wünderkind",
    faction=Faction.SHAPER,
    printings=("02046", "20037", "25040"),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    extra_memory = memory(1)


class TestRun(
    Event,
    title="Test Run",
    faction=Faction.SHAPER,
    printings=("02047", "20042", "25045", "31028"),
    influence=3,
    cost=3,
):
    put_back = when_your_turn_ends(
        AddToDeck(CHOSEN),
        dormant=True,
        only_if=there_is(CHOSEN),
        order=Order.INTERACTIVE,
        says="As your turn ends, the program that Test Run installed goes on top of the stack.",
    )

    @PlayAbility
    async def try_out(self) -> None:
        """Find a program in the heap, or in the stack (which is then shuffled), and install it for
        free. If it stays installed until your turn ends, it then goes on top of the stack."""
        wanted = PROGRAM & installable(Ignoring.ALL_COSTS)
        zones = {"Stack": Zone.DECK}
        if self.cards(wanted & IN_HEAP):
            zones["Heap"] = Zone.DISCARD
        zone = await self.choose_among("Search where for a program?", zones)
        found = await self.do(Search(wanted, zone=zone))
        for program in await self.do(Install(found, ignoring=Ignoring.ALL_COSTS)):
            await self.do(this_turn(self.put_back, program))


class Dinosaurus(
    Hardware,
    title="Dinosaurus",
    faction=Faction.SHAPER,
    printings=("02048", "20045", "25049"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=5,
):
    perch = CanHost(~has(Sub.AI) & ICEBREAKER, 1, saves_memory=True)
    stronger = Modifier(Stat.STRENGTH, 2, of=HOSTED & ICEBREAKER)


class PersonalWorkshop(
    Resource,
    title="Personal Workshop",
    faction=Faction.SHAPER,
    printings=("02049",),
    subtypes=(Sub.LOCATION,),
    influence=4,
    cost=1,
):
    finished = HOSTED & openly(
        lambda self, card: not card.count(Counter.POWER), adjective="finished"
    )
    nearly_finished = HOSTED & openly(lambda self, card: card.count(Counter.POWER) == 1)

    def matters_if_it_may_install(self, event: facts.TurnBegins) -> Order:
        is_close = self.cards(self.nearly_finished)
        return Order.INTERACTIVE if is_close else Order.NORMAL

    @paid(Clicks(1))
    async def begin(self) -> None:
        """Put a program or hardware from the grip on this, not yet installed, with its install
        cost in power counters."""
        for card in await self.choose(Target(1, (PROGRAM | HARDWARE) & IN_GRIP)):
            await self.do(Host(card, bearing=(self.printed_cost(card), Counter.POWER)))

    hurry = paid(
        Credits(1), RemoveCounters(1, Counter.POWER, Target(1, HOSTED)), matters=BEFORE_A_SCORE
    )
    tinker = when_your_turn_begins(
        RemoveCounters(1, Counter.POWER, Target(1, HOSTED)), order=matters_if_it_may_install
    )

    @whenever_true(there_is(finished))
    async def deliver(self, event: facts.Fact) -> None:
        """A card here with no power counter left is installed for free, or failing that trashed."""
        for card in await self.choose(Target(1, self.finished)):
            if not await self.do(Install(card, ignoring=Ignoring.ALL_COSTS)):
                await self.do(Trash(card))


class DeusX(
    Program,
    title="Deus X",
    faction=Faction.SHAPER,
    printings=("02066", "25053"),
    subtypes=(Sub.ICEBREAKER,),
    influence=1,
    cost=3,
    memory=1,
    strength=10,
):
    break_ap = interface(Trash(THIS), Break(ANY_NUMBER, Sub.AP))
    shield = prevent_damage(Trash(THIS), None, DamageType.NET, up_to=True)


class AllNighter(
    Resource,
    title="All-nighter",
    faction=Faction.SHAPER,
    printings=("02067", "20053"),
    influence=2,
    cost=0,
):
    cram = paid((Clicks(1), Trash(THIS)), GainClicks(2))


class QualityTime(
    Event, title="Quality Time", faction=Faction.SHAPER, printings=("02087",), influence=1, cost=3
):
    draw = PlayAbility(Draw(5))


class Replicator(
    Hardware,
    title="Replicator",
    faction=Faction.SHAPER,
    printings=("02088",),
    influence=2,
    cost=2,
):
    @when(facts.Installed, yours, about(HARDWARE), optional=True)
    async def replicate(self, event: facts.Installed) -> None:
        """When you install any hardware, this one too: you may fetch one of the same name from the
        stack to the grip, showing it and shuffling."""
        await self.do(Fetch(copy_of(self.printed_on(event.was))))


class Creeper(
    Program,
    title="Creeper",
    faction=Faction.SHAPER,
    printings=("02089",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.CLOUD),
    influence=1,
    cost=5,
    memory=1,
    strength=2,
):
    in_the_cloud = cloud()
    break_sentry = interface(Credits(2), Break(1, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))


class Indexing(
    Event,
    title="Indexing",
    faction=Faction.SHAPER,
    printings=("02106", "20039", "29005"),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=0,
):
    index = instead_of_breach(Arrange(top_of_deck(CORP, 5)), optional=True)
    run = PlayAbility(Run(only(RND), if_successful=index))


class RndInterface(
    Hardware,
    title="R&D Interface",
    faction=Faction.SHAPER,
    printings=("02107", "25050"),
    influence=2,
    cost=4,
):
    dig = when_you_breach(RND)(AccessMore(1), order=Order.SILENT)


class DeepThought(
    Program,
    title="Deep Thought",
    faction=Faction.SHAPER,
    printings=("02108",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=1,
    memory=1,
):
    feed = when_a_run_succeeds_on(RND)(Place(1, Counter.VIRUS), order=Order.SILENT)
    ponder = when_your_turn_begins(
        Look(top_of_deck(CORP, 1)), optional=True, while_=hosting(3, Counter.VIRUS)
    )
