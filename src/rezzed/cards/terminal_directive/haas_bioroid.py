"""Terminal Directive: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    AT_THIS_DOOR,
    ICE,
    ICEBREAKER,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    Agenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Divert,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Hosted,
    Ice,
    Ignoring,
    Install,
    JackOut,
    Linger,
    Load,
    LoseClicks,
    May,
    OneAtATime,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    Span,
    SpendAny,
    Sub,
    Subroutine,
    Take,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    Zone,
    about,
    by,
    caused_by_this,
    click_to_break,
    facts,
    for_each,
    hosting,
    paid,
    this,
    trash_when_empty,
    triple,
    when,
    when_a_run_on_this_server_succeeds,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class MarilynCampaign(
    Asset,
    title="Marilyn Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("13033", "25072", "31042"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=1,
    cost=2,
    trash_cost=3,
):
    load = when_rezzed(Load(8, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)
    comeback = when(facts.WouldTrash, this, optional=True)(
        Divert(THIS, Zone.DECK),
        says="As this is trashed, you may have it shuffled into R&D and not go to Archives.",
    )


class BlackLevelClearance(
    Upgrade,
    title="Black Level Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("13039",),
    subtypes=(Sub.SECURITY_PROTOCOL,),
    influence=5,
    cost=4,
    trash_cost=1,
):
    @when_a_run_on_this_server_succeeds(order=Order.INTERACTIVE)
    async def threaten(self, event: facts.RunSuccessful) -> None:
        """When a run on this server succeeds: the Runner takes 1 core damage or jacks out, as they
        choose. If this makes them jack out, it pays you 5[credit] and a draw, and is trashed."""
        await self.do(Either(Damage(1, DamageType.CORE), JackOut(), chooser=RUNNER, must=True))
        if any(caused_by_this(self, each) for each in self.facts(facts.JackedOut, Span.RUN)):
            await self.do(Gain(5), Draw(1), Trash(THIS))


class BrainRewiring(
    Agenda,
    title="Brain Rewiring",
    faction=Faction.HAAS_BIOROID,
    printings=("13029",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def rewire(self, event: facts.Scored) -> None:
        """When you score this: you may pay as much as you like. For each credit, a random card goes
        from the grip to under the stack. The Runner then draws 1."""
        count = await self.do(SpendAny("on cards from the grip"))
        await self.do(AddToDeck(Target(count, IN_GRIP, at_random=True), top=False), by=RUNNER)
        await self.do(Draw(1), by=RUNNER)


class ElectiveUpgrade(
    Agenda,
    title="Elective Upgrade",
    faction=Faction.HAAS_BIOROID,
    printings=("13030",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    load = when_scored(Place(2, Counter.AGENDA), order=Order.SILENT)
    overtime = paid((Clicks(1), Hosted(Counter.AGENDA)), GainClicks(2), once_per=Span.TURN)


class Eli20(
    Ice,
    title="Eli 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("13034",),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=2,
    cost=5,
    strength=4,
):
    click_through = click_to_break(2)
    draw = Subroutine(May(Draw(1)))
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class EstelleMoon(
    Asset,
    title="Estelle Moon",
    faction=Faction.HAAS_BIOROID,
    printings=("13032",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=3,
):
    tally = when(
        facts.Installed,
        yours,
        about(IN_A_ROOT & IN_A_REMOTE & ~ICE),
        phrase="When you install in a remote root",
    )(Place(1, Counter.POWER), order=Order.SILENT)
    cash_out = paid(
        Trash(THIS),
        Together(Gain(for_each(Counter.POWER, 2)), Draw(for_each(Counter.POWER))),
        matters=AT_THIS_DOOR & hosting(1, Counter.POWER),
    )


class ExecutiveFunctioning(
    Ice,
    title="Executive Functioning",
    faction=Faction.HAAS_BIOROID,
    printings=("13035",),
    subtypes=(Sub.CODE_GATE, Sub.AP, Sub.TRACER),
    influence=3,
    cost=2,
    strength=1,
):
    trace = Subroutine(Trace(4, Damage(1, DamageType.CORE)))


class Holmegaard(
    Ice,
    title="Holmegaard",
    faction=Faction.HAAS_BIOROID,
    printings=("13036",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.DESTROYER),
    influence=2,
    cost=7,
    strength=5,
):
    def is_shut_out(self, purpose: Purpose) -> bool:
        return purpose.act is Act.ACCESS or purpose.server == self.attacked_server

    shut_out = Forbid(
        (Act.ACCESS, Act.BREACH),
        is_shut_out,
        dormant=True,
        says="No card can be accessed, and the attacked server can’t be breached.",
    )
    trace = Subroutine(Trace(4, Linger(shut_out, Span.RUN)))
    trash = Subroutine(Trash(Target(1, INSTALLED & ICEBREAKER)))


class MasonBellamy(
    Upgrade,
    title="Mason Bellamy",
    faction=Faction.HAAS_BIOROID,
    printings=("13040", "25083"),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=3,
):
    def had_a_break(self, event: facts.EncounterEnds) -> bool:
        return any(each.encounter == event.encounter for each in self.facts(facts.SubroutineBroken))

    delay = when(
        facts.EncounterEnds,
        about(PROTECTING_THIS_SERVER),
        had_a_break,
        phrase="After each encounter with this server’s ice in which any subroutine was broken",
    )(LoseClicks(1, RUNNER))


class SeidrLaboratories(
    CorpIdentity,
    title="Seidr Laboratories: Destiny Defined",
    faction=Faction.HAAS_BIOROID,
    printings=("13028", "25067"),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def in_a_run(self, event: facts.Fact) -> bool:
        return bool(event.run)

    recycle = when(facts.ClicksSpent, by(RUNNER), in_a_run).or_when(
        when(facts.ClicksLost, by(RUNNER), in_a_run)
    )(
        AddToDeck(Target(1, IN_ARCHIVES, up_to=True)),
        first_each=Span.TURN,
        says="Each turn, when the Runner first spends or loses a [click] in mid-run: you may "
        "put a card from Archives on top of R&D.",
    )


class SuccessfulFieldTest(
    Agenda,
    title="Successful Field Test",
    faction=Faction.HAAS_BIOROID,
    printings=("13031", "25069"),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    roll_out = when_scored(
        OneAtATime(ANY_NUMBER, Install(Target(1, IN_HQ, up_to=True), ignoring=Ignoring.ALL_COSTS)),
        order=Order.INTERACTIVE,
        says="When you score this: install as many cards from HQ as you like, for free.",
    )


class Tapestry(
    Ice,
    title="Tapestry",
    faction=Faction.HAAS_BIOROID,
    printings=("13037",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=5,
    strength=6,
):
    slow = Subroutine(LoseClicks(1, RUNNER))
    draw = Subroutine(May(Draw(1)))
    put_back = Subroutine(AddToDeck(Target(1, IN_HQ, up_to=True)))


class UltravioletClearance(
    Operation,
    title="Ultraviolet Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("13038",),
    subtypes=(Sub.TRANSACTION, Sub.TRIPLE),
    influence=4,
    cost=6,
):
    extra_clicks = triple()
    clear = PlayAbility(Together(Gain(10), Draw(4)), Install(Target(1, IN_HQ, up_to=True)))
