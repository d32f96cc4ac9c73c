"""Lunar: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    AT_THE_DOOR,
    CORP,
    HARDWARE,
    ICE,
    ICEBREAKER,
    IN_ARCHIVES,
    IN_HEAP,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    Agenda,
    Asset,
    Card,
    ChangeSubtypes,
    Clicks,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    Ice,
    Ignoring,
    Linger,
    Modifier,
    Operation,
    Place,
    PlayAbility,
    Purpose,
    RemoveFromGame,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    Trace,
    Trash,
    Upgrade,
    Waive,
    about,
    borrow_from_grail_ice,
    by,
    can_be_advanced,
    current,
    facts,
    for_each,
    has,
    has_not_happened,
    hosting,
    once_each_turn,
    openly,
    paid,
    play_only_if,
    remote_only,
    there_is,
    when_a_run_on_this_server_succeeds,
    when_accessed,
    when_scored,
    when_your_turn_begins,
)


class MotherGoddess(
    Ice,
    title="Mother Goddess",
    faction=Faction.NEUTRAL_CORP,
    printings=("06010",),
    subtypes=(Sub.MYTHIC,),
    unique=True,
    influence=0,
    cost=4,
    strength=4,
):
    def of_other_ice(self) -> list[Sub]:
        return [each for ice in self.cards(~THIS & REZZED & ICE) for each in self.subtypes(ice)]

    all_things = ChangeSubtypes(
        THIS,
        gain=of_other_ice,
        says="While rezzed, this also has every subtype that any other rezzed ice has.",
    )
    end = Subroutine(EndTheRun())


class Galahad(
    Ice,
    title="Galahad",
    faction=Faction.NEUTRAL_CORP,
    printings=("06011",),
    subtypes=(Sub.BARRIER, Sub.GRAIL),
    influence=1,
    cost=2,
    strength=1,
):
    borrow = borrow_from_grail_ice()
    end = Subroutine(EndTheRun())


class BadTimes(
    Operation,
    title="Bad Times",
    faction=Faction.NEUTRAL_CORP,
    printings=("06012",),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=4,
):
    squeeze = Modifier(Stat.MEMORY_LIMIT, -2, of=RUNNER, dormant=True)

    requirement = play_only_if(TAGGED)
    strike = PlayAbility(Linger(squeeze, Span.TURN))


class EdenFragment(
    Agenda,
    title="Eden Fragment",
    faction=Faction.NEUTRAL_CORP,
    printings=("06030",),
    subtypes=(Sub.SOURCE,),
    unique=True,
    influence=0,
    deck_limit=1,
    advancement=5,
    points=3,
):
    free_ice = Waive(
        Act.INSTALL,
        Ignoring.INHERENT_COST,
        of=ICE,
        while_=has_not_happened("no ice has been installed this turn", facts.Installed, about(ICE)),
        says="Each turn, your first ice has no install cost.",
    )


class LagTime(
    Operation,
    title="Lag Time",
    faction=Faction.NEUTRAL_CORP,
    printings=("06031",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=2,
):
    stays = current(CORP)
    stronger = Modifier(Stat.STRENGTH, 1, of=ICE)


class WillOTheWisp(
    Upgrade,
    title="Will-o'-the-Wisp",
    faction=Faction.NEUTRAL_CORP,
    printings=("06032",),
    influence=0,
    cost=4,
    trash_cost=1,
):
    def broke_in_this_run(self, card: Card) -> bool:
        breaks = self.facts(facts.SubroutineBroken, Span.RUN)
        return any(each.breaker is not None and each.breaker.ref == card.ref for each in breaks)

    culprits = ICEBREAKER & openly(broke_in_this_run, suffix="that broke a subroutine in this run")

    @when_a_run_on_this_server_succeeds(cost=Trash(THIS), only_if=there_is(culprits))
    async def lead_astray(self, event: facts.RunSuccessful) -> None:
        """When a run on this server succeeds: you may trash this, and pick an installed icebreaker
        that broke a subroutine in the run. It goes under the stack."""
        for card in await self.choose(Target(1, self.culprits)):
            await self.do(AddToDeck(card, top=False), by=RUNNER)


class ChronosProject(
    Agenda,
    title="Chronos Project",
    faction=Faction.NEUTRAL_CORP,
    printings=("06049",),
    subtypes=(Sub.RESEARCH,),
    influence=0,
    advancement=3,
    points=1,
):
    @when_scored
    async def erase(self, event: facts.Scored) -> None:
        """When you score this: the whole heap leaves the game."""
        await self.do(RemoveFromGame(IN_HEAP), by=RUNNER)


class ShatteredRemains(
    Asset,
    title="Shattered Remains",
    faction=Faction.NEUTRAL_CORP,
    printings=("06050",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()

    @when_accessed(
        cost=Credits(1), only_if=hosting(1, Counter.ADVANCEMENT) & there_is(INSTALLED & HARDWARE)
    )
    async def shatter(self, event: facts.Accessed) -> None:
        """When accessed: you may pay 1[credit] to trash as much installed hardware as this has
        advancement counters."""
        await self.do(Trash(Target(self.counters(Counter.ADVANCEMENT), INSTALLED & HARDWARE)))


class Lancelot(
    Ice,
    title="Lancelot",
    faction=Faction.NEUTRAL_CORP,
    printings=("06051",),
    subtypes=(Sub.SENTRY, Sub.GRAIL, Sub.DESTROYER),
    influence=1,
    cost=4,
    strength=2,
):
    borrow = borrow_from_grail_ice()
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class HadesFragment(
    Agenda,
    title="Hades Fragment",
    faction=Faction.NEUTRAL_CORP,
    printings=("06071",),
    subtypes=(Sub.SOURCE,),
    unique=True,
    influence=0,
    deck_limit=1,
    advancement=5,
    points=3,
):
    recycle = when_your_turn_begins(AddToDeck(Target(1, IN_ARCHIVES, up_to=True), top=False))


class DocklandsCrackdown(
    Asset,
    title="Docklands Crackdown",
    faction=Faction.NEUTRAL_CORP,
    printings=("06072",),
    influence=0,
    cost=2,
    trash_cost=3,
):
    tighten = paid(Clicks(2), Place(1, Counter.POWER))
    tariff = Modifier(
        Stat.INSTALL_COST,
        for_each(Counter.POWER),
        of=RUNNER_CARD,
        while_=has_not_happened(
            "the Runner has installed nothing this turn", facts.Installed, by(RUNNER)
        ),
        says="Each turn, the Runner’s first install is 1[credit] dearer per power counter here.",
    )


class SnatchAndGrab(
    Operation,
    title="Snatch and Grab",
    faction=Faction.NEUTRAL_CORP,
    printings=("06090",),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=0,
):
    async def snatch(self, event: facts.TraceDetermined) -> None:
        """Pick an installed connection, and trash it unless the Runner then takes 1 tag."""
        for card in await self.choose(Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE)):
            self.say("chooses ", card)
            prompt = f"Take 1 tag, to keep {self.printed_on(card).title}?"
            if not await self.may_pay(Tag(1), prompt, RUNNER):
                await self.do(Trash(card))

    trace = PlayAbility(Trace(3, snatch))


class Merlin(
    Ice,
    title="Merlin",
    faction=Faction.NEUTRAL_CORP,
    printings=("06091",),
    subtypes=(Sub.CODE_GATE, Sub.GRAIL, Sub.AP),
    influence=1,
    cost=6,
    strength=4,
):
    borrow = borrow_from_grail_ice()
    damage = Subroutine(Damage(2, DamageType.NET))


class ShellCorporation(
    Upgrade,
    title="Shell Corporation",
    faction=Faction.NEUTRAL_CORP,
    printings=("06092",),
    influence=0,
    cost=2,
    trash_cost=3,
):
    limit = once_each_turn()
    stash = paid(Clicks(1), Place(3, Counter.CREDIT))
    withdraw = paid(Clicks(1), Take())


class UtopiaFragment(
    Agenda,
    title="Utopia Fragment",
    faction=Faction.NEUTRAL_CORP,
    printings=("06110",),
    subtypes=(Sub.SOURCE,),
    unique=True,
    influence=0,
    deck_limit=1,
    advancement=5,
    points=3,
):
    def by_advancement(self, purpose: Purpose) -> Credits:
        assert purpose.card is not None
        return Credits(2 * self.counters(Counter.ADVANCEMENT, purpose.card.ref))

    toll = AdditionalCost(
        Act.STEAL,
        by_advancement,
        of=AGENDA,
        says="Stealing any agenda costs the Runner 2[credit] per advancement counter on it.",
    )


class Excalibur(
    Ice,
    title="Excalibur",
    faction=Faction.NEUTRAL_CORP,
    printings=("06111", "29017"),
    subtypes=(Sub.MYTHIC, Sub.GRAIL),
    unique=True,
    influence=0,
    cost=2,
    strength=3,
):
    grounded = Forbid(Act.RUN, dormant=True, says="No further run can begin.")

    ground = Subroutine(Linger(grounded, Span.TURN))


class SelfDestruct(
    Upgrade,
    title="Self-destruct",
    faction=Faction.NEUTRAL_CORP,
    printings=("06112",),
    influence=0,
    cost=2,
    trash_cost=0,
):
    placement = remote_only()

    @paid(Trash(THIS), only_if=RUN_ON_THIS_SERVER, matters=AT_THE_DOOR)
    async def detonate(self) -> None:
        """Trash the rest of this server’s root, and its ice. Trace at a strength of how many those
        were; on a success, do 3 net damage."""
        trashed = await self.do(Trash((IN_THIS_ROOT & ~ICE) | PROTECTING_THIS_SERVER))
        await self.do(Trace(len(trashed), Damage(3, DamageType.NET)))
