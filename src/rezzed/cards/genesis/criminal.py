"""Genesis: Criminal."""

from rezzed.cards.vocabulary import (
    APPROACHED,
    CHOSEN,
    DRAWN,
    ENCOUNTERED,
    HQ,
    ICE,
    INSTALLED,
    REZZED,
    THIS,
    UNREZZED,
    AccessMore,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Boost,
    Break,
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
    Gain,
    Hardware,
    JackOut,
    Linger,
    May,
    MayPay,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Recurring,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    caused_by_this,
    credits_for_traces,
    facts,
    for_each,
    has_happened,
    interface,
    memory,
    of_kind,
    paid,
    play_only_if,
    run_on,
    succeeded_on,
    there_is,
    this_turn,
    was_successful,
    when,
    when_a_run_succeeds_on,
    when_an_encounter_that_used_this_ends,
    when_you_breach,
)


class CortezChip(
    Hardware,
    title="Cortez Chip",
    faction=Faction.CRIMINAL,
    printings=("02005",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=0,
):
    surcharge = AdditionalCost(
        Act.REZ,
        Credits(2),
        of=CHOSEN,
        dormant=True,
        says="Rezzing that ice takes an extra 2[credit].",
    )

    @paid(Trash(THIS), matters=there_is(APPROACHED & UNREZZED))
    async def interfere(self) -> None:
        """Pick a piece of ice. This turn, rezzing it has an additional cost of 2[credit]."""
        for ice in await self.choose(Target(1, INSTALLED & ICE)):
            self.say("chooses ", ice)
            await self.do(this_turn(self.surcharge, ice))


class Peacock(
    Program,
    title="Peacock",
    faction=Faction.CRIMINAL,
    printings=("02006", "20030"),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(2), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(3))


class SatelliteUplink(
    Event,
    title="Satellite Uplink",
    faction=Faction.CRIMINAL,
    printings=("02023",),
    influence=3,
    cost=2,
):
    scan = PlayAbility(Expose(Target(2, UNREZZED, up_to=True)))


class E3FeedbackImplants(
    Hardware,
    title="e3 Feedback Implants",
    faction=Faction.CRIMINAL,
    printings=("02024", "29003"),
    subtypes=(Sub.MOD,),
    influence=2,
    cost=2,
):
    follow_up = when(facts.SubroutineBroken, about(ENCOUNTERED))(
        Break(1),
        cost=Credits(1),
        says="For each subroutine that you break, you may pay 1[credit] to break another on that "
        "ice.",
    )


class CompromisedEmployee(
    Resource,
    title="Compromised Employee",
    faction=Faction.CRIMINAL,
    printings=("02025",),
    subtypes=(Sub.CONNECTION, Sub.LINK),
    influence=1,
    cost=2,
):
    credit = Recurring(1)
    spend = credits_for_traces()
    tip_off = when(facts.Rezzed, about(ICE), phrase="When the Corp rezzes ice")(
        Gain(1), order=Order.SILENT
    )


class EmergencyShutdown(
    Event,
    title="Emergency Shutdown",
    faction=Faction.CRIMINAL,
    printings=("02043", "20021", "25024", "31016"),
    subtypes=(Sub.SABOTAGE,),
    influence=2,
    cost=0,
):
    needs_hq = play_only_if(succeeded_on(HQ))
    shut_down = PlayAbility(Derez(Target(1, REZZED & ICE)))


class MureshBodysuit(
    Hardware,
    title="Muresh Bodysuit",
    faction=Faction.CRIMINAL,
    printings=("02044",),
    subtypes=(Sub.GEAR,),
    influence=1,
    cost=1,
):
    absorb = when(
        facts.WouldDamage,
        of_kind(DamageType.MEAT),
        phrase="Interrupt → When you would suffer meat damage",
    )(Prevent(1, "meat damage"), first_each=Span.TURN)


class Snitch(
    Program,
    title="Snitch",
    faction=Faction.CRIMINAL,
    printings=("02045",),
    influence=2,
    cost=3,
    memory=1,
):
    peek = when(facts.IceApproached, about(UNREZZED))(
        Expose(APPROACHED),
        May(JackOut()),
        optional=True,
        once_per=Span.RUN,
        says="Once per run, as you approach unrezzed ice: you may expose it, and then you may "
        "jack out.",
    )


class Doppelganger(
    Hardware,
    title="Doppelgänger",
    faction=Faction.CRIMINAL,
    printings=("02064", "20025"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=3,
):
    extra_memory = memory(1)
    run_again = when(facts.RunEnds, was_successful, phrase="When a successful run is over")(
        Run(), optional=True, once_per=Span.TURN, order=Order.DISRUPTIVE
    )


class Crescentus(
    Program,
    title="Crescentus",
    faction=Faction.CRIMINAL,
    printings=("02065",),
    influence=1,
    cost=1,
    memory=1,
):
    all_broken = has_happened(
        "you have fully broken the encountered ice", facts.FullyBroken, during=Span.ENCOUNTER
    )

    shut_down = paid(Trash(THIS), Derez(ENCOUNTERED), only_if=all_broken, matters=all_broken)


class Andromeda(
    RunnerIdentity,
    title="Andromeda: Dispossessed Ristie",
    faction=Faction.CRIMINAL,
    printings=("02083",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    head_start = Modifier(Stat.STARTING_HAND, 9, sets=True, says="Your opening hand has 9 cards.")


class Networking(
    Event,
    title="Networking",
    faction=Faction.CRIMINAL,
    printings=("02084", "25028", "31020"),
    influence=1,
    cost=0,
):
    untag = PlayAbility(RemoveTags(1), MayPay(Credits(1), AddToHand(THIS)))


class HqInterface(
    Hardware,
    title="HQ Interface",
    faction=Faction.CRIMINAL,
    printings=("02085", "20026", "25031"),
    influence=2,
    cost=4,
):
    dig = when_you_breach(HQ)(AccessMore(1), order=Order.SILENT)


class Pheromones(
    Program,
    title="Pheromones",
    faction=Faction.CRIMINAL,
    printings=("02086", "20031"),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=2,
    memory=1,
):
    refill = Recurring(for_each(Counter.VIRUS))
    spend = CreditSource(
        perishable=True,
        while_=run_on(HQ),
        says="They can be spent only in runs on HQ.",
    )
    feed = when_a_run_succeeds_on(HQ)(Place(1, Counter.VIRUS), order=Order.SILENT)


class Faerie(
    Program,
    title="Faerie",
    faction=Faction.CRIMINAL,
    printings=("02104", "20028", "25035"),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=0,
    memory=1,
    strength=2,
):
    break_sentry = interface(Credits(0), Break(1, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))
    fade = when_an_encounter_that_used_this_ends(Trash(THIS))


class MrLi(
    Resource,
    title="Mr. Li",
    faction=Faction.CRIMINAL,
    printings=("02105", "20036"),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=3,
):
    @when(facts.Drew, caused_by_this, dormant=True)
    async def cut(self, event: facts.Drew) -> None:
        """One of the cards that you are drawing goes under the stack."""
        await self.do(AddToDeck(Target(1, DRAWN), top=False))

    @paid(Clicks(1))
    async def consult(self) -> None:
        """Draw 2 cards, and put one of the two under the stack."""
        await self.do(Linger(self.cut, Span.ACTION, once=True))
        await self.do(Draw(2))
