"""Creation and Control: Shaper."""

from rezzed.cards.vocabulary import (
    ADVANCED,
    AGENDA,
    ASSET,
    BEFORE_A_SCORE,
    ENCOUNTERED,
    HOSTED,
    HQ,
    ICE,
    IN_GRIP,
    IN_HEAP,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    PROGRAM,
    PROTECTING,
    RND,
    THIS,
    Act,
    AdditionalCost,
    ArrangeIce,
    Boost,
    Break,
    CanHost,
    CardType,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Draw,
    Event,
    Faction,
    FirstCopyIsFree,
    Forbid,
    Gain,
    GiveSubtypes,
    Hardware,
    Install,
    Memory,
    Modifier,
    OneAtATime,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Recurring,
    RemoveCounters,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Server,
    ShuffleIn,
    Span,
    SpendAny,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    Zone,
    about,
    credits_for_icebreakers,
    facts,
    hand_size,
    hosting,
    instead_of_breach,
    interface,
    link,
    memory,
    only,
    paid,
    prevent_damage,
    search_and_install,
    stealth,
    stronger_per,
    to,
    to_use,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_you_encounter_ice,
    yours,
)


class KitPeddler(
    RunnerIdentity,
    title="Rielle “Kit” Peddler: Transhuman",
    faction=Faction.SHAPER,
    printings=("03028", "25041", "31026"),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=10,
    link=0,
    memory_limit=4,
):
    reframe = when_you_encounter_ice(
        GiveSubtypes(ENCOUNTERED, (Sub.CODE_GATE,), Span.RUN),
        first_each=Span.TURN,
        order=Order.FIRST,
    )


