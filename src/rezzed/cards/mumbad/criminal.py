"""Mumbad: Criminal."""

from rezzed.cards.vocabulary import (
    CORP,
    HQ,
    IN_HQ,
    INSTALLED,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    Arrange,
    Clicks,
    Counter,
    Event,
    Faction,
    Forbid,
    Hardware,
    If,
    Look,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    Resource,
    Run,
    Sub,
    Trash,
    facts,
    hosting,
    instead_of_breach,
    named,
    only,
    paid,
    top_of_deck,
    when_your_turn_begins,
)


class CbiRaid(
    Event,
    title="CBI Raid",
    faction=Faction.CRIMINAL,
    printings=("10022",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=2,
    cost=3,
):
    async def confiscate(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: the Corp stacks its whole hand on R&D, in whatever
        order it likes."""
        await self.do(AddToDeck(IN_HQ), by=CORP)

    raid = instead_of_breach(confiscate)
    run = PlayAbility(Run(only(HQ), if_successful=raid))


class SpyCamera(
    Hardware,
    title="Spy Camera",
    faction=Faction.CRIMINAL,
    printings=("10042",),
    subtypes=(Sub.CONSUMER_GRADE,),
    influence=1,
    cost=0,
    deck_limit=6,
):
    @paid(Clicks(1))
    async def sort(self) -> None:
        """See and reorder the top of the stack, 1 card deep per installed Spy Camera."""
        cameras = len(self.cards(INSTALLED & named("Spy Camera")))
        await self.do(Arrange(top_of_deck(RUNNER, cameras)))

    peek = paid(
        Trash(THIS), Look(top_of_deck(CORP, 1)), says="Trash this card: See R&D’s top card."
    )


class TheBlackFile(
    Resource,
    title="The Black File",
    faction=Faction.CRIMINAL,
    printings=("10099",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=4,
    cost=5,
    deck_limit=1,
):
    blackmail = Forbid(Act.WIN, by=CORP, says="Only a flatline can win the game for the Corp.")
    expire = when_your_turn_begins(
        Place(1, Counter.POWER),
        If(hosting(3, Counter.POWER), RemoveFromGame(THIS)),
        order=Order.SILENT,
    )
