"""Ashes: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ALL,
    CORP,
    ICE,
    ICEBREAKER,
    IN_A_ROOT,
    IN_ARCHIVES,
    IN_HQ,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    RUNNER,
    RUNNER_CARD,
    SCORED,
    STOLEN,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    AllotClicks,
    ArriveWith,
    Asset,
    Break,
    Clicks,
    CorpIdentity,
    Costs,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Ice,
    If,
    Ignoring,
    Install,
    InstallAndRez,
    Look,
    LoseClicks,
    MayTakeAction,
    Modes,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RemoveCounters,
    RemoveFromGame,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trace,
    Trash,
    Upgrade,
    Where,
    about,
    at_this_server,
    by,
    by_means_of,
    facts,
    for_each,
    has,
    hosting,
    lockdown,
    named,
    one_lockdown,
    one_of,
    paid,
    play_only_if,
    remote_only,
    servers_where,
    there_is,
    this,
    top_of_deck,
    when,
    when_scored,
    when_the_runner_trashes_this,
    when_your_turn_begins,
    yours,
)


class MirrorMorph(
    CorpIdentity,
    title="MirrorMorph: Endless Iteration",
    faction=Faction.HAAS_BIOROID,
    printings=("26031",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def is_a_third_different_one(self, event: facts.ActionEnds) -> bool:
        names = [action.name for action in self.facts(facts.ActionTaken)]
        return len(names) == len(set(names)) == 3

    @when(facts.ActionEnds, yours, is_a_third_different_one)
    async def iterate(self, event: facts.ActionEnds) -> None:
        """If no two of your turn’s first three actions are the same, you may then take a fourth
        kind for [click] less, or gain 1[credit]."""
        taken = [action.name for action in self.facts(facts.ActionTaken)]
        await self.do(MayTakeAction(other_than=taken, otherwise=Gain(1)))


class ProjectVacheron(
    Agenda,
    title="Project Vacheron",
    faction=Faction.HAAS_BIOROID,
    printings=("26097",),
    subtypes=(Sub.RESEARCH,),
    advancement=5,
    points=3,
):
    delayed = hosting(1, Counter.AGENDA)

    delay = when(facts.WouldEnterScoreArea, this, by(RUNNER), about(~IN_ARCHIVES))(
        ArriveWith(4, Counter.AGENDA),
        where=Where.ANYWHERE,
        says="Unless it comes out of Archives, this reaches the Runner with 4 agenda counters.",
    )
    worthless = Modifier(
        Stat.AGENDA_POINTS,
        0,
        sets=True,
        while_=delayed,
        where=Where.STOLEN,
        says="It gives the Runner no points until all its agenda counters are gone.",
    )
    tick = when(facts.TurnBegins, by(RUNNER), where=Where.STOLEN, provided=delayed)(
        RemoveCounters(1, Counter.AGENDA),
        order=Order.SILENT,
        says="While the Runner has it, it loses 1 of them at the start of each Runner turn.",
    )


class ArchitectDeploymentTest(
    Agenda,
    title="Architect Deployment Test",
    faction=Faction.HAAS_BIOROID,
    printings=("26032",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    @when_scored(order=Order.INTERACTIVE)
    async def deploy(self, event: facts.Scored) -> None:
        """When you score this: see R&D’s top 5 cards. One of them may be installed and rezzed,
        for free."""
        seen = await self.do(Look(top_of_deck(CORP, 5)))
        one = Target(1, one_of(*seen), up_to=True)
        await self.do(InstallAndRez(one, ignoring=Ignoring.ALL_COSTS))


class CalvinB4L3Y(
    Asset,
    title="Calvin B4L3Y",
    faction=Faction.HAAS_BIOROID,
    printings=("26033",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=1,
    cost=0,
    trash_cost=3,
):
    draw = paid(Clicks(1), Draw(2), once_per=Span.TURN)
    parting_gift = when_the_runner_trashes_this(Draw(2), optional=True)


class NanoetchingMatrix(
    Asset,
    title="Nanoetching Matrix",
    faction=Faction.HAAS_BIOROID,
    printings=("26034",),
    subtypes=(Sub.INDUSTRIAL,),
    influence=2,
    cost=0,
    trash_cost=3,
):
    gain = paid(Clicks(1), Gain(2), once_per=Span.TURN)
    salvage = when_the_runner_trashes_this(Gain(2), optional=True)


class Hagen(
    Ice,
    title="Hagen",
    faction=Faction.HAAS_BIOROID,
    printings=("26035",),
    subtypes=(Sub.BARRIER, Sub.DESTROYER),
    influence=3,
    cost=4,
    strength=6,
):
    specialists = has(Sub.DECODER) | has(Sub.FRACTER) | has(Sub.KILLER)
    prey = (INSTALLED & PROGRAM & ~specialists).called(
        "installed program", "(decoders, fracters and killers aside)"
    )

    worn_down = Modifier(Stat.STRENGTH, for_each(INSTALLED & ICEBREAKER, -1))
    trash = Subroutine(Trash(Target(1, prey)))
    end = Subroutine(EndTheRun())


class FullyOperational(
    Operation,
    title="Fully Operational",
    faction=Faction.HAAS_BIOROID,
    printings=("26036",),
    influence=3,
    cost=1,
):
    @PlayAbility
    async def operate(self) -> None:
        """Choose between gaining 2[credit] and drawing 2. Then choose again, once per remote that
        has both ice and a card in its root."""
        iced = {self.server_of(card) for card in self.cards(ICE)}
        filled = {self.server_of(card) for card in self.cards(IN_A_ROOT)}
        for _ in range(1 + sum(each.is_remote and each in iced & filled for each in self.servers)):
            await self.do(Either(Gain(2), Draw(2)))


class RedLevelClearance(
    Operation,
    title="Red Level Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("26037",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=1,
):
    clear = PlayAbility(
        Modes(2, Draw(2), Gain(2), Install(Target(1, ~AGENDA & IN_HQ)), GainClicks(1))
    )


class ColdSiteServer(
    Upgrade,
    title="Cold Site Server",
    faction=Faction.HAAS_BIOROID,
    printings=("26038",),
    subtypes=(Sub.FACILITY,),
    influence=3,
    cost=0,
    trash_cost=3,
):
    def per_counter(self, purpose: Purpose) -> Costs:
        counters = self.counters(Counter.POWER)
        return Clicks(counters), Credits(counters)

    chill = paid(Clicks(1), Place(1, Counter.POWER))
    toll = AdditionalCost(
        Act.RUN,
        per_counter,
        at_this_server,
        of=None,
        says="Each power counter on this adds [click] and 1[credit] to the cost of running here.",
    )
    thaw = when_your_turn_begins(RemoveCounters(ALL, Counter.POWER), order=Order.SILENT)


class MegaprixQualifier(
    Agenda,
    title="Megaprix Qualifier",
    faction=Faction.HAAS_BIOROID,
    printings=("26096", "27004"),
    advancement=3,
    points=1,
):
    another = there_is((SCORED | STOLEN) & ~THIS & named("Megaprix Qualifier"))

    qualify = when_scored(
        If(another, Place(1, Counter.AGENDA)),
        order=Order.SILENT,
        says="When you score this: it gets 1 agenda counter if a second copy is in any score area.",
    )
    bonus = Modifier(
        Stat.AGENDA_POINTS,
        1,
        while_=hosting(1, Counter.AGENDA),
        says="With an agenda counter on it, it gives you 1 extra point.",
    )


class BassCH1R180G4(
    Asset,
    title="Bass CH1R180G4",
    faction=Faction.HAAS_BIOROID,
    printings=("26098",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=3,
    cost=3,
    trash_cost=4,
):
    overtime = paid((Clicks(1), Trash(THIS)), GainClicks(2))


class VaporframeFabricator(
    Asset,
    title="Vaporframe Fabricator",
    faction=Faction.HAAS_BIOROID,
    printings=("26100",),
    subtypes=(Sub.INDUSTRIAL,),
    influence=3,
    cost=2,
    trash_cost=3,
):
    elsewhere = servers_where(
        "anywhere but in this root",
        lambda self, server, is_ice: is_ice or server != self.server,
    )

    fabricate = paid(
        Clicks(1),
        Install(Target(1, IN_HQ), ignoring=Ignoring.ALL_COSTS),
        once_per=Span.TURN,
    )
    last_job = when_the_runner_trashes_this(
        Install(Target(1, IN_HQ, up_to=True), to=elsewhere, ignoring=Ignoring.ALL_COSTS),
        order=Order.LAST,  # It could install over a card whose trigger is pending.
    )


class Drafter(
    Ice,
    title="Drafter",
    faction=Faction.HAAS_BIOROID,
    printings=("26101",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=3,
    strength=3,
):
    recover = Subroutine(AddToHand(Target(1, IN_ARCHIVES, up_to=True)))
    install = Subroutine(
        Install(Target(1, IN_ARCHIVES | IN_HQ, up_to=True), ignoring=Ignoring.ALL_COSTS)
    )


class Tyr(
    Ice,
    title="Týr",
    faction=Faction.HAAS_BIOROID,
    printings=("26102",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.AP, Sub.DESTROYER),
    unique=True,
    influence=5,
    cost=10,
    strength=7,
):
    click_through = paid(LoseClicks(1), Break(1, THIS), AllotClicks(1, CORP), used_by=RUNNER)
    damage = Subroutine(Damage(2, DamageType.CORE))
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD)), Gain(3))
    end = Subroutine(EndTheRun())


class NEXTActivationCommand(
    Operation,
    title="NEXT Activation Command",
    faction=Faction.HAAS_BIOROID,
    printings=("26103",),
    subtypes=(Sub.LOCKDOWN,),
    influence=3,
    cost=0,
    trash_cost=4,
):
    requirement = one_lockdown()
    stays = lockdown()
    stronger = Modifier(Stat.STRENGTH, 2, of=ICE, says="All ice has +2 strength.")
    icebreakers_only = Forbid(
        Act.BREAK,
        by_means_of(~has(Sub.ICEBREAKER)),
        says="Only icebreakers can break subroutines: even an ice’s own abilities can’t.",
    )


class Scapenet(
    Operation,
    title="Scapenet",
    faction=Faction.HAAS_BIOROID,
    printings=("26104",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=1,
):
    prey = INSTALLED & RUNNER_CARD & (has(Sub.CHIP) | has(Sub.VIRTUAL))

    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    trace = PlayAbility(
        Trace(
            7,
            RemoveFromGame(Target(1, prey.called("installed card", "(a chip, or virtual)"))),
        )
    )


class TranquilityHomeGrid(
    Upgrade,
    title="Tranquility Home Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("26105",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=1,
    trash_cost=4,
):
    placement = remote_only()
    reward = when(
        facts.Installed,
        yours,
        about(IN_THIS_ROOT),
        phrase="When you install in this root",
    )(Either(Gain(2), Draw(1)), first_each=Span.TURN, order=Order.INTERACTIVE)
