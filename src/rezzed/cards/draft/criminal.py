"""Draft: Criminal."""

from rezzed.cards.vocabulary import (
    Faction,
    RemoveTags,
    RunnerIdentity,
    Sub,
    leading,
    when_your_turn_begins,
)


class BorisKovac(
    RunnerIdentity,
    title='Boris "Syfr" Kovac: Crafty Veteran',
    faction=Faction.CRIMINAL,
    printings=("00008",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=30,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    lie_low = when_your_turn_begins(RemoveTags(1), provided=leading(Faction.CRIMINAL))
