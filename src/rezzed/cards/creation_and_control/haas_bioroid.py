"""Creation and Control: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    APPROACHED,
    AT_THE_DOOR,
    AT_THIS_DOOR,
    CHOSEN,
    CORP,
    HOST,
    HOSTED,
    ICE,
    IN_A_NEW_SERVER,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    JUST_INWARD,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER,
    THIS,
    UNREZZED,
    Act,
    Agenda,
    Args,
    AsAgenda,
    Asset,
    BarsFaction,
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
    Derez,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    ForceEncounter,
    Gain,
    GainClicks,
    GainSubroutines,
    Hosted,
    Ice,
    If,
    Ignoring,
    Install,
    InstallAndRez,
    Linger,
    Modifier,
    OneAtATime,
    Operation,
    Order,
    Permit,
    Place,
    PlayAbility,
    Prevent,
    Rez,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    Where,
    about,
    approaching,
    can_be_advanced,
    click_to_break,
    every_credit,
    facts,
    for_each,
    happened_last_turn,
    has,
    of_kind,
    on_this_server,
    paid,
    play_only_if,
    servers_where,
    there_is,
    when,
    when_accessed_while_installed,
    when_scored,
    worth_two_if_trashed,
    yours,
)

_BIOROID_ICE = has(Sub.BIOROID) & ICE


class CerebralImaging(
    CorpIdentity,
    title="Cerebral Imaging: Infinite Frontiers",
    faction=Faction.HAAS_BIOROID,
    printings=("03001",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    limit = Modifier(
        Stat.HAND_SIZE,
        every_credit(CORP),
        sets=True,
        says="Your hand size limit is however many credits you have.",
    )


class CustomBiotics(
    CorpIdentity,
    title="Custom Biotics: Engineered for Success",
    faction=Faction.HAAS_BIOROID,
    printings=("03002",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=22,
):
    rivalry = BarsFaction(Faction.JINTEKI)


class NextDesign(
    CorpIdentity,
    title="NEXT Design: Guarding the Net",
    faction=Faction.HAAS_BIOROID,
    printings=("03003",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=12,
):
    unprotected = servers_where(
        "on a server with no ice", lambda self, server, is_ice: not self.ice_protecting(server)
    )

    @when(facts.SetUpEnds)
    async def dig_in(self, event: facts.SetUpEnds) -> None:
        """After mulligans, you may install as many as 3 ice, each on a different server. Then
        refill HQ to 5 cards."""
        await self.do(
            OneAtATime(3, Install(Target(1, ICE & IN_HQ, up_to=True), to=self.unprotected))
        )
        await self.do(Draw(5 - len(self.cards(IN_HQ))))


class DirectorHaasPetProject(
    Agenda,
    title="Director Haas' Pet Project",
    faction=Faction.HAAS_BIOROID,
    printings=("03004",),
    subtypes=(Sub.INITIATIVE,),
    unique=True,
    deck_limit=1,
    advancement=3,
    points=1,
):
    @when_scored(order=Order.INTERACTIVE)
    async def build(self, event: facts.Scored) -> None:
        """When you score this: you may install as many as 3 cards out of HQ or Archives, all in one
        new server, with no install cost."""
        one = Target(1, IN_HQ | IN_ARCHIVES, up_to=True)
        first = await self.do(Install(one, to=IN_A_NEW_SERVER, ignoring=Ignoring.INHERENT_COST))
        if first:
            new = self.server_of(first[0])
            there = servers_where("in that server", lambda self, server, is_ice: server == new)
            await self.do(OneAtATime(2, Install(one, to=there, ignoring=Ignoring.INHERENT_COST)))


class EfficiencyCommittee(
    Agenda,
    title="Efficiency Committee",
    faction=Faction.HAAS_BIOROID,
    printings=("03005",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    no_advancing = Forbid(Act.ADVANCE, dormant=True, says="You can’t advance anything.")

    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)
    overtime = paid(
        (Clicks(1), Hosted(Counter.AGENDA)), GainClicks(2), Linger(no_advancing, Span.TURN)
    )


class ProjectWotan(
    Agenda,
    title="Project Wotan",
    faction=Faction.HAAS_BIOROID,
    printings=("03006",),
    subtypes=(Sub.RESEARCH,),
    advancement=5,
    points=3,
):
    in_time = approaching(REZZED & _BIOROID_ICE)

    end = Subroutine(EndTheRun(), dormant=True)
    reinforced = GainSubroutines(end, of=CHOSEN, dormant=True)
    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)

    @paid(Hosted(Counter.AGENDA), only_if=in_time, matters=in_time)
    async def reinforce(self) -> None:
        """For this run, that ice has an extra last subroutine: “[subroutine] End the run.”"""
        for ice in self.cards(APPROACHED):
            await self.do(Linger(self.reinforced, Span.RUN, Args(card=ice)))


class SentinelDefenseProgram(
    Agenda,
    title="Sentinel Defense Program",
    faction=Faction.HAAS_BIOROID,
    printings=("03007",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    aftershock = when(
        facts.DamageDone, of_kind(DamageType.CORE), phrase="Each time the Runner takes core damage"
    )(Damage(1, DamageType.NET))


class AlixT4LB07(
    Asset,
    title="Alix T4LB07",
    faction=Faction.HAAS_BIOROID,
    printings=("03008",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=2,
):
    tally = when(facts.Installed, yours, phrase="When you install any card")(
        Place(1, Counter.POWER), order=Order.SILENT
    )
    cash_out = paid((Clicks(1), Trash(THIS)), Gain(for_each(Counter.POWER, 2)))


class CerebralOverwriter(
    Asset,
    title="Cerebral Overwriter",
    faction=Faction.HAAS_BIOROID,
    printings=("03009", "26099"),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    sting = when_accessed_while_installed(
        Damage(for_each(Counter.ADVANCEMENT), DamageType.CORE), cost=Credits(3)
    )


class DirectorHaas(
    Asset,
    title="Director Haas",
    faction=Faction.HAAS_BIOROID,
    printings=("03010",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=5,
    cost=3,
    trash_cost=5,
):
    class Scandal(AsAgenda, points=2): ...

    extra_click = Modifier(Stat.ALLOTTED_CLICKS, 1)
    downfall = worth_two_if_trashed(Scandal)


class HaasArcologyAI(
    Asset,
    title="Haas Arcology AI",
    faction=Faction.HAAS_BIOROID,
    printings=("03011",),
    influence=4,
    cost=2,
    trash_cost=1,
):
    advanceable = Permit(Act.ADVANCE, while_=Condition("it is unrezzed", there_is(THIS & UNREZZED)))
    overtime = paid((Clicks(1), Hosted(Counter.ADVANCEMENT)), GainClicks(2), once_per=Span.TURN)


class ThomasHaas(
    Asset,
    title="Thomas Haas",
    faction=Faction.HAAS_BIOROID,
    printings=("03012",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=1,
):
    advanceable = can_be_advanced()
    cash_out = paid(Trash(THIS), Gain(for_each(Counter.ADVANCEMENT, 2)), matters=AT_THIS_DOOR)


class BioroidEfficiencyResearch(
    Operation,
    title="Bioroid Efficiency Research",
    faction=Faction.HAAS_BIOROID,
    printings=("03013",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=3,
):
    class Study(ConditionCounter):
        lapse = when(facts.FullyBroken, about(HOST), phrase="When the host ice is fully broken")(
            Together(Trash(THIS), Derez(HOST))
        )

    @PlayAbility
    async def research(self) -> None:
        """Rez 1 bioroid ice for free. This becomes a condition counter on it."""
        bioroid = Target(1, UNREZZED & has(Sub.BIOROID) & ICE)
        rezzed = await self.do(Rez(bioroid, ignoring=Ignoring.ALL_COSTS))
        await self.do(BecomeCounter(self.Study, rezzed))


class SuccessfulDemonstration(
    Operation,
    title="Successful Demonstration",
    faction=Faction.HAAS_BIOROID,
    printings=("03014",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=2,
):
    requirement = play_only_if(
        happened_last_turn(
            "a run was unsuccessful in the Runner’s last turn", facts.RunUnsuccessful
        )
    )
    gain = PlayAbility(Gain(7))


class Heimdall20(
    Ice,
    title="Heimdall 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("03015",),
    subtypes=(Sub.BARRIER, Sub.BIOROID, Sub.AP),
    influence=3,
    cost=11,
    strength=7,
):
    click_through = click_to_break(2)
    damage = Subroutine(Damage(1, DamageType.CORE))
    damage_and_end = Subroutine(Together(Damage(1, DamageType.CORE), EndTheRun()))
    end = Subroutine(EndTheRun())


class Howler(
    Ice,
    title="Howler",
    faction=Faction.HAAS_BIOROID,
    printings=("03016",),
    subtypes=(Sub.TRAP,),
    influence=1,
    cost=1,
    strength=0,
):
    fade = when(facts.RunEnds, dormant=True)(
        Together(Trash(THIS), Derez(CHOSEN)),
        says="When the run ends: Howler is trashed, and the ice that it brought is derezzed.",
    )

    @Subroutine
    async def howl(self) -> None:
        """You may put bioroid ice out of HQ or Archives just inward of this, installed and rezzed
        for free. If so, that ice is derezzed and this is trashed as the run ends."""
        bioroid = Target(1, _BIOROID_ICE & (IN_HQ | IN_ARCHIVES), up_to=True)
        for ice in await self.do(
            InstallAndRez(bioroid, to=JUST_INWARD, ignoring=Ignoring.ALL_COSTS)
        ):
            await self.do(Linger(self.fade, Span.RUN, Args(card=ice), once=True))


class Ichi20(
    Ice,
    title="Ichi 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("03017",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.DESTROYER, Sub.TRACER),
    influence=3,
    cost=8,
    strength=5,
):
    click_through = click_to_break(2)
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trace = Subroutine(Trace(3, Together(Damage(1, DamageType.CORE), Tag(1))))


class Minelayer(
    Ice,
    title="Minelayer",
    faction=Faction.HAAS_BIOROID,
    printings=("03018",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=1,
    strength=4,
):
    here = servers_where(
        "on this server", lambda self, server, is_ice: server == self.server, by_face=False
    )

    lay = Subroutine(
        Install(Target(1, ICE & IN_HQ, up_to=True), to=here, ignoring=Ignoring.INHERENT_COST),
        says="You may install ice from HQ as this server’s outermost, with no install cost.",
    )


class Viktor20(
    Ice,
    title="Viktor 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("03019",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.TRACER, Sub.AP),
    influence=3,
    cost=5,
    strength=5,
):
    click_through = click_to_break(2)
    damage = paid(Hosted(Counter.POWER), Damage(1, DamageType.CORE), matters=AT_THE_DOOR)
    trace = Subroutine(Trace(2, Place(1, Counter.POWER)))
    end = Subroutine(EndTheRun())


class Zed10(
    Ice,
    title="Zed 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("03020",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.AP),
    influence=2,
    cost=2,
    strength=1,
):
    def was_clicked_through(self) -> bool:
        lost = self.facts(facts.ClicksLost, Span.RUN)
        return any(each.is_by(RUNNER) and each.as_trigger_cost and each.encounter for each in lost)

    provoked = Condition("a [click] was lost to pay for a break in this run", was_clicked_through)

    click_through = click_to_break()
    damage_1 = Subroutine(If(provoked, Damage(1, DamageType.CORE)))
    damage_2 = Subroutine(If(provoked, Damage(1, DamageType.CORE)))


class AwakeningCenter(
    Upgrade,
    title="Awakening Center",
    faction=Faction.HAAS_BIOROID,
    printings=("03021",),
    influence=1,
    cost=2,
    trash_cost=3,
):
    cradle = CanHost(_BIOROID_ICE)
    burn_out = when(facts.RunEnds, dormant=True)(
        Trash(CHOSEN), says="When the run ends: trash the ice that Awakening Center rezzed."
    )

    # An old ruling allows one ice a run, but the text now allows one each time.
    @when(
        facts.AllIcePassed,
        on_this_server,
        only_if=there_is(HOSTED & UNREZZED),
        order=Order.INTERACTIVE,
    )
    async def awaken(self, event: facts.AllIcePassed) -> None:
        """When the Runner is past this server’s last ice, or it has none: you may rez 1 ice on this
        card for 7[credit] less. They encounter it, and it is trashed as the run ends."""
        for ice in await self.do(Rez(Target(1, HOSTED & UNREZZED & ICE, up_to=True), discount=7)):
            await self.do(Linger(self.burn_out, Span.RUN, Args(card=ice), once=True))
            await self.do(ForceEncounter(ice))


class TyrsHand(
    Upgrade,
    title="Tyr's Hand",
    faction=Faction.HAAS_BIOROID,
    printings=("03022",),
    subtypes=(Sub.HOSTILE,),
    influence=1,
    cost=1,
    trash_cost=1,
):
    wards = _BIOROID_ICE & PROTECTING_THIS_SERVER

    step_in = when(
        facts.WouldBreak,
        about(wards),
        phrase="As this server’s bioroid ice is about to have a subroutine broken",
    )(Rez(THIS), where=Where.INACTIVE_INSTALLED, optional=True, assumed=True)
    shield = paid(
        Trash(THIS),
        Prevent(1, "break"),
        interrupts=(facts.WouldBreak, about(wards)),
        says="Interrupt → Trash this card: 1 subroutine that is being broken on this "
        "server’s bioroid ice stays unbroken.",
    )
