"""Mumbad: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    AGENDA,
    ANY_NUMBER,
    APPROACHING_ICE,
    ARCHIVES,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    HOST,
    HQ,
    ICE,
    IN_GRIP,
    INSTALLED,
    RUNNER,
    SCORED,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    Args,
    Arrange,
    BecomeCounter,
    Boost,
    Break,
    Card,
    Condition,
    ConditionCounter,
    Credits,
    DamageType,
    Event,
    Faction,
    Forbid,
    GainClicks,
    Hardware,
    ItsTrashCost,
    Linger,
    Look,
    Memory,
    Modifier,
    Order,
    PlayAbility,
    Prevent,
    Program,
    Purpose,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    Server,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Trash,
    Variation,
    Varies,
    by_face,
    facts,
    in_that_run,
    instead_of_breach,
    interface,
    named,
    of_some_amount,
    one_of,
    only,
    paid,
    priority,
    protecting,
    swap_for_a_deva,
    there_is,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_purged,
    when_that_run_ends,
    when_your_turn_begins,
)


class RunAmok(
    Event,
    title="Run Amok",
    faction=Faction.ANARCH,
    printings=("10001", "25006"),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=3,
    cost=3,
):
    @when_that_run_ends(order=Order.INTERACTIVE)
    async def wreck(self, event: facts.RunEnds) -> None:
        """When it ends: trash 1 piece of ice that the Corp rezzed in it."""
        rezzed = in_that_run(self, event, facts.Rezzed)
        ice = one_of(*(each.card for each in rezzed if self.matches(each.was, ICE)))
        ice = ice.called("ice", "rezzed in that run")
        await self.do(Trash(Target(1, ice)))

    run = PlayAbility(
        Run(during=[wreck]),
        says="Run any server. However it ends, trash 1 piece of ice that the Corp rezzed in it.",
    )


class RamujanReliant(
    Hardware,
    title="Ramujan-reliant 550 BMI",
    faction=Faction.ANARCH,
    printings=("10002",),
    subtypes=(Sub.CONSUMER_GRADE,),
    influence=1,
    deck_limit=6,
    cost=1,
):
    def can_be_stopped(self, event: facts.WouldDamage) -> bool:
        return event.kind is not DamageType.MEAT and event.amount > 0 and event.preventable

    @paid(Trash(THIS), interrupts=(facts.WouldDamage, can_be_stopped))
    async def absorb(self) -> None:
        """Prevent up to 1 net or core damage, and 1 more per other copy of this that is installed.
        Trash the stack’s top card for each that you prevent."""
        copies = self.cards(INSTALLED & named("Ramujan-reliant 550 BMI"))
        await self.do(Prevent(len(copies) + 1, "damage", up_to=True))
        await self.do(Trash(top_of_deck(RUNNER, self.facts(facts.Prevented)[-1].amount)))


class StreetMagic(
    Resource,
    title="Street Magic",
    faction=Faction.ANARCH,
    printings=("10003",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    reorder = Varies(
        Variation.RUNNER_ORDERS_SUBROUTINES,
        says="You pick the order in which unbroken subroutines resolve.",
    )


class EmpDevice(
    Hardware,
    title="EMP Device",
    faction=Faction.ANARCH,
    printings=("10020",),
    subtypes=(Sub.WEAPON,),
    influence=4,
    cost=1,
):
    def ice_rezzed(self) -> int:
        return sum(self.matches(each.was, ICE) for each in self.facts(facts.Rezzed, Span.RUN))

    no_more = Forbid(
        Act.REZ,
        of=ICE,
        while_=Condition("one has been since", lambda self: self.ice_rezzed() > self.args.amount),
        dormant=True,
        says="The Corp can rez just 1 more piece of ice in this run.",
    )
    two_to_come = Condition(
        "the attacked server has 2 unrezzed ice",
        lambda self: len(self.cards(UNREZZED & protecting(self.attacked_server))) >= 2,
    )

    @paid(Trash(THIS), only_if=DURING_A_RUN, matters=APPROACHING_ICE & two_to_come)
    async def pulse(self) -> None:
        """From now until the run ends, the Corp can rez just 1 piece of ice."""
        await self.do(Linger(self.no_more, Span.RUN, Args(amount=self.ice_rezzed())))


class Diwan(
    Program,
    title="Diwan",
    faction=Faction.ANARCH,
    printings=("10021",),
    subtypes=(Sub.VIRUS,),
    influence=1,
    cost=1,
    memory=1,
):
    taxed = Memory(Server)

    @when_installed
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick a server."""
        self.taxed = await self.choose_server()

    def is_there(self, purpose: Purpose) -> bool:
        return self.taxed is not None and purpose.server == self.taxed

    toll = AdditionalCost(
        Act.INSTALL,
        Credits(1),
        is_there,
        of=CORP_CARD,
        by=CORP,
        says="Each Corp install in that server, ice or root, takes an extra 1[credit].",
    )
    purged = when_purged(Trash(THIS))


