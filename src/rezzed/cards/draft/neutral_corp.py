"""Draft: neutral Corp cards."""

from rezzed.cards.vocabulary import AgendasOfAnyFaction, CorpIdentity, Faction, Sub


class TheShadow(
    CorpIdentity,
    title="The Shadow: Pulling the Strings",
    faction=Faction.NEUTRAL_CORP,
    printings=("00005",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=30,
    influence_limit=None,
):
    agendas = AgendasOfAnyFaction()
