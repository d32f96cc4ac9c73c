"""Elevation: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    IN_HQ,
    CorpIdentity,
    Faction,
    Install,
    Look,
    Order,
    Sub,
    Target,
    facts,
    one_of,
    top_of_deck,
    when,
    when_you_score_an_agenda,
)


class Poetri(
    CorpIdentity,
    title="Poétrï Luxury Brands: All the Rage",
    faction=Faction.HAAS_BIOROID,
    printings=("35036",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when_you_score_an_agenda(order=Order.INTERACTIVE)
    async def set_a_trend(self, event: facts.Scored) -> None:
        """When you score an agenda: see R&D’s top 3 cards, and you may install one that isn’t an
        agenda."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        await self.do(Install(Target(1, ~AGENDA & one_of(*seen), up_to=True)))

    recover = when(facts.Stolen, phrase="When the Runner steals")(
        Install(Target(1, ~AGENDA & IN_HQ, up_to=True)), order=Order.INTERACTIVE
    )
