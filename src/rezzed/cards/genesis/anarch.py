"""Genesis: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ANY_NUMBER,
    ARCHIVES,
    CORP,
    HQ,
    ICE,
    IN_HEAP,
    PROGRAM,
    RUNNER,
    SUCCEEDED_ON_A_CENTRAL,
    TAGGED,
    THIS,
    AccessMore,
    Act,
    Boost,
    Break,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    Event,
    Faction,
    GainClicks,
    Hardware,
    Hosted,
    Ignoring,
    Install,
    Linger,
    Load,
    Lose,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    ReduceTo,
    Ref,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    SpendAny,
    Stat,
    Sub,
    Tag,
    Take,
    Target,
    Trash,
    XIs,
    credits_for_icebreakers,
    facts,
    for_each,
    hosting,
    install_only_if,
    instead_of_breach,
    interface,
    memory,
    of_some_amount,
    only,
    openly,
    paid,
    play_only_if,
    to,
    top_of_deck,
    trash_when_empty,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_you_breach,
    when_your_turn_begins,
)


class Whizzard(
    RunnerIdentity,
    title="Whizzard: Master Gamer",
    faction=Faction.ANARCH,
    printings=("02001",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    refill = Recurring(3)
    spend = CreditSource(to(Act.TRASH), perishable=True, says="They can pay only to trash cards.")


class SpinalModem(
    Hardware,
    title="Spinal Modem",
    faction=Faction.ANARCH,
    printings=("02002", "20007"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=4,
):
    def succeeded_in_a_run(self, event: facts.TraceDetermined) -> bool:
        return event.successful and bool(event.run)

    extra_memory = memory(1)
    refill = Recurring(2)
    spend = credits_for_icebreakers()
    feedback = when(
        facts.TraceDetermined, succeeded_in_a_run, phrase="When a trace succeeds in a run"
    )(Damage(1, DamageType.CORE))


class Imp(
    Program,
    title="Imp",
    faction=Faction.ANARCH,
    printings=("02003", "20011", "25013", "31007"),
    subtypes=(Sub.VIRUS,),
    influence=3,
    cost=2,
    memory=1,
):
    infect = when_installed(Place(2, Counter.VIRUS), order=Order.SILENT)
    devour = paid(Hosted(Counter.VIRUS), Trash(ACCESSED), access=True, once_per=Span.TURN)


class MorningStar(
    Program,
    title="Morning Star",
    faction=Faction.ANARCH,
    printings=("02004", "20014"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=4,
    cost=8,
    memory=2,
    strength=5,
):
    break_barrier = interface(Credits(1), Break(ANY_NUMBER, Sub.BARRIER))


class Vamp(
    Event,
    title="Vamp",
    faction=Faction.ANARCH,
    printings=("02021",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=2,
    cost=0,
):
    async def drain(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to spend any number of credits. The Corp loses as
        many, and unless that is 0 you take 1 tag."""
        if spent := await self.do(SpendAny("for the Corp to lose as many")):
            await self.do(Lose(spent, CORP))
            await self.do(Tag(1))

    bite = instead_of_breach(drain, optional=True)
    run = PlayAbility(Run(only(HQ), if_successful=bite))


