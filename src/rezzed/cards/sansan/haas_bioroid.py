"""SanSan: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    AT_THE_DOOR,
    AT_THIS_DOOR,
    CORP,
    CORP_CARD,
    HARDWARE,
    ICE,
    IN_A_REMOTE,
    IN_ARCHIVES,
    IN_HQ,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    PROTECTING,
    RESOURCE,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Derez,
    EndTheRun,
    Faction,
    Forbid,
    Forfeit,
    Ice,
    Ignoring,
    Increase,
    Install,
    LoseClicks,
    Modifier,
    Operation,
    Order,
    Score,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    Unless,
    Upgrade,
    X,
    XIs,
    about,
    by,
    by_means_of,
    can_be_advanced,
    click_to_break,
    current,
    facts,
    for_each,
    hand_size,
    has,
    hosting,
    named,
    paid,
    per,
    there_is,
    when,
    when_scored,
    when_you_score_an_agenda,
)


class BrainTapingWarehouse(
    Asset,
    title="Brain-Taping Warehouse",
    faction=Faction.HAAS_BIOROID,
    printings=("08010",),
    subtypes=(Sub.FACILITY,),
    influence=1,
    cost=1,
    trash_cost=4,
):
    discount = Modifier(
        Stat.REZ_COST,
        per("[click] that the Runner has left", lambda self: self.runner.clicks, -1),
        of=has(Sub.BIOROID) & ICE,
        says="Bioroid ice costs 1[credit] less to rez per [click] that the Runner has left.",
    )


class NextGold(
    Ice,
    title="NEXT Gold",
    faction=Faction.HAAS_BIOROID,
    printings=("08011",),
    subtypes=(Sub.SENTRY, Sub.NEXT, Sub.AP, Sub.DESTROYER),
    influence=3,
    cost=8,
    strength=4,
):
    family = XIs(for_each(REZZED & has(Sub.NEXT) & ICE), says="X counts your rezzed NEXT ice.")
    damage = Subroutine(Damage(X, DamageType.NET))

    @Subroutine
    async def trash(self) -> None:
        """Trash X installed programs."""
        await self.do(Trash(Target(X.value(self), INSTALLED & PROGRAM)))


class ResearchGrant(
    Agenda,
    title="Research Grant",
    faction=Faction.HAAS_BIOROID,
    printings=("08032",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=1,
):
    # The copy needs no advancement: one that had enough could be scored anyway.
    renew = when_scored(
        Score(Target(1, INSTALLED & AGENDA & named("Research Grant"), up_to=True), outright=True),
        says="When you score this: you may score an installed Research Grant, advanced or not.",
    )


class Turing(
    Ice,
    title="Turing",
    faction=Faction.HAAS_BIOROID,
    printings=("08033", "25077"),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=4,
    strength=2,
):
    at_home = Modifier(
        Stat.STRENGTH,
        3,
        while_=Condition("it protects a remote server", there_is(THIS & PROTECTING & IN_A_REMOTE)),
    )
    humans_only = Forbid(
        Act.BREAK, by_means_of(has(Sub.AI) & PROGRAM), of=THIS, says="No AI program can break this."
    )
    question = Subroutine(Unless(EndTheRun(), Clicks(3)))


class CyberneticsDivision(
    CorpIdentity,
    title="Cybernetics Division: Humanity Upgraded",
    faction=Faction.HAAS_BIOROID,
    printings=("08050",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=40,
    influence_limit=15,
):
    smaller_hq = hand_size(-1)
    smaller_grip = Modifier(Stat.HAND_SIZE, -1, of=RUNNER)


class SelfDestructChips(
    Agenda,
    title="Self-Destruct Chips",
    faction=Faction.HAAS_BIOROID,
    printings=("08051",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    smaller_grip = Modifier(Stat.HAND_SIZE, -1, of=RUNNER)


class LabDog(
    Ice,
    title="Lab Dog",
    faction=Faction.HAAS_BIOROID,
    printings=("08052",),
    subtypes=(Sub.TRAP,),
    influence=2,
    cost=2,
    strength=0,
):
    fetch = Subroutine(Trash(Target(1, INSTALLED & HARDWARE), by=RUNNER), Trash(THIS))


class OaktownGrid(
    Upgrade,
    title="Oaktown Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("08053",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=1,
    trash_cost=1,
):
    dearer = Modifier(
        Stat.TRASH_COST,
        3,
        of=IN_THIS_ROOT,
        says="Trash costs in this root, its own too, are 3[credit] higher.",
    )


class RyonKnight(
    Upgrade,
    title="Ryon Knight",
    faction=Faction.HAAS_BIOROID,
    printings=("08054",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=3,
):
    exhausted = Condition("the Runner has no [click] left", lambda self: self.runner.clicks == 0)

    strike = paid(
        Trash(THIS),
        Damage(1, DamageType.CORE),
        only_if=RUN_ON_THIS_SERVER & exhausted,
        matters=AT_THE_DOOR,
    )


class TestGround(
    Asset,
    title="Test Ground",
    faction=Faction.HAAS_BIOROID,
    printings=("08071",),
    influence=2,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()

    @paid(Trash(THIS), matters=AT_THIS_DOOR & hosting(1, Counter.ADVANCEMENT))
    async def shut_down(self) -> None:
        """Derez as many cards as this had advancement counters."""
        await self.do(Derez(Target(self.counters(Counter.ADVANCEMENT), REZZED)))


class DefectiveBrainchips(
    Operation,
    title="Defective Brainchips",
    faction=Faction.HAAS_BIOROID,
    printings=("08072",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=2,
):
    def is_core(self, event: facts.WouldDamage) -> bool:
        """Even if it has been lowered to 0 or less (CR 9.9.7a)."""
        return event.kind is DamageType.CORE

    stays = current(CORP)
    misfire = when(facts.WouldDamage, is_core, first_each=Span.TURN)(
        Increase(1),
        order=Order.SILENT,
        says="Each turn’s first core damage, from any source, is 1 greater.",
    )


class RonaldFive(
    Asset,
    title="Ronald Five",
    faction=Faction.HAAS_BIOROID,
    printings=("08088",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=3,
    cost=3,
    trash_cost=3,
):
    delay = when(
        facts.Trashed,
        by(RUNNER),
        about(CORP_CARD),
        phrase="For each card of yours that the Runner trashes, even this one",
    )(LoseClicks(1, RUNNER), order=Order.SILENT)


class Enforcer10(
    Ice,
    title="Enforcer 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("08089",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.DESTROYER, Sub.AP),
    influence=2,
    cost=1,
    strength=5,
):
    forfeit = AdditionalCost(Act.REZ, Forfeit())
    click_through = click_to_break()
    trash_program = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    damage = Subroutine(Damage(1, DamageType.CORE))
    trash_console = Subroutine(
        Trash(Target(1, (INSTALLED & has(Sub.CONSOLE) & HARDWARE).called("installed console")))
    )
    trash_virtual = Subroutine(Trash(INSTALLED & has(Sub.VIRTUAL) & RESOURCE))


class CyberneticsCourt(
    Asset,
    title="Cybernetics Court",
    faction=Faction.HAAS_BIOROID,
    printings=("08109",),
    subtypes=(Sub.FACILITY, Sub.RITZY),
    unique=True,
    influence=5,
    cost=0,
    trash_cost=5,
):
    bigger_hq = hand_size(4)


class TeamSponsorship(
    Asset,
    title="Team Sponsorship",
    faction=Faction.HAAS_BIOROID,
    printings=("08110",),
    influence=1,
    cost=1,
    trash_cost=4,
):
    sponsor = when_you_score_an_agenda(
        Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True), ignoring=Ignoring.INHERENT_COST),
        order=Order.INTERACTIVE,
    )