class TheProfessor(
    RunnerIdentity,
    title="The Professor: Keeper of Knowledge",
    faction=Faction.SHAPER,
    printings=("03029",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=1,
    link=0,
    memory_limit=4,
):
    library = FirstCopyIsFree(CardType.PROGRAM)


class Exile(
    RunnerIdentity,
    title="Exile: Streethawk",
    faction=Faction.SHAPER,
    printings=("03030",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    def from_the_heap(self, event: facts.Installed) -> bool:
        return event.origin is Zone.DISCARD

    salvage = when(
        facts.Installed,
        yours,
        about(PROGRAM),
        from_the_heap,
        phrase="When you install a program out of the heap",
    )(Draw(1))


class Escher(
    Event,
    title="Escher",
    faction=Faction.SHAPER,
    printings=("03031",),
    subtypes=(Sub.RUN,),
    influence=5,
    cost=3,
):
    warp = instead_of_breach(ArrangeIce((ICE & PROTECTING).called("ice", "protecting all servers")))
    run = PlayAbility(Run(only(HQ), if_successful=warp))


class ExploratoryRomp(
    Event,
    title="Exploratory Romp",
    faction=Faction.SHAPER,
    printings=("03032",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=1,
):
    async def trample(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: take as many as 3 advancement counters off one card
        of that server, ice included."""
        for card in await self.choose(Target(1, ADVANCED & IN_THE_ATTACKED_SERVER)):
            most = min(3, self.counters(Counter.ADVANCEMENT, card))
            if amount := await self.choose_number("Remove how many counters?", 0, most):
                await self.do(RemoveCounters(amount, Counter.ADVANCEMENT, card))

    romp = instead_of_breach(trample)
    run = PlayAbility(Run(if_successful=romp))


class FreelanceCodingContract(
    Event,
    title="Freelance Coding Contract",
    faction=Faction.SHAPER,
    printings=("03033",),
    subtypes=(Sub.JOB,),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def deliver(self) -> None:
        """Trash as many as 5 programs in the grip, for 2[credit] each."""
        sold = await self.do(Trash(Target(5, PROGRAM & IN_GRIP, up_to=True)))
        await self.do(Gain(2 * len(sold)))


class Scavenge(
    Event, title="Scavenge", faction=Faction.SHAPER, printings=("03034",), influence=2, cost=0
):
    scrap = AdditionalCost(Act.PLAY, Trash(Target(1, INSTALLED & PROGRAM)))

    @PlayAbility
    async def rebuild(self) -> None:
        """Install a program out of the heap or the grip, even the one that you trashed. That one’s
        install cost comes off the price."""
        discount = sum(self.printed_cost(card) for card in self.given_up)
        await self.do(Install(Target(1, PROGRAM & (IN_GRIP | IN_HEAP)), discount=discount))


class LevyArLabAccess(
    Event,
    title="Levy AR Lab Access",
    faction=Faction.SHAPER,
    printings=("03035",),
    influence=3,
    cost=5,
):
    start_over = PlayAbility(
        ShuffleIn(IN_GRIP | IN_HEAP),
        Draw(5),
        says="Shuffle all of the grip and the heap into the stack, then draw 5 cards.",
    )
    burn = PlayAbility(RemoveFromGame(THIS))


class Monolith(
    Hardware,
    title="Monolith",
    faction=Faction.SHAPER,
    printings=("03036",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=18,
):
    def is_core_or_net(self, event: facts.WouldDamage) -> bool:
        return event.kind in (DamageType.CORE, DamageType.NET)

    extra_memory = memory(3)
    boot = when_installed(
        OneAtATime(3, Install(Target(1, PROGRAM & IN_GRIP, up_to=True), discount=4)),
        order=Order.INTERACTIVE,
    )
    shield = paid(
        Trash(Target(1, PROGRAM & IN_GRIP)),
        Prevent(1, "core or net damage"),
        interrupts=(facts.WouldDamage, is_core_or_net),
    )


class FeedbackFilter(
    Hardware,
    title="Feedback Filter",
    faction=Faction.SHAPER,
    printings=("03037",),
    subtypes=(Sub.GEAR,),
    influence=1,
    cost=2,
):
    dampen = prevent_damage(Credits(3), 1, DamageType.NET)
    burn_out = prevent_damage(Trash(THIS), 2, DamageType.CORE, up_to=True)


class CloneChip(
    Hardware,
    title="Clone Chip",
    faction=Faction.SHAPER,
    printings=("03038",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=1,
):
    restore = paid(Trash(THIS), Install(Target(1, PROGRAM & IN_HEAP)), matters=BEFORE_A_SCORE)


class OmniDrive(
    Hardware,
    title="Omni-drive",
    faction=Faction.SHAPER,
    printings=("03039",),
    subtypes=(Sub.GEAR,),
    influence=3,
    cost=3,
):
    bay = CanHost(PROGRAM, 1, memory=1, saves_memory=True)
    credit = Recurring(1)
    spend = CreditSource(
        to_use(HOSTED & PROGRAM),
        perishable=True,
        says="It can pay only for that program’s abilities.",
    )


class Atman(
    Program,
    title="Atman",
    faction=Faction.SHAPER,
    printings=("03040", "25051", "31030"),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=3,
    memory=1,
    strength=0,
):
    @when_installed
    async def attune(self, event: facts.Installed) -> None:
        """When you install this: you may buy it power counters, at 1[credit] each."""
        await self.do(Place(await self.do(SpendAny("on power counters")), Counter.POWER))

    stronger = stronger_per(Counter.POWER)
    break_any = interface(Credits(1), Break(1), exactly=True)


class Cloak(
    Program,
    title="Cloak",
    faction=Faction.SHAPER,
    printings=("03041",),
    subtypes=(Sub.STEALTH,),
    influence=2,
    cost=1,
    memory=1,
):
    credit = Recurring(1)
    spend = credits_for_icebreakers()


class Dagger(
    Program,
    title="Dagger",
    faction=Faction.SHAPER,
    printings=("03042",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(stealth(1), Boost(5))


class Chakana(
    Program,
    title="Chakana",
    faction=Faction.SHAPER,
    printings=("03043",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=2,
    memory=1,
):
    feed = when_a_run_succeeds_on(RND)(Place(1, Counter.VIRUS), order=Order.SILENT)
    delay = Modifier(Stat.ADVANCEMENT_REQUIREMENT, 1, of=AGENDA, while_=hosting(3, Counter.VIRUS))


class CyberCypher(
    Program,
    title="Cyber-Cypher",
    faction=Faction.SHAPER,
    printings=("03044",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=2,
    memory=1,
    strength=4,
):
    target = Memory(Server)

    @when_installed(order=Order.SILENT)
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick a server."""
        self.target = await self.choose_server()

    def is_elsewhere(self) -> bool:
        return self.target is None or self.attacked_server != self.target

    bound = Forbid(
        Act.USE,
        of=THIS,
        while_=Condition("you aren’t running that server", is_elsewhere),
        says="It can be used only in runs on that server.",
    )
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class Paricia(
    Program,
    title="Paricia",
    faction=Faction.SHAPER,
    printings=("03045", "31034"),
    influence=1,
    cost=0,
    memory=1,
):
    refill = Recurring(2)
    spend = CreditSource(
        to(Act.TRASH, ASSET), perishable=True, says="They can pay only assets’ trash costs."
    )


class SelfModifyingCode(
    Program,
    title="Self-modifying Code",
    faction=Faction.SHAPER,
    printings=("03046", "26090"),
    influence=3,
    cost=0,
    memory=2,
):
    @paid((Credits(2), Trash(THIS)), matters=BEFORE_A_SCORE)
    async def compile(self) -> None:
        """Take a program out of the stack, shuffle, and install that program at its cost."""
        await search_and_install(self, PROGRAM)


class Sahasrara(
    Program,
    title="Sahasrara",
    faction=Faction.SHAPER,
    printings=("03047",),
    influence=2,
    cost=2,
    memory=1,
):
    refill = Recurring(2)
    spend = CreditSource(
        to(Act.INSTALL, PROGRAM),
        perishable=True,
        says="They can pay only to install a program, and not if this is trashed to make room.",
    )


class Inti(
    Program,
    title="Inti",
    faction=Faction.SHAPER,
    printings=("03048",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=1,
    cost=0,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(1, Span.RUN))


class ProfessionalContacts(
    Resource,
    title="Professional Contacts",
    faction=Faction.SHAPER,
    printings=("03049", "25058", "31036"),
    subtypes=(Sub.CONNECTION,),
    influence=2,
    cost=5,
):
    network = paid(Clicks(1), Together(Gain(1), Draw(1)))


class BorrowedSatellite(
    Resource,
    title="Borrowed Satellite",
    faction=Faction.SHAPER,
    printings=("03050",),
    subtypes=(Sub.LINK,),
    influence=2,
    cost=3,
):
    extra_link = link(1)
    bigger_grip = hand_size(1)


class IceAnalyzer(
    Resource,
    title="Ice Analyzer",
    faction=Faction.SHAPER,
    printings=("03051", "25057"),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    analyze = when(facts.Rezzed, about(ICE), phrase="When the Corp rezzes ice")(
        Place(1, Counter.CREDIT), order=Order.SILENT
    )
    spend = CreditSource(
        to(Act.INSTALL, PROGRAM), says="Its credits can pay for installing programs."
    )
