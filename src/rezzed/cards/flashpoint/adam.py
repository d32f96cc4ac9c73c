"""Flashpoint: Adam."""

from rezzed.cards.vocabulary import (
    CORP,
    Faction,
    Look,
    Order,
    Resource,
    Reveal,
    Span,
    Sub,
    facts,
    top_of_deck,
    when,
    when_a_run_succeeds,
    yours,
)


class FindTheTruth(
    Resource,
    title="Find the Truth",
    faction=Faction.ADAM,
    printings=("11047",),
    subtypes=(Sub.DIRECTIVE, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=0,
):
    @when(facts.Drew, yours, order=Order.SILENT)
    async def confess(self, event: facts.Drew) -> None:
        """The Corp is shown every card that you draw."""
        await self.do(Reveal(event.cards))

    peek = when_a_run_succeeds(
        Look(top_of_deck(CORP, 1)), first_each=Span.TURN, optional=True, order=Order.INTERACTIVE
    )
