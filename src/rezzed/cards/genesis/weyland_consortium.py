"""Genesis: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCED,
    ANY_CARD,
    HARDWARE,
    HOST,
    HQ,
    ICE,
    IN_THIS_SERVER,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RND,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    TAGGED,
    THIS,
    UNREZZED,
    Act,
    Agenda,
    Asset,
    BecomeCounter,
    Clicks,
    Condition,
    ConditionCounter,
    CorpIdentity,
    Counter,
    CreditSource,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Fetch,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Ignoring,
    Operation,
    Order,
    Permit,
    PlayAbility,
    Recurring,
    Rez,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Upgrade,
    about,
    at_the_door_of,
    costing_at_most,
    counters_past,
    facts,
    for_each,
    one_of,
    paid,
    play_only_if,
    there_is,
    to,
    was_successful,
    when,
    with_the_basic_action,
    yours,
)


def _advanceable_once_rezzed() -> Permit:
    return Permit(Act.ADVANCE, while_=Condition("it is rezzed", there_is(THIS & REZZED)))


class ProjectAtlas(
    Agenda,
    title="Project Atlas",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02018", "20079", "25126", "31073"),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    load = counters_past(3)
    fetch = paid(Hosted(Counter.AGENDA), Fetch(ANY_CARD), matters=at_the_door_of(HQ, RND))


class Caduceus(
    Ice,
    title="Caduceus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02019", "20085", "25131"),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=3,
    strength=3,
):
    gain = Subroutine(Trace(3, Gain(3)))
    end = Subroutine(Trace(2, EndTheRun()))


class PowerGridOverload(
    Operation,
    title="Power Grid Overload",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02037",),
    influence=1,
    cost=1,
):
    async def overload(self, event: facts.TraceDetermined) -> None:
        """Trash 1 installed hardware that costs no more than you won by."""
        cheap = costing_at_most(event.margin)
        await self.do(Trash(Target(1, INSTALLED & HARDWARE & cheap)))

    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    trace = PlayAbility(Trace(2, overload))


class AmazonIndustrialZone(
    Upgrade,
    title="Amazon Industrial Zone",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02038",),
    subtypes=(Sub.REGION,),
    influence=1,
    cost=4,
    trash_cost=2,
):
    # The credits from a silent trigger may be needed for the ice.
    @when(facts.Installed, yours, about(ICE & PROTECTING_THIS_SERVER), order=Order.LAST)
    async def rush(self, event: facts.Installed) -> None:
        """When you install ice on this server: you may rez that ice, for 3[credit] less."""
        # As a target, so that being asked doesn’t tell whether the Corp can afford it.
        ice = one_of(event.card).called("ice", "just installed")
        await self.do(Rez(Target(1, ice, up_to=True), discount=3))


class Woodcutter(
    Ice,
    title="Woodcutter",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02057",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=3,
    cost=4,
    strength=2,
):
    advanceable = _advanceable_once_rezzed()
    damage = Subroutine(Damage(1, DamageType.NET), dormant=True)
    blades = GainSubroutines(damage, times=for_each(Counter.ADVANCEMENT))


class Commercialization(
    Operation,
    title="Commercialization",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02058",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def cash_in(self) -> None:
        """Gain as many credits as any one ice has advancement counters."""
        for ice in await self.choose(Target(1, ADVANCED & ICE)):
            await self.do(Gain(self.counters(Counter.ADVANCEMENT, ice)))


class BecauseWeBuiltIt(
    CorpIdentity,
    title="Weyland Consortium: Because We Built It",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02076",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    budget = Recurring(1)
    spend = CreditSource(
        to(Act.ADVANCE, ICE), perishable=True, says="It can pay only for advancing ice."
    )


class GovernmentContracts(
    Agenda,
    title="Government Contracts",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02077",),
    advancement=5,
    points=3,
):
    collect = paid(Clicks(2), Gain(4))


class Tyrant(
    Ice,
    title="Tyrant",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02078",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=7,
    strength=4,
):
    advanceable = _advanceable_once_rezzed()
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(Counter.ADVANCEMENT))


class OversightAi(
    Operation,
    title="Oversight AI",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02079", "25137"),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=1,
):
    class Overseer(ConditionCounter):
        lapse = when(facts.FullyBroken, about(HOST), phrase="When the host ice is fully broken")(
            Trash(HOST)
        )

    @PlayAbility
    async def oversee(self) -> None:
        """Rez 1 ice for free. This becomes a condition counter on it."""
        rezzed = await self.do(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS))
        await self.do(BecomeCounter(self.Overseer, rezzed))


class Salvage(
    Ice,
    title="Salvage",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02098",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER),
    influence=2,
    cost=2,
    strength=0,
):
    advanceable = _advanceable_once_rezzed()
    trace = Subroutine(Trace(2, Tag(1)), dormant=True)
    traces = GainSubroutines(trace, times=for_each(Counter.ADVANCEMENT))


class SimoneDiego(
    Upgrade,
    title="Simone Diego",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02099",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=4,
    trash_cost=3,
):
    budget = Recurring(2)
    spend = CreditSource(
        to(Act.ADVANCE, IN_THIS_SERVER),
        with_the_basic_action,
        perishable=True,
        says="They can pay only for the basic advance action, on this server’s ice or root.",
    )


class DedicatedResponseTeam(
    Asset,
    title="Dedicated Response Team",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02118", "20081"),
    subtypes=(Sub.HOSTILE,),
    influence=3,
    cost=2,
    trash_cost=3,
):
    raid = when(facts.RunEnds, was_successful, phrase="When a run that succeeded is over")(
        Damage(2, DamageType.MEAT), while_=TAGGED
    )


class BurkeBugs(
    Ice,
    title="Burke Bugs",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("02119",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=1,
    cost=0,
    strength=0,
):
    trace = Subroutine(Trace(0, Trash(Target(1, INSTALLED & PROGRAM), by=RUNNER)))
