"""Spin: NBN."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    AT_THE_DOOR,
    EVENT,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RECYCLING_MATTERS,
    RESOURCE,
    RUNNER,
    TAGGED,
    THIS,
    Act,
    Agenda,
    Asset,
    Clicks,
    Counter,
    Credits,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Hosted,
    Ice,
    If,
    Linger,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    RemoveFromGame,
    Reveal,
    RevealedInRnd,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Trace,
    Trash,
    Unless,
    by,
    double,
    facts,
    for_each,
    has,
    hosting,
    one_of,
    paid,
    there_is,
    when,
    when_accessed,
    when_encountered,
    when_rezzed,
    when_scored,
)


class CharacterAssassination(
    Agenda,
    title="Character Assassination",
    faction=Faction.NBN,
    printings=("04014",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    smear = when_scored(
        Trash(Target(1, INSTALLED & RESOURCE), preventable=False), order=Order.INTERACTIVE
    )


class JacksonHoward(
    Asset,
    title="Jackson Howard",
    faction=Faction.NBN,
    printings=("04015",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=0,
    trash_cost=3,
):
    draw = paid(Clicks(1), Draw(2))
    recycle = paid(
        RemoveFromGame(THIS),
        ShuffleIn(Target(3, IN_ARCHIVES, up_to=True)),
        matters=RECYCLING_MATTERS,
    )


class InvasionOfPrivacy(
    Operation,
    title="Invasion of Privacy",
    faction=Faction.NBN,
    printings=("04016",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS, Sub.LIABILITY),
    influence=3,
    cost=2,
):
    async def pry(self, event: facts.TraceDetermined) -> None:
        """The grip is shown, and you may trash up to as many resources and events
        in it as you won by."""
        shown = await self.do(Reveal(IN_GRIP))
        loot = (RESOURCE | EVENT) & one_of(*shown)
        await self.do(Trash(Target(event.margin, loot, up_to=True)))

    extra_click = double()
    trace = PlayAbility(Trace(2, pry, if_unsuccessful=TakeBadPublicity(1)))


class ShipmentFromSanSan(
    Operation,
    title="Shipment from SanSan",
    faction=Faction.NBN,
    printings=("04034",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=0,
):
    extra_click = double()

    @PlayAbility
    async def deliver(self) -> None:
        """Give 1 advanceable card as many as 2 advancement counters."""
        for card in await self.choose(Target(1, INSTALLED & ADVANCEABLE, up_to=True)):
            amount = await self.choose_number("Place how many advancement counters?", 1, 2)
            await self.do(Place(amount, Counter.ADVANCEMENT, card))


class Muckraker(
    Ice,
    title="Muckraker",
    faction=Faction.NBN,
    printings=("04035",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.LIABILITY),
    influence=3,
    cost=5,
    strength=3,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    trace_1 = Subroutine(Trace(1, Tag(1)))
    trace_2 = Subroutine(Trace(2, Tag(1)))
    trace_3 = Subroutine(Trace(3, Tag(1)))
    end = Subroutine(If(TAGGED, EndTheRun()))


class CitySurveillance(
    Asset,
    title="City Surveillance",
    faction=Faction.NBN,
    printings=("04055",),
    influence=4,
    cost=5,
    trash_cost=3,
):
    watch = when(facts.TurnBegins, by(RUNNER), phrase="At the start of each Runner turn")(
        Unless(Tag(1), Credits(1))
    )


class Snoop(
    Ice,
    title="Snoop",
    faction=Faction.NBN,
    printings=("04056",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=6,
    strength=6,
):
    pry = when_encountered(Reveal(IN_GRIP), says="When encountered: the grip is shown.")

    @paid(Hosted(Counter.POWER), only_if=there_is(IN_GRIP), matters=AT_THE_DOOR)
    async def confiscate(self) -> None:
        """The grip is shown, and you trash a card of your choice in it."""
        shown = await self.do(Reveal(IN_GRIP))
        await self.do(Trash(Target(1, one_of(*shown))))

    trace = Subroutine(Trace(3, Place(1, Counter.POWER)))


class TGTBT(
    Agenda,
    title="TGTBT",
    faction=Faction.NBN,
    printings=("04075", "20111"),
    subtypes=(Sub.AMBUSH,),
    advancement=3,
    points=1,
):
    shown = RevealedInRnd()
    tag = when_accessed(Tag(1))


class SweepsWeek(
    Operation,
    title="Sweeps Week",
    faction=Faction.NBN,
    printings=("04076", "29013"),
    influence=2,
    cost=1,
):
    gain = PlayAbility(Gain(for_each(IN_GRIP)))


class RSVP(
    Ice,
    title="RSVP",
    faction=Faction.NBN,
    printings=("04077",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=4,
):
    frozen = Forbid(Act.SPEND, by=RUNNER, dormant=True, says="The Runner can spend no credits.")
    freeze = Subroutine(Linger(frozen, Span.RUN))


class MarketResearch(
    Agenda,
    title="Market Research",
    faction=Faction.NBN,
    printings=("04095",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    insight = when_scored(Place(1, Counter.AGENDA), provided=TAGGED, order=Order.SILENT)
    bonus = Modifier(
        Stat.AGENDA_POINTS,
        1,
        while_=hosting(1, Counter.AGENDA),
        says="With an agenda counter on it, it gives you 1 extra point.",
    )


class Wraparound(
    Ice,
    title="Wraparound",
    faction=Faction.NBN,
    printings=("04096", "20117", "25116", "31067"),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=2,
    strength=0,
):
    no_fracter = there_is(INSTALLED & has(Sub.FRACTER) & PROGRAM).negated("no fracter is installed")

    wrapped = Modifier(Stat.STRENGTH, 7, while_=no_fracter)
    end = Subroutine(EndTheRun())


class BroadcastSquare(
    Asset,
    title="Broadcast Square",
    faction=Faction.NBN,
    printings=("04112",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    @when(facts.WouldTakeBadPublicity)
    async def spin(self, event: facts.WouldTakeBadPublicity) -> None:
        """As you are about to get bad publicity: trace at strength 3; on a success, you get none
        of it."""
        if await self.do(Trace(3)):
            await self.do(Prevent(what="the bad publicity"))


class CorporateShuffle(
    Operation,
    title="Corporate Shuffle",
    faction=Faction.NBN,
    printings=("04113",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()
    reshuffle = PlayAbility(ShuffleIn(IN_HQ), Draw(5))
