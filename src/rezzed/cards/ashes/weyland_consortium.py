"""Ashes: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    A_PROTECTED_SERVER,
    ADVANCED,
    ASSET,
    AT_THE_DOOR,
    DURING_A_RUN,
    HARDWARE,
    HQ,
    ICE,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    BreakLimit,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Face,
    Faction,
    Flip,
    Forbid,
    Forfeit,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Install,
    Linger,
    Lose,
    May,
    Modes,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveBadPublicity,
    RemoveCounters,
    Reveal,
    Search,
    Span,
    SpendAny,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Trace,
    Trash,
    Unless,
    Upgrade,
    about,
    at_this_server,
    can_be_advanced,
    double,
    facts,
    for_each,
    hosting,
    installable,
    lockdown,
    no_stealing_or_trashing,
    one_lockdown,
    paid,
    servers_where,
    to_run,
    when,
    when_a_run_succeeds,
    when_a_run_succeeds_on,
    when_a_run_succeeds_on_a_central,
    when_encountered,
    when_rezzed,
    when_scored,
    when_this_server_is_approached,
    when_your_turn_begins,
)

_PROTECTS_HQ = Condition("this protects HQ", lambda self: self.server == HQ)


class DivestedTrust(
    Agenda,
    title="Divested Trust",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26055",),
    advancement=3,
    points=1,
):
    @when(facts.Stolen, about(~THIS), cost=Forfeit(THIS), order=Order.INTERACTIVE)
    async def claw_back(self, event: facts.Stolen) -> None:
        """When a different agenda is stolen: you may forfeit this. If you do, that agenda goes to
        HQ and you gain 5[credit]."""
        await self.do(Gain(5), AddToHand(event.card))


class SdsDroneDeployment(
    Agenda,
    title="SDS Drone Deployment",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26056",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    toll = AdditionalCost(Act.STEAL, Trash(Target(1, INSTALLED & PROGRAM)))
    strike = when_scored(Trash(Target(1, INSTALLED & PROGRAM)))


class RoughneckRepairSquad(
    Asset,
    title="Roughneck Repair Squad",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26057",),
    subtypes=(Sub.INDUSTRIAL,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    repair = paid(Clicks(3), Gain(6), May(RemoveBadPublicity(1)))


class Afshar(
    Ice,
    title="Afshar",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26058",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=1,
):
    limit = BreakLimit(1, while_=_PROTECTS_HQ)
    drain = Subroutine(Lose(2, RUNNER))
    end = Subroutine(EndTheRun())


class Sandstone(
    Ice,
    title="Sandstone",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26059",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=3,
    strength=6,
):
    erode = when_encountered(Place(1, Counter.VIRUS), order=Order.SILENT)
    weaker = Modifier(Stat.STRENGTH, for_each(Counter.VIRUS, -1))
    end = Subroutine(EndTheRun())


class Trebuchet(
    Ice,
    title="Trebuchet",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26060",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.TRACER, Sub.LIABILITY),
    influence=3,
    cost=7,
    strength=6,
):
    hands_off = no_stealing_or_trashing()

    scandal = when_rezzed(TakeBadPublicity(1), order=Order.SILENT)
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD)))
    protect = Subroutine(Trace(6, Linger(hands_off, Span.RUN)))


class SecureAndProtect(
    Operation,
    title="Secure and Protect",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26061",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def procure(self) -> None:
        """Find ice in R&D, shuffle, and show it. Install it on a central server, with 3[credit]
        off the cost."""
        central = servers_where(
            "on a central server", lambda self, server, is_ice: server.is_central
        )
        found = await self.do(Search(ICE & installable(discount=3, to=central)))
        await self.do(Reveal(found))
        await self.do(Install(found, to=central, discount=3))


class ReducedService(
    Upgrade,
    title="Reduced Service",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26062",),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=2,
):
    @when_rezzed
    async def fund(self, event: facts.Rezzed) -> None:
        """When you rez this: you may buy it up to 4 power counters, at 1[credit] each."""
        await self.do(Place(await self.do(SpendAny("on power counters", most=4)), Counter.POWER))

    toll = AdditionalCost(
        Act.RUN,
        Credits(for_each(Counter.POWER, 2)),
        at_this_server,
        of=None,
        says="Running this server costs 2[credit] extra per power counter on this.",
    )
    erode = when_a_run_succeeds_on_a_central(RemoveCounters(1, Counter.POWER), order=Order.SILENT)


class EarthStation(
    CorpIdentity,
    title="Earth Station: SEA Headquarters",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26120",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    one_remote = Modifier(Stat.REMOTE_LIMIT, 1, sets=True, says="You can have only 1 remote.")
    toll = AdditionalCost(
        Act.RUN,
        Credits(1),
        to_run(lambda server: server == HQ),
        of=None,
        says="Running HQ costs 1[credit] extra.",
    )
    ascend = paid(Clicks(1), Flip())

    class InOrbit(Face, title="Earth Station: Ascending to Orbit"):
        one_remote = Modifier(Stat.REMOTE_LIMIT, 1, sets=True, says="You can have only 1 remote.")
        toll = AdditionalCost(
            Act.RUN,
            Credits(6),
            to_run(lambda server: server.is_remote),
            of=None,
            says="Running a remote costs 6[credit] extra.",
        )
        descend = when_a_run_succeeds_on(HQ)(Flip(), order=Order.SILENT)


class TransportMonopoly(
    Agenda,
    title="Transport Monopoly",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26121",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    deny = Forbid(
        Act.SUCCEED,
        dormant=True,
        says="Reaching the server is neither a success nor a failure, though it is breached.",
    )

    load = when_scored(Place(2, Counter.AGENDA), order=Order.SILENT)
    delay = paid(
        Hosted(Counter.AGENDA),
        Linger(deny, Span.RUN),
        once_per=Span.TURN,
        only_if=DURING_A_RUN,
        matters=AT_THE_DOOR,
    )


class WallToWall(
    Asset,
    title="Wall to Wall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26122",),
    subtypes=(Sub.ADVERTISEMENT,),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    other_assets = ~THIS & REZZED & ASSET

    def may_be_worth_waiting(self, event: facts.TurnBegins) -> Order:
        """A silent payout, of up to 3[credit], can empty an asset and so leave this one alone."""
        held = [self.counters(Counter.CREDIT, card) for card in self.cards(self.other_assets)]
        are_running_out = held and all(0 < credits <= 3 for credits in held)
        return Order.DISRUPTIVE if are_running_out else Order.INTERACTIVE

    @when_your_turn_begins(order=may_be_worth_waiting)
    async def advertise(self, event: facts.TurnBegins) -> None:
        """When your turn begins: do up to 3 of these, none twice, in the order you like (exactly 1
        if another asset is rezzed): draw 1; gain 1[credit]; put 1 advancement counter on installed
        ice; return this to HQ."""
        modes = (
            Draw(1),
            Gain(1),
            Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED & ICE)),
            AddToHand(THIS),
        )
        alone = not self.cards(self.other_assets)
        await self.do(Modes(3 if alone else 1, *modes, up_to=alone))


class Akhet(
    Ice,
    title="Akhet",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26123",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=3,
    strength=2,
):
    risen = hosting(3, Counter.ADVANCEMENT)

    advanceable = can_be_advanced()
    stronger = Modifier(Stat.STRENGTH, 3, while_=risen)
    limit = BreakLimit(1, while_=risen)
    grow = Subroutine(Gain(1), Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED)))
    end = Subroutine(EndTheRun())


class Winchester(
    Ice,
    title="Winchester",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26125",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.TRACER),
    influence=4,
    cost=4,
    strength=4,
):
    end = Subroutine(Trace(3, EndTheRun()), dormant=True)

    trash_program = Subroutine(Trace(4, Trash(Target(1, INSTALLED & PROGRAM))))
    trash_hardware = Subroutine(Trace(3, Trash(Target(1, INSTALLED & HARDWARE))))
    last_line = GainSubroutines(end, while_=_PROTECTS_HQ)


class ArgusCrackdown(
    Operation,
    title="Argus Crackdown",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26126",),
    subtypes=(Sub.LOCKDOWN, Sub.GRAY_OPS),
    influence=3,
    cost=0,
    trash_cost=4,
):
    def on_a_protected_server(self, event: facts.RunSuccessful) -> bool:
        return A_PROTECTED_SERVER.allows(self, event.server)

    restriction = one_lockdown()
    stays = lockdown()
    raid = when_a_run_succeeds.only(
        on_a_protected_server, phrase="When a run succeeds on a server that has ice"
    )(Damage(2, DamageType.MEAT))


class CayambeGrid(
    Upgrade,
    title="Cayambe Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26127", "27007"),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=3,
    trash_cost=3,
):
    build = when_your_turn_begins(
        Place(1, Counter.ADVANCEMENT, Target(1, ICE & PROTECTING_THIS_SERVER))
    )
    toll = when_this_server_is_approached(
        Unless(EndTheRun(), Credits(for_each(ADVANCED & ICE & PROTECTING_THIS_SERVER, 2))),
        order=Order.INTERACTIVE,
    )
