"""Lunar: NBN."""

from rezzed.cards.vocabulary import (
    ASSET,
    CORP,
    DRAWN,
    IN_ARCHIVES,
    IN_HQ,
    RUNNER,
    UPGRADE,
    AddToDeck,
    Agenda,
    Asset,
    CorpIdentity,
    Draw,
    Faction,
    Gain,
    Ignoring,
    Increase,
    InstallAndRez,
    Linger,
    Memory,
    Operation,
    Order,
    PlayAbility,
    Printed,
    Span,
    Sub,
    Target,
    by,
    copy_of,
    current,
    facts,
    when,
    when_scored,
    yours,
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
