"""Draft: neutral Runner cards."""

from rezzed.cards.vocabulary import Faction, RunnerIdentity, Sub


class TheMasque(
    RunnerIdentity,
    title="The Masque: Cyber General",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("00006",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=30,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    pass
