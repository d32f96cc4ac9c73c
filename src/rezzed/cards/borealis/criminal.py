"""Borealis: Criminal."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CHOSEN,
    CORP,
    CORP_CARD,
    HARDWARE,
    HOSTED,
    HQ,
    ICE,
    IN_A_ROOT,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    RND,
    RUNNER,
    STOLE_THIS_TURN,
    TAGGED,
    THE_MARK,
    THIS,
    AccessCard,
    AccessMore,
    Act,
    AddToHand,
    Args,
    Boost,
    BreachServer,
    Break,
    Bypass,
    Card,
    Condition,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Draw,
    Event,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    IdentifyMark,
    If,
    Linger,
    Load,
    Lose,
    May,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    RemoveCounters,
    RemoveTags,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Saying,
    Search,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    Varying,
    extra_accesses,
    facts,
    has,
    has_happened,
    hosting,
    identify_your_mark,
    in_server,
    in_that_run,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    on_the_mark,
    openly,
    paid,
    play_only_if,
    suffer_on_install,
    there_is,
    top_of_deck,
    trash_when_empty,
    turn_of,
    when,
    when_a_run_succeeds_on,
    when_a_run_succeeds_on_a_central,
    when_installed,
    when_that_run_ends,
    when_you_breach,
    when_you_encounter_ice,
    when_your_turn_begins,
)


class Sable(
    RunnerIdentity,
    title='Nyusha "Sable" Sintashta: Symphonic Prodigy',
    faction=Faction.CRIMINAL,
    printings=("33011",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    scout = identify_your_mark()
    encore = when(facts.RunSuccessful, on_the_mark, phrase="When a run on your mark succeeds")(
        GainClicks(1), first_each=Span.TURN, order=Order.FIRST
    )


class CarpeDiem(
    Event,
    title="Carpe Diem",
    faction=Faction.CRIMINAL,
    printings=("33012",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=1,
):
    seize = PlayAbility(IdentifyMark(), Gain(4), May(Saying("run your mark", Run(THE_MARK))))


class PinholeThreading(
    Event,
    title="Pinhole Threading",
    faction=Faction.CRIMINAL,
    printings=("33013",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    hands_off = Forbid(
        (Act.STEAL, Act.TRASH),
        of=CHOSEN & AGENDA,
        by=RUNNER,
        dormant=True,
        says="An agenda can be neither stolen nor trashed in this access.",
    )

    async def peek(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: you access 1 card that you pick in a different
        server’s root. An agenda can be neither stolen nor trashed in that access."""
        elsewhere = (IN_A_ROOT & ~IN_THE_ATTACKED_SERVER).called("card", "in another server’s root")
        for card in await self.choose(Target(1, elsewhere), f"access 1 {elsewhere.words()}"):
            await self.do(Linger(self.hands_off, Span.RUN, Args(card=card), in_next=Span.ACCESS))
            await self.do(AccessCard(card))

    thread = instead_of_breach(peek, reaches_any_root=True)
    run = PlayAbility(Run(if_successful=thread))


