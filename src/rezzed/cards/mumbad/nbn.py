"""Mumbad: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    GRIP_TYPES,
    HOSTED,
    IN_GRIP,
    RUNNER,
    TAGGED,
    Act,
    AdditionalCost,
    Asset,
    CanHost,
    Faction,
    Forfeit,
    Look,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Reveal,
    Stat,
    Sub,
    SwapAgendas,
    Target,
    Trash,
    alliance,
    by_face,
    copy_of,
    facts,
    for_each,
    one_of,
    play_only_if,
    when,
    yours,
)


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

    @when(facts.TurnBegins, yours, order=Order.INTERACTIVE)
    async def expose(self, event: facts.TurnBegins) -> None:
        """Turn start: name a card type, see the grip, and trash a card of that type there."""
        named = await self.name_type(GRIP_TYPES)
        seen = await self.do(Look(IN_GRIP))
        of_that_type = by_face(lambda text, card: text.printed_on(card).type is named)
        await self.do(Trash(Target(1, (one_of(*seen) & of_that_type).called(named, "in the grip"))))
