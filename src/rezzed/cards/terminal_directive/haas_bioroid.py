"""Terminal Directive: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    THIS,
    Asset,
    Counter,
    Divert,
    Faction,
    Load,
    Order,
    Sub,
    Take,
    Zone,
    facts,
    this,
    trash_when_empty,
    when,
    when_rezzed,
    when_your_turn_begins,
)


class MarilynCampaign(
    Asset,
    title="Marilyn Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("13033", "25072", "31042"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=1,
    cost=2,
    trash_cost=3,
):
    load = when_rezzed(Load(8, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)
    comeback = when(facts.WouldTrash, this, optional=True)(
        Divert(THIS, Zone.DECK),
        says="As this is trashed, you may have it shuffled into R&D and not go to Archives.",
    )
