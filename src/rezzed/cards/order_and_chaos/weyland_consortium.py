"""Order and Chaos: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ANY_CARD,
    APPROACHING_ICE,
    AT_THIS_DOOR,
    BEFORE_YOUR_TURN,
    CORP,
    HOST,
    HOSTED,
    ICE,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER,
    SCORED,
    STOLEN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    AsAgenda,
    AsIfHosted,
    Asset,
    BecomeCounter,
    CanHost,
    Clicks,
    Condition,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Either,
    EndTheRun,
    Faction,
    ForceEncounter,
    Gain,
    Host,
    Hosted,
    Ice,
    Modifier,
    MoveCounters,
    MoveIce,
    OneOf,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveCounters,
    ResolveSubroutineOf,
    RevealedInRnd,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Trace,
    Trash,
    Upgrade,
    X,
    XIs,
    about,
    by,
    can_be_advanced,
    copy_of,
    current,
    facts,
    for_each,
    later_this_run,
    openly,
    paid,
    per,
    place_advancement,
    play_only_if,
    runner_has_tags,
    stronger_per,
    there_is,
    when,
    when_a_run_succeeds,
    when_accessed,
    when_rezzed,
    when_scored,
    when_you_score_an_agenda,
    when_your_turn_begins,
    worth_two_if_trashed,
    yours,
)

_ADVANCEABLE_ICE = INSTALLED & ICE & ADVANCEABLE


def _cheaper_when_advanced() -> Modifier:
    return Modifier(Stat.REZ_COST, for_each(Counter.ADVANCEMENT, -3))


class ArgusSecurity(
    CorpIdentity,
    title="Argus Security: Protection Guaranteed",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07001",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    reprisal = when(facts.Stolen)(
        Either(Tag(1), Damage(2, DamageType.MEAT), chooser=RUNNER, must=True),
        says="At each steal, the Runner picks one to take: 2 meat damage, or 1 tag.",
    )


class GagarinDeepSpace(
    CorpIdentity,
    title="Gagarin Deep Space: Expanding the Horizon",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07002",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    toll = AdditionalCost(
        Act.ACCESS,
        Credits(1),
        of=IN_A_REMOTE & IN_A_ROOT,
        says="Each access in a remote’s root costs the Runner 1[credit].",
    )


class TitanTransnational(
    CorpIdentity,
    title="Titan Transnational: Investing In Your Future",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07003",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=17,
):
    @when_you_score_an_agenda(optional=True)
    async def invest(self, event: facts.Scored) -> None:
        """When you score an agenda: you may give it 1 agenda counter."""
        await self.do(Place(1, Counter.AGENDA, event.card))


class FirmwareUpdates(
    Agenda,
    title="Firmware Updates",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07004",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)
    update = paid(
        Hosted(Counter.AGENDA),
        Place(1, Counter.ADVANCEMENT, Target(1, _ADVANCEABLE_ICE)),
        once_per=Span.TURN,
        matters=APPROACHING_ICE | BEFORE_YOUR_TURN,
    )


class GlennStation(
    Agenda,
    title="Glenn Station",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07005",),
    subtypes=(Sub.EXPANSION,),
    advancement=4,
    points=2,
):
    room = CanHost(ANY_CARD, 1, own_abilities=True)
    stow = paid(Clicks(1), Host(Target(1, IN_HQ), faceup=False))
    retrieve = paid(Clicks(1), AddToHand(HOSTED), says="[click]: Return the card on this to HQ.")


class GovernmentTakeover(
    Agenda,
    title="Government Takeover",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07006",),
    subtypes=(Sub.EXPANSION,),
    unique=True,
    advancement=9,
    points=6,
    deck_limit=1,
):
    gain = paid(Clicks(1), Gain(3))


class HighRiskInvestment(
    Agenda,
    title="High-Risk Investment",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07007",),
    subtypes=(Sub.EXPANSION,),
    advancement=5,
    points=3,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    cash_in = paid(
        (Clicks(1), Hosted(Counter.AGENDA)),
        Gain(per("credit in the Runner’s pool", lambda self: self.credits_of(RUNNER))),
    )


class ConstellationProtocol(
    Asset,
    title="Constellation Protocol",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07008",),
    influence=2,
    cost=0,
    trash_cost=4,
):
    # A counter that ice is only considered to have can’t be moved (CR 1.9.4).
    givers = ICE & openly(
        lambda self, card: card.count(Counter.ADVANCEMENT) > 0, adjective="advanced"
    )

    def has_other_ice(self) -> bool:
        return len(self.cards(ICE)) > 1

    @when_your_turn_begins(
        only_if=there_is(givers) & Condition("there is other ice", has_other_ice)
    )
    async def realign(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may shift 1 advancement counter off ice, onto other ice that
        can be advanced."""
        prompt = "you may choose ice to move an advancement counter off"
        for giver in await self.choose(Target(1, self.givers, up_to=True), prompt):
            await self.do(MoveCounters(1, Counter.ADVANCEMENT, Target(1, _ADVANCEABLE_ICE), giver))


