"""Borealis: neutral Corp cards."""

from rezzed.cards.vocabulary import AgendasOfAnyFaction, CopyLimit, CorpIdentity, Faction, Sub


class Ampere(
    CorpIdentity,
    title="Ampère: Cybernetics For Anyone",
    faction=Faction.NEUTRAL_CORP,
    printings=("33128",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=None,
):
    singletons = CopyLimit(1)
    agendas = AgendasOfAnyFaction(2)
