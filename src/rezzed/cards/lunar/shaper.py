"""Lunar: Shaper."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    DURING_A_RUN,
    HARDWARE,
    ICE,
    INSTALLED,
    PER_UNUSED_MEMORY,
    PROGRAM,
    RND,
    RUNNER,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    Boost,
    Break,
    CanHost,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Faction,
    Fetch,
    Gain,
    Hardware,
    Hosted,
    Lose,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Recurring,
    Resource,
    Run,
    RunnerIdentity,
    Stat,
    Sub,
    Tag,
    Target,
    Trash,
    about,
    current,
    every_credit,
    facts,
    has,
    instead_of_breach,
    interface,
    memory,
    only,
    paid,
    priority,
    search_and_install,
    stealth,
    this_turn,
    to,
    when,
    when_installed,
    whenever_true,
)

_SAVE_HARDWARE = Prevent(1, "installed hardware from being trashed", INSTALLED & HARDWARE)


class NasirMeidan(
    RunnerIdentity,
    title="Nasir Meidan: Cyber Explorer",
    faction=Faction.SHAPER,
    printings=("06017",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    def was_just_rezzed(self, event: facts.EncounterBegins) -> bool:
        if not event.after_approach:
            return False
        earlier = self.before(self.before(event, facts.IceApproached)[-1], facts.Rezzed)
        rezzes = self.before(event, facts.Rezzed)[len(earlier) :]
        return any(each.card == event.card for each in rezzes)

    @when(facts.EncounterBegins, was_just_rezzed, order=Order.INTERACTIVE)
    async def adapt(self, event: facts.EncounterBegins) -> None:
        """When you encounter ice that was rezzed as you approached it: your credit pool empties,
        and you then gain that ice’s rez cost."""
        await self.do(Lose(every_credit(RUNNER)))
        await self.do(Gain(self.stat(Stat.REZ_COST, event.card)))


class SocialEngineering(
    Event,
    title="Social Engineering",
    faction=Faction.SHAPER,
    printings=("06018",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=2,
):
    first_click = priority()

    @when(facts.Rezzed, about(CHOSEN), dormant=True, order=Order.SILENT)
    async def kickback(self, event: facts.Rezzed) -> None:
        """When that ice is rezzed: gain its rez cost."""
        await self.do(Gain(self.stat(Stat.REZ_COST, event.card)))

    @PlayAbility
    async def con(self) -> None:
        """Pick an unrezzed piece of ice. Should it be rezzed this turn, you gain its rez cost."""
        for ice in await self.choose(Target(1, UNREZZED & ICE)):
            self.say("chooses ", ice)
            await self.do(this_turn(self.kickback, ice))


class Leprechaun(
    Program,
    title="Leprechaun",
    faction=Faction.SHAPER,
    printings=("06019",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=2,
    memory=1,
):
    pot = CanHost(PROGRAM, 2, saves_memory=True)


class NetCelebrity(
    Event,
    title="Net Celebrity",
    faction=Faction.SHAPER,
    printings=("06038",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=1,
):
    stays = current(RUNNER)
    credit = Recurring(1)
    spend = CreditSource(
        while_=DURING_A_RUN, perishable=True, says="It can be spent on anything in a run."
    )


class LldsEnergyRegulator(
    Program,
    title="LLDS Energy Regulator",
    faction=Faction.SHAPER,
    printings=("06039",),
    influence=1,
    cost=0,
    memory=1,
):
    regulate = paid(Credits(3), _SAVE_HARDWARE, interrupts=(facts.WouldTrash,))
    burn_out = paid(Trash(THIS), _SAVE_HARDWARE, interrupts=(facts.WouldTrash,))


class Refractor(
    Program,
    title="Refractor",
    faction=Faction.SHAPER,
    printings=("06057",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=1,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(stealth(1), Boost(3))


class OrderOfSol(
    Resource,
    title="Order of Sol",
    faction=Faction.SHAPER,
    printings=("06058",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=1,
    cost=2,
):
    def is_first_broke(self) -> bool:
        """An earlier time would have ended with a gain."""
        gains = (each for each in self.facts(facts.CreditsGained) if each.side is RUNNER)
        return not self.credits_of(RUNNER) and all(each.had for each in gains)

    alms = whenever_true(
        Condition("your credit pool is empty for the first time in a turn", is_first_broke)
    )(Gain(1), order=Order.FIRST)


class TradeIn(
    Event, title="Trade-In", faction=Faction.SHAPER, printings=("06078",), influence=2, cost=1
):
    hand_over = AdditionalCost(Act.PLAY, Trash(Target(1, INSTALLED & HARDWARE)))

    @PlayAbility
    async def trade(self) -> None:
        """Gain half of that hardware’s install cost, rounding down. Find hardware in the stack,
        shuffle, show it and put it in the grip."""
        await self.do(Gain(sum(self.printed_cost(card) for card in self.given_up) // 2))
        await self.do(Fetch(HARDWARE))


class Astrolabe(
    Hardware,
    title="Astrolabe",
    faction=Faction.SHAPER,
    printings=("06079",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=1,
):
    extra_memory = memory(1)
    chart = when(facts.ServerCreated, phrase="When a server is created")(Draw(1))


class CybsoftMacroDrive(
    Hardware,
    title="Cybsoft MacroDrive",
    faction=Faction.SHAPER,
    printings=("06098",),
    influence=1,
    cost=2,
):
    credit = Recurring(1)
    spend = CreditSource(
        to(Act.INSTALL, PROGRAM), perishable=True, says="It can pay only to install a program."
    )


class CerberusLadyH1(
    Program,
    title='Cerberus "Lady" H1',
    faction=Faction.SHAPER,
    printings=("06099", "29006"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=3,
):
    load = when_installed(Place(4, Counter.POWER), order=Order.SILENT)
    break_barrier = interface(Hosted(Counter.POWER), Break(2, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))


class CodeSiphon(
    Event,
    title="Code Siphon",
    faction=Faction.SHAPER,
    printings=("06115",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=0,
):
    async def siphon(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to find a program in the stack and install it,
        for 3[credit] less per ice of R&D. You then take 1 tag."""
        discount = 3 * len(self.ice_protecting(RND))
        await search_and_install(self, PROGRAM, discount=discount)
        await self.do(Tag(1))

    raid = instead_of_breach(siphon, optional=True)
    run = PlayAbility(Run(only(RND), if_successful=raid))


class CollectiveConsciousness(
    Program,
    title="Collective Consciousness",
    faction=Faction.SHAPER,
    printings=("06116",),
    influence=2,
    cost=2,
    memory=2,
):
    share = when(facts.Rezzed, about(ICE), phrase="When ice is rezzed")(Draw(1))


class Sage(
    Program,
    title="Sage",
    faction=Faction.SHAPER,
    printings=("06117",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=2,
    strength=0,
):
    wisdom = Modifier(Stat.STRENGTH, PER_UNUSED_MEMORY)
    break_either = interface(Credits(2), Break(1, (has(Sub.CODE_GATE) | has(Sub.BARRIER)) & ICE))
