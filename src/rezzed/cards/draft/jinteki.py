"""Draft: Jinteki."""

from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    CorpIdentity,
    Faction,
    Sub,
    SwapIce,
    Target,
    leading,
    when_your_turn_begins,
)


class SyntheticSystems(
    CorpIdentity,
    title="Synthetic Systems: The World Re-imagined",
    faction=Faction.JINTEKI,
    printings=("00011",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=30,
    influence_limit=None,
):
    rewire = when_your_turn_begins(
        SwapIce(Target(2, INSTALLED & ICE)), optional=True, provided=leading(Faction.JINTEKI)
    )
