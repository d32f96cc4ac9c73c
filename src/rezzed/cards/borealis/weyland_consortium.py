"""Borealis: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    REZZED,
    CorpIdentity,
    Faction,
    Ignoring,
    InstallAndRez,
    Search,
    Span,
    Sub,
    about,
    by_face,
    facts,
    installable,
    when,
    yours,
)


class Ob(
    CorpIdentity,
    title="Ob Superheavy Logistics: Extract. Export. Excel.",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("33057",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def outside_an_install(self, event: facts.Trashed) -> bool:
        return not event.while_installing

    @when(
        facts.Trashed, yours, about(REZZED), outside_an_install, optional=True, once_per=Span.TURN
    )
    async def replace(self, event: facts.Trashed) -> None:
        """Once per turn, when you trash a rezzed card other than to install over it: you may fetch
        from R&D a card whose printed rez cost is lower by exactly 1, and install and rez it for no
        credits."""
        cost = self.printed_on(event.was).rez_cost
        assert cost is not None
        cheaper = by_face(
            lambda self, card: self.printed_on(card).rez_cost == cost - 1,
            suffix=f"of rez cost {cost - 1}",
        )
        found = await self.do(Search(cheaper & installable(Ignoring.CREDIT_COSTS)))
        await self.do(InstallAndRez(found, ignoring=Ignoring.CREDIT_COSTS))