class MarkYale(
    Asset,
    title="Mark Yale",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07009",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=3,
):
    def spends_agenda_counters(self, event: facts.CountersRemoved) -> bool:
        return event.spent and event.kind is Counter.AGENDA

    @when(facts.CountersRemoved, yours, spends_agenda_counters, order=Order.SILENT)
    async def commission(self, event: facts.CountersRemoved) -> None:
        """Each agenda counter that you spend pays you 1[credit]."""
        await self.do(Gain(event.amount))

    # Counters on the Runner’s agendas aren’t the Corp’s to spend (CR 1.14.2f, 1.14.3).
    sell = paid(
        OneOf(Trash(THIS), RemoveCounters(1, Counter.AGENDA, Target(1, SCORED))),
        Gain(2),
        matters=AT_THIS_DOOR,
    )


class SpaceCamp(
    Asset,
    title="Space Camp",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07010",),
    subtypes=(Sub.AMBUSH,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    shown = RevealedInRnd()
    train = when_accessed(place_advancement(optional=True))


class TheBoard(
    Asset,
    title="The Board",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07011",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=5,
    cost=3,
    trash_cost=7,
):
    class Scandal(AsAgenda, points=2): ...

    devalue = Modifier(
        Stat.AGENDA_POINTS, -1, of=STOLEN, says="Each of the Runner’s agendas gives 1 point less."
    )
    downfall = worth_two_if_trashed(Scandal)


class AsteroidBelt(
    Ice,
    title="Asteroid Belt",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07012",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=9,
    strength=6,
):
    advanceable = can_be_advanced()
    cheaper = _cheaper_when_advanced()
    end = Subroutine(EndTheRun())


class Wormhole(
    Ice,
    title="Wormhole",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07013",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=9,
    strength=7,
):
    advanceable = can_be_advanced()
    cheaper = _cheaper_when_advanced()
    warp = Subroutine(ResolveSubroutineOf(Target(1, ~THIS & REZZED & ICE)))


class Nebula(
    Ice,
    title="Nebula",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07014",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=9,
    strength=5,
):
    advanceable = can_be_advanced()
    cheaper = _cheaper_when_advanced()
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Orion(
    Ice,
    title="Orion",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07015",),
    subtypes=(Sub.SENTRY, Sub.CODE_GATE, Sub.BARRIER),
    unique=True,
    influence=3,
    cost=15,
    strength=8,
):
    advanceable = can_be_advanced()
    cheaper = _cheaper_when_advanced()
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    warp = Subroutine(ResolveSubroutineOf(Target(1, ~THIS & REZZED & ICE)))
    end = Subroutine(EndTheRun())


class Builder(
    Ice,
    title="Builder",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07016",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=2,
    strength=4,
):
    @paid(Clicks(1))
    async def relocate(self) -> None:
        """This becomes the outermost ice of a server that you pick."""
        await self.do(MoveIce(THIS, await self.choose_server()))

    here = Target(1, ICE & PROTECTING_THIS_SERVER & ADVANCEABLE)
    build_1 = Subroutine(Place(1, Counter.ADVANCEMENT, here))
    build_2 = Subroutine(Place(1, Counter.ADVANCEMENT, here))


class Checkpoint(
    Ice,
    title="Checkpoint",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07017",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER, Sub.LIABILITY),
    influence=2,
    cost=4,
    strength=7,
):
    raid = when_a_run_succeeds(
        Damage(3, DamageType.MEAT), dormant=True, says="If this run succeeds, do 3 meat damage."
    )

    scandal = when_rezzed(TakeBadPublicity(1), order=Order.SILENT)
    trace = Subroutine(Trace(5, later_this_run(raid)))


class FireWall(
    Ice,
    title="Fire Wall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07018",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=5,
    strength=5,
):
    advanceable = can_be_advanced()
    stronger = stronger_per(Counter.ADVANCEMENT)
    end = Subroutine(EndTheRun())


class Searchlight(
    Ice,
    title="Searchlight",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07019",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=1,
    cost=1,
    strength=3,
):
    advanceable = can_be_advanced()
    brightness = XIs(for_each(Counter.ADVANCEMENT))
    trace_1 = Subroutine(Trace(X, Tag(1)))
    trace_2 = Subroutine(Trace(X, Tag(1)))


class Housekeeping(
    Operation,
    title="Housekeeping",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07020",),
    subtypes=(Sub.CURRENT, Sub.GRAY_OPS),
    influence=3,
    cost=2,
):
    stays = current(CORP)
    sweep = when(facts.Installed, by(RUNNER), phrase="When the Runner installs a card")(
        Trash(Target(1, IN_GRIP), by=RUNNER), first_each=Span.TURN
    )


class Patch(
    Operation,
    title="Patch",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07021",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=0,
):
    class Reinforcement(ConditionCounter):
        stronger = Modifier(Stat.STRENGTH, 2, of=HOST)

    # What is installed is a counter (CR 1.13.6d), so nothing sees a card being installed.
    attach = PlayAbility(BecomeCounter(Reinforcement, Target(1, REZZED & ICE)))


class TrafficAccident(
    Operation,
    title="Traffic Accident",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07022",),
    subtypes=(Sub.BLACK_OPS,),
    influence=1,
    cost=0,
):
    requirement = play_only_if(runner_has_tags(2))
    crash = PlayAbility(Damage(2, DamageType.MEAT))


class SatelliteGrid(
    Upgrade,
    title="Satellite Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07023",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=1,
    trash_cost=3,
):
    uplink = AsIfHosted(
        Counter.ADVANCEMENT,
        ICE & PROTECTING_THIS_SERVER,
        1,
        says="This server’s ice each count as having 1 more advancement counter.",
    )


class TheTwins(
    Upgrade,
    title="The Twins",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07024",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=1,
    cost=2,
    trash_cost=2,
):
    @when(
        facts.IcePassed,
        about(REZZED & PROTECTING_THIS_SERVER),
        only_if=there_is(IN_HQ),
        order=Order.INTERACTIVE,
    )
    async def double_take(self, event: facts.IcePassed) -> None:
        """When rezzed ice of this server is passed: you may show and trash a copy of it from HQ, to
        have that ice encountered again."""
        ice = self.printed_on(event.was)
        twin = Trash(Target(1, IN_HQ & copy_of(ice)), revealing=True)
        prompt = f"Trash a copy of {ice.title} from HQ, to have it encountered again?"
        if await self.may_pay(twin, prompt):
            await self.do(ForceEncounter(event.card))
