"""Lunar: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    BEFORE_YOUR_TURN,
    DURING_A_RUN,
    IN_STACK,
    RUNNER,
    TAGGED,
    THIS,
    AddToDeck,
    Counter,
    CreditSource,
    Draw,
    Faction,
    Hosted,
    Load,
    Modifier,
    Order,
    RemoveCounters,
    Resource,
    Reveal,
    Stat,
    Sub,
    Together,
    Trash,
    facts,
    paid,
    there_is,
    top_of_deck,
    trash_when_empty,
    when_installed,
    when_your_turn_begins,
    whenever_true,
)


class GhostRunner(
    Resource,
    title="Ghost Runner",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06040",),
    subtypes=(Sub.STEALTH, Sub.VIRTUAL),
    influence=0,
    cost=1,
):
    load = when_installed(Load(3, Counter.CREDIT))
    exhausted = trash_when_empty()
    spend = CreditSource(while_=DURING_A_RUN)


class RachelBeckman(
    Resource,
    title="Rachel Beckman",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06060",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=8,
):
    extra_click = Modifier(Stat.ALLOTTED_CLICKS, 1)
    flee = whenever_true(TAGGED)(Trash(THIS), order=Order.SILENT)


class AngelArena(
    Resource,
    title="Angel Arena",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06080",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=0,
    cost="X",
):
    @when_installed(order=Order.SILENT)
    async def book(self, event: facts.Installed) -> None:
        """When you install this: it gets X power counters, and is trashed if X is 0."""
        await self.do(Load(event.x, Counter.POWER) if event.x else Trash(THIS))

    exhausted = trash_when_empty()

    @paid(Hosted(Counter.POWER), matters=BEFORE_YOUR_TURN & there_is(IN_STACK))
    async def scout(self) -> None:
        """Show the stack’s top card. You may send it to the bottom."""
        for card in await self.do(Reveal(top_of_deck(RUNNER, 1))):
            prompt = f"Send {self.printed_on(card).title} to the bottom of the stack?"
            await self.may(AddToDeck(card, top=False), prompt)


class EarthriseHotel(
    Resource,
    title="Earthrise Hotel",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06120", "25063", "31039"),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=0,
    cost=4,
):
    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    stay = when_your_turn_begins(Together(RemoveCounters(1, Counter.POWER), Draw(2)))
