"""Mumbad: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    HOSTED,
    IN_GRIP,
    RUNNER,
    TAGGED,
    Asset,
    CanHost,
    Faction,
    Modifier,
    Operation,
    PlayAbility,
    Reveal,
    Stat,
    Sub,
    SwapAgendas,
    Trash,
    alliance,
    copy_of,
    for_each,
    one_of,
    play_only_if,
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
