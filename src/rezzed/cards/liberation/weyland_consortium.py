"""Liberation: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    CORP,
    OPERATION,
    YOUR_TURN,
    CorpIdentity,
    Faction,
    Gain,
    Look,
    Order,
    Span,
    Sub,
    Target,
    Trash,
    Zone,
    about,
    facts,
    has,
    one_of,
    top_of_deck,
    when,
    yours,
)


class Nuvem(
    CorpIdentity,
    title="Nuvem SA: Law of the Land",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34121",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=50,
    influence_limit=15,
):
    def out_of_rnd(self, event: facts.Trashed) -> bool:
        return event.was.owner is CORP and Zone.DECK in (event.was.zone, event.was.origin)

    @when(facts.FinishedResolving, about(OPERATION)).or_when(
        when(facts.ActionEnds, yours, about(has(Sub.EXPENDABLE)))
    )
    async def survey(self, event: facts.Fact) -> None:
        """After each operation, and each action of an expendable card: see R&D’s top card, and
        trash it if you like."""
        seen = await self.do(Look(top_of_deck(CORP, 1)))
        await self.do(Trash(Target(1, one_of(*seen), up_to=True)))

    salvage = when(facts.Trashed, yours, out_of_rnd, phrase="When you trash a card out of R&D")(
        Gain(2), first_each=Span.TURN, provided=YOUR_TURN, order=Order.SILENT
    )
