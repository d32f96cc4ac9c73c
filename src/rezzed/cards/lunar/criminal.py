"""Lunar: Criminal."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CORP,
    GIVEN,
    HARDWARE,
    HOSTED,
    ICE,
    IN_GRIP,
    PROGRAM,
    RESOURCE,
    RUNNER,
    TAGGED,
    THIS,
    UNREZZED,
    YOUR_TURN,
    Act,
    AdditionalCost,
    AddToHand,
    Args,
    Boost,
    Break,
    Card,
    Clicks,
    Counter,
    Credits,
    Event,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    Install,
    Linger,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Sub,
    Take,
    Target,
    Trash,
    Zone,
    about,
    current,
    facts,
    hand_size,
    has_happened,
    installable,
    interface,
    memory,
    openly,
    paid,
    per,
    priority,
    stealth,
    there_is,
    when,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
    when_your_turn_begins,
    whenever_true,
    yours,
)


class PaperTripping(
    Event,
    title="Paper Tripping",
    faction=Faction.CRIMINAL,
    printings=("06015",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=4,
):
    first_click = priority()
    vanish = PlayAbility(RemoveTags(ANY_NUMBER))


class PowerTap(
    Resource, title="Power Tap", faction=Faction.CRIMINAL, printings=("06016",), influence=1, cost=2
):
    tap = when(facts.TraceBegins, phrase="When a trace begins")(Gain(1), order=Order.SILENT)


class ThreeStepsAhead(
    Event,
    title="Three Steps Ahead",
    faction=Faction.CRIMINAL,
    printings=("06035",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=1,
):
    first_click = priority()
    payout = when(facts.TurnEnds, phrase="When the turn ends", dormant=True)(
        Gain(per("run that succeeded in it", lambda self: len(self.facts(facts.RunSuccessful)), 2)),
        order=Order.SILENT,
    )
    plan = PlayAbility(Linger(payout, Span.TURN, once=True))


class UnscheduledMaintenance(
    Event,
    title="Unscheduled Maintenance",
    faction=Faction.CRIMINAL,
    printings=("06036",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=1,
):
    stays = current(RUNNER)
    hold_up = Forbid(
        Act.INSTALL,
        of=ICE,
        by=CORP,
        while_=has_happened("ice was installed this turn", facts.Installed, about(ICE)),
        says="The Corp is limited to installing 1 piece of ice a turn.",
    )


class Cache(
    Program,
    title="Cache",
    faction=Faction.CRIMINAL,
    printings=("06037", "29004"),
    subtypes=(Sub.VIRUS,),
    influence=1,
    cost=1,
    memory=1,
):
    stock = when_installed(Place(3, Counter.VIRUS), order=Order.SILENT)
    cash = paid(Hosted(Counter.VIRUS), Gain(1))


class BoxE(
    Hardware,
    title="Box-E",
    faction=Faction.CRIMINAL,
    printings=("06055",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=1,
    cost=4,
):
    extra_memory = memory(2)
    larger_hand = hand_size(2)


class TheSupplier(
    Resource,
    title="The Supplier",
    faction=Faction.CRIMINAL,
    printings=("06056",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=3,
):
    def deliver_order(self, event: facts.TurnBegins) -> Order:
        """The credits from a silent trigger may be needed to pay."""
        is_short = self.cards(HOSTED & ~installable(discount=2))
        return Order.DISRUPTIVE if is_short else Order.INTERACTIVE

    order_in = paid(
        Clicks(1),
        Host(Target(1, (RESOURCE | HARDWARE) & IN_GRIP)),
        says="[click]: Move a hardware or resource from the grip onto this, where it is faceup "
        "but not installed.",
    )
    deliver = when_your_turn_begins(
        Install(Target(1, HOSTED, up_to=True), discount=2),
        only_if=there_is(HOSTED & installable(discount=2)),
        order=deliver_order,
    )


class Autoscripter(
    Hardware,
    title="Autoscripter",
    faction=Faction.CRIMINAL,
    printings=("06076",),
    unique=True,
    influence=3,
    cost=3,
):
    def from_the_grip(self, event: facts.Installed) -> bool:
        return event.origin is Zone.HAND

    script = when(
        facts.Installed,
        yours,
        about(PROGRAM),
        from_the_grip,
        phrase="When you install a program out of the grip",
    )(GainClicks(1), first_each=Span.TURN, provided=YOUR_TURN, order=Order.SILENT)
    crash = when(facts.RunUnsuccessful, phrase="When a run is unsuccessful")(Trash(THIS))


class Switchblade(
    Program,
    title="Switchblade",
    faction=Faction.CRIMINAL,
    printings=("06077",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    break_sentry = interface(stealth(1), Break(ANY_NUMBER, Sub.SENTRY))
    boost = paid(stealth(1), Boost(7))


class LeelaPatel(
    RunnerIdentity,
    title="Leela Patel: Trained Pragmatist",
    faction=Faction.CRIMINAL,
    printings=("06095", "25021"),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    bounce = when_any_agenda_is_scored_or_stolen(
        AddToHand(Target(1, UNREZZED)),
        order=Order.INTERACTIVE,
        says="When any agenda is scored or stolen: you must send 1 unrezzed card back to HQ.",
    )


class CerberusRexH2(
    Program,
    title='Cerberus "Rex" H2',
    faction=Faction.CRIMINAL,
    printings=("06096",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=3,
    memory=1,
    strength=1,
):
    load = when_installed(Place(4, Counter.POWER), order=Order.SILENT)
    break_code_gate = interface(Hosted(Counter.POWER), Break(2, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class ZonaSulShipping(
    Resource,
    title="Zona Sul Shipping",
    faction=Faction.CRIMINAL,
    printings=("06097",),
    influence=1,
    cost=2,
):
    earn = when_your_turn_begins(Place(1, Counter.CREDIT), order=Order.SILENT)
    collect = paid(Clicks(1), Take())
    raided = whenever_true(TAGGED)(Trash(THIS), order=Order.SILENT)


class Bribery(
    Event,
    title="Bribery",
    faction=Faction.CRIMINAL,
    printings=("06118",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost="X",
):
    def was_approached_first(self, card: Card) -> bool:
        approaches = self.facts(facts.IceApproached, Span.RUN)
        return [each.card for each in approaches if not each.was.faceup][:1] == [card.ref]

    toll = AdditionalCost(
        Act.REZ,
        Credits(GIVEN),
        of=openly(was_approached_first),
        dormant=True,
        says="Rezzing the first ice that you approach unrezzed takes an extra X[credit].",
    )

    @PlayAbility
    async def bribe(self) -> None:
        """Run any server. In that run, rezzing the first ice that you approach unrezzed has an
        additional cost of X[credit]."""
        await self.do(Run(during=[self.toll], args=Args(amount=self.x)))


class AuRevoir(
    Program,
    title="Au Revoir",
    faction=Faction.CRIMINAL,
    printings=("06119",),
    influence=2,
    cost=1,
    memory=1,
):
    farewell = when(facts.JackedOut, phrase="When you jack out")(Gain(1), order=Order.SILENT)
