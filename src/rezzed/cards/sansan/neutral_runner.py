"""SanSan: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    RESOURCE,
    RUNNER,
    SCORED,
    Act,
    AdditionalCost,
    Basic,
    Card,
    Credits,
    DamageType,
    Event,
    Faction,
    Gain,
    Hardware,
    LoseClicks,
    Modifier,
    Order,
    Prevent,
    Resource,
    Span,
    Stat,
    Sub,
    Variation,
    Varies,
    copy_of,
    current,
    facts,
    hand_size,
    of_kind,
    suffer_on_install,
    when,
    when_your_turn_begins,
    with_the_basic_action,
    yours,
)


class TrafficJam(
    Event,
    title="Traffic Jam",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08008",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=2,
):
    def copies_scored(self, card: Card) -> int:
        return len(self.cards(SCORED & copy_of(self.printed_on(card))))

    stays = current(RUNNER)
    jam = Modifier(
        Stat.ADVANCEMENT_REQUIREMENT,
        1,
        of=AGENDA,
        times=copies_scored,
        says="An agenda needs 1 more advancement per copy of it that the Corp has in their score "
        "area.",
    )


class SymmetricalVisage(
    Resource,
    title="Symmetrical Visage",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08009",),
    subtypes=(Sub.GENETICS,),
    unique=True,
    influence=0,
    cost=2,
):
    def on_the_basic_draw(self, event: facts.ClicksSpent) -> bool:
        return event.on == Basic.DRAW

    charm = when(
        facts.ClicksSpent,
        yours,
        on_the_basic_draw,
        phrase="When you pay for the basic action that draws",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class BeachParty(
    Resource,
    title="Beach Party",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08031",),
    influence=0,
    cost=0,
):
    party = when_your_turn_begins(LoseClicks(1))
    larger_hand = hand_size(5)


class BrainCage(
    Hardware,
    title="Brain Cage",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08049",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=0,
    cost=1,
):
    larger_hand = hand_size(3)
    surgery = suffer_on_install(1, DamageType.CORE)


class Paparazzi(
    Resource,
    title="Paparazzi",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08087",),
    influence=0,
    cost=0,
):
    famous = Varies(Variation.RUNNER_IS_TAGGED, says="You count as tagged, even with no tags.")
    witnesses = when(facts.WouldDamage, of_kind(DamageType.MEAT))(
        Prevent(what="the meat damage"), says="Interrupt → All meat damage is prevented."
    )


class WirelessNetPavilion(
    Resource,
    title="Wireless Net Pavilion",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("08108",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=0,
    cost=1,
):
    toll = AdditionalCost(
        Act.TRASH,
        Credits(2),
        with_the_basic_action,
        of=RESOURCE,
        by=CORP,
        says="The Corp’s basic action that trashes a resource takes an extra 2[credit].",
    )
