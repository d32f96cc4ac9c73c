"""Red Sand: NBN."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    APPROACHING_ICE,
    AT_THE_DOOR,
    CORP,
    CORP_CARD,
    EVENT,
    HOST,
    ICE,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    RUN_ON_THIS_SERVER,
    RUNNER,
    TAGGED,
    THIS,
    AccessFewer,
    AddToDeck,
    Agenda,
    Asset,
    Basic,
    BecomeCounter,
    Bypass,
    CardType,
    Clicks,
    ConditionCounter,
    Counter,
    Credits,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    GainAbilities,
    Hosted,
    Ice,
    If,
    Linger,
    Lose,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Saying,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Upgrade,
    Varying,
    about,
    by,
    current,
    double,
    facts,
    for_each,
    has,
    of_some_amount,
    of_type,
    paid,
    per_tag,
    terminal,
    when,
    when_encountered,
    when_scored,
    yours,
)


class McaInformant(
    Operation,
    title="MCA Informant",
    faction=Faction.NBN,
    printings=("12036",),
    subtypes=(Sub.TERMINAL,),
    influence=2,
    cost=4,
):
    class Informant(ConditionCounter):
        tag = Modifier(
            Stat.TAGS, 1, of=RUNNER, says="The Runner has 1 more tag, which can’t be removed."
        )
        cut_ties = paid((Clicks(1), Credits(2)), Trash(THIS), dormant=True)
        way_out = GainAbilities(
            HOST, cut_ties, says="The Runner can trash the host for [click] and 2[credit]."
        )

    ends_actions = terminal()
    turn_informant = PlayAbility(
        BecomeCounter(Informant, Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE))
    )


class ArEnhancedSecurity(
    Agenda,
    title="AR-Enhanced Security",
    faction=Faction.NBN,
    printings=("12115",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    spot = when(
        facts.Trashed,
        by(RUNNER),
        about(CORP_CARD),
        phrase="When the Runner trashes a card of yours",
    )(Tag(1), first_each=Span.TURN)


class Authenticator(
    Ice,
    title="Authenticator",
    faction=Faction.NBN,
    printings=("12055",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=2,
    strength=4,
):
    @when_encountered
    async def log_in(self, event: facts.EncounterBegins) -> None:
        """When encountered: the Runner can bypass this by choosing to take 1 tag."""
        if await self.may_pay(Tag(1), "Take 1 tag to bypass this ice?", RUNNER):
            await self.do(Bypass(), by=RUNNER)

    gain = Subroutine(Gain(2))
    end = Subroutine(EndTheRun())


class BiasedReporting(
    Operation,
    title="Biased Reporting",
    faction=Faction.NBN,
    printings=("12096",),
    influence=3,
    cost=2,
):
    @PlayAbility
    async def smear(self) -> None:
        """Name hardware, program or resource. The Runner trashes as many installed cards of that
        type as they like, and gains 1[credit] apiece. You then get 2[credit] for each one left."""
        kind = await self.name_type((CardType.HARDWARE, CardType.PROGRAM, CardType.RESOURCE))
        smeared = INSTALLED & of_type(kind)
        trashed = await self.do(Trash(Target(ANY_NUMBER, smeared), by=RUNNER))
        await self.do(Gain(len(trashed)), by=RUNNER)
        await self.do(Gain(for_each(smeared, 2)))


class CpcGenerator(
    Asset,
    title="CPC Generator",
    faction=Faction.NBN,
    printings=("12034",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=3,
    cost=0,
    trash_cost=2,
):
    def on_a_credit(self, event: facts.ClicksSpent) -> bool:
        return event.on == Basic.CREDIT

    commission = when(
        facts.ClicksSpent,
        by(RUNNER),
        on_a_credit,
        phrase="When the Runner spends [click] on the basic action for a credit",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class DataLoop(
    Ice,
    title="Data Loop",
    faction=Faction.NBN,
    printings=("12095",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=7,
    strength=4,
):
    @when_encountered
    async def rewind(self, event: facts.EncounterBegins) -> None:
        """When encountered: the Runner picks 2 cards of their grip to go on top of the stack."""
        await self.do(AddToDeck(Target(2, IN_GRIP)), by=RUNNER)

    end_if_tagged = Subroutine(If(TAGGED, EndTheRun()))
    end = Subroutine(EndTheRun())


class EscalateVitriol(
    Agenda,
    title="Escalate Vitriol",
    faction=Faction.NBN,
    printings=("12073",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    incite = paid(Clicks(1), Gain(per_tag()), once_per=Span.TURN)


class FreeLunch(
    Ice,
    title="Free Lunch",
    faction=Faction.NBN,
    printings=("12035",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=3,
    strength=4,
):
    bill = paid(Hosted(Counter.POWER), Lose(1, RUNNER), matters=APPROACHING_ICE | AT_THE_DOOR)
    serve_1 = Subroutine(Place(1, Counter.POWER))
    serve_2 = Subroutine(Place(1, Counter.POWER))


class HenryPhillips(
    Upgrade,
    title="Henry Phillips",
    faction=Faction.NBN,
    printings=("12056",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=1,
    cost=2,
    trash_cost=2,
):
    fee = when(facts.SubroutineBroken, provided=RUN_ON_THIS_SERVER, order=Order.LAST)(
        If(TAGGED, Gain(2)),
        says="In a run on this server, each subroutine that a tagged Runner breaks pays you "
        "2[credit].",
    )


class Reeducation(
    Agenda,
    title="Reeducation",
    faction=Faction.NBN,
    printings=("12074",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    @when_scored(order=Order.INTERACTIVE)
    async def revise(self, event: facts.Scored) -> None:
        """When you score this: put as many cards from HQ under R&D as you like, and draw that many.
        The same number of random cards go from the grip to under the stack, unless the grip has too
        few."""
        count = len(await self.do(AddToDeck(Target(ANY_NUMBER, IN_HQ), top=False)))
        await self.do(Draw(count))
        if len(self.cards(IN_GRIP)) >= count:
            await self.do(AddToDeck(Target(count, IN_GRIP, at_random=True), top=False), by=RUNNER)


class RollingBrownout(
    Operation,
    title="Rolling Brownout",
    faction=Faction.NBN,
    printings=("12116",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=2,
):
    stays = current(CORP)
    dearer = Modifier(Stat.PLAY_COST, 1, of=EVENT | OPERATION)
    surcharge = when(facts.Played, by(RUNNER), about(EVENT), phrase="When an event is played")(
        Gain(1), first_each=Span.TURN, order=Order.SILENT
    )


class ThreatLevelAlpha(
    Operation,
    title="Threat Level Alpha",
    faction=Faction.NBN,
    printings=("12117",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=3,
):
    as_many_again = Varying(
        lambda self: max(self.stat(Stat.TAGS, RUNNER), 1),
        lambda unit: f"as many tags as they already have, and at least {unit(1)}",
    )

    extra_click = double()
    trace = PlayAbility(Trace(1, Tag(as_many_again)))


class TrafficAnalyzer(
    Upgrade,
    title="Traffic Analyzer",
    faction=Faction.NBN,
    printings=("12075",),
    influence=1,
    cost=0,
    trash_cost=3,
):
    analyze = when(
        facts.Rezzed,
        yours,
        about(ICE & PROTECTING_THIS_SERVER),
        phrase="When you rez this server’s ice",
    )(Trace(2, Gain(1)))


class NetAnalytics(
    Asset,
    title="Net Analytics",
    faction=Faction.NBN,
    printings=("12014",),
    influence=1,
    cost=0,
    trash_cost=3,
):
    study = when(facts.TagsRemoved, by(RUNNER)).or_when(
        when(facts.TagsPrevented, by(RUNNER), of_some_amount),
        "Each time the Runner removes or prevents any tags",
    )(Draw(1), optional=True)


class SyncBre(
    Ice,
    title="SYNC BRE",
    faction=Faction.NBN,
    printings=("12015",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=3,
    cost=4,
    strength=6,
):
    obscure = when(facts.BreachBegins, phrase="In each breach", dormant=True)(
        AccessFewer(), order=Order.SILENT
    )
    trace_tag = Subroutine(Trace(4, Tag(1)))
    trace_access = Subroutine(
        Trace(
            2,
            Saying(
                "in each breach of this run, on any server, the Runner accesses 1 card fewer",
                Linger(obscure, Span.RUN),
            ),
        )
    )
