"""Flashpoint: NBN."""

from rezzed.cards.vocabulary import (
    AN_AI_IS_INSTALLED,
    ANY_NUMBER,
    AT_THIS_DOOR,
    CORP,
    CORP_CARD,
    FACEDOWN,
    HQ,
    ICE,
    IN_HQ,
    INSTALLED,
    RAN_LAST_TURN,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    UNREZZED,
    YOUR_TURN,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    Condition,
    CorpIdentity,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    ForceEncounter,
    Gain,
    Ice,
    If,
    Lose,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Purpose,
    RevealedInRnd,
    ShuffleIn,
    Span,
    SpendAny,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Unless,
    Upgrade,
    Variation,
    Varies,
    about,
    at_the_door_of,
    by,
    costs_a_tag,
    current,
    double,
    facts,
    has,
    has_not_happened,
    on_this_server,
    paid,
    per_tag,
    place_advancement,
    play_only_if,
    runner_has_under,
    terminal,
    when,
    when_accessed_outside_archives,
    when_encountered,
)


class Watchdog(
    Asset,
    title="Watchdog",
    faction=Faction.NBN,
    printings=("11015",),
    influence=1,
    cost=0,
    trash_cost=4,
):
    discount = Modifier(
        Stat.REZ_COST,
        per_tag(-1),
        of=ICE & UNREZZED,
        while_=has_not_happened("no ice has been rezzed this turn", facts.Rezzed, about(ICE)),
        says="Each turn’s first rez of ice is 1[credit] cheaper per tag that the Runner has.",
    )


class HardHittingNews(
    Operation,
    title="Hard-Hitting News",
    faction=Faction.NBN,
    printings=("11016",),
    subtypes=(Sub.TERMINAL,),
    influence=2,
    cost=3,
):
    requirement = play_only_if(RAN_LAST_TURN)
    last_action = terminal()
    trace = PlayAbility(Trace(4, Tag(4)))


