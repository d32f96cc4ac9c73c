"""Mumbad: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ANY_NUMBER,
    ASSET,
    AT_THIS_DOOR,
    GRIP_TYPES,
    HOSTED,
    ICEBREAKER,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    UNPROTECTED,
    Act,
    AdditionalCost,
    AddToDeck,
    Agenda,
    Asset,
    CanHost,
    CorpIdentity,
    Draw,
    Faction,
    Forbid,
    Forfeit,
    Gain,
    Ice,
    Linger,
    Look,
    Lose,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Reveal,
    RevealedInRnd,
    Span,
    Stat,
    Sub,
    Subroutine,
    SwapAgendas,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    Variation,
    Varies,
    alliance,
    by_face,
    copy_of,
    facts,
    for_each,
    hand_size,
    one_of,
    paid,
    place_advancement,
    play_only_if,
    there_is,
    toll_on_icebreakers,
    top_of_deck,
    when,
    when_a_run_succeeds,
    when_accessed,
    when_your_turn_begins,
)


class KalaGhodaRealTv(
    Asset,
    title="Kala Ghoda Real TV",
    faction=Faction.NBN,
    printings=("10015",),
    subtypes=(Sub.CAST,),
    influence=1,
    cost=0,
    trash_cost=4,
):
    watch = when_your_turn_begins(Look(top_of_deck(RUNNER, 1)), optional=True)
    cancel = paid(
        Trash(THIS),
        Trash(top_of_deck(RUNNER, 1), by=RUNNER),
        matters=AT_THIS_DOOR,
    )


class Interrupt0(
    Ice,
    title="Interrupt 0",
    faction=Faction.NBN,
    printings=("10016",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=2,
    strength=4,
):
    toll = toll_on_icebreakers(
        dormant=True, says="Each use of an icebreaker to break costs 1[credit] more."
    )
    tax_1 = Subroutine(Linger(toll, Span.RUN))
    tax_2 = Subroutine(Linger(toll, Span.RUN))


class RemoteDataFarm(
    Agenda,
    title="Remote Data Farm",
    faction=Faction.NBN,
    printings=("10033",),
    subtypes=(Sub.EXPANSION,),
    advancement=4,
    points=2,
):
    bigger_hq = hand_size(2)


class DisposableHq(
    Upgrade,
    title="Disposable HQ",
    faction=Faction.NBN,
    printings=("10034",),
    subtypes=(Sub.AMBUSH,),
    influence=1,
    cost=0,
    trash_cost=5,
):
    shown = RevealedInRnd()
    evacuate = when_accessed(AddToDeck(Target(ANY_NUMBER, IN_HQ), top=False))


class SensieActorsUnion(
    Asset,
    title="Sensie Actors Union",
    faction=Faction.NBN,
    printings=("10053",),
    subtypes=(Sub.POLITICAL,),
    influence=2,
    cost=0,
    trash_cost=2,
):
    audition = when_your_turn_begins(
        Draw(3),
        AddToDeck(Target(1, IN_HQ), top=False),
        optional=True,
        only_if=UNPROTECTED,
        order=Order.INTERACTIVE,
        says="When your turn begins: if this server has no ice, you may draw 3 and then put a "
        "card of HQ under R&D.",
    )


class AryabhataTech(
    Asset,
    title="Aryabhata Tech",
    faction=Faction.NBN,
    printings=("10070",),
    subtypes=(Sub.RITZY,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    def succeeded(self, event: facts.TraceDetermined) -> bool:
        return event.successful

    # The trace’s own outcome is now pending beside this (CR 10.8.5), so this can go before it.
    skim = when(facts.TraceDetermined, succeeded, phrase="When any trace succeeds")(
        Together(Gain(1), Lose(1, RUNNER)), order=Order.FIRST
    )


class SalemsHospitality(
    Operation,
    title="Salem's Hospitality",
    faction=Faction.NBN,
    printings=("10071",),
    subtypes=(Sub.ALLIANCE, Sub.GRAY_OPS),
    influence=4,
    cost=2,
):
    loyalty = alliance(Faction.NBN)

    @PlayAbility
    async def interrogate(self) -> None:
        """Name a card. The Runner shows the grip, and trashes every copy of it there."""
        name = await self.name_card()
        shown = await self.do(Reveal(IN_GRIP), by=RUNNER)
        await self.do(Trash(one_of(*shown) & copy_of(name)), by=RUNNER)


class PuppetMaster(
    Agenda,
    title="Puppet Master",
    faction=Faction.NBN,
    printings=("10090",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    pull_strings = when_a_run_succeeds(place_advancement(optional=True))


class Waiver(
    Ice,
    title="Waiver",
    faction=Faction.NBN,
    printings=("10091",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER),
    influence=2,
    cost=5,
    strength=5,
):
    async def repossess(self, event: facts.TraceDetermined) -> None:
        """The grip is shown, and you trash all in it that costs no more than you won by."""
        shown = await self.do(Reveal(IN_GRIP), by=RUNNER)
        await self.do(Trash([card for card in shown if self.printed_cost(card) <= event.margin]))

    trace = Subroutine(Trace(5, repossess))


class ExchangeOfInformation(
    Operation,
    title="Exchange of Information",
    faction=Faction.NBN,
    printings=("10092",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=0,
):
    if_tagged = play_only_if(TAGGED)
    trade = PlayAbility(SwapAgendas())


class HarishchandraEnt(
    CorpIdentity,
    title="Harishchandra Ent.: Where You're the Star",
    faction=Faction.NBN,
    printings=("10107",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=17,
):
    broadcast = Varies(
        Variation.GRIP_IS_REVEALED, while_=TAGGED, says="A tagged Runner’s grip is in plain view."
    )


class FullImmersionRecStudio(
    Asset,
    title="Full Immersion RecStudio",
    faction=Faction.NBN,
    printings=("10108",),
    subtypes=(Sub.FACILITY,),
    influence=4,
    cost=2,
    trash_cost=3,
):
    stage = CanHost(ASSET | AGENDA, 2)
    dearer = Modifier(Stat.TRASH_COST, for_each(HOSTED, 3))


class IbrahimSalem(
    Asset,
    title="Ibrahim Salem",
    faction=Faction.NBN,
    printings=("10109",),
    subtypes=(Sub.ALLIANCE, Sub.CHARACTER),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    loyalty = alliance(Faction.NBN)
    forfeit = AdditionalCost(Act.REZ, Forfeit())

    @when_your_turn_begins(only_if=there_is(IN_GRIP), order=Order.INTERACTIVE)
    async def expose(self, event: facts.TurnBegins) -> None:
        """When your turn begins: name a card type, see the grip, and trash one such card there."""
        named = await self.name_type(GRIP_TYPES)
        seen = await self.do(Look(IN_GRIP))
        of_that_type = by_face(lambda text, card: text.printed_on(card).type is named)
        await self.do(Trash(Target(1, (one_of(*seen) & of_that_type).called(named, "in the grip"))))


class NaviMumbaiCityGrid(
    Upgrade,
    title="Navi Mumbai City Grid",
    faction=Faction.NBN,
    printings=("10110",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    gridlock = Forbid(
        Act.USE_PAID,
        of=INSTALLED & RUNNER_CARD & ~ICEBREAKER,
        by=RUNNER,
        while_=RUN_ON_THIS_SERVER,
        says="In a run here, the rig’s paid abilities can’t be used, other than icebreakers’ and "
        "mid-access ones.",
    )