class LiberatedAccount(
    Resource,
    title="Liberated Account",
    faction=Faction.ANARCH,
    printings=("02022", "20016", "25017", "31010"),
    influence=2,
    cost=6,
):
    load = when_installed(Load(16, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    withdraw = paid(Clicks(1), Take(4))


class NerveAgent(
    Program,
    title="Nerve Agent",
    faction=Faction.ANARCH,
    printings=("02041",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=3,
    memory=1,
):
    feed = when_a_run_succeeds_on(HQ)(Place(1, Counter.VIRUS), order=Order.SILENT)

    @when_you_breach(HQ)(only_if=hosting(2, Counter.VIRUS), order=Order.SILENT)
    async def dig(self, event: facts.BreachBegins) -> None:
        """When you breach HQ: you may have as many extra accesses as this has virus counters beyond
        the first."""
        most = self.counters(Counter.VIRUS) - 1
        await self.do(AccessMore(await self.choose_number("How many extra accesses?", 0, most)))


class JoshuaB(
    Resource,
    title="Joshua B.",
    faction=Faction.ANARCH,
    printings=("02042",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=1,
):
    exposed = when(facts.TurnEnds, phrase="As the turn ends", dormant=True)(Tag(1))
    hustle = when_your_turn_begins(
        GainClicks(1),
        Linger(exposed, Span.TURN, once=True),
        optional=True,
        says="When your turn begins: you may gain [click], which costs you 1 tag as the turn ends.",
    )


class Disrupter(
    Program,
    title="Disrupter",
    faction=Faction.ANARCH,
    printings=("02061",),
    influence=1,
    cost=1,
    memory=1,
):
    disrupt = paid(
        Trash(THIS),
        ReduceTo(0, "the trace’s base strength"),
        interrupts=(facts.WouldTrace, of_some_amount),
    )


class ForceOfNature(
    Program,
    title="Force of Nature",
    faction=Faction.ANARCH,
    printings=("02062", "20010", "25012"),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=1,
    cost=5,
    memory=1,
    strength=1,
):
    break_code_gate = interface(Credits(2), Break(2, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class Scrubber(
    Resource,
    title="Scrubber",
    faction=Faction.ANARCH,
    printings=("02063", "20017", "25018", "31011"),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=1,
    cost=2,
):
    refill = Recurring(2)
    spend = CreditSource(to(Act.TRASH), perishable=True, says="They can pay only trash costs.")


class Surge(
    Event, title="Surge", faction=Faction.ANARCH, printings=("02081",), influence=1, cost=0
):
    def infected(self) -> list[Ref]:
        placed = (each for each in self.facts(facts.CountersPlaced) if each.kind is Counter.VIRUS)
        return [
            each.card for each in placed if each.is_by(RUNNER) and self.matches(each.was, PROGRAM)
        ]

    needs_a_virus = play_only_if(
        Condition(
            "you put a virus counter on a program this turn", lambda self: bool(self.infected())
        )
    )
    surge = PlayAbility(
        Place(
            2,
            Counter.VIRUS,
            Target(
                1, openly(lambda self, card: card.ref in self.infected()).called("such program")
            ),
        )
    )


class Xanadu(
    Resource,
    title="Xanadu",
    faction=Faction.ANARCH,
    printings=("02082", "20018", "25019", "31012"),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=2,
    cost=3,
):
    surcharge = Modifier(Stat.REZ_COST, 1, of=ICE, says="Ice costs 1[credit] more to rez.")


class RetrievalRun(
    Event,
    title="Retrieval Run",
    faction=Faction.ANARCH,
    printings=("02101", "20003", "25005", "31004"),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    retrieve = instead_of_breach(
        Install(Target(1, PROGRAM & IN_HEAP), ignoring=Ignoring.ALL_COSTS), optional=True
    )
    run = PlayAbility(Run(only(ARCHIVES), if_successful=retrieve))


class Darwin(
    Program,
    title="Darwin",
    faction=Faction.ANARCH,
    printings=("02102", "20008"),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.VIRUS),
    influence=3,
    cost=3,
    memory=1,
    strength="X",
):
    break_any = interface(Credits(2), Break(1))
    fitness = XIs(for_each(Counter.VIRUS), says="Its strength is its number of virus counters.")
    evolve = when_your_turn_begins(Place(1, Counter.VIRUS), cost=Credits(1))


class DataLeakReversal(
    Resource,
    title="Data Leak Reversal",
    faction=Faction.ANARCH,
    printings=("02103",),
    subtypes=(Sub.VIRTUAL, Sub.SABOTAGE),
    influence=1,
    cost=0,
):
    needs_a_way_in = install_only_if(SUCCEEDED_ON_A_CENTRAL)
    leak = paid(Clicks(1), Trash(top_of_deck(CORP, 1), by=CORP), only_if=TAGGED)