class ControllingTheMessage(
    CorpIdentity,
    title="NBN: Controlling the Message",
    faction=Faction.NBN,
    printings=("11017",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=12,
):
    backlash = when(
        facts.Trashed,
        by(RUNNER),
        about(INSTALLED & CORP_CARD),
        phrase="When the Runner trashes an installed card of yours",
    )(Trace(4, Tag(1, preventable=False)), optional=True, first_each=Span.TURN)


class HatchetJob(
    Operation,
    title="Hatchet Job",
    faction=Faction.NBN,
    printings=("11034",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=2,
    cost=2,
    trash_cost=0,
):
    # A facedown card has no subtypes, so it needn't be shown to qualify.
    victims = (INSTALLED & RUNNER_CARD & (FACEDOWN | ~has(Sub.VIRTUAL))).called(
        "non-virtual card", "of the rig"
    )

    extra_click = double()
    trace = PlayAbility(Trace(5, AddToHand(Target(1, victims))))


class SpecialReport(
    Operation,
    title="Special Report",
    faction=Faction.NBN,
    printings=("11035",),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def revise(self) -> None:
        """Shuffle as many cards as you like out of HQ and into R&D, and draw as many."""
        await self.do(Draw(len(await self.do(ShuffleIn(Target(ANY_NUMBER, IN_HQ))))))


class AlexaBelsky(
    Asset,
    title="Alexa Belsky",
    faction=Faction.NBN,
    printings=("11055",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=5,
):
    @paid(Trash(THIS), matters=AT_THIS_DOOR | at_the_door_of(HQ))
    async def shred(self) -> None:
        """The Runner spends as many credits as they like. HQ is then shuffled into R&D, but for 1
        random card per 2[credit] spent."""
        spent = await self.do(SpendAny("on keeping cards in HQ, at 2[credit] each"), by=RUNNER)
        leaving = max(len(self.cards(IN_HQ)) - spent // 2, 0)
        await self.do(ShuffleIn(Target(leaving, IN_HQ, at_random=True)))


class ObserveAndDestroy(
    Operation,
    title="Observe and Destroy",
    faction=Faction.NBN,
    printings=("11056",),
    subtypes=(Sub.GRAY_OPS,),
    influence=1,
    cost=0,
):
    requirement = play_only_if(runner_has_under(6))
    tag = costs_a_tag()
    destroy = PlayAbility(Trash(Target(1, INSTALLED)))


class ServiceOutage(
    Operation,
    title="Service Outage",
    faction=Faction.NBN,
    printings=("11057",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=1,
):
    def is_their_turns_first(self, purpose: Purpose) -> bool:
        return not YOUR_TURN(self) and not self.facts(facts.RunBegins)

    stays = current(CORP)
    toll = AdditionalCost(
        Act.RUN,
        Credits(1),
        is_their_turns_first,
        of=None,
        says="The first run in each of the Runner’s turns costs them 1[credit] extra.",
    )


class DataWard(
    Ice,
    title="Data Ward",
    faction=Faction.NBN,
    printings=("11075",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=6,
    strength=8,
):
    toll = when_encountered(Unless(Tag(1), Credits(3)))
    end_1 = Subroutine(If(TAGGED, EndTheRun()))
    end_2 = Subroutine(If(TAGGED, EndTheRun()))
    end_3 = Subroutine(If(TAGGED, EndTheRun()))
    end_4 = Subroutine(If(TAGGED, EndTheRun()))


class DroneScreen(
    Upgrade,
    title="Drone Screen",
    faction=Faction.NBN,
    printings=("11076",),
    influence=2,
    cost=1,
    trash_cost=4,
):
    strafe = when(facts.RunBegins, on_this_server, phrase="When a run on this server begins")(
        Trace(3, Damage(1, DamageType.MEAT, preventable=False)), while_=TAGGED
    )


class IpBlock(
    Ice,
    title="IP Block",
    faction=Faction.NBN,
    printings=("11094",),
    subtypes=(Sub.BARRIER, Sub.TRACER),
    influence=1,
    cost=2,
    strength=4,
):
    flag = when_encountered(If(AN_AI_IS_INSTALLED, Tag(1)))
    trace = Subroutine(Trace(3, Tag(1)))
    end = Subroutine(If(TAGGED, EndTheRun()))


class Thoth(
    Ice,
    title="Thoth",
    faction=Faction.NBN,
    printings=("11095",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    unique=True,
    influence=3,
    cost=7,
    strength=6,
):
    tag = when_encountered(Tag(1))
    damage = Subroutine(Trace(4, Damage(per_tag(), DamageType.NET)))
    drain = Subroutine(Trace(4, Lose(per_tag(), RUNNER)))


class Herald(
    Ice,
    title="Herald",
    faction=Faction.NBN,
    printings=("11115",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=2,
    strength=1,
    trash_cost=1,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(ForceEncounter(THIS))
    gain = Subroutine(Gain(2))

    @Subroutine
    async def promote(self) -> None:
        """You may spend 1 or 2[credit], to put as many advancement counters on one installed card
        that can be advanced."""
        if spent := await self.do(SpendAny("on advancement counters", most=2)):
            await self.do(place_advancement(spent))


class NetQuarantine(
    Agenda,
    title="Net Quarantine",
    faction=Faction.NBN,
    printings=("11114",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    isolate = Varies(
        Variation.LINK_IS_IGNORED,
        while_=Condition(
            "this is the turn’s first trace", lambda self: len(self.facts(facts.TraceBegins)) == 1
        ),
        says="In each turn’s first trace, the Runner’s [link] counts as 0. What they spend still "
        "counts.",
    )

    @when(facts.CreditsSpent, by(RUNNER), lambda self, event: event.in_a_trace, order=Order.SILENT)
    async def skim(self, event: facts.CreditsSpent) -> None:
        """In every trace, gain half of what the Runner spends on link strength, rounded down."""
        await self.do(Gain(event.amount // 2))