class PoliticalGraffiti(
    Event,
    title="Political Graffiti",
    faction=Faction.ANARCH,
    printings=("10039",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=0,
):
    class Graffiti(ConditionCounter):
        devalue = Modifier(Stat.AGENDA_POINTS, -1, of=HOST, says="The host is worth 1 point less.")
        purged = when_purged(Trash(THIS))

    deface = instead_of_breach(BecomeCounter(Graffiti, Target(1, SCORED & AGENDA)))
    run = PlayAbility(Run(only(ARCHIVES), if_successful=deface))


class MakingAnEntrance(
    Event,
    title="Making an Entrance",
    faction=Faction.ANARCH,
    printings=("10058",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=0,
):
    first_click = priority()

    @PlayAbility
    async def plan(self) -> None:
        """See the stack’s top 6 cards. Trash those that you don’t want, and reorder the others."""
        seen = await self.do(Look(top_of_deck(RUNNER, 6)))
        among = one_of(*seen).called("card", "that you are looking at")
        await self.do(Trash(Target(ANY_NUMBER, among)))
        await self.do(Arrange(seen))


class SalsetteSlums(
    Resource,
    title="Salsette Slums",
    faction=Faction.ANARCH,
    printings=("10059",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    influence=2,
    cost=2,
):
    bury = paid(ItsTrashCost(), RemoveFromGame(ACCESSED), access=True, once_per=Span.TURN)


class TheNoblePath(
    Event,
    title="The Noble Path",
    faction=Faction.ANARCH,
    printings=("10077",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    shield = when(facts.WouldDamage, of_some_amount, dormant=True)(
        Prevent(what="the damage"), says="All damage is prevented."
    )
    run = PlayAbility(Trash(IN_GRIP), Run(during=[shield]))


class EmptiedMind(
    Resource,
    title="Emptied Mind",
    faction=Faction.ANARCH,
    printings=("10078",),
    unique=True,
    influence=3,
    cost=0,
):
    focus = when_your_turn_begins(
        GainClicks(1),
        only_if=there_is(IN_GRIP).negated("the grip is empty"),
        order=Order.FIRST,
        says="When your turn begins: gain [click], if the grip is empty.",
    )


class FearTheMasses(
    Event,
    title="Fear the Masses",
    faction=Faction.ANARCH,
    printings=("10096",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=2,
    deck_limit=6,
    cost=1,
):
    async def riot(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. You may show copies of this from the grip. The Corp
        trashes R&D’s top card, and 1 more per copy shown."""
        shown = await self.do(Reveal(Target(ANY_NUMBER, named("Fear the Masses") & IN_GRIP)))
        await self.do(Trash(top_of_deck(CORP, 1 + len(shown)), by=CORP))

    mill = instead_of_breach(riot)
    run = PlayAbility(Run(only(HQ), if_successful=mill))


class Aghora(
    Program,
    title="Aghora",
    faction=Faction.ANARCH,
    printings=("10097",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.DEVA),
    unique=True,
    influence=2,
    cost=5,
    memory=1,
    strength=2,
):
    def is_costly(self: Text, ice: Card) -> bool:
        return self.stat(Stat.REZ_COST, ice.ref) >= 5

    break_costly = interface(
        Credits(1), Break(1, ICE & by_face(is_costly, suffix="whose rez cost is at least 5"))
    )
    boost = paid(Credits(1), Boost(1))
    reincarnate = swap_for_a_deva()


class Bhagat(
    Resource,
    title="Bhagat",
    faction=Faction.ANARCH,
    printings=("10098",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=4,
    cost=3,
):
    mill = when_a_run_succeeds_on(HQ)(Trash(top_of_deck(CORP, 1), by=CORP), first_each=Span.TURN)
