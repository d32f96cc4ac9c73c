"""Magnum Opus: Anarch."""

from rezzed.cards.vocabulary import (
    IN_HEAP,
    RUNNER,
    THIS,
    Draw,
    Event,
    Faction,
    PlayAbility,
    RemoveFromGame,
    ShuffleIn,
    Target,
    Trash,
    top_of_deck,
)


class LaborRights(
    Event,
    title="Labor Rights",
    faction=Faction.ANARCH,
    printings=("23001", "28001"),
    influence=2,
    cost=0,
):
    organize = PlayAbility(Trash(top_of_deck(RUNNER, 3)), ShuffleIn(Target(3, IN_HEAP)), Draw(1))
    burn = PlayAbility(RemoveFromGame(THIS))
