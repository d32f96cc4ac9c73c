"""Data and Destiny: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    CORP_CARD,
    HARDWARE,
    IDENTITY,
    PROGRAM,
    RUNNER,
    THIS,
    CardType,
    Clicks,
    Counter,
    Event,
    Faction,
    Gain,
    LoseAbilities,
    Order,
    Place,
    PlayAbility,
    Resource,
    Shuffle,
    Sub,
    Take,
    Trash,
    about,
    current,
    facts,
    paid,
    top_of_deck,
    when,
    yours,
)


class EmployeeStrike(
    Event,
    title="Employee Strike",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("09053",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=1,
):
    stays = current(RUNNER)
    blank = LoseAbilities(
        IDENTITY & CORP_CARD,
        printed_only=True,
        says="Nothing printed on the Corp’s identity works.",
    )


class Windfall(
    Event,
    title="Windfall",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("09054",),
    influence=0,
    cost=0,
):
    @PlayAbility
    async def gamble(self) -> None:
        """Shuffle the stack and trash its top card. Gain that card’s install cost, if any."""
        await self.do(Shuffle(RUNNER))
        for card in await self.do(Trash(top_of_deck(RUNNER, 1))):
            # Discounts apply only to a card that is being installed.
            if self.printed_on(card).type is not CardType.EVENT:
                await self.do(Gain(self.printed_cost(card)))


class TechnicalWriter(
    Resource,
    title="Technical Writer",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("09055",),
    influence=0,
    cost=0,
):
    document = when(
        facts.Installed,
        yours,
        about(HARDWARE | PROGRAM),
        phrase="When you install hardware or a program",
    )(Place(1, Counter.CREDIT), order=Order.SILENT)
    cash_out = paid((Clicks(1), Trash(THIS)), Take())
