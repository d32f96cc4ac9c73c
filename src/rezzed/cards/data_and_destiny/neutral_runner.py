"""Data and Destiny: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    CORP_CARD,
    HARDWARE,
    IDENTITY,
    PROGRAM,
    RUNNER,
    THIS,
    Clicks,
    Counter,
    Event,
    Faction,
    LoseAbilities,
    Order,
    Place,
    Resource,
    Sub,
    Take,
    Trash,
    about,
    current,
    facts,
    paid,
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