class PanWeave(
    Hardware,
    title="PAN-Weave",
    faction=Faction.CRIMINAL,
    printings=("33014",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=4,
    cost=2,
):
    surgery = suffer_on_install(1, DamageType.MEAT)

    def after_a_richer_drain(self, event: facts.RunSuccessful) -> Order:
        """Transfer of Wealth pays double for the Corp’s last 3 credits."""
        return Order.FIRST if self.corp.credits > 3 else Order.SILENT

    @when_a_run_succeeds_on(HQ)(first_each=Span.TURN, order=after_a_richer_drain)
    async def skim(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful HQ run: the Corp loses 1[credit] if it can, and you then
        gain as much."""
        await self.do(Gain(await self.do(Lose(1, CORP))))


class Virtuoso(
    Hardware,
    title="Virtuoso",
    faction=Faction.CRIMINAL,
    printings=("33015",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=4,
    cost=4,
):
    extra_memory = memory(1)
    scout = identify_your_mark()

    extra_access = extra_accesses(1, order=Order.SILENT)
    # Credits from other triggers are of use in this breach, so even silent ones are listed.
    encore = when_that_run_ends(BreachServer(HQ), order=Order.DISRUPTIVE)

    @when(facts.RunSuccessful, on_the_mark, first_each=Span.TURN, order=Order.FIRST)
    async def perform(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful run on your mark: its breach has 1 extra access if the
        mark is HQ. With any other mark, you breach HQ once that run is over."""
        await self.do(later_this_run(self.extra_access if event.server == HQ else self.encore))


class CatsCradle(
    Program,
    title="Cat's Cradle",
    faction=Faction.CRIMINAL,
    printings=("33016",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=2,
    memory=1,
    strength=1,
):
    surcharge = Modifier(
        Stat.REZ_COST, 1, of=ICE & has(Sub.CODE_GATE), says="Code gates cost 1[credit] more to rez."
    )
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class Cezve(
    Program,
    title="Cezve",
    faction=Faction.CRIMINAL,
    printings=("33017",),
    influence=3,
    cost=2,
    memory=1,
):
    def is_running_a_central(self) -> bool:
        return self.attacked_server is not None and self.attacked_server.is_central

    refill = Recurring(2)
    spend = CreditSource(
        perishable=True,
        while_=Condition("a central server is being run", is_running_a_central),
        says="They can pay for anything, but only while you are running a central server.",
    )


class Revolver(
    Program,
    title="Revolver",
    faction=Faction.CRIMINAL,
    printings=("32002", "33018"),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.WEAPON),
    influence=3,
    cost=2,
    memory=1,
    strength=1,
):
    load = when_installed(Place(6, Counter.POWER), order=Order.SILENT)
    # An ability for each way to pay, so that a plan to break can count both.
    break_sentry = interface(Hosted(Counter.POWER), Break(1, Sub.SENTRY))
    last_shot = interface(Trash(THIS), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(3))


class Backstitching(
    Resource,
    title="Backstitching",
    faction=Faction.CRIMINAL,
    printings=("33019",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=2,
):
    def is_running_the_mark(self) -> bool:
        return self.attacked_server is not None and self.attacked_server == self.marked_server

    scout = identify_your_mark()
    slip_past = when_you_encounter_ice(
        Bypass(),
        cost=Trash(THIS),
        provided=Condition("your mark is being run", is_running_the_mark),
        order=Order.INTERACTIVE,
        says="When you encounter any ice while running your mark: you may bypass it, by trashing "
        "this.",
    )


class NoFreeLunch(
    Resource,
    title="No Free Lunch",
    faction=Faction.CRIMINAL,
    printings=("33020",),
    influence=1,
    cost=0,
):
    cash_out = paid(Trash(THIS), Gain(3))
    lie_low = paid(Trash(THIS), RemoveTags(1), matters=TAGGED & turn_of(CORP))


class Concerto(
    Event,
    title="Concerto",
    faction=Faction.CRIMINAL,
    printings=("33075",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    spend = CreditSource(perishable=True, dormant=True)

    @PlayAbility
    async def run(self) -> None:
        """Show the stack’s top card and take it into the grip. This gets as many credits as that
        card’s printed cost. Then run any server, with those credits to spend in the run."""
        for card in self.cards(top_of_deck(RUNNER, 1)):
            await self.do(Reveal(card), Place(self.printed_cost(card), Counter.CREDIT))
            await self.do(AddToHand(card))
        await self.do(Run(during=[self.spend]))


class Reprise(
    Event,
    title="Reprise",
    faction=Faction.CRIMINAL,
    printings=("33076",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    requirement = play_only_if(STOLE_THIS_TURN)
    again = PlayAbility(
        AddToHand(Target(1, INSTALLED & CORP_CARD)), May(Saying("run a server", Run()))
    )


class PoisonVial(
    Hardware,
    title="Poison Vial",
    faction=Faction.CRIMINAL,
    printings=("33077",),
    subtypes=(Sub.WEAPON,),
    influence=2,
    cost=2,
):
    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    break_any = paid(
        Hosted(Counter.POWER),
        Break(2),
        only_if=has_happened(
            "this encounter has had a subroutine broken",
            facts.SubroutineBroken,
            during=Span.ENCOUNTER,
        ),
    )


class WakeImplant(
    Hardware,
    title="WAKE Implant v2A-JRJ",
    faction=Faction.CRIMINAL,
    printings=("33078",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=3,
    cost=1,
):
    surgery = suffer_on_install(1, DamageType.MEAT)
    power_up = when_a_run_succeeds_on(HQ)(Place(1, Counter.POWER), order=Order.FIRST)

    @when_you_breach(RND)(only_if=hosting(1, Counter.POWER))
    async def dig(self, event: facts.BreachBegins) -> None:
        """When you breach R&D: you may spend as many as 3 power counters from this, for 1 extra
        access each."""
        prompt = "Spend how many power counters, for 1 extra access each?"
        if spent := await self.choose_number(prompt, 0, min(self.counters(Counter.POWER), 3)):
            await self.do(RemoveCounters(spent, Counter.POWER))
            await self.do(AccessMore(spent))


class ZenitChip(
    Hardware,
    title="Zenit Chip JZ-2MJ",
    faction=Faction.CRIMINAL,
    printings=("33079",),
    subtypes=(Sub.CYBERNETIC, Sub.CHIP),
    unique=True,
    influence=2,
    cost=1,
):
    surgery = suffer_on_install(1, DamageType.CORE)
    draw = when_a_run_succeeds_on_a_central(Draw(1), first_each=Span.TURN)


class Tremolo(
    Program,
    title="Tremolo",
    faction=Faction.CRIMINAL,
    printings=("33080",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=1,
    cost=3,
    memory=1,
    strength=2,
):
    def fare(self) -> int:
        return max(3 - len(self.cards(INSTALLED & has(Sub.CYBERNETIC) & HARDWARE)), 0)

    its_cost = Varying(
        fare, lambda unit: f"{unit(3)}, less {unit(1)} per installed cybernetic hardware"
    )

    break_barrier = interface(Credits(its_cost), Break(2, Sub.BARRIER))
    boost = paid(Credits(2), Boost(2))


class TunnelVision(
    Program,
    title="Tunnel Vision",
    faction=Faction.CRIMINAL,
    printings=("33081",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=2,
    memory=2,
    strength=2,
):
    def is_at_the_mark(self, card: Card) -> bool:
        return self.matches(card, in_server(self.marked_server))

    scout = identify_your_mark()
    break_any = interface(Credits(2), Break(2, ICE & openly(is_at_the_mark, suffix="of your mark")))
    boost = paid(Credits(2), Boost(2))


class AsmundPudlat(
    Resource,
    title="Asmund Pudlat",
    faction=Faction.CRIMINAL,
    printings=("33082",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    unique=True,
    influence=2,
    cost=2,
):
    @when_installed(order=Order.INTERACTIVE)
    async def stock_up(self, event: facts.Installed) -> None:
        """When you install this: find as many as 2 cards in the stack, each a weapon or a virus and
        no two of one name, and shuffle. They go on this, faceup and not installed."""
        found = await self.do(Search(has(Sub.VIRUS) | has(Sub.WEAPON), 2, different_names=True))
        await self.do(Host(found))

    deliver = when_your_turn_begins(
        AddToHand(Target(1, HOSTED, up_to=True)),
        If(there_is(HOSTED).negated("nothing is left on this"), Trash(THIS)),
        says="When your turn begins: you may take 1 of them into the grip. Then trash this, if it "
        "holds none.",
    )


class InfoBounty(
    Resource,
    title="Info Bounty",
    faction=Faction.CRIMINAL,
    printings=("33083",),
    subtypes=(Sub.JOB,),
    unique=True,
    influence=2,
    cost=2,
):
    scout = identify_your_mark()

    @when(facts.RunEnds, on_the_mark, first_each=Span.TURN, order=Order.FIRST)
    async def collect(self, event: facts.RunEnds) -> None:
        """After each turn’s first run on your mark: gain 2[credit], provided that the mark was
        breached in it."""
        if any(
            each.server == event.server for each in in_that_run(self, event, facts.BreachBegins)
        ):
            await self.do(Gain(2))
