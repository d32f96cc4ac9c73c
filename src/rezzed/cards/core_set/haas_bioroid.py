"""Core Set: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    Agenda,
    Asset,
    Counter,
    Faction,
    Ignoring,
    InstallAndRez,
    Load,
    Look,
    Order,
    Sub,
    Take,
    Target,
    Trash,
    facts,
    one_of,
    top_of_deck,
    trash_when_empty,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
)


class AcceleratedBetaTest(
    Agenda,
    title="Accelerated Beta Test",
    faction=Faction.HAAS_BIOROID,
    printings=("01055",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def trial(self, event: facts.Scored) -> None:
        """When you score this: you may see R&D’s top 3 cards. Install and rez any ice among them
        that you like, for free, and trash all the others."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        ice = Target(1, (ICE & one_of(*seen)).called("ice", "(the rest are trashed)"), up_to=True)
        while await self.do(InstallAndRez(ice, ignoring=Ignoring.ALL_COSTS)):
            pass
        await self.do(Trash(seen))


class AdonisCampaign(
    Asset,
    title="Adonis Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("01056", "20064", "25070"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=2,
    cost=4,
    trash_cost=3,
):
    load = when_rezzed(Load(12, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(3), order=Order.SILENT)
