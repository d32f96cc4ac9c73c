"""Lunar: NBN."""

from rezzed.cards.vocabulary import (
    ASSET,
    CORP,
    DRAWN,
    EVENT,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    UNREZZED,
    UPGRADE,
    Act,
    AddToDeck,
    Agenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainSubroutines,
    Ice,
    If,
    Ignoring,
    Increase,
    InstallAndRez,
    Linger,
    Lose,
    LoseClicks,
    Memory,
    Operation,
    Order,
    PlayAbility,
    Printed,
    Recurring,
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
    by,
    can_be_advanced,
    copy_of,
    credits_for_traces,
    current,
    double,
    every_credit,
    facts,
    for_each,
    has,
    paid,
    per_tag,
    toll_on_icebreakers,
    trace_with_a_bonus,
    when,
    when_a_run_succeeds,
    when_encountered,
    when_scored,
    yours,
)


class NearEarthHub(
    CorpIdentity,
    title="Near-Earth Hub: Broadcast Center",
    faction=Faction.NBN,
    printings=("06005", "31060"),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=17,
):
    broadcast = when(facts.ServerCreated, phrase="When you create a server")(
        Draw(1), first_each=Span.TURN
    )


class PrimaryTransmissionDish(
    Asset,
    title="Primary Transmission Dish",
    faction=Faction.NBN,
    printings=("06006",),
    subtypes=(Sub.BEANSTALK,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    budget = Recurring(3)
    spend = credits_for_traces()


class MidwayStationGrid(
    Upgrade,
    title="Midway Station Grid",
    faction=Faction.NBN,
    printings=("06007",),
    subtypes=(Sub.BEANSTALK, Sub.REGION),
    influence=4,
    cost=4,
    trash_cost=4,
):
    toll = toll_on_icebreakers(
        while_=RUN_ON_THIS_SERVER,
        says="In a run on this server, each use of an icebreaker to break costs 1[credit] extra.",
    )


class TargetedMarketing(
    Operation,
    title="Targeted Marketing",
    faction=Faction.NBN,
    printings=("06026",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=0,
):
    stays = current(CORP)
    product = Memory(Printed, logged=False)

    @PlayAbility
    async def aim(self) -> None:
        """Name a card."""
        self.product = await self.name_card()

    def of_that_card(self, event: facts.CardFact) -> bool:
        return self.product is not None and self.matches(event.was, copy_of(self.product))

    profit = when(facts.Played, by(RUNNER), of_that_card).or_when(
        when(facts.Installed, by(RUNNER), of_that_card),
        "When the Runner plays or installs a card of that name",
    )(Gain(10), order=Order.SILENT)


class InformationOverload(
    Ice,
    title="Information Overload",
    faction=Faction.NBN,
    printings=("06027",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=6,
    strength=4,
):
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER), dormant=True)

    trace = when_encountered(Trace(1, Tag(1)))
    overload = GainSubroutines(trash, times=per_tag())


class TheNewsNowHour(
    Asset,
    title="The News Now Hour",
    faction=Faction.NBN,
    printings=("06045",),
    subtypes=(Sub.CAST,),
    influence=3,
    cost=0,
    trash_cost=4,
):
    drown_out = Forbid(Act.PLAY, of=has(Sub.CURRENT) & EVENT, by=RUNNER)


class Manhunt(
    Operation,
    title="Manhunt",
    faction=Faction.NBN,
    printings=("06046",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=3,
):
    stays = current(CORP)
    hunt = when_a_run_succeeds(Trace(2, Tag(1)), first_each=Span.TURN)


class ReversedAccounts(
    Asset,
    title="Reversed Accounts",
    faction=Faction.NBN,
    printings=("06066", "25111", "31064"),
    subtypes=(Sub.HOSTILE,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    advanceable = can_be_advanced()
    reverse = paid((Clicks(1), Trash(THIS)), Lose(for_each(Counter.ADVANCEMENT, 4), RUNNER))


class UniversalConnectivityFee(
    Ice,
    title="Universal Connectivity Fee",
    faction=Faction.NBN,
    printings=("06067",),
    subtypes=(Sub.TRAP,),
    influence=1,
    cost=2,
    strength=2,
):
    fee = Subroutine(
        If(TAGGED, Together(Lose(every_credit(RUNNER), RUNNER), Trash(THIS)), Lose(1, RUNNER)),
        says="A tagged Runner loses every credit, and this is trashed. An untagged one loses "
        "1[credit].",
    )


class LicenseAcquisition(
    Agenda,
    title="License Acquisition",
    faction=Faction.NBN,
    printings=("06085", "31061"),
    subtypes=(Sub.EXPANSION,),
    advancement=3,
    points=1,
):
    acquire = when_scored(
        InstallAndRez(
            Target(1, (ASSET | UPGRADE) & (IN_HQ | IN_ARCHIVES), up_to=True),
            ignoring=Ignoring.ALL_COSTS,
        ),
        order=Order.INTERACTIVE,
    )


class DailyBusinessShow(
    Asset,
    title="Daily Business Show",
    faction=Faction.NBN,
    printings=("06086", "25108", "31063"),
    subtypes=(Sub.CAST,),
    influence=1,
    cost=2,
    trash_cost=4,
):
    @when(facts.Drew, yours, dormant=True)
    async def cut(self, event: facts.Drew) -> None:
        """One of the cards that you are drawing goes under R&D."""
        await self.do(AddToDeck(Target(1, DRAWN), top=False))

    extra = when(facts.WouldDraw, yours, first_each=Span.TURN, order=Order.SILENT)(
        Increase(1),
        Linger(cut, Span.TURN, once=True),
        says="Your first draw of each turn is 1 card bigger, and you put 1 of them under R&D.",
    )


class ShootTheMoon(
    Operation,
    title="Shoot the Moon",
    faction=Faction.NBN,
    printings=("06107",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=3,
):
    extra_click = double()

    # Rezzing isn’t aggregated, so they go one at a time (CR 9.12.2b-c).
    @PlayAbility
    async def launch(self) -> None:
        """Once per tag that the Runner has, rez 1 ice for free."""
        for _ in range(self.stat(Stat.TAGS, RUNNER)):
            await self.do(Rez(Target(1, UNREZZED & ICE), ignoring=Ignoring.ALL_COSTS))


class Troll(
    Ice,
    title="Troll",
    faction=Faction.NBN,
    printings=("06108",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=1,
    strength=3,
):
    toll = when_encountered(
        Trace(2, Either(LoseClicks(1, RUNNER), EndTheRun(), chooser=RUNNER, must=True)),
        says="When encountered: trace at strength 2; on a success, the run ends unless the Runner "
        "gives up a [click].",
    )


class Virgo(
    Ice,
    title="Virgo",
    faction=Faction.NBN,
    printings=("06109",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=4,
    strength=5,
):
    trace = trace_with_a_bonus(Tag(1))
