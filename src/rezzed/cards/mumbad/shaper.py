"""Mumbad: Shaper."""

from rezzed.cards.vocabulary import (
    Draw,
    Faction,
    Memory,
    Order,
    Resource,
    Server,
    Span,
    Sub,
    facts,
    instead_of_breach,
    later_this_run,
    on_remembered,
    when,
    when_your_turn_begins,
)


class Patron(
    Resource,
    title="Patron",
    faction=Faction.SHAPER,
    printings=("10063",),
    subtypes=(Sub.CONNECTION,),
    influence=3,
    cost=3,
):
    target = Memory(Server, until=Span.TURN)

    @when_your_turn_begins(optional=True)
    async def aim(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may pick a server."""
        self.target = await self.choose_server()

    payout = instead_of_breach(Draw(2), says="Draw 2 cards, in place of the breach.")
    reward = when(facts.RunSuccessful, on_remembered(target), first_each=Span.TURN)(
        later_this_run(payout),
        order=Order.SILENT,
        says="That turn’s first successful run there has no breach. You draw 2 cards in its place.",
    )
